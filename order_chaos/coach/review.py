"""Works out the story of a finished game, and the moment that there is most to learn from."""

from enum import Enum, auto
from typing import NamedTuple

from order_chaos.ai.analyst import Analyst, Progress, Winners
from order_chaos.coach import findings
from order_chaos.coach.evidence import Evidence, gather
from order_chaos.coach.explanation import Explanation, explain
from order_chaos.coach.findings import Oversight, Passage, Slip
from order_chaos.game import Game, Turn
from order_chaos.player import Player, Role


class Topic(Enum):
    SLIP = auto()
    RESIGNED = auto()
    """The game was won, or at least not known to be lost."""
    TOUGHER_DEFENCE = auto()


class Lesson(NamedTuple):
    topic: Topic
    moment: int
    better: Explanation
    """The hint at that moment."""
    lost_within: int = 0
    """For a defence: the moves in which Order could force five after the move played."""


class Review(NamedTuple):
    pupil: Player
    """Whose story it is: the computer's opponent, or the loser of two people."""
    has_won: bool
    winners: Winners
    slips: list[Slip]
    oversights: list[Oversight]
    lesson: Lesson | None
    punishment: Passage | None
    """The winner's own reply to the last slip, if that was the loser's."""
    finale: Passage | None
    computers_miss: Passage | None = None
    """The hint at the computer's last slip, if that is a proven win."""

    @property
    def own_slips(self) -> list[Slip]:
        return [slip for slip in self.slips if slip.role is self.pupil.role]

    @property
    def retry_moment(self) -> int | None:
        """Where the pupil could have done better."""
        moments = [slip.first for slip in self.own_slips[-1:]]
        moments += [oversight.moment for oversight in self.oversights]
        return self.lesson.moment if self.lesson else next(iter(moments), None)

    def was_winning(self, role: Role, until: int) -> bool:
        """Whether it is proven that this side led from the start."""
        return all(self.winners.get(moment) is role for moment in range(until + 1))


def review(game: Game, analyst: Analyst, progress: Progress = lambda _: None) -> Review:
    """The winners are settled first. All that follows tells the story of those, and no others."""
    if game.outcome is None:
        raise ValueError("the game is not over")
    winner = game.outcome.winner
    pupil = game.lone_human or game.player_of(winner.opponent)
    has_won = pupil.role is winner
    evidence = gather(game, analyst, pupil.role, winner, progress)

    slips = list(findings.find_slips(game, evidence.winners))
    return Review(
        pupil,
        has_won,
        evidence.winners,
        slips,
        evidence.oversights,
        _lesson(game, analyst, evidence, pupil.role, has_won),
        _punishment(game, slips, winner),
        findings.finale(game, analyst, evidence.winners),
        _computers_miss(game, analyst, evidence.computers_miss),
    )


def _lesson(
    game: Game, analyst: Analyst, evidence: Evidence, pupil: Role, has_won: bool
) -> Lesson | None:
    turns, lost_within = game.turns(), 0
    if not has_won and evidence.winners.get(len(turns) - 1) is not pupil.opponent:
        topic, moment = Topic.RESIGNED, len(game.moves)
    elif evidence.missed_win is not None:
        topic, moment = Topic.SLIP, evidence.missed_win
    elif evidence.weak_defence:
        topic, (moment, lost_within) = Topic.TOUGHER_DEFENCE, evidence.weak_defence
    else:
        return None
    return Lesson(topic, moment, _hint(analyst, turns[moment]), lost_within)


def _computers_miss(game: Game, analyst: Analyst, moment: int | None) -> Passage | None:
    return None if moment is None else Passage(moment, _hint(analyst, game.turns()[moment]).ideas)


def _hint(analyst: Analyst, turn: Turn) -> Explanation:
    return explain(analyst, *turn, analyst.advise(*turn))


def _punishment(game: Game, slips: list[Slip], winner: Role) -> Passage | None:
    played = game.moves[: game.finished_at]
    if not slips or slips[-1].role is winner or not played[slips[-1].last + 1 :]:
        return None
    moment, ideas = findings.passage(game, slips[-1].last + 1)
    return Passage(moment, ideas[:1])
