"""Suggests a move at full strength, with the facts that explain it."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from order_chaos.ai.budget import Budget
from order_chaos.ai.hard import MOVE_BUDGET, analyse
from order_chaos.ai.position import Position, code_of
from order_chaos.ai.proof import Verdict
from order_chaos.board import WIN_LENGTH, Board, Move, Window
from order_chaos.player import Role


class Reason(Enum):
    COMPLETES_FIVE = auto()
    BLOCKS_FOUR = auto()
    TWO_THREATS = auto()
    FORCES_FIVE = auto()
    STOPS_EVERY_FIVE = auto()
    FEEDS_LINES = auto()
    KILLS_LINES = auto()
    WAITS = auto()
    """The square is in no live line."""
    NO_CHOICE = auto()
    """Every move that Chaos has left completes five."""


@dataclass(frozen=True)
class Hint:
    move: Move
    verdict: Verdict
    reason: Reason
    windows: tuple[Window, ...] = ()
    """The lines that the move completes, blocks, feeds or kills."""


def give_hint(board: Board, role: Role) -> Hint:
    # A generator of its own leaves the game's untouched, and repeats the hint if asked again.
    move, verdict = analyse(board, role, Random(board.cells), Budget(MOVE_BUDGET))
    touched = [(window, symbol) for window, symbol in board.live_windows() if move.square in window]
    fed = tuple(window for window, symbol in touched if symbol is move.symbol)
    killed = tuple(window for window, symbol in touched if symbol is not move.symbol)

    if role is Role.ORDER:
        if fives := _fours(board, fed):
            return Hint(move, verdict, Reason.COMPLETES_FIVE, fives)
        if _makes_two_threats(board, move):
            return Hint(move, verdict, Reason.TWO_THREATS)
        if verdict.winner is Role.ORDER:
            return Hint(move, verdict, Reason.FORCES_FIVE)
        return Hint(move, verdict, Reason.FEEDS_LINES if fed else Reason.WAITS, fed)

    if _fours(board, fed):
        return Hint(move, verdict, Reason.NO_CHOICE)
    if blocked := _fours(board, killed):
        return Hint(move, verdict, Reason.BLOCKS_FOUR, blocked)
    if verdict.winner is Role.CHAOS:
        return Hint(move, verdict, Reason.STOPS_EVERY_FIVE)
    return Hint(move, verdict, Reason.KILLS_LINES if killed else Reason.WAITS, killed)


def _fours(board: Board, live_windows: tuple[Window, ...]) -> tuple[Window, ...]:
    return tuple(
        window
        for window in live_windows
        if sum(board[square] is not None for square in window) == WIN_LENGTH - 1
    )


def _makes_two_threats(board: Board, move: Move) -> bool:
    return Position.of(board).play(code_of(move)).threats().bit_count() >= 2
