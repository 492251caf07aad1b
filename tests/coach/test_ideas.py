import pytest
from helpers import (
    CHAIN,
    board_with,
    counts_through,
    fives_on_offer,
    game_with,
    midgames,
    move,
    moves,
)

from order_chaos.board import Board
from order_chaos.coach.ideas import Motif, ideas_of
from order_chaos.console.idea_text import clause, rows
from order_chaos.player import Role

ORDER, CHAOS = Role
BARREN = Board.from_text("XXOOXX OOXXOO XXOOXX OOXXOO XXOOXX OOXX..")
CROSS = board_with(x="b4 c2 c3 d4")
CASES = [
    (board_with(x="b1 c1 d1 e1"), ORDER, "f1x", Motif.FIVE, "five Xs on column 1"),
    (board_with(x="b1 c1 d1 e1"), CHAOS, "f1x", Motif.FIVE, "five Xs on column 1"),
    (board_with(o="c1 c2 c3 a5 b5 d5"), ORDER, "c5o", Motif.FORK, "row c and four on column 5"),
    (CROSS, ORDER, "c4x e4o c5x c1o c6x", Motif.FORK, "column 4 and three on row c"),
    # Two threes are a fork only if the line of play shows both to matter.
    (CROSS, ORDER, "c4x", Motif.BUILDS, "three Xs on row c and three on column 4"),
    (CROSS, ORDER, "c4x a1o c5x c1o c6x", Motif.BUILDS, "three Xs on row c"),
    (board_with(x="c2 c3 c4"), ORDER, "c5x", Motif.OPEN_FOUR, "two ways to finish, c1 or c6"),
    (game_with(CHAIN).board, ORDER, "b6o f2x b2x d2o d3o", Motif.CHAIN, "block on f2"),
    (game_with(CHAIN).board, ORDER, "b6o f2x", Motif.BUILDS, "four Os on the diagonal b6-f2"),
    (board_with(), ORDER, "a1o", Motif.STARTS, "row a"),
    (BARREN, ORDER, "f5x", Motif.WAITS, "waits"),
    (BARREN, CHAOS, "f5x", Motif.WAITS, "waits"),
    (board_with(x="c1 c2 c3 c4"), CHAOS, "c5o", Motif.FORCED_BLOCK, "four Xs on row c"),
    (board_with(x="c1 c2 c3 c4", o="b5 d5"), CHAOS, "c5o e5o", Motif.BUILDING_BLOCK, "row c"),
    (board_with(x="c2 c3 c4 c5"), CHAOS, "c1o", Motif.FUTILE_BLOCK, "row c"),
    (board_with(o="b2 b3 b4"), CHAOS, "b5x", Motif.SPOILS, "three Os on row b"),
    (board_with(o="b2 b3 b4"), CHAOS, "b1x", Motif.NARROWS, "three Os on row b"),
    (board_with(o="a2"), CHAOS, "a1x", Motif.RULES_OUT, "five Os from a1 to a5"),
    (board_with(x="b1 c3"), ORDER, "b6o", Motif.ANSWERS_END, "the end on b1"),
    (board_with(x="b1 c3"), ORDER, "c4x", Motif.BUILDS_IN_CENTRE, "two Xs on row c"),
]


@pytest.mark.parametrize(("board", "role", "variation", "motif", "fact"), CASES)
def test_each_motif_is_recognised_and_has_words(board, role, variation, motif, fact):
    is_by_centre = motif in (Motif.ANSWERS_END, Motif.BUILDS_IN_CENTRE)
    idea = ideas_of(board, role, moves(variation), is_by_centre=is_by_centre)[0]
    assert idea.motif is motif
    assert fact in clause(idea)
    assert len(rows([idea], None, first_number=10)[0]) <= 44


def test_no_motif_is_left_out():
    assert {case[3] for case in CASES} == set(Motif)


def test_a_variation_is_listed_one_move_to_a_row():
    assert rows(ideas_of(game_with(CHAIN).board, ORDER, moves("b6o f2x b2x d2o d3o")), ORDER) == [
        "1. you    b6o  four Os on b6-f2",
        "2. Chaos  f2x  forced; it joins column 2",
        "3. you    b2x  four Xs on column 2",
        "4. Chaos  d2o  forced; it joins row d",
        "5. you    d3o  five Os on row d",
    ]


@pytest.mark.parametrize("four", ["c1 c2 c3 c4", "c2 c3 c4 c5", "c2 c3 c4"])
def test_forced_means_that_every_other_move_loses_at_once(four):
    board = board_with(x=four)
    safe = [m for m in board.legal_moves() if not board.play(m).has_five()]
    safe = [m for m in safe if not fives_on_offer(board.play(m))]
    for option in map(move, ["c6o", "a1x", *(["c5o"] if "c5" not in four else [])]):
        is_forced = ideas_of(board, CHAOS, [option])[0].motif is Motif.FORCED_BLOCK
        assert is_forced == (safe == [option])


@pytest.mark.parametrize("role", Role)
def test_the_first_line_is_the_fullest_live_one_through_the_square(role):
    for board in midgames(7)[::3]:
        for option in board.legal_moves()[::7]:
            symbol = option.symbol if role is ORDER else option.symbol.opposite
            counts = counts_through(board, option.square, symbol)
            (idea,) = ideas_of(board, role, [option])
            assert (idea.motif is Motif.WAITS) == (not counts)
            assert not counts or idea.lines[0].filled == max(counts) + (role is ORDER)
