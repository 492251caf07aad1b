from random import Random

import pytest
from brute_force import endgames, moves_to_five
from helpers import midgames, naive_wins_in_two

from order_chaos.ai.position import code_of
from order_chaos.ai.tactics import sound_moves
from order_chaos.board import SIZES, Board
from order_chaos.player import Role

CHAOS_HAS_TO_MOVE = Board.from_text("XXOOXO O.XXOO XXOOXX X...XX X.OOOX OXXXOO")


def sound(board, role):
    codes = sound_moves(board, role, Random(0))
    return {move for move in board.legal_moves() if code_of(move) in codes}


@pytest.mark.parametrize("size", SIZES)
def test_wins_in_two_are_exact_even_if_chaos_loses_by_having_to_move(size):
    narrowed = set()
    for board, mover in [*endgames(size), (CHAOS_HAS_TO_MOVE, Role.ORDER)]:
        moves = set(board.legal_moves())
        lengths = {move: moves_to_five(board.play(move), mover.opponent) for move in moves}
        if mover is Role.ORDER:
            best = {move for move in moves if lengths[move] <= 1}
            assert sound(board, mover) <= (best or moves), board
        else:
            best = {move for move in moves if lengths[move] > 2}
            assert sound(board, mover) == (best or {m for m in moves if lengths[m] > 1} or moves)
        if best and best != moves:
            narrowed.add(mover)
    assert narrowed == set(Role)


@pytest.mark.parametrize("size", SIZES)
def test_wins_in_two_on_open_boards(size):
    wins = {board: naive_wins_in_two(board) for board in midgames(size)}
    assert any(wins.values())
    for board in wins:
        assert sound(board, Role.ORDER) == (wins[board] or set(board.legal_moves()))
