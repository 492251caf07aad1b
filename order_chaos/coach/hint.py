"""Suggests a move at full strength, with its reason and, for a short win, an example."""

from dataclasses import dataclass
from random import Random

from order_chaos.ai.budget import Budget
from order_chaos.ai.hard import MOVE_BUDGET, analyse, ranked_moves
from order_chaos.ai.position import code_of
from order_chaos.ai.proof import Prover, Verdict
from order_chaos.board import Board, Move
from order_chaos.coach.reasons import Reason, explain
from order_chaos.player import Role

# Chaos is told that it is lost only if the five is this near. Until then it has its chances.
NEAR_MOVES = 4
# In positions, for each search along an example. They are a small part of the proof before them.
EXAMPLE_BUDGET = 3_000


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    verdict: Verdict
    within: int | None = None
    """The most moves that Order needs, counting this one if it is Order's."""
    example: tuple[Move, ...] = ()
    """Given with `within`: the moves from this one to the five."""


def give_hint(board: Board, role: Role) -> Hint:
    budget, prover = Budget(MOVE_BUDGET), Prover()
    move, verdict = consult(board, role, budget)
    within = verdict.within
    if role is Role.CHAOS and (within := loses_within(board, move, prover, budget)):
        # With the five in sight, the move that holds out longest is of more use than a trap.
        move = stubborn_defence(board, prover, budget, move)
        within = loses_within(board, move, prover, budget)
    example = _example(board, role, move, within, prover, budget) if within else ()
    reason = explain(board, role, move, is_by_centre=verdict.is_by_centre)
    return Hint(move, reason, verdict, within if example else None, example)


def consult(board: Board, role: Role, budget: Budget) -> tuple[Move, Verdict]:
    # A generator of its own leaves the game's untouched, and repeats the answer if asked again.
    return analyse(board, role, Random(board.cells), budget)


def loses_within(board: Board, move: Move, prover: Prover, budget: Budget) -> int | None:
    """The moves in which Order can force five after this one of Chaos's, if that is near."""
    after = board.play(move)
    if after.has_five():
        return 0
    win = prover.short_win(after, budget, NEAR_MOVES)
    return win.within if win else None


def stubborn_defence(board: Board, prover: Prover, budget: Budget, *preferred: Move) -> Move:
    sound = ranked_moves(board, Role.CHAOS, Random(board.cells))
    first = [code for code in map(code_of, preferred) if code in sound]
    return prover.longest_defence(board, first + sound, budget.share(EXAMPLE_BUDGET), NEAR_MOVES)


def _example(
    board: Board, role: Role, move: Move, within: int, prover: Prover, budget: Budget
) -> tuple[Move, ...]:
    """Empty if the rest of the win is not found again, for then the count could not be kept."""
    line = [move]
    while not (board := board.play(line[-1])).has_five():
        if role is Role.ORDER:
            within -= 1
            line.append(stubborn_defence(board, prover, budget))
        elif (win := prover.short_win(board, budget, within)) and win.winning_move:
            line.append(win.winning_move)
        else:
            return ()
        role = role.opponent
    return tuple(line)
