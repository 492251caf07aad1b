"""What a move does, as facts that a player can check on the board."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from order_chaos import centre
from order_chaos.board import Board, Move, Square, Symbol, Window
from order_chaos.player import Role


class Deed(Enum):
    BUILDS = auto()
    BUILDS_IN_CENTRE = auto()
    ANSWERS_END = auto()
    """It puts the opposite symbol on the other end of a line through the centre."""
    SPOILS = auto()
    WAITS = auto()
    """It does nothing for the mover to any line that can still be filled."""
    NO_CHOICE = auto()
    """Every move that Chaos has left completes five."""


class Run(NamedTuple):
    """So many of one symbol in a window, counting the move itself if it builds there."""

    window: Window
    symbol: Symbol
    length: int
    lives_on: bool = False
    """Of a spoilt run: its symbols can still become five, by growing the other way."""


@dataclass(frozen=True)
class Reason:
    deed: Deed
    runs: tuple[Run, ...] = ()
    """The fullest run in each direction through the move's square, the longest first."""


def explain(board: Board, role: Role, move: Move, *, is_by_centre: bool = False) -> Reason:
    after = board.play(move)
    if role is Role.CHAOS:
        if after.has_five():
            return Reason(Deed.NO_CHOICE)
        runs = _runs(board, board.live_windows(), move.square, move.symbol.opposite)
        runs = tuple(run._replace(lives_on=_lives_on(run, after)) for run in runs)
        return Reason(Deed.SPOILS if runs else Deed.WAITS, runs)
    if not is_by_centre:
        runs = _runs(after, board.live_windows(), move.square, move.symbol)
        return Reason(Deed.BUILDS if runs else Deed.WAITS, runs)
    if taken := centre.answers(board).get(move):
        return Reason(Deed.ANSWERS_END, (Run((taken, move.square), move.symbol.opposite, 1),))
    armed = [(line.window, line.symbol) for line in centre.armed_lines(board)]
    runs = _runs(after, armed, move.square, move.symbol)
    return Reason(Deed.BUILDS_IN_CENTRE, runs)


def _runs(
    board: Board, windows: Iterable[tuple[Window, Symbol]], square: Square, symbol: Symbol
) -> tuple[Run, ...]:
    runs = [
        Run(window, symbol, sum(board[other] is symbol for other in window))
        for window, wanted in windows
        if wanted is symbol and square in window
    ]
    fullest: dict[tuple[int, int], Run] = {}
    for run in sorted(runs, key=lambda run: -run.length):
        fullest.setdefault(_direction(run.window), run)
    return tuple(fullest.values())


def _lives_on(run: Run, board: Board) -> bool:
    held = {square for square in run.window if board[square] is run.symbol}
    return any(
        symbol is run.symbol
        and _direction(window) == _direction(run.window)
        and held <= set(window)
        for window, symbol in board.live_windows()
    )


def _direction(window: Window) -> tuple[int, int]:
    return window[1].row - window[0].row, window[1].column - window[0].column
