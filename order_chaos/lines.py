"""The lines of a board, as a player sees them."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from order_chaos.board import EMPTY, WIN_LENGTH, Board, Move, Square, Symbol, Window

THREE, FOUR = WIN_LENGTH - 2, WIN_LENGTH - 1


class Line(NamedTuple):
    """A window that this symbol can still fill, and the squares of it that the symbol holds."""

    window: Window
    symbol: Symbol
    held: frozenset[Square]
    track: Window
    """Its whole row, column or diagonal, from edge to edge, which is how players name it."""

    @classmethod
    def on(cls, board: Board, window: Window, symbol: Symbol) -> "Line":
        cells, size = board.cells, board.size
        held = frozenset(s for s in window if cells[s.row * size + s.column] != EMPTY)
        return cls(window, symbol, held, _track(window, size))

    @property
    def filled(self) -> int:
        return len(self.held)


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


def spoilt_by(move: Move, board: Board) -> list[Line]:
    """The lines of two or more that it kills, and that are not as full in a window beside."""
    rest = [line for line in lines_of(board) if move.square not in line.window]
    return [
        line
        for line in killed_by(move, board)
        if line.filled > 1 and not is_among(line, (o for o in rest if o.filled >= line.filled))
    ]


def fullest(lines: Iterable[Line]) -> list[Line]:
    """The fullest line of each symbol on each track, the fullest of all first."""
    best: dict[tuple[Window, Symbol], Line] = {}
    for line in sorted(lines, key=lambda line: -line.filled):
        best.setdefault((line.track, line.symbol), line)
    return list(best.values())


def is_among(line: Line, others: Iterable[Line]) -> bool:
    """To a player, lines on one track that share a symbol are the same line."""
    return any(other.track == line.track and other.held & line.held for other in others)


def threats(board: Board) -> set[Move]:
    """The moves that complete five."""
    fours = (line for line in lines_of(board) if line.filled == FOUR)
    return {Move(s, four.symbol) for four in fours for s in four.window if not board[s]}


def opposite(move: Move) -> Move:
    """The move that kills the lines which this one feeds."""
    return Move(move.square, move.symbol.opposite)
