from random import Random

import pytest
from helpers import board_with, counts_through, line, midgames, runs

from order_chaos import Level, choose_move
from order_chaos.ai.fallible import Fallible, visibility
from order_chaos.ai.hard import ranked_moves
from order_chaos.ai.heuristic import tensions_after
from order_chaos.ai.position import Position, code_of
from order_chaos.player import Role


def test_emptier_lines_and_diagonals_are_harder_to_see():
    lines = ["a1x", "a1x a2x", "a1x b1x", "a1x a2x a3x", "a1x b2x", "a3o b2o c1o"]
    assert [visibility(line(text), 0.5) for text in lines] == [1, 0.5, 0.5, 0.25, 0.25, 0.0625]


@pytest.mark.parametrize("role", Role)
def test_each_role_and_size_has_its_own_dial(role):
    """With full attention it plays the best tension, and with none it does not."""
    for size in (6, 9):
        board = board_with(size, x="c3 d4", o="c4")
        moves = ranked_moves(board, role, Random(0))
        tensions = tensions_after(Position.of(board), moves)
        dials = {"order": (0,) * 4, "chaos": (0,) * 4, role.value: (0, 0, 0, 1)}
        chosen = [Fallible(**dials)(board, role, Random(seed)) for seed in range(5)]
        assert ({tensions[code_of(move)] for move in chosen} == {tensions[moves[0]]}) == (size == 9)


@pytest.mark.parametrize("role", Role)
def test_a_careful_player_who_sees_nothing_still_builds_or_spoils_a_line(role):
    blind = Fallible(order=(0,) * 4, chaos=(0,) * 4)
    for seed, board in enumerate(midgames(9)[:6] * 5):
        move = blind(board, role, Random(seed))
        symbol = move.symbol if role is Role.ORDER else move.symbol.opposite
        through = [run for run in runs(9) if move.square.row * 9 + move.square.column in run]
        assert {".", symbol.value} in [{board.cells[i] for i in run} for run in through]


def test_easy_as_chaos_never_makes_a_three_or_a_four_for_nothing():
    for board in [board_with(x="c3 c4"), board_with(x="c3 c4 d3 e3"), *midgames(6)[1:4]]:
        for seed in range(30):
            move = choose_move(board, Role.CHAOS, Level.EASY, Random(seed))
            spoils = any(counts_through(board, move.square, move.symbol.opposite))
            assert spoils or max(counts_through(board, move.square, move.symbol), default=0) < 2


@pytest.mark.parametrize("size", [6, 9])
def test_easy_as_order_seldom_walks_away_from_an_open_three(size):
    board, wins = board_with(size, x="b2 c3 d4", o="a6 f1"), ("e5x", "a1x")
    taken = sum(
        str(choose_move(board, Role.ORDER, Level.EASY, Random(n))) in wins for n in range(50)
    )
    assert 42 <= taken < 50
