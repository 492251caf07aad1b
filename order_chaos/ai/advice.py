"""Turns a move and its verdict into advice, by playing out what the verdict promises."""

from random import Random
from typing import NamedTuple

from order_chaos.ai import hard
from order_chaos.ai.budget import Budget
from order_chaos.ai.position import Code, Position
from order_chaos.ai.proof import NEAR, Prover, Verdict
from order_chaos.ai.tactics import wins_in_two
from order_chaos.board import Board, Move
from order_chaos.player import Role

# In positions, for each search along a variation. They are a small part of the proof before them.
VARIATION_BUDGET = 3_000


class Advice(NamedTuple):
    """A move, and what is proven once it is played."""

    variation: tuple[Move, ...]
    """It starts with the move. With `within`, it meets the longest defence and ends in five.
    Otherwise it goes on only with the reply that refutes a losing move."""
    winner: Role | None = None
    within: int | None = None
    """The most moves that Order needs, counting this one if it is Order's."""
    is_by_centre: bool = False
    is_best: bool = False
    """Whether it is the hint's move."""
    was_lost: bool = False
    """Whether every move is proven to lose."""
    refuted_spoiler: Move | None = None
    """The move that spoils the fullest line, if that is proven to lose and this one is not."""
    recalled_reply: Move | None = None
    """One that is known to refute the hint's move. In the variation, it would cut the move's
    description down to the lines that the reply meets."""

    @property
    def move(self) -> Move:
        return self.variation[0]


def advice_for(board: Board, role: Role, move: Move, verdict: Verdict) -> Advice:
    """A count is given only if the win can be played out, for otherwise it could not be kept."""
    prover, after, within = Prover(), board.play(move), verdict.within
    if role is Role.CHAOS and after.has_five():
        return Advice((move,), Role.ORDER, within=0)
    if role is Role.CHAOS:
        near_win = prover.short_win(after, Budget(hard.NEAR_BUDGET), NEAR)
        within = near_win.within if near_win else within

    if within is not None:
        moves_left = within - 1 if role is Role.ORDER else within
        rest = _way_to_five(after, role.opponent, moves_left, prover, Budget(hard.MOVE_BUDGET))
        if rest is not None:
            return Advice((move, *rest), Role.ORDER, within)

    refutation = verdict.winning_move if verdict.winner is role.opponent else None
    variation = (move, refutation) if refutation else (move,)
    return Advice(variation, verdict.winner, is_by_centre=verdict.is_by_centre)


def _way_to_five(
    board: Board, mover: Role, within: int, prover: Prover, budget: Budget
) -> list[Move] | None:
    """Order's win against the longest defence, or None if a step of it is not found again."""
    if board.has_five():
        return []
    if mover is Role.CHAOS:
        move = prover.longest_defence(board, _defences(board), Budget(VARIATION_BUDGET), NEAR)
    else:
        win = prover.short_win(board, budget, within)
        if not (win and win.winning_move):
            return None
        move, within = win.winning_move, within - 1
    rest = _way_to_five(board.play(move), mover.opponent, within, prover, budget)
    return None if rest is None else [move, *rest]


def _defences(board: Board) -> list[Code]:
    """Those that leave the fewest wins in two come first. The others look like no defence."""
    position, ranked = Position.of(board), hard.ranked_moves(board, Role.CHAOS, Random(board.cells))
    if position.threats():
        return ranked
    return sorted(ranked, key=lambda move: wins_in_two(position.play(move)).bit_count())
