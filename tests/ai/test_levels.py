import pickle
from functools import cache
from inspect import signature
from random import Random

import pytest
from brute_force import endgames, moves_to_five
from helpers import board_with, fives_on_offer, midgames, naive_wins_in_two

from order_chaos import Board, Level, Role, choose_move
from order_chaos.board import SIZES
from order_chaos.game import outcome_of

every_level = pytest.mark.parametrize("level", Level)
from_medium_up = pytest.mark.parametrize("level", list(Level)[1:])


@cache
def boards_with_fours():
    rng, boards = Random(0), []
    for size in SIZES:
        for board, _ in endgames(size)[::4]:
            boards += [
                after for after in map(board.play, board.legal_moves()) if fives_on_offer(after)
            ]
    return rng.sample(boards, 30)


@every_level
def test_order_always_takes_a_five(level):
    for board in boards_with_fours():
        assert board.play(choose_move(board, Role.ORDER, level, Random(0))).has_five()


@every_level
def test_chaos_neither_completes_nor_leaves_a_five_if_it_can_help_it(level):
    def harm(after):
        return after.has_five(), bool(fives_on_offer(after))

    for board in boards_with_fours() + [board for board, _ in endgames(6)[::2]]:
        least = min(harm(board.play(option)) for option in board.legal_moves())
        assert harm(board.play(choose_move(board, Role.CHAOS, level, Random(0)))) == least


@every_level
def test_chaos_blocks_a_four(level):
    board = board_with(x="a1 b1 c1 d1", o="f1")
    assert {str(choose_move(board, Role.CHAOS, level, Random(n))) for n in range(5)} == {"e1o"}


@every_level
def test_chaos_blocks_one_of_two_fours_although_it_is_lost(level):
    board = board_with(x="c2 c3 c4 c5")
    assert str(choose_move(board, Role.CHAOS, level, Random(0))) in ("c1o", "c6o")


@every_level
def test_chaos_moves_even_if_every_move_completes_five(level):
    board = Board.from_text("XXXX.O OOXXOO XXOOOX OOXXOO XXOOOX OOXXXO")
    assert board.play(choose_move(board, Role.CHAOS, level, Random(0))).has_five()


@every_level
@pytest.mark.parametrize("role", Role)
def test_there_is_a_move_when_no_five_is_possible(level, role):
    board = Board.from_text("XXOOXX OOXXOO XXOOXX OOXXOO XXOOXX OOXX..")
    assert choose_move(board, role, level) in board.legal_moves()


@every_level
@pytest.mark.parametrize(
    ("board", "winner"),
    [(board_with(x="a1 a2 a3 a4 a5"), "Order"), (Board.from_text("XXOOXX OOXXOO" * 3), "Chaos")],
)
def test_a_finished_game_is_refused(level, board, winner):
    with pytest.raises(ValueError, match=f"the game is over: {winner} has won"):
        choose_move(board, Role.ORDER, level)


@every_level
def test_equally_good_moves_vary(level):
    assert len({choose_move(Board.empty(6), Role.ORDER, level, Random(n)) for n in range(4)}) > 1


@from_medium_up
def test_order_takes_a_win_in_two(level):
    boards = [board for board in midgames(6) + midgames(9) if naive_wins_in_two(board)]
    assert boards
    for seed, board in enumerate(boards):
        assert choose_move(board, Role.ORDER, level, Random(seed)) in naive_wins_in_two(board)


@from_medium_up
def test_order_takes_a_win_in_two_that_comes_of_chaos_having_to_move(level):
    board = Board.from_text("XXOOXO O.XXOO XXOOXX X...XX X.OOOX OXXXOO")
    for seed in range(5):
        after = board.play(choose_move(board, Role.ORDER, level, Random(seed)))
        assert moves_to_five(after, Role.CHAOS) == 1


@from_medium_up
def test_chaos_prevents_a_win_in_two(level):
    board = board_with(8, x="b2 c3 d4", o="g2 f3 g6 h7")
    assert naive_wins_in_two(board)
    for seed in range(3):
        assert not naive_wins_in_two(
            board.play(choose_move(board, Role.CHAOS, level, Random(seed)))
        )


def test_levels_are_known_by_name_and_hard_is_the_default():
    assert [level.value for level in Level] == ["easy", "medium", "tricky", "hard"]
    assert Level("hard") is Level.HARD is pickle.loads(pickle.dumps(Level.HARD))
    assert signature(choose_move).parameters["level"].default is Level.HARD


@pytest.mark.parametrize("role", Role)
def test_each_weaker_level_wins_less_often(role):
    def wins(level, seed):
        rng, board, mover = Random(seed), Board.empty(6), Role.ORDER
        while not (outcome := outcome_of(board)):
            board = board.play(
                choose_move(board, mover, level if mover is role else Level.MEDIUM, rng)
            )
            mover = mover.opponent
        return outcome.winner is role

    easy, medium, tricky = (sum(wins(level, n) for n in range(24)) for level in list(Level)[:3])
    assert easy < medium < tricky
