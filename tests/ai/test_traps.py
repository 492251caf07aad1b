from math import inf

import pytest
from helpers import line, move

from order_chaos.ai.budget import Budget
from order_chaos.ai.position import PASS, Position, code_of
from order_chaos.ai.traps import rank_traps

FORK = (line("a1x a2x"), line("a1x b1x"))


def codes(text):
    return [code_of(move(part)) for part in text.split()]


@pytest.mark.parametrize("positions", [0, 1_000])
def test_stopping_a_fork_ranks_first_and_feeding_it_last(positions):
    feeds, kills = codes("a1x a1o")
    chances = rank_traps(Position(FORK, empties=10), [feeds, PASS, kills], 6, Budget(positions))
    assert list(chances) == [kills, PASS, feeds]
    assert (chances[kills], chances[feeds]) == (1, 0)


def test_of_two_lost_moves_it_prefers_the_one_whose_refutation_order_may_miss():
    """Order wins by either fork, but a crowd of lines on h8 draws it away from the one on a1."""
    lure = tuple(line(f"h8x {row}1o {row}2o") for row in "cdefghi")
    lines = (*FORK, *lure, line("a9o b9o"), *[line("a9o a8o")] * 3)
    leaves_plain_fork, leaves_hidden_fork = moves = codes("a1o a9x")
    chances = rank_traps(Position(lines, empties=40), moves, 6, Budget(1_000))
    assert list(chances) == [leaves_hidden_fork, leaves_plain_fork]


def test_the_search_ends_when_there_is_nothing_more_to_see():
    lines = (*FORK, line("c1o c2o"), line("c1o d1o"))
    chances = rank_traps(Position(lines, empties=10), codes("a1o c1x"), 6, Budget(inf))
    assert all(0 < chance < 0.5 for chance in chances.values())
