"""Tells the story of a finished game, and picks the moment that there is most to learn from."""

from dataclasses import dataclass
from enum import Enum, auto

from order_chaos.ai.analyst import Analyst, Progress, Winners
from order_chaos.board import Move
from order_chaos.coach import findings
from order_chaos.coach.findings import Oversight, Slip
from order_chaos.coach.reasons import Reason, explain
from order_chaos.game import Ending, Game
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
    winners: Winners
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
        return all(self.winners.get(moment) is role for moment in range(until + 1))


def review(game: Game, analyst: Analyst, progress: Progress = lambda _: None) -> Review:
    if game.outcome is None:
        raise ValueError("the game is not over")
    pupil = game.lone_human or game.player_of(game.outcome.winner.opponent)
    has_won, turns = pupil.role is game.outcome.winner, game.turns()
    if game.outcome.ending is Ending.RESIGNATION:
        analyst.advise(*turns[-1])
    analyst.survey(turns, progress)
    lesson = _lost_win(game, analyst, pupil.role, has_won)
    winners, oversights = analyst.winners(turns), list(findings.find_oversights(game, analyst))
    missed = [each.moment for each in oversights if each.role is pupil.role is Role.ORDER]
    if not lesson and missed:
        lesson = _lesson(game, analyst, Topic.MISSED_FIVE, missed[0])
    elif not lesson and has_won:
        moment = findings.decisive_moment(game, analyst, winners, pupil.role)
        if moment is not None:
            move = game.moves[moment]
            lesson = Lesson(Topic.DECISIVE_MOVE, moment, move, explain(*turns[moment], move))
    elif not lesson and (defence := findings.longer_defence(game, analyst)):
        lesson = _lesson(game, analyst, Topic.LONGER_DEFENCE, *defence)
    slips = list(findings.find_slips(game, winners))
    return Review(pupil, has_won, winners, slips, oversights, lesson)


def _lost_win(game: Game, analyst: Analyst, role: Role, has_won: bool) -> Lesson | None:
    """The last win that this side did not see through, if the advice there bears that out."""
    turns = game.turns()
    winners = analyst.winners(turns)
    slipped = [slip.first for slip in findings.find_slips(game, winners) if slip.role is role]
    held = [moment for moment in winners if winners[moment] is turns[moment].mover is role]
    moment = max(slipped if has_won else held, default=None)
    if moment is None or (advice := analyst.advise(*turns[moment])).winner is not role:
        return None
    if advice.move in game.moves[moment : moment + 1]:
        # The advice has just proved that move sound, so the slip came later.
        return _lost_win(game, analyst, role, has_won)
    return _lesson(game, analyst, Topic.SLIP if moment in slipped else Topic.LAST_WIN, moment)


def _lesson(game: Game, analyst: Analyst, topic: Topic, moment: int, within: int = 0) -> Lesson:
    turn = game.turns()[moment]
    advice = analyst.advise(*turn)
    reason = explain(*turn, advice.move, is_by_centre=advice.is_by_centre)
    return Lesson(topic, moment, advice.move, reason, within)
