"""Decides who is proven to win on a board, by the centre strategy or by search."""

from collections.abc import Sequence
from dataclasses import dataclass

from order_chaos.ai import centre
from order_chaos.ai.budget import Budget
from order_chaos.ai.position import Code, Position, move_of
from order_chaos.ai.search import Result, Search, Status
from order_chaos.board import Board, Move
from order_chaos.player import Role


@dataclass(frozen=True)
class Verdict:
    """What is proven of a board. Without a winner, nothing is."""

    winner: Role | None = None
    move: Move | None = None
    """The mover's winning move, or a move of Chaos's that withstood the search."""
    within: int | None = None
    """If Order wins, the most moves that it needs, where the proof gives a number."""


def prove(
    board: Board,
    mover: Role,
    search: Search,
    centre_budget: Budget,
    search_budget: Budget,
    favourites: Sequence[Code] = (),
) -> Verdict:
    if mover is Role.CHAOS:
        if centre_budget.positions and centre.is_won(board, search, centre_budget):
            return Verdict(Role.ORDER)
    elif move := centre.winning_move(board, search, centre_budget):
        return Verdict(Role.ORDER, move)
    result = search.solve(Position.of(board), mover, search_budget, favourites=favourites)
    return verdict_of(result, board)


def verdict_of(result: Result, board: Board) -> Verdict:
    move = None if result.move is None else move_of(result.move, board)
    if result.status is Status.WIN:
        return Verdict(Role.ORDER, move, result.length)
    return Verdict(Role.CHAOS if result.status is Status.NO_WIN else None, move)
