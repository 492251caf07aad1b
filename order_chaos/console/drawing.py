"""Draws the board and the list of moves. Marks carry the meaning; colour only adds to it."""

from collections.abc import Collection, Sequence

from order_chaos.board import EMPTY, ROW_LETTERS, Board, Move, Square, Symbol
from order_chaos.console.wording import paragraph

# Blue and orange, of the 256 standard colours. Each has a contrast of over 3:1 on black and on
# white, and they differ without red and green.
SYMBOL_STYLES = {Symbol.X: "1;38;5;33", Symbol.O: "1;38;5;166"}
REVERSED = "7"
MOVES_PER_ROW = 8


def draw_board(board: Board, last_move: Move | None, *, colour: bool) -> str:
    """The labelled grid, with the last move as [X] and the rest of a winning line as (X)."""
    winning = {square for window, _ in board.fives() for square in window}

    def draw_square(square: Square) -> str:
        symbol = board[square]
        if symbol is None:
            return f" {EMPTY} "
        if last_move and square == last_move.square:
            text = f"[{symbol.value}]"
        else:
            text = f"({symbol.value})" if square in winning else f" {symbol.value} "
        style = SYMBOL_STYLES[symbol] + (f";{REVERSED}" if square in winning else "")
        return _styled(text, style) if colour else text

    indices = range(board.size)
    header = "   " + "".join(f" {column + 1} " for column in indices)
    rows = [
        f" {ROW_LETTERS[row]} " + "".join(draw_square(Square(row, column)) for column in indices)
        for row in indices
    ]
    return "\n".join(line.rstrip() for line in [header, *rows])


def describe_board(board: Board, moves: Sequence[Move]) -> str:
    """The position as lists of squares, for a screen reader."""
    squares = [Square(row, column) for row in range(board.size) for column in range(board.size)]
    lines = [f"The grid is {board.size} by {board.size}."]
    for symbol in Symbol:
        held = ", ".join(str(square) for square in squares if board[square] is symbol)
        lines.append(paragraph(f"{symbol.value}: {held or 'none'}."))
    return "\n".join([*lines, *(f"Last move: {move}." for move in moves[-1:])])


def draw_moves(moves: Sequence[Move], marked: Collection[int]) -> str:
    """The numbered moves. Rows are of even length, so each column is one side's."""
    entries = [f"{n + 1:>3}. {move}{'?' if n in marked else ' '}" for n, move in enumerate(moves)]
    starts = range(0, len(entries), MOVES_PER_ROW)
    return "\n".join("".join(entries[start : start + MOVES_PER_ROW]).rstrip() for start in starts)


def highlight(text: str, *, colour: bool) -> str:
    return _styled(text, f"1;{REVERSED}") if colour else text


def _styled(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m"
