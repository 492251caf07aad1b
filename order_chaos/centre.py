"""The middle 4x4 of a grid, its ten lines, and their twenty ends.

If Chaos takes one end of such a line, Order can put the opposite symbol on the other. Four alike
between them then make five, whichever the symbol.
"""

from collections.abc import Iterator

from order_chaos.board import Board, Move, Square, Symbol, Window, windows
from order_chaos.lines import Line

CENTRE_SIZE = 4


def squares(size: int) -> list[Square]:
    """Row by row. On a grid of odd size, the centre lies half a square up and to the left."""
    margin = (size - CENTRE_SIZE) // 2
    span = range(margin, margin + CENTRE_SIZE)
    return [Square(row, column) for row in span for column in span]


def armed_lines(board: Board) -> Iterator[Line]:
    """The lines of the centre on which four alike make five, or a five that cannot be stopped."""
    for window, ends in _windows_and_ends(board.size):
        inside, outside = {board[square] for square in window}, {board[end] for end in ends}
        for symbol in Symbol:
            if symbol.opposite not in inside and (symbol in outside or outside == {None}):
                yield Line.on(board, window, symbol)


def answers(board: Board) -> dict[Move, Square]:
    """The opposite symbol on the other end of a line, wherever that arms it, and the taken end."""
    return {
        Move(other, symbol.opposite): taken
        for window, ends in _windows_and_ends(board.size)
        for taken, other in (ends, ends[::-1])
        if (symbol := board[taken])
        and not board[other]
        and all(board[square] is not symbol for square in window)
    }


def _windows_and_ends(size: int) -> Iterator[tuple[Window, Window]]:
    centre = squares(size)
    for small in windows(CENTRE_SIZE, CENTRE_SIZE):
        window = tuple(centre[row * CENTRE_SIZE + column] for row, column in small)
        yield window, (_beyond(window[1], window[0]), _beyond(window[-2], window[-1]))


def _beyond(start: Square, end: Square) -> Square:
    return Square(2 * end.row - start.row, 2 * end.column - start.column)
