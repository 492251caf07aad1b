"""Names the idea of each move of a variation, from facts that a player can check on the board."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from order_chaos import centre
from order_chaos.board import WIN_LENGTH, Board, Move, Square, Window
from order_chaos.lines import Line, lines_of, opposite, threats, through
from order_chaos.player import Role

THREE, FOUR = WIN_LENGTH - 2, WIN_LENGTH - 1


class Motif(Enum):
    FIVE = auto()
    FORK = auto()
    """It makes two lines of three or more. The reply kills one, and Order goes on with another."""
    OPEN_FOUR = auto()
    """The `squares` are its ways to finish."""
    CHAIN = auto()
    """It makes a four, and the forced block, on the one square, builds a later four."""
    ANSWERS_END = auto()
    """The one square is the end that was taken."""
    BUILDS_IN_CENTRE = auto()
    BUILDS = auto()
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
    WAITS = auto()


WINNING_MOTIFS = (Motif.FORK, Motif.OPEN_FOUR, Motif.CHAIN)


class Idea(NamedTuple):
    role: Role
    move: Move
    motif: Motif
    lines: Sequence[Line] = ()
    """Those that Order's move feeds or Chaos's kills: the fullest in each direction, in order."""
    squares: Sequence[Square] = ()


def ideas_of(
    board: Board, role: Role, variation: Sequence[Move], *, is_by_centre: bool = False
) -> list[Idea]:
    """One for each move. What a move means depends on those that follow, so they come first."""
    if not variation:
        return []
    move, after = variation[0], board.play(variation[0])
    later = ideas_of(after, role.opponent, variation[1:], is_by_centre=is_by_centre)
    if after.has_five():
        idea = Idea(role, move, Motif.FIVE, _fullest(move, lines_of(after)))
    elif role is Role.CHAOS:
        idea = _defence(board, move, later)
    else:
        idea = _attack(after, move, later)
        if is_by_centre and idea.motif not in WINNING_MOTIFS:
            idea = _centre_move(board, move) or idea
    return [idea, *later]


def _attack(after: Board, move: Move, later: list[Idea]) -> Idea:
    fed, ways = _fullest(move, lines_of(after)), sorted({way.square for way in threats(after)})
    filled = [line.filled for line in fed]
    if prongs := _prongs(fed, later) or (fed if filled[:2] == [FOUR, FOUR] else []):
        return Idea(Role.ORDER, move, Motif.FORK, prongs)
    if FOUR in filled and len(ways) > 1:
        return Idea(Role.ORDER, move, Motif.OPEN_FOUR, fed, ways)
    if FOUR in filled and later and later[0].motif is Motif.BUILDING_BLOCK:
        return Idea(Role.ORDER, move, Motif.CHAIN, fed, ways)
    motif = {0: Motif.WAITS, 1: Motif.STARTS}.get(max(filled, default=0), Motif.BUILDS)
    return Idea(Role.ORDER, move, motif, fed)


def _prongs(fed: list[Line], later: list[Idea]) -> list[Line]:
    strong = [line for line in fed if line.filled >= THREE]
    killed = [line for line in strong if later and _is_among(line, later[0].lines)]
    used = [line for line in strong if line not in killed and _is_among(line, fours(later))]
    return [killed[0], used[0]] if killed and used else []


def _centre_move(board: Board, move: Move) -> Idea | None:
    if taken := centre.answers(board).get(move):
        return Idea(Role.ORDER, move, Motif.ANSWERS_END, squares=[taken])
    fed = _fullest(move, centre.armed_lines(board.play(move)))
    is_built = fed and fed[0].filled > 1
    return Idea(Role.ORDER, move, Motif.BUILDS_IN_CENTRE, fed) if is_built else None


def _defence(board: Board, move: Move, later: list[Idea]) -> Idea:
    killed = _fullest(opposite(move), lines_of(board))
    if threats(board) == {opposite(move)}:
        return _forced_block(move, killed[0], later)
    motif = _harm(killed[0], board.play(move)) if killed else Motif.WAITS
    return Idea(Role.CHAOS, move, motif, killed)


def _forced_block(move: Move, blocked: Line, later: list[Idea]) -> Idea:
    if joined := through(move, fours(later)):
        return Idea(Role.CHAOS, move, Motif.BUILDING_BLOCK, [blocked, joined[0]])
    return Idea(Role.CHAOS, move, Motif.FORCED_BLOCK, [blocked])


def _harm(killed: Line, after: Board) -> Motif:
    """What it comes to, that Chaos has killed this line without being forced to."""
    if killed.filled == FOUR:
        return Motif.FUTILE_BLOCK
    if killed.filled <= 1:
        return Motif.RULES_OUT
    as_full = (line for line in lines_of(after) if line.filled >= killed.filled)
    return Motif.NARROWS if _is_among(killed, as_full) else Motif.SPOILS


def fours(ideas: list[Idea]) -> list[Line]:
    """The fours and fives that Order makes."""
    made = (line for idea in ideas if idea.role is Role.ORDER for line in idea.lines)
    return [line for line in made if line.filled >= FOUR]


def _is_among(line: Line, others: Iterable[Line]) -> bool:
    """To a player, lines of one symbol that overlap along a row are the same line."""
    alike = (other.window for other in others if other.symbol is line.symbol)
    return any(len(set(window) & set(line.window)) >= THREE for window in alike)


def _fullest(move: Move, lines: Iterable[Line]) -> list[Line]:
    by_track: dict[Window, Line] = {}
    for line in through(move, lines):
        by_track.setdefault(line.track, line)
    return list(by_track.values())
