"""The grid, its lines of five, and win detection."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache
from math import isqrt
from typing import NamedTuple

SIZES = range(6, 10)
WIN_LENGTH = 5
ROW_LETTERS = "abcdefghi"
EMPTY = "."


class Symbol(Enum):
    """A mark on the board. Symbols belong to nobody: both sides may place either."""

    X = "X"
    O = "O"  # noqa: E741

    @property
    def opposite(self) -> Symbol:
        return Symbol.O if self is Symbol.X else Symbol.X


class Square(NamedTuple):
    """Counted from zero at the top left, so `c4` is row 2, column 3."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{ROW_LETTERS[self.row]}{self.column + 1}"


class Move(NamedTuple):
    square: Square
    symbol: Symbol

    @classmethod
    def from_text(cls, text: str) -> Move:
        """The inverse of `str(move)`: reads "c4o". White space and case are ignored."""
        parts = re.fullmatch(f"([{ROW_LETTERS}])([1-9])([xo])", "".join(text.split()).lower())
        if not parts:
            raise ValueError(f"a move is a row, a column and X or O, like c4o, not {text[:20]!a}")
        row, column, symbol = parts.groups()
        return cls(Square(ROW_LETTERS.index(row), int(column) - 1), Symbol(symbol.upper()))

    def __str__(self) -> str:
        return f"{self.square}{self.symbol.value.lower()}"


class IllegalMoveError(ValueError):
    """The move is well formed, but cannot be played here."""


Window = tuple[Square, ...]


@cache
def windows(size: int, length: int = WIN_LENGTH) -> tuple[Window, ...]:
    """Every run of `length` squares along a row, a column or a diagonal."""
    reach = length - 1
    return tuple(
        tuple(Square(row + step * down, column + step * right) for step in range(length))
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        for row in range(size)
        for column in range(size)
        if row + reach * down < size and 0 <= column + reach * right < size
    )


@cache
def _window_slices(size: int) -> list[tuple[Window, slice]]:
    """Row by row, the squares of a window are evenly spaced, so one slice reads them all."""
    slices = []
    for window in windows(size):
        first, second, *_, last = (row * size + column for row, column in window)
        slices.append((window, slice(first, last + 1, second - first)))
    return slices


@dataclass(frozen=True)
class Board:
    """An N×N grid, held row by row as ".", "X" and "O". Playing a move makes a new board."""

    cells: str

    def __post_init__(self) -> None:
        if strays := set(self.cells) - {EMPTY, "X", "O"}:
            raise ValueError(f"a board holds only '.', 'X' and 'O', not {min(strays)!a}")
        if len(self.cells) not in (size * size for size in SIZES):
            raise ValueError(f"a board has 36, 49, 64 or 81 squares, not {len(self.cells)}")

    @classmethod
    def empty(cls, size: int) -> Board:
        if size not in SIZES:
            raise ValueError(f"the grid size is {SIZES[0]} to {SIZES[-1]}, not {size}")
        return cls(EMPTY * size * size)

    @classmethod
    def from_text(cls, text: str) -> Board:
        """Read ".", "X" and "O" row by row. White space and case are ignored."""
        return cls("".join(text.split()).upper())

    def __str__(self) -> str:
        starts = range(0, len(self.cells), self.size)
        return "\n".join(self.cells[start : start + self.size] for start in starts)

    def __getitem__(self, square: Square) -> Symbol | None:
        cell = self.cells[self._index(square)]
        return None if cell == EMPTY else Symbol(cell)

    @property
    def size(self) -> int:
        return isqrt(len(self.cells))

    def empty_squares(self) -> list[Square]:
        return [Square(*divmod(i, self.size)) for i, cell in enumerate(self.cells) if cell == EMPTY]

    def legal_moves(self) -> list[Move]:
        """Either symbol on each empty square. Like `play`, it does not ask if the game is over."""
        return [Move(square, symbol) for square in self.empty_squares() for symbol in Symbol]

    def require_empty(self, square: Square) -> None:
        if self[square]:
            raise IllegalMoveError(f"{square} is taken")

    def play(self, move: Move) -> Board:
        self.require_empty(move.square)
        index = self._index(move.square)
        return Board(self.cells[:index] + move.symbol.value + self.cells[index + 1 :])

    def live_windows(self) -> list[tuple[Window, Symbol]]:
        """Each window with each symbol that could still fill it."""
        return [
            (window, symbol)
            for window, text in self._window_texts()
            for symbol in Symbol
            if symbol.opposite.value not in text
        ]

    def fives(self) -> list[tuple[Window, Symbol]]:
        """Each window that one symbol fills. A line of six holds two."""
        return [
            (window, Symbol(text[0]))
            for window, text in self._window_texts()
            if text in ("X" * WIN_LENGTH, "O" * WIN_LENGTH)
        ]

    def has_five(self) -> bool:
        return bool(self.fives())

    def is_five_possible(self) -> bool:
        return bool(self.live_windows())

    def is_full(self) -> bool:
        return EMPTY not in self.cells

    def _window_texts(self) -> list[tuple[Window, str]]:
        return [(window, self.cells[part]) for window, part in _window_slices(self.size)]

    def _index(self, square: Square) -> int:
        size = self.size
        if not (0 <= square.row < size and 0 <= square.column < size):
            raise IllegalMoveError(f"that square is off the {size}x{size} grid")
        return square.row * size + square.column
