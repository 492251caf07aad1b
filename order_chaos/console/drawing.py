"""Draws the board and the list of moves. Marks carry the meaning; colour only adds to it."""

from collections.abc import Sequence

from order_chaos.board import EMPTY, ROW_LETTERS, Board, Move, Square, Symbol

SYMBOL_STYLES = {Symbol.X: "1;36", Symbol.O: "1;33"}
WINNING_STYLE = "1;7;32"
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
        style = WINNING_STYLE if square in winning else SYMBOL_STYLES[symbol]
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    indices = range(board.size)
    header = "   " + "".join(f" {column + 1} " for column in indices)
    rows = [
        f" {ROW_LETTERS[row]} " + "".join(draw_square(Square(row, column)) for column in indices)
        for row in indices
    ]
    return "\n".join(line.rstrip() for line in [header, *rows])


def draw_moves(moves: Sequence[Move]) -> str:
    """The numbered moves. Rows are of even length, so each column is one side's."""
    entries = [f"{number:>3}. {move}" for number, move in enumerate(moves, start=1)]
    starts = range(0, len(entries), MOVES_PER_ROW)
    return "\n".join(" ".join(entries[start : start + MOVES_PER_ROW]) for start in starts) or "none"
