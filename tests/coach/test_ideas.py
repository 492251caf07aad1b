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
from order_chaos.coach.ideas import ideas_of, self_harm
from order_chaos.coach.motifs import Motif, fours, main_lines
from order_chaos.console.idea_text import clause, rows
from order_chaos.player import Role

ORDER, CHAOS = Role
BARREN = Board.from_text("XXOOXX OOXXOO XXOOXX OOXXOO XXOOXX OOXX..")
ONLY_ROW_A = Board.from_text("XX...O OOXXOO XXOOXX OOXXOO XXOOXX OOXXOO")
CROSS = board_with(x="b4 c2 c3 d4")
BLOCK_BUILDS = board_with(x="c2 c3 c4 c5", o="a1 b1 d1")
CHAINED = game_with(CHAIN).board
# Each is a board, a variation, and the whole clause for its first move.
ATTACKS = {
    Motif.FIVE: [(board_with(x="b1 c1 d1 e1"), "f1x", "completes five Xs on column 1")],
    Motif.FORK: [
        (
            board_with(o="c1 c2 c3 a5 b5 d5"),
            "c5o",
            "makes a fork: four Os on row c and four on column 5",
        ),
        (CROSS, "c4x e4o c5x c1o c6x", "makes a fork: three Xs on column 4 and three on row c"),
        (
            board_with(x="b4 c1 c2 c3 d4"),
            "c4x c5o e4x f4o a4x",
            "makes a fork: four Xs on row c and three on column 4, forcing the block on c5",
        ),
    ],
    Motif.OPEN_FOUR: [
        (
            board_with(x="c2 c3 c4"),
            "c5x",
            "makes four Xs on row c with two ways to finish, c1 or c6",
        )
    ],
    Motif.CHAIN: [
        (
            CHAINED,
            "b6o f2x b2x d2o d3o",
            "starts a chain with four Os on the diagonal b6-f2: the forced block on f2 builds the"
            " next four",
        ),
        (
            board_with(x="a1 a2 a4", o="b4 c3 d2"),
            "a3x a5o e1o",
            "starts a chain with four Xs on row a: the forced block on a5 builds the five",
        ),
    ],
    Motif.BUILDS: [
        # Two threes are a fork only if the line of play shows both to matter.
        (CROSS, "c4x", "makes three Xs on row c and three on column 4"),
        (CROSS, "c4x a1o c5x c1o c6x", "makes three Xs on row c"),
        (CROSS, "c4x c5o a1x", "makes three Xs on row c"),
        (CROSS, "c4x c5x e4x", "makes three Xs on row c and three on column 4"),
        (CHAINED, "b6o f2x", "makes four Os on the diagonal b6-f2, forcing the block on f2"),
        (
            board_with(x="c1 c2 c3", o="b5"),
            "c4x c5o d5o",
            "makes four Xs on row c, forcing the block on c5",
        ),
        (board_with(x="c1 c2 c3 b4"), "c4x", "makes four Xs on row c, forcing the block on c5"),
        # Another four stands already, so no block is forced, and this one is not open.
        (board_with(x="c1 c2 c3", o="f1 f2 f3 f4"), "c4x", "makes four Xs on row c"),
        (board_with(x="c3"), "c4x", "makes two Xs on row c, and starts three more lines"),
        (board_with(x="c3 d4"), "c4x", "makes two Xs on row c and two on column 4"),
        (board_with(x="a2"), "a3x", "makes two Xs on row a, and starts one more line"),
        # A line that the move only starts is not credited to it, and a two is no prong of a fork.
        (board_with(x="c3"), "c4x a1o d4x", "makes two Xs on row c"),
        (board_with(x="c2 c3 d4"), "c4x e4o c5x", "makes three Xs on row c and two on column 4"),
        # Both prongs of a later fork count as used.
        (board_with(x="b3 c2 d4 e4"), "c3x a6o c4x c5o b4x", "makes two Xs on row c"),
        (board_with(x="b4 c2 c3 d2"), "d4x a6o c4x c5o e4x", "makes two Xs on column 4"),
    ],
    Motif.SPOILS: [(ONLY_ROW_A, "a3o", "spoils two Xs on row a")],
    Motif.STARTS: [(board_with(), "a3o", "starts two lines, on row a and column 3")],
    Motif.WAITS: [(BARREN, "f5x", "waits, and changes no line of two or more")],
}
IN_THE_CENTRE = {
    Motif.ANSWERS_END: [
        (
            board_with(x="b1 c3"),
            "b6o",
            "answers the X on b1: any four alike between the two now make five",
        )
    ],
    Motif.BUILDS: [
        (board_with(x="b1", o="b3 b4"), "b6o", "answers the X on b1, and makes three Os on row b"),
        # The end counts, although it lies outside the centre.
        (board_with(o="b1 b2 b3"), "b4o", "makes four Os on row b, forcing the block on b5"),
        (board_with(x="c3"), "c4x", "makes two Xs on row c, and starts three more lines"),
    ],
    Motif.STARTS_IN_CENTRE: [
        (
            board_with(size),
            f"{square}o",
            f"starts {number} lines of the 4x4 from {corners}, where four alike are enough",
        )
        for size, square, number, corners in [
            (6, "c3", "three", "b2 to e5"),
            (7, "b3", "two", "b2 to e5"),
            (8, "f6", "three", "c3 to f6"),
            (9, "f4", "two", "c3 to f6"),
        ]
    ],
}
DEFENCES = {
    Motif.FIVE: [(board_with(x="b1 c1 d1 e1"), "f1x", "completes five Xs on column 1")],
    Motif.FORCED_BLOCK: [
        (board_with(x="c1 c2 c3 c4"), "c5o", "blocks four Xs on row c"),
        (board_with(x="c1 c2 c3 c4", o="b5"), "c5o d5o", "blocks four Xs on row c"),
    ],
    Motif.BUILDING_BLOCK: [
        (
            board_with(x="c1 c2 c3 c4", o="b5 d5"),
            "c5o e5o",
            "blocks four Xs on row c, but has to build on column 5",
        )
    ],
    Motif.FUTILE_BLOCK: [
        (board_with(x="c2 c3 c4 c5"), "c1o", "blocks one of the ways to five, on row c"),
        (BLOCK_BUILDS, "c1o c6x", "blocks one of the ways to five, on row c"),
    ],
    Motif.SPOILS: [
        (board_with(9, x="a1 a2 a3"), "a4o", "spoils three Xs on row a"),
        # Two of them can still be part of a five, but not all three.
        (board_with(9, x="a1 a3 a4"), "a2o", "spoils three Xs on row a"),
        (board_with(o="b2 b3 b4"), "b5x", "spoils three Os on row b"),
        (board_with(o="b2 b3 c5 d5"), "b5x", "spoils two Os on row b and two on column 5"),
        # Of two lines that are as full, the one that is only narrowed gives way.
        (board_with(o="a2 a3 b1 d1", x="f1"), "a1x", "spoils two Os on column 1"),
        # The Xs that it joins are another line, although they share the squares.
        (board_with(9, o="b1 b2", x="b7"), "b3x", "spoils two Os on row b"),
    ],
    Motif.NARROWS: [(board_with(o="b2 b3 b4"), "b1x", "closes one side of three Os on row b")],
    Motif.RULES_OUT: [
        (board_with(o="a2"), "a1x", "rules out five Os from a1 to a5"),
        (board_with(o="a2"), "a3x", "rules out five Os on row a"),
        (board_with(x="c3"), "f3o", "rules out five Xs from b3 to f3 and on row f"),
        (board_with(x="e5"), "e2o", "rules out five Xs on row e, and on two more lines through e2"),
        (board_with(9, x="a4"), "a3o", "rules out five Xs from a1 to a7"),
        (board_with(9, x="a1", o="a6"), "a3o", "rules out five Xs on row a"),
        # The three that it splits overlaps another, which is neither spoilt nor closed.
        (board_with(9, x="a1 a3 a4 a7"), "a2o", "rules out five Xs from a1 to a6"),
    ],
    Motif.KEEPS_AWAY: [
        (board_with(), text, "keeps to the edge, where it gives Order little to build on")
        for text in ("a3x", "f3x", "c1o", "c6o")
    ],
    Motif.GIVES: [
        (board_with(x="c1 c2 c3", o="a4 b4"), "c4x", "gives Order four Xs on row c"),
        (BLOCK_BUILDS, "c1o e1o", "gives Order four Os on column 1"),
        (ONLY_ROW_A, "a3x", "gives Order three Xs on row a"),
    ],
    Motif.WAITS: [(BARREN, "f5x", "waits, and changes no line of two or more")],
}
CASES = [
    (role, table is IN_THE_CENTRE, motif, *case)
    for role, table in [(ORDER, ATTACKS), (ORDER, IN_THE_CENTRE), (CHAOS, DEFENCES)]
    for motif, cases in table.items()
    for case in cases
]


@pytest.mark.parametrize(("role", "is_by_centre", "motif", "board", "variation", "words"), CASES)
def test_each_motif_is_recognised_and_has_words(role, is_by_centre, motif, board, variation, words):
    idea = ideas_of(board, role, moves(variation), is_by_centre=is_by_centre)[0]
    assert (idea.motif, clause(idea)) == (motif, words)
    assert len(rows([idea], None, first_number=10)[0]) <= 44


@pytest.mark.parametrize(
    ("board", "role", "variation", "words"),
    [
        (board_with(o="d3 d4"), CHAOS, "d2o d5o", "gives Order three Os on row d"),
        (board_with(o="d3 d4", x="b2 c2"), CHAOS, "d2o d5o", "gives Order three Os on row d"),
        (board_with(o="d3 d4", x="b3 b4 b5"), CHAOS, "d2o b2x", None),
        (board_with(), CHAOS, "d2o d3o", None),
        (board_with(o="d3 d4 d5"), ORDER, "d2x a1x", "spoils three Os on row d"),
        (board_with(o="d3 d4"), ORDER, "d2x a1x", None),
        (board_with(o="a2 a3 a4 b1 b2"), ORDER, "a1x f6x", "closes one side of three Os on row a"),
        (board_with(o="d3 d4 d5", x="a2 b2 c2"), ORDER, "d2x e2o", None),
    ],
)
def test_a_losing_move_is_blamed_for_what_it_does_for_the_other_side(board, role, variation, words):
    harm = self_harm(board, ideas_of(board, role, moves(variation)))
    assert (harm and clause(harm)) == words


def test_a_four_is_counted_when_order_makes_it_and_not_again_when_it_is_blocked():
    ideas = ideas_of(board_with(x="c1 c2 c3"), ORDER, moves("c4x c5o"))
    assert fours(ideas) == [ideas[0].lines[0]]


def test_a_list_names_both_lines_of_a_fork_and_one_of_any_other_move():
    fork, plain = (ideas_of(CROSS, ORDER, moves(text))[0] for text in ("c4x c5o e4x", "c4x"))
    assert (len(fork.lines), len(plain.lines)) == (2, 2)
    assert (main_lines([fork]), main_lines([plain])) == (fork.lines, plain.lines[:1])


def test_no_motif_is_left_out():
    assert {case[2] for case in CASES} == set(Motif)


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
            others = counts_through(board, option.square, symbol.opposite)
            has_other_effect = max(others, default=0) + (role is CHAOS) > 1
            assert (idea.motif is Motif.WAITS) == (not counts and not has_other_effect)
            assert not counts or idea.lines[0].filled == max(counts) + (role is ORDER)


@pytest.mark.parametrize("size", [6, 9])
def test_what_is_ruled_out_is_all_that_dies_on_those_tracks(size):
    partial = 0
    for board in midgames(size)[:3]:
        for option in board.legal_moves()[::3]:
            (idea,) = ideas_of(board, CHAOS, [option])
            before, after = (
                {window for window, symbol in each.live_windows() if symbol is not option.symbol}
                for each in (board, board.play(option))
            )
            for stretch in idea.stretches:
                assert not any(set(window) <= set(stretch) for window in after)
            if idea.stretches:
                track, stretch = set(idea.lines[0].track), set(idea.stretches[0])
                assert all(set(dead) <= stretch for dead in before - after if set(dead) <= track)
                partial += stretch != track
    assert partial > 5
