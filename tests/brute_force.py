"""A solver with no pruning, and seeded endgames that are small enough for it."""

from functools import cache
from math import inf
from random import Random

from helpers import fives_on_offer, naive_has_five, runs

from order_chaos.board import Board
from order_chaos.player import Role


def random_endgame(rng, size, empties):
    """A board with no five on which the empty squares still matter.

    A random board is nearly always decided, so some windows are kept alive on purpose.
    """
    while True:
        cells, holes = {}, set(rng.choice(runs(size))[1:3])
        for _ in range(40):
            crossing = [run for run in runs(size) if not holes.isdisjoint(run)]
            run, symbol = rng.choice(crossing), rng.choice("XO")
            free = [i for i in run if i not in cells and i not in holes]
            wanted = max(0, rng.choice((2, 2, 3)) - len(holes & set(run)))
            fits = len(free) >= wanted and len(holes) + wanted <= empties
            if fits and all(cells.get(i, symbol) == symbol for i in run):
                holes.update(rng.sample(free, wanted))
                cells.update({i: symbol for i in run if i not in holes})
        rest = [i for i in range(size * size) if i not in cells and i not in holes]
        holes.update(rng.sample(rest, min(len(rest), empties - len(holes))))
        for i in set(rest) - holes:
            row, column = divmod(i, size)
            cells[i] = "XO"[(column // 2 + row) % 2]
        text = "".join(cells.get(i, ".") for i in range(size * size))
        if not naive_has_five(text) and not fives_on_offer(Board(text)):
            return Board(text)


def moves_to_five(board, mover):
    """By brute force, how many moves Order needs against the best defence, or `inf`.

    Chaos's own five counts as none.
    """
    needs = set()
    for run in runs(board.size):
        for symbol in "XO":
            if set(board.cells[run[0] : run[-1] + 1 : run[1] - run[0]]) <= {symbol, "."}:
                needs.add(frozenset((i, symbol) for i in run if board.cells[i] == "."))
    empty = frozenset(i for i, cell in enumerate(board.cells) if cell == ".")
    return _moves_to_five(frozenset(needs), empty, mover is Role.ORDER)


def moves_to_line(lines, empties, mover):
    """The same for bare lines, given as the moves that they need, such as "a1x a2o"."""
    needs = frozenset(frozenset((m[:2], m[2].upper()) for m in text.split()) for text in lines)
    live = {square for need in needs for square, _ in need}
    empty = frozenset({*live, *range(empties - len(live))})
    return _moves_to_five(needs, empty, mover is Role.ORDER)


@cache
def _moves_to_five(needs, empty, is_order):
    if frozenset() in needs:
        return 0
    if not needs:
        return inf
    results = [
        _moves_to_five(
            frozenset(need - {(i, symbol)} for need in needs if (i, other) not in need),
            empty - {i},
            not is_order,
        )
        for i in empty
        for symbol, other in ("XO", "OX")
    ]
    return 1 + min(results) if is_order else max(results)


def true_winner(board, mover):
    return Role.CHAOS if moves_to_five(board, mover) == inf else Role.ORDER


@cache
def endgames(size):
    """Seeded boards, each with a side to move, that brute force can solve."""
    rng = Random(size)
    boards = [random_endgame(rng, size, empties) for empties in (4, 5, 6, 7) * 8]
    return [(board, mover) for board in boards for mover in Role]
