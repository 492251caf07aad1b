"""Works out the story of a finished game."""

from typing import NamedTuple

from order_chaos.ai.analyst import Analyst, Winners
from order_chaos.coach import findings, lessons
from order_chaos.coach.findings import Oversight, Passage, Slip, find_oversights, find_slips
from order_chaos.coach.lessons import Lesson, MissedWin, missed_win
from order_chaos.game import Game
from order_chaos.player import Player, Role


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
    computers_miss: MissedWin | None = None
    last_chance: int | None = None
    """For a loss of Chaos's with nothing else to retry: its last choice with no count."""
    played_only_hints: bool = False

    @property
    def own_slips(self) -> list[Slip]:
        return [slip for slip in self.slips if slip.role is self.pupil.role]

    @property
    def retry_moment(self) -> int | None:
        """Where the pupil could have done better, on a board that is not lost within a count."""
        is_order = self.pupil.role is Role.ORDER
        if self.lesson and (is_order or self.lesson.better.advice.within is None):
            return self.lesson.moment
        if self.own_slips:
            return self.own_slips[-1].first
        if is_order and self.oversights:
            return self.oversights[0].moment
        return self.last_chance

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
    computers_miss = missed_win(game, analyst, pupil.role.opponent) if game.lone_human else None
    lesson = lessons.find_lesson(game, analyst, pupil.role)

    winners = analyst.winners(turns)
    slips = list(find_slips(game, winners))
    found = Review(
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
    if pupil.role is Role.CHAOS and not found.has_won and found.retry_moment is None:
        return found._replace(
            last_chance=lessons.last_chance(game, analyst),
            played_only_hints=lessons.played_only_hints(game, analyst),
        )
    return found


def _punishment(game: Game, slips: list[Slip], winner: Role) -> Passage | None:
    if not slips or slips[-1].role is winner or not game.chosen_moves[slips[-1].last + 1 :]:
        return None
    moment, ideas = findings.passage(game, slips[-1].last + 1)
    return Passage(moment, ideas[:1])
