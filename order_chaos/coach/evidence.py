"""Makes the searches of a review that can prove a winner, and only then reads off the winners.

Each hint that is asked for may prove more, and so move a slip. That is why their order matters
here, and nowhere else in a review.
"""

from typing import NamedTuple

from order_chaos.ai.analyst import Analyst, Progress, Winners
from order_chaos.coach.findings import Oversight, find_oversights, find_slips, tougher_defence
from order_chaos.game import Game
from order_chaos.player import Role


class Evidence(NamedTuple):
    winners: Winners
    oversights: list[Oversight]
    computers_miss: int | None
    """The moment of the computer's last slip, if the hint there is a proven win."""
    missed_win: int | None = None
    """The same for the pupil."""
    weak_defence: tuple[int, int] | None = None
    """In a loss with no slip: the moment of a move that hastened it, and to how many moves."""


def gather(game: Game, analyst: Analyst, pupil: Role, winner: Role, progress: Progress) -> Evidence:
    turns = game.turns()
    if game.was_resigned:
        analyst.advise(*turns[-1])
    analyst.survey(turns, progress)
    oversights = list(find_oversights(game, analyst, pupil))
    computers_miss = _last_missed_win(game, analyst, pupil.opponent) if game.lone_human else None

    so_far = analyst.winners(turns)
    if so_far.get(len(turns) - 1) is not winner:
        # The resignation is the lesson, so there is no need to look for another.
        return Evidence(so_far, oversights, computers_miss)
    was_always_lost = pupil is not winner and not any(find_slips(game, so_far))
    weak_defence = tougher_defence(game, analyst) if was_always_lost else None
    missed_win = _last_missed_win(game, analyst, pupil)
    return Evidence(analyst.winners(turns), oversights, computers_miss, missed_win, weak_defence)


def _last_missed_win(game: Game, analyst: Analyst, role: Role) -> int | None:
    """The moment of the last win that this side let go, if the advice there bears that out."""
    turns = game.turns()
    slips = [slip for slip in find_slips(game, analyst.winners(turns)) if slip.role is role]
    if not slips:
        return None
    moment = slips[-1].first
    advice = analyst.advise(*turns[moment])
    if advice.winner is not role:
        return None
    if advice.move == game.moves[moment]:
        # The advice has just proved that move sound, so the slip is now known to be later.
        return _last_missed_win(game, analyst, role)
    return moment
