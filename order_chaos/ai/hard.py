"""Full strength: plays by proof where it has one, and otherwise by its best estimate."""

from collections.abc import Sequence
from math import inf
from random import Random

from order_chaos.ai.budget import Budget
from order_chaos.ai.heuristic import heat_of, killing_moves, sound_moves
from order_chaos.ai.position import CODES, Code, Position, move_of
from order_chaos.ai.proof import Verdict, prove, verdict_of
from order_chaos.ai.search import Result, Search, Status
from order_chaos.ai.traps import rank_traps
from order_chaos.board import Board, Move
from order_chaos.player import Role

# A win this short that a search with a limit has found is sure to be found again, whatever that
# costs. So Order may leave the centre strategy for a win that is one move longer.
SURE_MOVES = 4
# Budgets, in positions. They are set to keep a move under 1.5 seconds in the benchmark.
SHORT_WIN_BUDGET = 1_500
ORDER_BUDGET = 8_500
CHAOS_BUDGET = 5_500
TRAP_BUDGET = 3_500
TRAP_CANDIDATES = 6


def best_move(board: Board, role: Role, rng: Random) -> Move:
    # With four in a line on the board, there is nothing for a search to decide.
    if Position.of(board).threats():
        return sound_moves(board, role, rng)[0]
    return analyse(board, role, rng)[0]


def analyse(board: Board, role: Role, rng: Random) -> tuple[Move, Verdict]:
    """The move to play, and what was proven of the board on the way."""
    return _as_order(board, rng) if role is Role.ORDER else _as_chaos(board, rng)


def _as_order(board: Board, rng: Random) -> tuple[Move, Verdict]:
    position, ties = Position.of(board), rng.sample(CODES, len(CODES))
    verdict = verdict_of(_short_win(position, ties), board)
    if verdict.winner is not Role.ORDER:
        search, budget = Search(ties), Budget(ORDER_BUDGET)
        verdict = prove(board, Role.ORDER, search, Budget(inf), budget)
        while verdict.within:
            quicker = search.solve(position, Role.ORDER, budget, verdict.within - 1)
            if quicker.status is not Status.WIN:
                break
            verdict = verdict_of(quicker, board)
    return verdict.move or sound_moves(board, Role.ORDER, rng)[0], verdict


def _short_win(position: Position, ties: Sequence[Code]) -> Result:
    """The quickest win for Order of at most one move more than `SURE_MOVES`."""
    for limit in range(1, SURE_MOVES + 1):
        result = Search(ties).solve(position, Role.ORDER, Budget(inf), limit)
        if result.status is Status.WIN:
            return result
    return Search(ties).solve(position, Role.ORDER, Budget(SHORT_WIN_BUDGET), SURE_MOVES + 1)


def _as_chaos(board: Board, rng: Random) -> tuple[Move, Verdict]:
    """Play the best trap that is not proven to lose, or the best trap of all if every one is."""
    position = Position.of(board)
    useful = {move_of(code, board): code for code in killing_moves(position, heat_of(position))}
    candidates = [useful[move] for move in sound_moves(board, Role.CHAOS, rng) if move in useful]
    traps = rank_traps(position, candidates[:TRAP_CANDIDATES], board.size, Budget(TRAP_BUDGET))
    verdict = prove(board, Role.CHAOS, Search(), Budget(0), Budget(CHAOS_BUDGET), traps)
    return verdict.move or move_of(traps[0], board), verdict
