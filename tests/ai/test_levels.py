from functools import cache
from random import Random

import pytest
from brute_force import endgames, moves_to_five, true_winner
from helpers import board_with, fives_on_offer, move

from order_chaos import Board, Level, Role, choose_move
from order_chaos.ai.hard import analyse
from order_chaos.board import SIZES
from order_chaos.game import outcome_of

every_level = pytest.mark.parametrize("level", Level)
every_size = pytest.mark.parametrize("size", SIZES)


@cache
def boards_with_fours():
    rng, boards = Random(0), []
    for size in SIZES:
        for board, _ in endgames(size)[::4]:
            boards += [
                after for after in map(board.play, board.legal_moves()) if fives_on_offer(after)
            ]
    return rng.sample(boards, 60)


@every_level
def test_order_always_takes_a_five(level):
    for board in boards_with_fours():
        assert board.play(choose_move(board, Role.ORDER, level, Random(0))).has_five()


@every_level
def test_chaos_neither_completes_nor_leaves_a_five_if_it_can_help_it(level):
    def harm(after):
        return after.has_five(), bool(fives_on_offer(after))

    for board in boards_with_fours() + [board for board, _ in endgames(6)]:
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


@pytest.mark.parametrize("role", Role)
def test_a_move_does_not_depend_on_earlier_searches(role):
    board = board_with(x="c3 d4 b5 e2", o="c4 d3 e5 b2")
    first = choose_move(board, role, Level.HARD, Random(1))
    choose_move(board.play(first), role.opponent, Level.HARD, Random(2))
    assert choose_move(board, role, Level.HARD, Random(1)) == first


@every_size
def test_hard_keeps_a_win_and_knows_who_is_winning(size):
    for board, mover in endgames(size):
        (best, verdict), winner = analyse(board, mover, Random(0)), true_winner(board, mover)
        assert verdict.winner is winner
        assert true_winner(board.play(best), mover.opponent) is winner


def test_hard_takes_the_quickest_win():
    board = board_with(9, x="e4 e5 e6", o="b2 b3 c2 c3")
    assert choose_move(board, Role.ORDER, Level.HARD, Random(0)) in (move("e3x"), move("e7x"))
    for board, mover in endgames(6):
        if mover is Role.ORDER and (within := analyse(board, mover, Random(0))[1].within):
            assert within == moves_to_five(board, mover)


@every_size
@pytest.mark.parametrize("mover", Role)
def test_hard_as_order_wins_from_the_start_and_in_the_moves_that_it_proved(size, mover):
    rng, board, promised = Random(size), Board.empty(size), None
    while not outcome_of(board):
        if mover is Role.CHAOS:
            board = board.play(choose_move(board, mover, Level.MEDIUM, rng))
        else:
            best, verdict = analyse(board, mover, rng)
            assert verdict.winner is Role.ORDER
            assert promised is None or verdict.within < promised
            board, promised = board.play(best), verdict.within
        mover = mover.opponent
    assert board.has_five()
