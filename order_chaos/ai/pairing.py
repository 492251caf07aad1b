"""Recognises positions that Chaos wins by answering each move on a partner square."""

from order_chaos.ai.position import Code, MoveSet, Position, codes_in, squares_of

# Grouping takes time by the square of the number of lines, and more crowded positions than this
# hardly ever have a pairing. Missing one costs the search time, but never a wrong answer.
MOST_LINES_PER_SQUARE = 1.1

Choices = tuple[Code, ...]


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
    for line in map(squares_of, position.lines) if chaos_moves_last else position.lines:
        for index, group in enumerate(groups):
            if (group & line).bit_count() >= 2:
                groups[index] &= line
                break
        else:
            groups.append(line)
            if 2 * len(groups) > squares:
                return False

    owners: dict[Code, Choices] = {}
    return all(_claim(codes_in(squares_of(group)), owners, set()) for group in groups * 2)


def _claim(choices: Choices, owners: dict[Code, Choices], tried: set[Code]) -> bool:
    """Take one more of these squares: a free one, or one whose owner can move to another."""
    for square in sorted(choices, key=owners.__contains__):
        if square not in tried:
            tried.add(square)
            if square not in owners or _claim(owners[square], owners, tried):
                owners[square] = choices
                return True
    return False
