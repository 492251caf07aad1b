import pytest
from helpers import board_with, midgames, move, runs

from order_chaos.board import Board
from order_chaos.coach.reasons import Deed, explain
from order_chaos.console.hint_text import describe_reason
from order_chaos.player import Role

ORDER, CHAOS = Role
BARREN = Board.from_text("XXOOXX OOXXOO XXOOXX OOXXOO XXOOXX OOXX..")
LAST_SQUARE = Board.from_text("XXXX.O OOXXOO XXOOOX OOXXOO XXOOOX OOXXXO")


@pytest.mark.parametrize(
    ("board", "role", "text", "said"),
    [
        (board_with(x="b1 c1 d1 e1"), ORDER, "f1x", "completes five Xs on column 1"),
        (board_with(o="c1 c2 c3 a5 b5 d5"), ORDER, "c5o", "makes four Os on row c and on column 5"),
        (
            board_with(x="b2 c3 d1"),
            ORDER,
            "d4x",
            "makes three Xs on the diagonal a1-e5 and two on row d",
        ),
        (board_with(), ORDER, "a1o", "starts a line of Os on row a"),
        (board_with(x="c2 c3 c4 c5"), CHAOS, "c1o", "blocks four Xs on row c"),
        (board_with(o="b2 b3 b4"), CHAOS, "b5x", "stops three Os on row b from growing"),
        (board_with(o="b2 b3 b4"), CHAOS, "b1x", "closes one side of three Os on row b"),
        (board_with(), CHAOS, "a1x", "rules out five Os from a1 to a5"),
        (BARREN, ORDER, "f5x", "passes the turn"),
        (BARREN, CHAOS, "f5x", "passes the turn"),
        (LAST_SQUARE, CHAOS, "a5x", "is no worse than the rest"),
    ],
)
def test_a_reason_names_its_lines(board, role, text, said):
    assert describe_reason(explain(board, role, move(text))).startswith(said)


@pytest.mark.parametrize(
    ("text", "said"),
    [("b6o", "answers the X on b1 with the opposite"), ("c4x", "makes two Xs on row c, in the")],
)
def test_a_centre_move_is_explained_by_what_it_does(text, said):
    reason = explain(board_with(x="b1 c3"), ORDER, move(text), is_by_centre=True)
    assert describe_reason(reason).startswith(said)


@pytest.mark.parametrize("role", Role)
def test_the_first_run_is_the_fullest_live_one_through_the_square(role):
    for board in midgames(7)[::2]:
        for option in board.legal_moves()[::5]:
            symbol = option.symbol if role is ORDER else option.symbol.opposite
            index = option.square.row * 7 + option.square.column
            texts = ["".join(board.cells[i] for i in run) for run in runs(7) if index in run]
            counts = [t.count(symbol.value) for t in texts if symbol.opposite.value not in t]
            reason = explain(board, role, option)
            assert (reason.deed is Deed.WAITS) == (not counts)
            assert not counts or reason.runs[0].length == max(counts) + (role is ORDER)
