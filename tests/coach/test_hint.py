"""Each kind of reason is checked against its position by rules that the package does not share."""

from functools import cache
from math import inf

import pytest
from brute_force import endgames, moves_to_five, true_winner
from helpers import board_with, fives_on_offer, runs

from order_chaos.board import Board
from order_chaos.coach.hint import Reason, give_hint
from order_chaos.player import Role

SPECIAL_CASES = [
    (board_with(x="a1 b1 c1 d1", o="f1"), Role.ORDER),
    (board_with(x="a1 b1 c1 d1", o="f1"), Role.CHAOS),
    (Board.from_text("XXXX.O OOXXOO XXOOOX OOXXOO XXOOOX OOXXXO"), Role.CHAOS),
    (Board.from_text("XXOOXX OOXXOO XXOOXX OOXXOO XXOOXX OOXX.."), Role.ORDER),
]


@cache
def hints():
    cases = endgames(6) + endgames(8) + SPECIAL_CASES
    return [(board, role, give_hint(board, role)) for board, role in cases]


def open_runs(board, move, symbol):
    index = move.square.row * board.size + move.square.column
    through = [run for run in runs(board.size) if index in run]
    return sum(all(board.cells[i] in (".", symbol.value) for i in run) for run in through)


def is_true(hint, board):
    move = hint.move
    after = board.play(move)
    fed, killed = (open_runs(board, move, s) for s in (move.symbol, move.symbol.opposite))
    marks = [[after[square] for square in window] for window in hint.windows]
    match hint.reason:
        case Reason.COMPLETES_FIVE:
            return marks[0] == [move.symbol] * 5
        case Reason.BLOCKS_FOUR:
            return marks[0].count(move.symbol.opposite) == 4 and move.square in hint.windows[0]
        case Reason.TWO_THREATS:
            return len(fives_on_offer(after)) >= 2
        case Reason.FORCES_FIVE:
            return 1 + moves_to_five(after, Role.CHAOS) <= hint.verdict.within
        case Reason.STOPS_EVERY_FIVE:
            return moves_to_five(after, Role.ORDER) == inf
        case Reason.FEEDS_LINES:
            return len(hint.windows) == fed > 0
        case Reason.KILLS_LINES:
            return len(hint.windows) == killed > 0
        case Reason.WAITS:
            return fed == killed == 0
        case Reason.NO_CHOICE:
            return fives_on_offer(board) == set(board.legal_moves())


@pytest.mark.parametrize("reason", Reason)
def test_each_kind_of_reason_is_true_of_its_position(reason):
    cases = [(board, hint) for board, _, hint in hints() if hint.reason is reason]
    assert cases
    for board, hint in cases:
        assert is_true(hint, board), board


def test_a_hint_names_the_true_winner():
    for board, role, hint in hints()[: -len(SPECIAL_CASES)]:
        assert hint.verdict.winner is true_winner(board, role)


@pytest.mark.parametrize("role", Role)
def test_a_hint_knows_that_order_wins_from_the_start(role):
    assert give_hint(Board.empty(6), role).verdict.winner is Role.ORDER
