from math import inf

from helpers import move

from order_chaos.ai.budget import Budget
from order_chaos.ai.position import PASS, Position, bit_of, code_of
from order_chaos.ai.traps import rank_traps


def line(*moves):
    return sum(bit_of(move(text)) for text in moves)


def test_a_move_that_stops_a_double_threat_ranks_first():
    position = Position((line("a1x", "a2x"), line("a1x", "b1x")), empties=10)
    moves = [PASS, code_of(move("a1x")), code_of(move("a1o"))]
    assert rank_traps(position, moves, 6, Budget(1_000))[0] == code_of(move("a1o"))


def test_the_search_ends_when_there_is_nothing_more_to_see():
    lines = (line("a1x", "a2x"), line("a1x", "b1x"), line("c1o", "c2o"), line("c1o", "d1o"))
    moves = [code_of(move("a1o")), code_of(move("c1x"))]
    assert rank_traps(Position(lines, empties=10), moves, 6, Budget(inf)) == moves
