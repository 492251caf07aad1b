from random import Random

import pytest
from helpers import board_with, move, naive_has_five, runs

from order_chaos.board import SIZES, Board, IllegalMoveError, Move, Square, Symbol, windows


@pytest.mark.parametrize(("size", "count"), [(6, 32), (7, 60), (8, 96), (9, 140)])
def test_every_window_wins_and_no_four_of_it_does(size, count):
    assert len(runs(size)) == len(windows(size)) == count
    for run in runs(size):
        for symbol, other in ("XO", "OX"):
            cells = [symbol if index in run else "." for index in range(size * size)]
            window = tuple(Square(*divmod(index, size)) for index in run)
            assert Board("".join(cells)).fives() == [(window, Symbol(symbol))]
            cells[run[sum(run) % 5]] = other
            assert not Board("".join(cells)).has_five()


@pytest.mark.parametrize("size", SIZES)
def test_random_games_agree_with_a_naive_win_check(size):
    rng = Random(size)
    for _ in range(6):
        board = Board.empty(size)
        while not board.is_full() and not board.has_five():
            board = board.play(rng.choice(board.legal_moves()))
            assert board.has_five() == naive_has_five(board.cells)
            fillings = (board.cells.replace(".", symbol) for symbol in "XO")
            assert board.is_five_possible() == any(map(naive_has_five, fillings))


@pytest.mark.parametrize(
    ("squares", "wins"),
    [
        ("b6 c5 d4 e3 f2", True),
        ("a1 b2 c3 e5 f6", False),
        ("a5 a6 b1 b2 b3", False),
        ("a1 b1 c1 e1 f1", False),
        ("a1 b1 c1 e1 f1 d1", True),
    ],
)
def test_gaps_and_wraps_do_not_win_but_six_do(squares, wins):
    assert board_with(x=squares).has_five() == wins


def test_playing_leaves_the_board_as_it_was():
    board = Board.empty(6)
    assert board.play(move("c4o"))[Square(2, 3)] is Symbol.O
    assert board == Board.empty(6)


def test_a_taken_square_is_illegal():
    with pytest.raises(IllegalMoveError, match="c4 is taken"):
        board_with(x="c4").play(move("c4o"))


@pytest.mark.parametrize("square", [(-1, 0), (0, -1), (0, 6), (6, 0)])
def test_a_square_off_the_grid_is_illegal(square):
    with pytest.raises(IllegalMoveError, match="off the 6x6 grid"):
        Board.empty(6).play(Move(Square(*square), Symbol.X))


def test_text_round_trips_whatever_its_spacing_and_case():
    board = board_with(7, x="a1 g7", o="c4")
    assert Board.from_text(str(board)) == board
    assert Board.from_text(" \r\n".join(board.cells.lower())) == board


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "not 0"), ("." * 25, "not 25"), ("." * 37, "not 37"), ("0" + "." * 35, "not '0'")],
)
def test_malformed_text_is_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        Board.from_text(text)


@pytest.mark.parametrize("size", [-6, 5, 10])
def test_other_sizes_are_refused(size):
    with pytest.raises(ValueError, match="6 to 9"):
        Board.empty(size)


@pytest.mark.parametrize("size", SIZES)
def test_legal_moves_are_both_symbols_on_each_empty_square_and_read_back(size):
    moves = board_with(size, x="a1", o="c4").legal_moves()
    assert len(set(moves)) == 2 * (size * size - 2)
    assert {move.square for move in moves}.isdisjoint({Square(0, 0), Square(2, 3)})
    assert [Move.from_text(str(move)) for move in moves] == moves
    assert Move.from_text(" C4 O\n") == Move(Square(2, 3), Symbol.O)


@pytest.mark.parametrize("text", ["", "c4", "c40", "j1x", "a0x", "c4xo", "\x1b[2J"])
def test_a_malformed_move_is_refused(text):
    with pytest.raises(ValueError, match="like c4o") as refusal:
        Move.from_text(text)
    assert str(refusal.value).isprintable()


def test_a_board_can_be_played_on_after_five():
    assert board_with(x="a1 a2 a3 a4 a5").play(move("f6o")).has_five()
