"""Tells the story of a finished game, and picks the moment that there is most to learn from."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from order_chaos.ai.proof import Verdict
from order_chaos.board import Board, Move
from order_chaos.coach import findings
from order_chaos.coach.findings import Oversight, Slip
from order_chaos.coach.reasons import Reason, explain
from order_chaos.coach.verdicts import Progress, Verdicts, judge_game
from order_chaos.game import Game
from order_chaos.player import Player, Role


class Topic(Enum):
    SLIP = auto()
    """The win was thrown away here, or between here and the end of the slip."""
    LAST_WIN = auto()
    """The loser's last known win. It resigned here, or later with the game still open."""
    MISSED_FIVE = auto()
    LONGER_DEFENCE = auto()
    DECISIVE_MOVE = auto()
    """The winner's own move, from which the win was never in doubt."""


@dataclass(frozen=True)
class Lesson:
    topic: Topic
    moment: int
    move: Move
    """The better move, or the decisive one."""
    reason: Reason
    lost_within: int = 0
    """For a defence: the moves in which Order could force five after the move played."""


@dataclass(frozen=True)
class Review:
    pupil: Player
    """Whose story it is: the computer's opponent, or the loser of two people."""
    has_won: bool
    verdicts: Verdicts
    slips: list[Slip]
    oversights: list[Oversight]
    lesson: Lesson | None

    @property
    def turning_point(self) -> int | None:
        """The moment at which the pupil had a better move."""
        lesson = self.lesson
        return lesson.moment if lesson and lesson.topic is not Topic.DECISIVE_MOVE else None

    def was_winning(self, role: Role, until: int) -> bool:
        """Whether it is proven that this side led from the start."""
        turns = range(until + 1)
        return all(n in self.verdicts and self.verdicts[n].winner is role for n in turns)


def review(
    game: Game, hinted: Mapping[Board, Verdict] | None = None, progress: Progress = lambda _: None
) -> Review:
    if game.outcome is None:
        raise ValueError("the game is not over")
    pupil = game.lone_human or game.player_of(game.outcome.winner.opponent)
    has_won = pupil.role is game.outcome.winner
    verdicts = judge_game(game, hinted or {}, progress)
    slips = list(findings.find_slips(game, verdicts))
    oversights = list(findings.find_oversights(game))
    lesson = (
        _lost_win(game, pupil.role, has_won, verdicts, slips)
        or _lesser_fault(game, pupil.role, has_won, oversights)
        or (_decisive_move(game, pupil.role, verdicts) if has_won else None)
    )
    return Review(pupil, has_won, verdicts, slips, oversights, lesson)


def _lost_win(
    game: Game, role: Role, has_won: bool, verdicts: Verdicts, slips: list[Slip]
) -> Lesson | None:
    """The last win that this side had in hand and did not see through."""
    slipped = [slip.first for slip in slips if slip.role is role]
    own_turns = [moment for moment in verdicts if game.player_after(moment).role is role]
    for moment in sorted(own_turns, reverse=True):
        verdict = verdicts[moment]
        if (
            (best := verdict.winning_move)
            and verdict.winner is role
            and (moment in slipped or not has_won)
        ):
            topic = Topic.SLIP if moment in slipped else Topic.LAST_WIN
            if role is Role.ORDER and (move := findings.quick_win(game.board_after(moment))):
                return _lesson(game, topic, moment, move)
            return _lesson(game, topic, moment, best, is_by_centre=verdict.is_by_centre)
    return None


def _lesser_fault(
    game: Game, role: Role, has_won: bool, oversights: list[Oversight]
) -> Lesson | None:
    if role is Role.ORDER:
        missed = [oversight for oversight in oversights if oversight.role is role]
        if missed:
            return _lesson(game, Topic.MISSED_FIVE, missed[0].moment, missed[0].better)
    elif not has_won and (defence := findings.longer_defence(game)):
        moment, better, within = defence
        return _lesson(game, Topic.LONGER_DEFENCE, moment, better, lost_within=within)
    return None


def _decisive_move(game: Game, role: Role, verdicts: Verdicts) -> Lesson | None:
    moment = findings.decisive_moment(game, verdicts, role)
    return (
        None if moment is None else _lesson(game, Topic.DECISIVE_MOVE, moment, game.moves[moment])
    )


def _lesson(
    game: Game,
    topic: Topic,
    moment: int,
    move: Move,
    lost_within: int = 0,
    *,
    is_by_centre: bool = False,
) -> Lesson:
    board, role = game.board_after(moment), game.player_after(moment).role
    reason = explain(board, role, move, is_by_centre=is_by_centre)
    return Lesson(topic, moment, move, reason, lost_within)
