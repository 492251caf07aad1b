"""Checks the search, and each rule by which it prunes, against brute force."""

from math import inf

import pytest
from brute_force import endgames, moves_to_five, moves_to_line, true_winner
from helpers import board_with, line, move

from order_chaos.ai.budget import Budget
from order_chaos.ai.pairing import has_pairing
from order_chaos.ai.position import ALL_MOVES, Position, bit_of, move_of, opposites
from order_chaos.ai.search import Search, Status
from order_chaos.board import SIZES
from order_chaos.player import Role

every_size = pytest.mark.parametrize("size", SIZES)


def solve(board, mover, within=inf, positions=inf):
    return Search().solve(Position.of(board), mover, Budget(positions), within)


@every_size
def test_the_winner_and_its_move_agree_with_brute_force(size):
    seen = set()
    for board, mover in endgames(size):
        result, winner = solve(board, mover), true_winner(board, mover)
        assert result.status is (Status.WIN if winner is Role.ORDER else Status.NO_WIN), board
        if winner is mover:
            assert true_winner(board.play(move_of(result.move, board)), mover.opponent) is mover
        seen.add((mover, winner))
    assert len(seen) == 4


@every_size
def test_a_win_takes_no_longer_than_it_claims(size):
    for board, mover in endgames(size):
        for within in (1, 2, 3, 4, inf):
            result = solve(board, mover, within)
            if result.status is Status.WIN:
                assert moves_to_five(board, mover) <= result.within <= within, board
                if mover is Role.ORDER:
                    after = board.play(move_of(result.move, board))
                    assert moves_to_five(after, Role.CHAOS) < result.within


@every_size
def test_a_move_that_spares_the_zone_is_no_defence(size):
    checked = 0
    for board, mover in endgames(size):
        result = solve(board, mover)
        if mover is Role.ORDER and result.status is Status.WIN and result.zone != ALL_MOVES:
            for reply in board.legal_moves():
                if not opposites(result.zone) & bit_of(reply):
                    assert moves_to_five(board.play(reply), Role.ORDER) <= result.within, board
                    checked += 1
    assert checked > 50


@every_size
def test_a_pairing_is_a_win_for_chaos(size):
    boards = [
        board.play(option)
        for board, mover in endgames(size)
        if mover is Role.CHAOS
        for option in board.legal_moves()
    ]
    paired = [board for board in boards if has_pairing(Position.of(board))]
    assert len(paired) > 20
    assert all(true_winner(board, Role.ORDER) is Role.CHAOS for board in paired)


@every_size
def test_a_small_budget_gives_unknown_and_never_a_wrong_answer(size):
    statuses = set()
    for board, mover in endgames(size):
        status = solve(board, mover, positions=2).status
        assert status in (
            Status.UNKNOWN,
            Status.WIN if true_winner(board, mover) is Role.ORDER else Status.NO_WIN,
        )
        statuses.add(status)
    assert statuses == set(Status)


@pytest.mark.parametrize(
    ("dead_squares", "mover", "status"),
    [
        (0, Role.ORDER, Status.NO_WIN),
        (0, Role.CHAOS, Status.WIN),
        (1, Role.ORDER, Status.WIN),
        (1, Role.CHAOS, Status.NO_WIN),
        (2, Role.CHAOS, Status.WIN),
    ],
)
def test_whoever_must_enter_two_squares_that_both_symbols_need_loses(dead_squares, mover, status):
    lines = tuple(bit_of(move(f"a1{symbol}")) | bit_of(move(f"a2{symbol}")) for symbol in "xo")
    position = Position(lines, empties=2 + dead_squares)
    assert Search().solve(position, mover, Budget(inf)).status is status


def test_a_block_that_completes_the_other_symbol_is_no_defence():
    board = board_with(x="a1 b1 c1 d1", o="f1 e2 e3 e4 e5")
    result = solve(board, Role.CHAOS)
    assert (result.status, result.within) == (Status.WIN, 1)


def test_a_move_whose_reply_is_still_unknown_is_not_ruled_out():
    """Order wins only by passing, and a pass is the last move that a round reaches."""
    lines = ("a1o a2o", "a1x a2x")
    result = Search().solve(Position(tuple(map(line, lines)), 5), Role.ORDER, Budget(inf))
    assert (result.status, result.within) == (Status.WIN, moves_to_line(lines, 5, Role.ORDER))


def test_the_zone_holds_a_move_that_loses_only_by_feeding_a_line():
    """Without it, the search would skip Chaos's one defence here."""
    lines = ("a2o a4x", "a1x a5x", "a3x a4x", "a2x a4o a5o")
    result = Search().solve(Position(tuple(map(line, lines)), 7), Role.CHAOS, Budget(inf))
    assert (result.status, moves_to_line(lines, 7, Role.CHAOS)) == (Status.NO_WIN, inf)


def test_the_zone_is_everything_if_chaos_loses_by_having_to_move():
    """A move on a square in no line is a defence here, and no set of lines' moves holds it."""
    lines = ("a1o a2o", "a1x a2x")
    assert moves_to_line(lines, 2, Role.ORDER) == inf
    result = Search().solve(Position(tuple(map(line, lines)), 3), Role.ORDER, Budget(inf))
    assert (result.status, result.zone) == (Status.WIN, ALL_MOVES)
