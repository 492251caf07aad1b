"""Draws a board. Marks carry the meaning; colour only adds to it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from order_chaos import centre
from order_chaos.board import EMPTY, ROW_LETTERS, Board, Move, Square, Symbol
from order_chaos.console.drawing import QUIET, REVERSED, SYMBOL_STYLES, Row, Span
from order_chaos.lines import direction

STROKES = {(0, 1): "═", (1, 0): "║", (1, 1): "\\", (1, -1): "/"}

Links = dict[tuple[Square, Square], Span]
"""The stroke that joins two neighbours in a five. The upper one, or the left one, comes first."""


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
    """Two columns to a square, not three, which leaves no room to number a variation."""


# The roomiest first.
PLAIN_LAYOUTS = [Layout(), Layout(is_tight=True)]
FRAMES = [Layout(" ", "·", has_frame=True, has_rules=True), Layout("·", "+", has_frame=True)]


def draw_board(diagram: Diagram, layout: Layout) -> list[Row]:
    size = diagram.board.size
    if layout.is_tight:
        diagram = diagram._replace(variation=())
    marks, links = _marks(diagram, layout), _links(diagram.board)
    grid = [[Square(row, column) for column in range(size)] for row in range(size)]

    rows = [_column_numbers(size, layout)]
    if layout.has_frame:
        rows.append(_border(size, "┌┐", "┬", layout))
    for row, squares in enumerate(grid):
        if layout.has_rules and row > 0:
            rows.append(_rule(grid[row - 1], squares, links, layout))
        walls = [links.get(pair, Span("│", QUIET)) for pair in pairwise(squares)]
        rows.append(_across(ROW_LETTERS[row], [marks[s] for s in squares], walls, "││", layout))
    if layout.has_frame:
        rows.append(_border(size, "└┘", "┴", layout))
    return [_tightened(row) for row in rows] if layout.is_tight else rows


def _across(label: str, cells: Row, dividers: Row, edges: str, layout: Layout) -> Row:
    """A row of text, with the dividers and the two edges if the layout has them."""
    row = cells[:1]
    for divider, cell in zip(dividers, cells[1:], strict=True):
        row += [divider, cell] if layout.has_rules else [cell]
    if layout.has_frame:
        row = [Span(edges[0], QUIET), *row, Span(edges[1], QUIET)]
    return [Span(f" {label} "), *row]


def _column_numbers(size: int, layout: Layout) -> Row:
    numbers = [Span(f" {column + 1} ") for column in range(size)]
    return _across(" ", numbers, [Span(" ", QUIET)] * (size - 1), "  ", layout)


def _border(size: int, corners: str, joint: str, layout: Layout) -> Row:
    dividers = [Span(joint, QUIET)] * (size - 1)
    return _across(" ", [Span("───", QUIET)] * size, dividers, corners, layout)


def _rule(above: list[Square], below: list[Square], links: Links, layout: Layout) -> Row:
    """The line between two rows. A five in a column cuts it, and a diagonal one its crossings."""
    floors = [links.get(pair, Span("───", QUIET)) for pair in zip(above, below, strict=True)]
    crossings = [
        links.get((above[left + 1], below[left]))
        or links.get((above[left], below[left + 1]))
        or Span("┼", QUIET)
        for left in range(len(above) - 1)
    ]
    return _across(" ", floors, crossings, "├┤", layout)


def _tightened(row: Row) -> Row:
    """Neighbours share the column between them, and the last move's brackets win it."""
    tight = []
    for (text, style), (neighbour, _) in pairwise([*row, Span("   ")]):
        sides = text[2] + neighbour[0]
        shared = " " if sides == ")(" else min(sides, key="[]() ".index)
        tight += [Span(text[1], style), Span(shared)]
    return tight


def _links(board: Board) -> Links:
    links: Links = {}
    for window, symbol in board.fives():
        stroke = STROKES[direction(window)]
        is_column = window[0].column == window[1].column
        link = Span(f" {stroke} " if is_column else stroke, _reversed(symbol))
        links |= dict.fromkeys(pairwise(window), link)
    return links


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
