"""A position as the computer sees it: only what each live line still needs.

A move is a small number, its *code*, and a set of moves is an int with one bit for each code:

    code    0    1    2    3   ...  18   19   ...  160  161  162
    move   a1x  a1o  a2x  a2o  ...  b1x  b1o  ...  i9x  i9o  PASS

So `code ^ 1` is the other symbol on the same square. A line is held as its *needs*, the set of
moves that would fill it. Boards that differ only in squares that no longer matter become the same
position.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from order_chaos.board import EMPTY, SIZES, WIN_LENGTH, Board, Move, Square, Symbol, Window, windows

ROW_STRIDE = SIZES[-1]
# Stands for any move on a dead square, one that is in no live line.
PASS = 2 * ROW_STRIDE * ROW_STRIDE
CODES = range(PASS + 2)
ALL_MOVES = (1 << len(CODES)) - 1
X_MOVES = sum(1 << code for code in CODES[::2])
_SINGLE_MOVES = frozenset(1 << code for code in CODES)

Code = int
MoveSet = int
Needs = MoveSet
SquareSet = int
"""Each square is held as the bit of its X."""


class Position(NamedTuple):
    lines: tuple[Needs, ...]
    empties: int

    @classmethod
    def of(cls, board: Board) -> Position:
        return cls(lines_left(_all_lines(board.size), board), board.cells.count(EMPTY))

    def play(self, code: Code) -> Position:
        """A move feeds the lines that need it, and kills those that need its opposite."""
        bit, square = 1 << code, 3 << (code & ~1)
        # An untouched line stays the same object, so the positions in a table share their memory.
        lines = [
            line ^ bit if touched else line
            for line in self.lines
            if not (touched := line & square) or touched == bit
        ]
        return Position(tuple(lines), self.empties - 1)

    def within(self, moves: float) -> Position:
        """The position without the lines that need more than this many moves."""
        lines = [line for line in self.lines if line.bit_count() <= moves]
        return Position(tuple(lines), self.empties)

    def threats(self) -> MoveSet:
        """The set of moves that complete a line."""
        return sum(_SINGLE_MOVES.intersection(self.lines))

    def needed(self, within: int = WIN_LENGTH) -> MoveSet:
        """The set of moves that feed a line which needs at most this many."""
        return reduce(or_, self.within(within).lines, 0)

    def live_squares(self) -> SquareSet:
        return squares_of(reduce(or_, self.lines, 0))

    def dead_count(self) -> int:
        return self.empties - self.live_squares().bit_count()


def code_of(move: Move) -> Code:
    return 2 * (move.square.row * ROW_STRIDE + move.square.column) + (move.symbol is Symbol.O)


def move_of(code: Code, board: Board) -> Move:
    if code == PASS:
        return passes(board)[0]
    return Move(Square(*divmod(code // 2, ROW_STRIDE)), Symbol.O if code % 2 else Symbol.X)


def passes(board: Board) -> list[Move]:
    """All that `PASS` stands for: either symbol on any dead square."""
    live = Position.of(board).live_squares()
    return [move for move in board.legal_moves() if not live & squares_of(bit_of(move))]


def bit_of(move: Move) -> MoveSet:
    return 1 << code_of(move)


def needs_of(window: Window, symbol: Symbol) -> Needs:
    return sum(bit_of(Move(square, symbol)) for square in window)


def lines_left(lines: Iterable[Needs], board: Board) -> tuple[Needs, ...]:
    """What these lines of an empty grid still need on this board, if they are live."""
    played = sum(map(dict.__getitem__, _bits_by_cell(board.size), board.cells))
    blocked = opposites(played)
    return tuple(line & ~played for line in lines if not line & blocked)


@cache
def _bits_by_cell(size: int) -> list[dict[str, MoveSet]]:
    """For each square, the move that each kind of cell records."""
    return [
        {EMPTY: 0} | {symbol.value: bit_of(Move(square, symbol)) for symbol in Symbol}
        for square in Board.empty(size).empty_squares()
    ]


@cache
def _all_lines(size: int) -> tuple[Needs, ...]:
    return tuple(needs_of(window, symbol) for window in windows(size) for symbol in Symbol)


@cache
def codes_in(line: Needs) -> tuple[Code, ...]:
    """For lines and parts of lines only: there are few of them, so the cache stays small."""
    return tuple(code for code in CODES if line >> code & 1)


@cache
def is_diagonal(line: Needs) -> bool:
    """A line that needs one square only has no direction."""
    codes = codes_in(line)
    first, last = (divmod(code // 2, ROW_STRIDE) for code in (codes[0], codes[-1]))
    return first[0] != last[0] and first[1] != last[1]


def opposites(moves: MoveSet) -> MoveSet:
    return (moves & X_MOVES) << 1 | (moves >> 1) & X_MOVES


def squares_of(moves: MoveSet) -> SquareSet:
    return (moves | moves >> 1) & X_MOVES
