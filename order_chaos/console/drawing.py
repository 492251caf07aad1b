"""Turns plain values into rows of text. Marks carry the meaning; colour only adds to it."""

from collections.abc import Collection, Sequence
from itertools import pairwise, zip_longest
from textwrap import wrap
from typing import NamedTuple

from order_chaos import centre
from order_chaos.board import EMPTY, ROW_LETTERS, Board, Move, Square, Symbol
from order_chaos.lines import direction

# Blue, orange and grey, of the 256 standard colours. Each has a contrast of over 3:1 on black and
# on white, and they differ without red and green.
SYMBOL_STYLES = {Symbol.X: "1;38;5;33", Symbol.O: "1;38;5;166"}
QUIET, BOLD, REVERSED = "38;5;244", "1", "7"
STROKES = {(0, 1): "═", (1, 0): "║", (1, 1): "\\", (1, -1): "/"}
GAP = 3


class Span(NamedTuple):
    text: str
    style: str = ""


Row = list[Span]


class Diagram(NamedTuple):
    board: Board
    last_move: Move | None = None
    variation: Sequence[Move] = ()
    """Moves to number on the board, as books on Go do."""
    first_number: int = 1


class Layout(NamedTuple):
    empty: str = EMPTY
    centre: str = EMPTY
    has_frame: bool = False
    has_rules: bool = False
    is_tight: bool = False
    """Two columns to a square, not three."""


# The roomiest first.
PLAIN_LAYOUTS = [Layout(), Layout(is_tight=True)]
FRAMES = [Layout(" ", "·", has_frame=True, has_rules=True), Layout("·", "+", has_frame=True)]


def draw_board(diagram: Diagram, layout: Layout) -> list[Row]:
    """Draws every rule, with the squares at odd indices, and keeps what the layout has room for."""
    size = diagram.board.size

    def across(start: str, squares: list[Span], divider: str, end: str) -> Row:
        row = [Span(start, QUIET)]
        for square in squares:
            row += [square, Span(divider, QUIET)]
        return [*row[:-1], Span(end, QUIET)]

    marks, rule = _marks(diagram, layout), [Span("───", QUIET)] * size
    grid = [across("┌", rule, "┬", "┐")]
    for row in range(size):
        grid.append(across("│", [marks[Square(row, column)] for column in range(size)], "│", "│"))
        grid.append(across("├", rule, "┼", "┤") if row < size - 1 else across("└", rule, "┴", "┘"))
    for window, symbol in diagram.board.fives():
        for one, other in pairwise(window):
            line, index = grid[one.row + other.row + 1], one.column + other.column + 1
            stroke = STROKES[direction(window)].center(len(line[index].text))
            line[index] = Span(stroke, _reversed(symbol))

    edges = (0, 2 * size) if layout.has_frame else ()
    kept = [i for i in range(2 * size + 1) if i % 2 or i in edges or layout.has_rules]
    numbers = across(" ", [Span(f" {column + 1} ") for column in range(size)], " ", " ")
    rows = [(" ", numbers), *((ROW_LETTERS[i // 2] if i % 2 else " ", grid[i]) for i in kept)]
    drawn = [[Span(f" {label} "), *(row[i] for i in kept)] for label, row in rows]
    if layout.is_tight:
        return [[Span(f"{text.strip():2.2}", style) for text, style in row] for row in drawn]
    return drawn


def _marks(diagram: Diagram, layout: Layout) -> dict[Square, Span]:
    board, last_move, variation, first_number = diagram
    faint = QUIET if layout.has_frame else ""
    marks = dict.fromkeys(board.empty_squares(), Span(f" {layout.empty} ", faint))
    marks |= dict.fromkeys(centre.squares(board.size), Span(f" {layout.centre} ", faint))
    for square in Board.empty(board.size).empty_squares():
        if symbol := board[square]:
            marks[square] = Span(f" {symbol.value} ", SYMBOL_STYLES[symbol])
    for window, symbol in board.fives():
        sides = 2 * STROKES[direction(window)] if layout.has_frame else "()"
        marks |= dict.fromkeys(window, Span(symbol.value.join(sides), _reversed(symbol)))
    if last_move:
        square, symbol = last_move
        is_lit = layout.has_frame and not variation
        style = _reversed(symbol) if is_lit else marks[square].style
        marks[square] = Span(f"[{symbol.value}]", style)
    for number, (square, symbol) in enumerate(variation, first_number):
        marks[square] = Span(f"{number}{symbol.value.lower()}".ljust(3), _reversed(symbol))
    return marks


def _reversed(symbol: Symbol) -> str:
    return f"{SYMBOL_STYLES[symbol]};{REVERSED}"


def draw_moves(moves: Sequence[Move], per_row: int, marked: Collection[int] = ()) -> list[str]:
    """The numbered moves. With an even number in a row, each column is one side's."""
    entries = [f"{n + 1:>3}. {move}{'?' if n in marked else ' '}" for n, move in enumerate(moves)]
    return ["".join(entries[n : n + per_row]).rstrip() for n in range(0, len(entries), per_row)]


def width(rows: Sequence[Row]) -> int:
    return max((sum(len(span.text) for span in row) for row in rows), default=0)


def beside(left: Sequence[Row], right: Sequence[Row]) -> list[Row]:
    column = width(left) + GAP
    pairs = zip_longest(left, right, fillvalue=Row())
    return [[*one, Span(" " * (column - width([one]))), *other] for one, other in pairs]


def wrapped(text: str, columns: int, style: str = "") -> list[Row]:
    lines = (wrap(line, columns, break_on_hyphens=False) or [""] for line in text.splitlines())
    return [[Span(part, style)] for parts in lines for part in parts]


def render(row: Row, *, colour: bool) -> str:
    spans = (f"\x1b[{style}m{text}\x1b[0m" if style and colour else text for text, style in row)
    return "".join(spans).rstrip()
