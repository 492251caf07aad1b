from random import Random

import pytest
from helpers import board_with, line, midgames, move

from order_chaos.ai import heuristic
from order_chaos.ai.position import PASS, Position, code_of, move_of
from order_chaos.board import SIZES
from order_chaos.player import Role


def tension_of(position):
    return heuristic.tension(heuristic.heat_and_appeal(position)[0])


def tension_of_lines(*lines):
    return tension_of(Position(tuple(map(line, lines)), empties=20))


def test_the_tension_of_one_line():
    assert tension_of_lines() == 0
    assert tension_of_lines("a1x a2x") == 2 * (22 * 22 + 15 * 22)


def test_a_fuller_line_is_tenser():
    squares = ["a1x", "a2x", "a3x", "a4x", "a5x"]
    tensions = [tension_of_lines(" ".join(squares[filled:])) for filled in range(5)]
    assert tensions == sorted(set(tensions))


def test_lines_count_for_more_where_they_cross_and_most_where_the_symbols_differ():
    apart = tension_of_lines("a1x a2x", "c1x d1x")
    crossing = tension_of_lines("a1x a2x", "a1x b1x")
    contested = tension_of_lines("a1x a2x", "a1o b1o")
    assert apart < crossing < contested


@pytest.mark.parametrize("size", SIZES)
def test_rescoring_the_touched_lines_equals_scoring_afresh(size):
    for board in midgames(size)[::3]:
        position, codes = Position.of(board), list(map(code_of, board.legal_moves()))
        for moves in (codes, Random(size).sample(codes, 3)):
            afresh = {
                code: tension_of(Position.of(board.play(move_of(code, board)))) for code in moves
            }
            assert heuristic.tensions_after(position, moves) == afresh


@pytest.mark.parametrize(("role", "best"), [(Role.ORDER, "c3x"), (Role.CHAOS, "c3o")])
def test_order_feeds_the_square_where_lines_cross_and_chaos_kills_it(role, best):
    position = Position((line("c3x c4x c5x"), line("c3x d3x e3x")), empties=20)
    moves = [code_of(move(text)) for text in ("c4x", "c4o", "c3x", "c3o", "a1x")]
    quick = heuristic.feeding_moves if role is Role.ORDER else heuristic.killing_moves
    assert heuristic.rank_moves(position, role, moves)[0] == code_of(move(best))
    assert quick(position)[0] == code_of(move(best))


def test_a_move_appeals_by_what_it_feeds_less_what_it_kills():
    _, appeal = heuristic.heat_and_appeal(Position((line("a1x a2x"), line("a1o b1o c1o")), 9))
    appeals = [appeal[code_of(move(text))] - heuristic.NO_APPEAL for text in ("a1x", "a1o", "f6x")]
    assert appeals == [3 * 22 - 2 * 8, 3 * 8 - 2 * 22, 0]


def test_chaos_may_pass_only_on_a_dead_square():
    assert PASS not in heuristic.killing_moves(Position.of(board_with()))
    assert PASS in heuristic.killing_moves(Position((line("a1x a2x"),), empties=3))
