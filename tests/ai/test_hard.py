from functools import reduce
from random import Random

import pytest
from brute_force import endgames, moves_to_five, true_winner
from helpers import board_with, game_with, move

from order_chaos import Board, Level, Role, choose_move
from order_chaos.ai.budget import Budget
from order_chaos.ai.hard import MOVE_BUDGET, analyse
from order_chaos.ai.proof import Prover
from order_chaos.board import SIZES
from order_chaos.game import outcome_of

every_size = pytest.mark.parametrize("size", SIZES)


def analysis(board, role, seed=0):
    return analyse(board, role, Random(seed), Budget(MOVE_BUDGET))


@pytest.mark.parametrize("role", Role)
def test_a_move_does_not_depend_on_earlier_searches(role):
    board = board_with(x="c3 d4 b5 e2", o="c4 d3 e5 b2")
    first = choose_move(board, role, Level.HARD, Random(1))
    choose_move(board.play(first), role.opponent, Level.HARD, Random(2))
    assert choose_move(board, role, Level.HARD, Random(1)) == first


@every_size
def test_it_keeps_a_win_and_knows_who_is_winning(size):
    for board, mover in endgames(size)[::3]:
        (best, verdict), winner = analysis(board, mover), true_winner(board, mover)
        assert verdict.winner is winner
        assert true_winner(board.play(best), mover.opponent) is winner


def test_it_takes_the_quickest_win():
    board = board_with(9, x="e4 e5 e6", o="b2 b3 c2 c3")
    assert choose_move(board, Role.ORDER, Level.HARD, Random(0)) in (move("e3x"), move("e7x"))
    for board, mover in endgames(6):
        if mover is Role.ORDER and (within := analysis(board, mover)[1].within):
            assert within == moves_to_five(board, mover)


@pytest.mark.parametrize(("size", "mover"), list(zip(SIZES, [*Role] * 2, strict=True)))
def test_as_order_it_wins_from_the_start_and_in_the_moves_that_it_proved(size, mover):
    rng, board, promised = Random(size), Board.empty(size), None
    while not outcome_of(board):
        if mover is Role.CHAOS:
            board = board.play(choose_move(board, mover, Level.TRICKY, rng))
        else:
            best, verdict = analysis(board, mover, rng.random())
            assert verdict.winner is Role.ORDER
            assert promised is None or verdict.within < promised
            board, promised = board.play(best), verdict.within
        mover = mover.opponent
    assert board.has_five()


def test_as_chaos_it_does_not_give_up_early():
    board = game_with("e5x h2o e6x e7o d5x f5o d4x d6o c4x b3o c3x", size=9).board
    for seed in range(3):
        after = board.play(choose_move(board, Role.CHAOS, Level.HARD, Random(seed)))
        assert not Prover().short_win(after, Budget(MOVE_BUDGET), within=2)


def test_of_lost_moves_of_about_equal_chance_it_plays_the_one_that_lasts_longest():
    """By a hair, c4x is the best trap."""
    board = Board.from_text(
        "......... .X.O..... ..O..O... .....X... .O...OX.. .....O... ...X..O.. ...OOX.X. ...XXOO.."
    )
    best = choose_move(board, Role.CHAOS, Level.HARD, Random(0))
    wins = [Prover().short_win(board.play(m), Budget(MOVE_BUDGET)) for m in (move("c4x"), best)]
    assert [win.within for win in wins] == [3, 5]


def test_near_the_end_it_holds_out_as_long_as_it_can():
    """The best trap, c4o, loses in three."""
    board = game_with("e5x e4o c3x b4x b2x a1o f6x d4o b5x b3o c5x d5o c2x").board
    best = choose_move(board, Role.CHAOS, Level.HARD, Random(0))
    assert Prover().short_win(board.play(move("c4o")), Budget(MOVE_BUDGET), within=3)
    assert not Prover().short_win(board.play(best), Budget(MOVE_BUDGET), within=3)


def test_as_chaos_it_varies_its_first_reply():
    board = board_with(o="b5")
    assert len({choose_move(board, Role.CHAOS, Level.HARD, Random(n)) for n in range(6)}) >= 3


@pytest.mark.parametrize(
    ("size", "moves", "role"),
    [(6, "a4o f1x f2o f3o f5o", Role.ORDER), (9, "b5o g2x g3o g4o g6o", Role.CHAOS)],
)
def test_a_slow_centre_is_charged_to_the_budget(monkeypatch, size, moves, role):
    board = reduce(Board.play, map(move, moves.split()), Board.empty(size))
    budgets, spend = [], Budget.spend

    def record(budget, position):
        budgets.append(budget)
        spend(budget, position)

    monkeypatch.setattr(Budget, "spend", record)
    whole = Budget(2_000)
    assert analyse(board, role, Random(0), whole)[0] in board.legal_moves()
    assert 0 < budgets.count(whole) <= 2 * 2_000 + 10
    assert len(budgets) <= 3 * budgets.count(whole)
