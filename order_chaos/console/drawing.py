"""Rows of styled text: wraps them, sets them side by side, and renders them."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from textwrap import wrap
from typing import NamedTuple

from order_chaos.board import Move, Symbol

# Blue, orange and grey, of the 256 standard colours. Each has a contrast of over 3:1 on black and
# on white, and they differ without red and green.
SYMBOL_STYLES = {Symbol.X: "1;38;5;33", Symbol.O: "1;38;5;166"}
QUIET, BOLD, REVERSED = "38;5;244", "1", "7"
GAP = 3


class Span(NamedTuple):
    text: str
    style: str = ""


Row = list[Span]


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
