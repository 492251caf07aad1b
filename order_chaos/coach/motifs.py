"""The kinds of move that the coach has words for, and the facts that go with a case of one."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from order_chaos.board import Move, Square, Window
from order_chaos.lines import FOUR, Line
from order_chaos.player import Role


class Motif(Enum):
    FIVE = auto()
    FORK = auto()
    """It makes two lines of three or more. The reply kills one, and Order goes on with another."""
    OPEN_FOUR = auto()
    CHAIN = auto()
    """It makes a four, and the forced block builds its second line, which Order makes next."""
    ANSWERS_END = auto()
    """It does that, and builds nothing that is worth a word."""
    BUILDS = auto()
    STARTS_IN_CENTRE = auto()
    STARTS = auto()
    FORCED_BLOCK = auto()
    """Every other move loses at once."""
    BUILDING_BLOCK = auto()
    """It is forced, and its second line is the later four that it joins."""
    FUTILE_BLOCK = auto()
    SPOILS = auto()
    NARROWS = auto()
    """It kills a line whose symbols can still become five, by growing the other way."""
    RULES_OUT = auto()
    KEEPS_AWAY = auto()
    """It opens the game on the edge, for there is nothing to spoil yet."""
    GIVES = auto()
    """It is Chaos's, and what matters is the line that it feeds."""
    WAITS = auto()
    """It neither builds nor kills a line of two or more."""


WINNING_MOTIFS = (Motif.OPEN_FOUR, Motif.FORK, Motif.CHAIN)
"""The plainest first."""


class Idea(NamedTuple):
    role: Role
    move: Move
    motif: Motif
    lines: Sequence[Line] = ()
    """Those that play a part, the main one first."""
    ways: Sequence[Square] = ()
    """The squares that finish its open four."""
    corners: Sequence[Square] = ()
    """The first and last square of the centre, if its lines are the centre's."""
    block: Square | None = None
    """Where Chaos must reply, if the move makes a four that can be stopped."""
    end: Move | None = None
    """The symbol at the other end of a line of the centre, if the move answers that."""
    stretches: Sequence[Window] = ()
    """What is ruled out on each track: the whole track, if no five of that symbol fits it now."""


def fours(ideas: Sequence[Idea]) -> list[Line]:
    """The fours and fives that Order makes."""
    orders = (idea for idea in ideas if idea.role is Role.ORDER)
    made = (line for idea in orders for line in idea.lines if idea.move.square in line.held)
    return [line for line in made if line.filled >= FOUR]


def main_lines(ideas: Sequence[Idea]) -> list[Line]:
    """The lines that a list of these moves names: both of a fork, and otherwise the first."""
    return [line for idea in ideas for line in idea.lines[: 2 if idea.motif is Motif.FORK else 1]]
