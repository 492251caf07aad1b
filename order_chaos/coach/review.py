"""Works out the story of a finished game, and the moment that there is most to learn from."""

from enum import Enum, auto
from typing import NamedTuple

from order_chaos.ai.analyst import Analyst, Progress, Winners
from order_chaos.coach import findings
from order_chaos.coach.explanation import Explanation, explain
from order_chaos.coach.findings import Oversight, Passage, Slip
from order_chaos.game import Ending, Game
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
    """The winner's reply to the last slip, if that was the loser's."""
    finale: Passage | None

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
    if game.outcome is None:
        raise ValueError("the game is not over")
    winner, turns = game.outcome.winner, game.turns()
    pupil = game.lone_human or game.player_of(winner.opponent)
    has_won, lesson = pupil.role is winner, None
    if game.outcome.ending is Ending.RESIGNATION:
        analyst.advise(*turns[-1])
    analyst.survey(turns, progress)

    if not has_won and analyst.winners(turns).get(len(turns) - 1) is not winner:
        lesson = _lesson(game, analyst, Topic.RESIGNED, len(game.moves))
    elif (moment := _last_slip(game, analyst, pupil.role)) is not None:
        lesson = _lesson(game, analyst, Topic.SLIP, moment)
    elif not has_won and not _slips(game, analyst):
        defence = findings.tougher_defence(game, analyst)
        lesson = defence and _lesson(game, analyst, Topic.TOUGHER_DEFENCE, *defence)

    oversights = list(findings.find_oversights(game, analyst, pupil.role))
    winners = analyst.winners(turns)
    slips, punishment = list(findings.find_slips(game, winners)), None
    if slips and slips[-1].role is not winner and game.moves[slips[-1].last + 1 :]:
        moment, ideas = findings.passage(game, slips[-1].last + 1)
        punishment = Passage(moment, ideas[:1])
    finale = findings.finale(game, analyst)
    return Review(pupil, has_won, winners, slips, oversights, lesson, punishment, finale)


def _slips(game: Game, analyst: Analyst) -> list[Slip]:
    return list(findings.find_slips(game, analyst.winners(game.turns())))


def _last_slip(game: Game, analyst: Analyst, role: Role) -> int | None:
    """The moment of the last win that this side let go, if the advice there bears that out."""
    while own := [slip.first for slip in _slips(game, analyst) if slip.role is role]:
        advice = analyst.advise(*game.turns()[own[-1]])
        if advice.winner is not role:
            break
        # If they are the same, the advice has just proved the move sound: the slip came later.
        if advice.move != game.moves[own[-1]]:
            return own[-1]
    return None


def _lesson(game: Game, analyst: Analyst, topic: Topic, moment: int, within: int = 0) -> Lesson:
    turn = game.turns()[moment]
    return Lesson(topic, moment, explain(analyst, *turn, analyst.advise(*turn)), within)
