"""Works out who was winning at each moment of a game, as far as a fixed budget can prove."""

from collections.abc import Callable, Collection, Sequence
from math import inf
from typing import NamedTuple

from order_chaos.ai.budget import Budget
from order_chaos.ai.proof import Prover, Verdict
from order_chaos.board import Board, Move
from order_chaos.game import Turn
from order_chaos.player import Role

Winners = dict[int, Role]
"""The side that is proven to win, by moment."""


class Sweep(NamedTuple):
    method: Callable[[Prover, Board, Role, Budget], Verdict | None]
    for_each: int
    for_all: int
    reach: float
    """It looks wherever the winner changes, and this many moves around each win of Chaos's."""
    movers: Collection[Role] = tuple(Role)


# Slips come in clusters, and each has a win of Chaos's on one side, which lasts until its turn at
# least. So the costly sweeps look only near such a win. The budgets are in positions.
SWEEPS = (
    Sweep(Prover.solve, 80, 2_500, reach=inf),
    Sweep(Prover.solve, 600, 1_200, reach=inf, movers=[Role.CHAOS]),
    Sweep(Prover.solve, 500, 1_500, reach=4),
    Sweep(Prover.centre_win, 1_500, 1_500, reach=0),
    Sweep(Prover.centre_win, 2_000, 2_000, reach=inf),
    Sweep(Prover.solve, 1_500, 4_500, reach=3),
    Sweep(Prover.solve, 7_500, 7_500, reach=0),
)


def survey(turns: Sequence[Turn], winners: Winners) -> dict[Turn, Move]:
    """Add to `winners`, which must hold the start. Returns the winning moves that were found.

    All sweeps share one table of proofs.
    """
    prover, winning_moves = Prover(), {}
    for method, for_each, for_all, reach, movers in SWEEPS:
        budget = Budget(for_all)
        waiting = {moment for moment, turn in enumerate(turns) if turn.mover in movers}
        while budget.positions > 0:
            moment = _most_doubtful(waiting - winners.keys(), winners, reach)
            if moment is None:
                break
            waiting.remove(moment)
            verdict = method(prover, *turns[moment], budget.share(for_each))
            if verdict and verdict.winner:
                learn(turns, winners, moment, verdict.winner)
            if verdict and verdict.winning_move:
                winning_moves[turns[moment]] = verdict.winning_move
    return winning_moves


def learn(turns: Sequence[Turn], winners: Winners, moment: int, winner: Role) -> None:
    """If the loser is to move, then the winner's last move won, and so will the next board."""
    if moment in range(len(turns)):
        winners[moment] = winner
        if turns[moment].mover is not winner:
            learn(turns, winners, moment - 1, winner)
            learn(turns, winners, moment + 1, winner)


def _most_doubtful(moments: set[int], winners: Winners, reach: float) -> int | None:
    """The nearest to where the game may have turned. Of equals the latest, for it costs least."""
    distances: dict[int, float] = {}
    for moment in sorted(moments, reverse=True):
        before = max(known for known in winners if known < moment)
        after = min((known for known in winners if known > moment), default=moment)
        to_chaos = min((abs(moment - k) for k in winners if winners[k] is Role.CHAOS), default=inf)
        if winners[before] is not winners.get(after):
            distances[moment] = min(moment - before, after - moment)
        elif to_chaos <= reach:
            distances[moment] = to_chaos
    return min(distances, key=distances.__getitem__, default=None)
