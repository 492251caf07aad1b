"""The lines of a board, as a player sees them."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from order_chaos.board import EMPTY, WIN_LENGTH, Board, Move, Square, Symbol, Window

THREE, FOUR = WIN_LENGTH - 2, WIN_LENGTH - 1


class Line(NamedTuple):
    """A window that this symbol can still fill, and how many of its squares are filled."""

    window: Window
    symbol: Symbol
    filled: int
    track: Window
    """Its whole row, column or diagonal, from edge to edge, which is how players name it."""

    @classmethod
    def on(cls, board: Board, window: Window, symbol: Symbol) -> "Line":
        cells, size = board.cells, board.size
        filled = sum(cells[row * size + column] != EMPTY for row, column in window)
        return cls(window, symbol, filled, _track(window, size))


def direction(window: Window) -> tuple[int, int]:
    return window[1].row - window[0].row, window[1].column - window[0].column


@cache
def _track(window: Window, size: int) -> Window:
    (row, column), (down, across) = window[0], direction(window)
    squares = (Square(row + step * down, column + step * across) for step in range(-size, size))
    return tuple(square for square in squares if 0 <= min(square) <= max(square) < size)


@lru_cache
def lines_of(board: Board) -> tuple[Line, ...]:
    return tuple(Line.on(board, *live) for live in board.live_windows())


def through(move: Move, lines: Iterable[Line]) -> list[Line]:
    """The lines of the move's symbol that hold its square."""
    return [line for line in lines if line.symbol is move.symbol and move.square in line.window]


def fed_by(move: Move, board: Board) -> list[Line]:
    """The fullest on each track through the square, as they stand once the move is played."""
    return fullest(through(move, lines_of(board.play(move))))


def killed_by(move: Move, board: Board) -> list[Line]:
    return fullest(through(opposite(move), lines_of(board)))


def fullest(lines: Iterable[Line]) -> list[Line]:
    """The fullest line of each symbol on each track, the fullest of all first."""
    best: dict[tuple[Window, Symbol], Line] = {}
    for line in sorted(lines, key=lambda line: -line.filled):
        best.setdefault((line.track, line.symbol), line)
    return list(best.values())


def is_among(line: Line, others: Iterable[Line]) -> bool:
    """To a player, lines of one symbol that overlap along a track are the same line."""
    alike = (other.window for other in others if other.symbol is line.symbol)
    return any(len(set(window) & set(line.window)) >= THREE for window in alike)


def threats(board: Board) -> set[Move]:
    """The moves that complete five."""
    fours = (line for line in lines_of(board) if line.filled == FOUR)
    return {Move(s, four.symbol) for four in fours for s in four.window if not board[s]}


def opposite(move: Move) -> Move:
    """The move that kills the lines which this one feeds."""
    return Move(move.square, move.symbol.opposite)
