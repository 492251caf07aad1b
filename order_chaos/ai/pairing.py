"""Recognises positions that Chaos wins by answering each move on a partner square."""

from functools import cache

from order_chaos.ai.position import MoveSet, Position, SquareSet, squares_of

# Grouping takes time by the square of the number of lines, and more crowded positions than this
# hardly ever have a pairing. Missing one costs the search time, but never a wrong answer.
MOST_LINES_PER_SQUARE = 1.1
# Lines and their parts are few, so this cache stays small.
_squares_of_line = cache(squares_of)


def has_pairing(position: Position) -> bool:
    """With Order to move, whether a pair of its empty squares is found for every line.

    When Order takes one square of a pair, Chaos puts the opposite symbol on the other. Lines may
    share a whole pair, but pairs may not overlap. A pair can guard against both symbols only if
    Chaos moves last, for otherwise Chaos may have to be first into it.
    """
    squares = position.live_squares().bit_count()
    if len(position.lines) > MOST_LINES_PER_SQUARE * squares:
        return False
    chaos_moves_last = position.empties % 2 == 0
    groups: list[MoveSet] = []
    for line in map(_squares_of_line, position.lines) if chaos_moves_last else position.lines:
        for index, group in enumerate(groups):
            if (group & line).bit_count() >= 2:
                groups[index] &= line
                break
        else:
            groups.append(line)
            if 2 * len(groups) > squares:
                return False

    return _can_share_out(sorted(map(_squares_of_line, groups * 2), key=int.bit_count))


def _can_share_out(wishes: list[SquareSet]) -> bool:
    """Whether each of these sets can be given one of its squares, with none given twice."""
    owners: dict[SquareSet, SquareSet] = {}
    taken = tried = 0

    def claim(wish: SquareSet) -> bool:
        """Take a free square, or else one whose owner can move to another."""
        nonlocal taken, tried
        while choices := wish & ~taken or wish & ~tried:
            square = choices & -choices
            tried |= square
            if not square & taken or claim(owners[square]):
                owners[square], taken = wish, taken | square
                return True
        return False

    for wish in wishes:
        tried = 0
        if not claim(wish):
            return False
    return True
