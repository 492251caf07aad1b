import pytest
from helpers import BARREN_MOVES, game_with, move

from order_chaos.board import Board, IllegalMoveError
from order_chaos.game import Ending, Game, Outcome, outcome_of
from order_chaos.player import Role


@pytest.mark.parametrize("first", Role)
def test_five_wins_for_order_whoever_completes_it(first):
    game = game_with("a1x a2x a3x a4x a5x", first=first)
    assert game.outcome == Outcome(Role.ORDER, Ending.FIVE)
    with pytest.raises(IllegalMoveError, match="over"):
        game.play(move("f6o"))


def test_a_full_board_wins_for_chaos():
    assert game_with(" ".join(BARREN_MOVES)).outcome == Outcome(Role.CHAOS, Ending.FULL_BOARD)


def test_five_on_the_last_square_wins_for_order():
    board = Board.from_text("XXXX.O OOXXOO XXOOXX OOXXOO XXOOXX OOXXOO")
    assert outcome_of(board) is None
    assert outcome_of(board.play(move("a5x"))).winner is Role.ORDER
    assert outcome_of(board.play(move("a5o"))).winner is Role.CHAOS


def test_whoever_is_to_move_resigns():
    game = game_with("a1x")
    game.resign()
    assert game.outcome == Outcome(Role.ORDER, Ending.RESIGNATION)


def test_undo_goes_back_as_far_as_the_first_human_move():
    game = game_with("a1x b1o c1x d1o e1x", humans=[Role.CHAOS])
    assert game.undo() == [move("d1o"), move("e1x")]
    assert game.undo() == [move("b1o"), move("c1x")]
    assert game.undo() == []
    assert game.board == game_with("a1x").board
    assert game.to_move.is_human


def test_undo_takes_back_one_move_of_two_people():
    game = game_with("a1x b1o")
    assert game.undo() == [move("b1o")]
    assert game.to_move.role is Role.CHAOS


def test_undo_takes_back_a_resignation_or_all_of_a_finish_and_no_move():
    for end in (Game.resign, lambda game: game.finish(map(move, BARREN_MOVES[30:]))):
        game = game_with(" ".join(BARREN_MOVES[:30]))
        board = game.board
        end(game)
        assert (game.undo(), game.outcome, game.board) == ([], None, board)
        assert game.undo() == [move(BARREN_MOVES[29])]


def test_a_finish_is_made_of_moves_but_not_of_turns():
    game = game_with(" ".join(BARREN_MOVES[:30]))
    game.finish(map(move, BARREN_MOVES[30:]))
    assert game.outcome == Outcome(Role.CHAOS, Ending.FULL_BOARD)
    assert (len(game.moves), len(game.turns())) == (36, 31)


def test_only_reopening_a_result_makes_a_second_try():
    game = game_with(" ".join(BARREN_MOVES[:31]))
    game.undo()
    game.finish(map(move, BARREN_MOVES[30:]))
    game.undo()
    assert not game.is_second_try
    game.resign()
    game.undo()
    assert game.is_second_try
