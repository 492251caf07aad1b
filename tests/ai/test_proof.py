import pytest
from brute_force import moves_to_five
from helpers import board_with, move

from order_chaos.ai.budget import Budget
from order_chaos.ai.hard import MOVE_BUDGET
from order_chaos.ai.pairing import has_pairing
from order_chaos.ai.position import Position, code_of
from order_chaos.ai.proof import Prover, Verdict
from order_chaos.board import Board
from order_chaos.player import Role


def judged(board, mover, positions):
    if mover is Role.ORDER:
        return Prover().attack(board, Budget(positions))
    return Prover().defend(board, (), Budget(positions))[1]


@pytest.mark.parametrize("mover", Role)
def test_the_centre_proves_the_empty_board(mover):
    verdict = judged(Board.empty(9), mover, MOVE_BUDGET)
    assert (verdict.winner, verdict.is_by_centre, verdict.within) == (Role.ORDER, True, None)


@pytest.mark.parametrize("mover", Role)
def test_a_search_that_runs_out_proves_nothing(mover):
    assert judged(Board.empty(6), mover, 20) == Verdict()


def test_the_longest_defence_passes_over_moves_that_lose_sooner():
    board = board_with(x="c3 c4 b5 d5")
    defences = [code_of(move(text)) for text in ("a1o", "a6o", "c5o", "d4o", "c2o", "e3o", "b3o")]
    best = Prover().longest_defence(board, defences, Budget(MOVE_BUDGET))
    first, chosen = (
        Prover().short_win(board.play(option), Budget(MOVE_BUDGET))
        for option in (move("a1o"), best)
    )
    assert (first.within, chosen.within) == (3, 5)


def test_the_first_win_that_the_long_search_finds_is_shortened(monkeypatch):
    monkeypatch.setattr(Prover, "short_win", lambda *_: None)
    monkeypatch.setattr(Prover, "centre_win", lambda *_: None)
    board = Board.from_text("XX..X. OOO..O XXOXXX OOX.XO XXOX.X OOXXO.")
    first = Prover().solve(board, Role.ORDER, Budget(MOVE_BUDGET)).winning_move
    best = judged(board, Role.ORDER, MOVE_BUDGET).winning_move
    assert [moves_to_five(board.play(win), Role.CHAOS) for win in (first, best)] == [2, 1]


def test_chaos_finds_a_pairing_behind_moves_that_take_long_to_judge():
    board = Board.from_text(".X.... XXXO.. .O.X.. .O.... .O.... ......")
    verdict = Prover().solve(board, Role.CHAOS, Budget(10))
    assert verdict.winner is Role.CHAOS
    assert has_pairing(Position.of(board.play(verdict.winning_move)))
