"""Works out the story of a finished game, and the moment that there is most to learn from."""

from enum import Enum, auto
from typing import NamedTuple

from order_chaos.ai.analyst import Analyst, Winners
from order_chaos.coach import findings
from order_chaos.coach.explanation import Explanation, explain
from order_chaos.coach.findings import Oversight, Passage, Slip, find_oversights, find_slips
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
    mistake: Explanation | None = None
    """For a defence: the move played, if it allowed a counted win."""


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
    computers_miss: Lesson | None = None
    """Its last slip, if the hint there is a proven win."""

    @property
    def own_slips(self) -> list[Slip]:
        return [slip for slip in self.slips if slip.role is self.pupil.role]

    @property
    def retry_moment(self) -> int | None:
        """Where the pupil could have done better. Chaos's oversights may be on lost boards."""
        moments = [slip.first for slip in self.own_slips[-1:]]
        if self.pupil.role is Role.ORDER:
            moments += [oversight.moment for oversight in self.oversights]
        return self.lesson.moment if self.lesson else next(iter(moments), None)

    def was_winning(self, role: Role, until: int) -> bool:
        """Whether it is proven that this side led from the start."""
        return all(self.winners.get(moment) is role for moment in range(until + 1))


def review(game: Game, analyst: Analyst) -> Review:
    """Each hint may prove more, and so move a slip. So the winners are read off after them all."""
    if game.outcome is None:
        raise ValueError("the game is not over")
    turns, winner = game.turns(), game.outcome.winner
    pupil = game.lone_human or game.player_of(winner.opponent)
    if game.was_resigned:
        analyst.advise(*turns[-1])
    analyst.survey(turns)
    oversights = list(find_oversights(game, analyst, pupil.role))
    computers_miss = _missed_win(game, analyst, pupil.role.opponent) if game.lone_human else None
    lesson = _lesson(game, analyst, pupil.role, winner)

    winners = analyst.winners(turns)
    slips = list(find_slips(game, winners))
    return Review(
        pupil,
        pupil.role is winner,
        winners,
        slips,
        oversights,
        lesson,
        _punishment(game, slips, winner),
        findings.finale(game, analyst, winners),
        computers_miss,
    )


def _lesson(game: Game, analyst: Analyst, pupil: Role, winner: Role) -> Lesson | None:
    turns = game.turns()
    winners = analyst.winners(turns)
    if winners.get(len(turns) - 1) is not winner:
        better = _hint(analyst, turns[-1])
        if pupil is Role.ORDER or better.advice.within is None:
            return Lesson(Topic.RESIGNED, len(game.moves), better)
    # It is sought first, for one of its hints may prove a win, which makes the better lesson.
    defence = None if pupil in winners.values() else tougher_defence(game, analyst)
    return _missed_win(game, analyst, pupil) or defence


def _missed_win(game: Game, analyst: Analyst, role: Role) -> Lesson | None:
    """The last win that this side let go, if the hint there bears that out."""
    turns = game.turns()
    slips = [slip for slip in find_slips(game, analyst.winners(turns)) if slip.role is role]
    if not slips:
        return None
    moment = slips[-1].first
    advice = analyst.advise(*turns[moment])
    if advice.winner is not role:
        return None
    if advice.move == game.moves[moment]:
        # The hint has just proved that move sound, so the slip is now known to be later.
        return _missed_win(game, analyst, role)
    return Lesson(Topic.SLIP, moment, _hint(analyst, turns[moment]))


def tougher_defence(game: Game, analyst: Analyst) -> Lesson | None:
    """Where Chaos last passed over a hint that allows no counted win."""
    for moment, turn in reversed(list(enumerate(game.turns()[:-1]))):
        hint = analyst.advise(*turn) if turn.mover is Role.CHAOS else None
        if not hint or hint.within is not None or hint.move == game.moves[moment]:
            continue
        # A trial counts further than a hint does, and may show that the hint lasts no longer.
        best, played = (analyst.assess(*turn, move) for move in (hint.move, game.moves[moment]))
        if best.within is None or played.within in range(best.within):
            mistake = None if played.within is None else explain(analyst, *turn, played)
            return Lesson(Topic.TOUGHER_DEFENCE, moment, _hint(analyst, turn), mistake)
    return None


def _hint(analyst: Analyst, turn: Turn) -> Explanation:
    return explain(analyst, *turn, analyst.advise(*turn))


def _punishment(game: Game, slips: list[Slip], winner: Role) -> Passage | None:
    played = game.moves[: game.finished_at]
    if not slips or slips[-1].role is winner or not played[slips[-1].last + 1 :]:
        return None
    moment, ideas = findings.passage(game, slips[-1].last + 1)
    return Passage(moment, ideas[:1])
