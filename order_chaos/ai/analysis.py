"""Full strength: puts the proofs and the estimates together to judge a board and choose a move."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from order_chaos.ai import centre
from order_chaos.ai.budget import Budget
from order_chaos.ai.heuristic import sound_moves
from order_chaos.ai.position import CODES, Position, move_of
from order_chaos.ai.search import Result, Search, Status
from order_chaos.ai.threats import chaos_moves, heat_of
from order_chaos.ai.traps import rank_traps
from order_chaos.board import Board, Move
from order_chaos.player import Role

# Wins this short are searched for in full, whatever that costs. So Order may leave the centre
# strategy for a win that is one move longer: it is sure to find the rest of it on its next turn.
SURE_MOVES = 4
# Budgets, in positions. They are set to keep a move under 1.5 seconds in the benchmark.
SHORT_WIN_BUDGET = 1_500
ORDER_BUDGET = 8_500
CHAOS_BUDGET = 5_500
TRAP_BUDGET = 3_500
TRAP_CANDIDATES = 6


@dataclass(frozen=True)
class Analysis:
    """The move to play, and what is proven of the board. Without a winner it is an estimate."""

    move: Move
    winner: Role | None = None
    within: int | None = None
    """If Order wins, the most moves that it needs, where the proof gives a number."""


def analyse(board: Board, role: Role, rng: Random) -> Analysis:
    return _as_order(board, rng) if role is Role.ORDER else _as_chaos(board, rng)


def _as_order(board: Board, rng: Random) -> Analysis:
    position, ties = Position.of(board), rng.sample(CODES, len(CODES))
    result = _short_win(position, ties)
    if result.status is not Status.WIN:
        if move := centre.winning_move(board, Search(Budget(inf), ties)):
            return Analysis(move, Role.ORDER)
        result = _long_win(position, Search(Budget(ORDER_BUDGET), ties))
    if result.move is None:
        return _analysis(sound_moves(board, Role.ORDER, rng)[0], result)
    return _analysis(move_of(result.move, board), result)


def _short_win(position: Position, ties: Sequence[int]) -> Result:
    """The quickest win for Order of at most one move more than `SURE_MOVES`."""
    for limit in range(1, SURE_MOVES + 1):
        result = Search(Budget(inf), ties).solve(position, Role.ORDER, limit)
        if result.status is Status.WIN:
            return result
    return Search(Budget(SHORT_WIN_BUDGET), ties).solve(position, Role.ORDER, SURE_MOVES + 1)


def _long_win(position: Position, search: Search) -> Result:
    """Solve the position, and spend what is left of the budget on a quicker win."""
    best = quicker = search.solve(position, Role.ORDER)
    while quicker.status is Status.WIN:
        best, quicker = quicker, search.solve(position, Role.ORDER, quicker.length - 1)
    return best


def _as_chaos(board: Board, rng: Random) -> Analysis:
    """Play the best trap that is not proven to lose, or the best trap of all if every one is."""
    position = Position.of(board)
    useful = {move_of(code, board): code for code in chaos_moves(position, heat_of(position))}
    candidates = [useful[move] for move in sound_moves(board, Role.CHAOS, rng) if move in useful]
    traps = rank_traps(position, candidates[:TRAP_CANDIDATES], board.size, Budget(TRAP_BUDGET))
    result = Search(Budget(CHAOS_BUDGET)).solve(position, Role.CHAOS, favourites=traps)
    return _analysis(move_of(traps[0] if result.move is None else result.move, board), result)


def _analysis(move: Move, result: Result) -> Analysis:
    if result.status is Status.WIN:
        return Analysis(move, Role.ORDER, result.length)
    return Analysis(move, Role.CHAOS if result.status is Status.NO_WIN else None)
