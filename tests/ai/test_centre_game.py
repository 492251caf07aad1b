"""The centre strategy, exhaustively, in the three steps of its argument."""

from functools import cache
from math import inf
from random import Random

import pytest
from helpers import board_with, fives_on_offer, move, straights

from order_chaos import centre
from order_chaos.ai import centre_game
from order_chaos.ai.budget import Budget
from order_chaos.ai.hard import MOVE_BUDGET
from order_chaos.ai.position import CODES, move_of
from order_chaos.ai.proof import CENTRE_SHARE
from order_chaos.ai.search import Search
from order_chaos.board import SIZES, Board, Move, Square, Symbol
from order_chaos.player import Role

CENTRE = [6 * row + column for row in range(1, 5) for column in range(1, 5)]
CENTRE_LINES = [line[1:5] for line in straights(6) if len(line) == 6 and line[1] in CENTRE]


def put(cells, index, symbol):
    return cells[:index] + symbol + cells[index + 1 :]


def test_order_gets_four_in_the_centre_against_every_reply_whoever_starts():
    search = Search()

    @cache
    def order_moves(cells):
        """A live three is a four at once, so the test need not play that move."""
        texts = ["".join(cells[i] for i in line).replace(".", "") for line in CENTRE_LINES]
        if not {"XXX", "OOO", "XXXX", "OOOO"} & set(texts):
            board = Board(cells)
            game = centre_game.position_of(board, Role.ORDER)
            code = search.solve(game, Role.ORDER, Budget(inf), centre_game.WITHIN).move
            assert code is not None, board
            chaos_moves(board.play(move_of(code, board)).cells)

    @cache
    def chaos_moves(cells):
        order_moves(cells)
        for index in CENTRE:
            if cells[index] == ".":
                order_moves(put(cells, index, "X"))
                order_moves(put(cells, index, "O"))

    assert len(CENTRE_LINES) == 10
    order_moves("." * 36)
    # Turning the grid, or trading X for O, makes any other first move of Chaos's one of these.
    for opening in ("b2", "b3", "c3"):
        order_moves(board_with(x=opening).cells)
    assert order_moves.cache_info().currsize > 2_000


@pytest.mark.parametrize("size", SIZES)
def test_a_move_outside_the_centre_is_a_pass_or_has_an_answer_that_undoes_it(size):
    empty = Board.empty(size)
    whole = centre_game.position_of(empty, Role.CHAOS)
    inside = range((size - 4) // 2, (size - 4) // 2 + 4)
    answered = 0
    for option in empty.legal_moves():
        board = empty.play(option)
        is_inside = option.square.row in inside and option.square.column in inside
        if not is_inside and centre_game.position_of(board, Role.CHAOS) != whole:
            (answer,) = centre.answers(board)
            assert centre_game.position_of(board.play(answer), Role.CHAOS) == whole
            answered += 1
    assert answered == 20 * 2


@pytest.mark.parametrize("ends", [a + b for a in ".XO" for b in ".XO"])
def test_a_line_counts_only_if_four_on_it_make_five(ends):
    for line in CENTRE_LINES:
        step, cells = line[1] - line[0], "." * 36
        cells = put(put(cells, line[0] - step, ends[0]), line[-1] + step, ends[1])
        for symbol in Symbol:
            board = Board(cells)
            for index in line:
                board = board.play(Move(Square(*divmod(index, 6)), symbol))
            counts = 0 in centre_game.position_of(board, Role.CHAOS).lines
            assert counts == (board.has_five() or len(fives_on_offer(board)) == 2)


@pytest.mark.parametrize("size", SIZES)
def test_the_costliest_proofs_of_the_strategy_fit_half_of_their_budget(size):
    """The proofs get cheaper as the centre fills: these have at most one symbol in it."""
    empty, edge = Board.empty(size), centre.squares(size)[0].row
    on_an_end = empty.play(Move(Square(edge - 1, edge), Symbol.O))
    half = CENTRE_SHARE * MOVE_BUDGET / 2
    for seed, board in enumerate([empty, on_an_end]):
        search = Search(Random(seed).sample(CODES, len(CODES)))
        chosen = centre_game.winning_move(board, search, Budget(half))
        assert centre_game.is_won(board.play(chosen), Search(), Budget(half))
    assert chosen == Move(Square(edge + 4, edge), Symbol.X)


def test_a_lone_end_is_answered_even_if_the_centre_would_be_won_without():
    board = board_with(x="c3 c4 d3", o="b1")
    assert centre_game.winning_move(board, Search(), Budget(inf)) == move("b6x")
