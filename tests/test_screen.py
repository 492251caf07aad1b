"""The two looks, through a real pseudo-terminal."""

import re

import pytest
from helpers import CHAIN, FOUR_TO_BLOCK, LONG_RUN, opening, start, unwrapped
from pseudo_terminal import COLOUR, on_terminal, posix_only

pytestmark = posix_only
TWO = "--two-players --first order"
AT_THE_CHAIN = f"--role order --moves {CHAIN.replace(' ', ',')}"


def last_board(lines):
    """From the column numbers to the last row."""
    top = max(n for n, line in enumerate(lines) if re.match(r" +1 +2 +3 +4 ", line))
    bottom = max(n for n, line in enumerate(lines) if re.match(r" ?[a-i] +[│.XO[]", line))
    return lines[top : bottom + 1]


def test_at_80_by_24_every_board_is_in_view_after_a_move_a_hint_and_the_end():
    with on_terminal(TWO) as screen:
        assert "╔" in screen.type("")
        for size in (6, 7, 8, 9):
            for line in [size, *["c2x", "c3x", "d4x", "b4x", "hint", "c4x"], "hint e4o", "resign"]:
                screen.type(f"{line}\n")
                board = last_board(screen.visible())
                assert sum(row[1].isalpha() for row in board) == size
                assert "┌" in board[1]
                if line == "c4x":
                    assert ("┼" in board[3]) == (size < 8)
                    assert "Score" in "".join(board)
            screen.type("yes\n")
    assert max(map(len, screen.lines())) < 80
    assert "\x1b" not in COLOUR.sub("", screen.text)


def test_a_narrow_window_loses_the_panel_and_then_the_frame_and_no_row_wraps():
    with on_terminal(f"{TWO} --size 9 --moves e4x,e5x,e6x,a9o") as screen:
        screen.type("")
        for columns, has_frame in [(50, True), (31, False), (25, False)]:
            screen.resize(columns, 24)
            shown = COLOUR.sub("", screen.type("board\n") + screen.type("hint\n"))
            assert max(len(line.rstrip()) for line in shown.splitlines()) <= columns
            assert ("│" in shown, "Score" in shown) == (has_frame, False)
            assert "2. Chaos" in shown
            assert re.search(r"(?m)^ ?a .*\[O", shown)


def test_a_tall_window_has_rules_on_every_grid():
    with on_terminal(f"{TWO} --size 9", size=(100, 40)) as screen:
        assert "┼" in screen.type("")


def test_the_news_stands_right_above_the_prompt():
    with on_terminal("--size 9 --role chaos --first order") as screen:
        assert "Thinking..." in screen.type("")
        *_, news, notice, prompt = screen.visible()
        assert news.startswith("Computer plays")
        assert (notice[:22], prompt) == ("Chaos cannot beat hard", "Your move (Chaos):")
        assert len(last_board(screen.visible())) == 11
        assert "Order, medium (2 of 4)" in screen.type("level 2\n")


def test_the_panel_leaves_out_the_moves_that_finish_chose():
    with on_terminal(start(FOUR_TO_BLOCK, "chaos", first="chaos")) as screen:
        screen.type("")
        assert "the board is full" in screen.type("finish\n")
    listed = re.findall(r"\d+\. \w+", "\n".join(last_board(screen.visible())))
    assert listed == ["11. b2x", "12. c5o", "13. a1o", "14. c1o"]


def test_a_hint_and_a_review_number_their_moves_and_the_five_is_one_line():
    with on_terminal(AT_THE_CHAIN) as screen:
        for line in ["", "hint\n"]:
            screen.type(line)
        assert " d │ O │4o │5o │ O │ O │ X │" in screen.visible()
        for line in ["b6o\n", "b2x\n", "d3o\n"]:
            screen.type(line)
        assert any(row.startswith(" d │═O═══O══[O]══O═══O═│ X │") for row in screen.visible())
        assert "You win!" in screen.visible()[-5]
        assert re.findall(r"Reviewing[^\r]*", screen.type("review\n")) == ["Reviewing..."]
        assert re.search(r"(?s)│19x│.*\n[^\n]*21\. you    d3o", "\n".join(screen.visible()))
    for phrase in ("You are Order", "You move first", "Hint: b6o", "Computer plays f2x"):
        assert f"\n{phrase}" in screen.text
    assert "\nGame over: Order wins" in screen.text


@pytest.mark.parametrize(("flag", "environment"), [("--no-color", {}), ("", {"NO_COLOR": "1"})])
def test_without_colour_the_frame_and_the_marks_remain(flag, environment):
    with on_terminal(f"{TWO} --moves a1o,b2o,c3o,d4o,e5o {flag}", **environment) as screen:
        shown = screen.type("")
    assert " a │\\O\\│" in shown
    assert "[O]" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    ("flag", "environment", "has_colour"),
    [
        ("--plain", {}, True),
        ("", {"TERM": "dumb"}, False),
        ("", {"PYTHONIOENCODING": "cp1252"}, True),
    ],
)
def test_each_cause_of_the_plain_look(flag, environment, has_colour):
    with on_terminal(f"{TWO} --moves c4o {flag}", **environment) as screen:
        shown = screen.type("") + screen.type("quit\n")
    assert " c  .  .  . [O] .  ." in screen.lines()
    assert shown.isascii()
    assert ("\x1b[1;38;5;166m[O]" in shown) == ("\x1b" in shown) == has_colour
    assert screen.lines()[-3].endswith("--first order --moves c4o")


@pytest.mark.parametrize(("moment", "typed", "listed"), [(10, "hint", 11), (21, "review", 15)])
def test_a_board_numbers_seven_moves_at_most_and_the_list_goes_on(moment, typed, listed):
    with on_terminal(start(opening(LONG_RUN, moment), "order")) as screen:
        screen.type("")
        screen.type(f"{typed}\n")
    page = "\n".join(screen.visible())
    assert len(re.findall(r"│\d+[xo]", page)) == 7
    assert len(re.findall(r"\d\. (you|Chaos) ", page)) == listed
    assert "     1   2   3   4   5   6\n" in page


def review_on_the_largest_grid(played):
    """The rows in view, for a Chaos that moved first."""
    with on_terminal(start(played, "chaos", size=9, first="chaos")) as screen:
        screen.type("")
        screen.type("review\n")
    return screen.visible()


def test_a_review_with_a_lesson_and_two_kinds_of_oversight_fits_on_the_largest_grid():
    played = (
        "a7o c1o c2o f3x a2x b7x e5x a4o g2x g3x a5x c3x b4o d7o b5o f5x e3o f4o g1x c4x d4o g5x"
        " g6o a6x b3o a3o f1x g4x"
    )
    rows = review_on_the_largest_grid(played)
    page = unwrapped("\n".join(rows))
    assert re.search("What to play instead.*You allowed a win in two.*You left a four", page)
    assert len(last_board(rows)) == 11


def test_a_review_that_is_one_row_too_tall_gives_up_the_gap_under_the_board():
    played = (
        "d5o g6x c5x f4x d7x a1x c1o d2o g1o c6o f3o i2x g3o d3o g2o e5o i9o f1o f5x i3o e7x b9x"
        " b2o i4x d6x h5x c2x b3x h3x b1o g5x i8o f7o a4x h4o a9o e8x e6o e2x e4o"
    )
    rows = review_on_the_largest_grid(played)
    assert rows[0].split() == list("123456789")
    assert all(rows)


@pytest.mark.parametrize("size", [7, 9])
def test_on_an_odd_grid_nothing_claims_to_be_the_centre(size):
    with on_terminal(start("", "order", size)) as screen:
        for line in ["", "hint\n", "tips\n", "help\n"]:
            screen.type(line)
    assert "marks a central 4x4" in screen.text
    assert not re.search("centre|middle", screen.text)
