import re

import pytest
from helpers import board_with, move

from order_chaos.console import screens
from order_chaos.console.diagram import FRAMES, PLAIN_LAYOUTS, Diagram, draw_board
from order_chaos.console.drawing import QUIET, SYMBOL_STYLES, render, width


def luminance(colour):
    """Of a grey, or a colour in the 6x6x6 cube, of the 256 standard ones, by the WCAG formula."""
    cube = [(0, 95, 135, 175, 215, 255)[(colour - 16) // 6**n % 6] / 255 for n in (2, 1, 0)]
    levels = cube if colour < 232 else [(8 + 10 * (colour - 232)) / 255] * 3
    red, green, blue = (((level + 0.055) / 1.055) ** 2.4 if level else 0 for level in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("style", [*SYMBOL_STYLES.values(), QUIET])
def test_colours_have_a_contrast_of_three_on_black_and_on_white(style):
    light = luminance(int(style.partition("38;5;")[2])) + 0.05
    assert min(light / 0.05, 1.05 / light) >= 3


@pytest.mark.parametrize("layout", FRAMES)
@pytest.mark.parametrize("size", [6, 9])
def test_a_frame_is_square_and_marks_sixteen_squares_as_the_centre(layout, size):
    rows = draw_board(Diagram(board_with(size, x="a1"), move("a1x"), [move("a2o")], 10), layout)
    text = "\n".join(render(row, colour=False) for row in rows)
    assert len({width([row]) for row in rows}) == 1
    assert text.count(layout.centre) == 16
    assert re.search(r"\n a │\[X\]│?10o", text)


@pytest.mark.parametrize(
    ("squares", "stroke"),
    [
        ("a1 a2 a3 a4 a5", "═"),
        ("b2 c2 d2 e2 f2", "║"),
        ("a1 b2 c3 d4 e5", "\\"),
        ("a5 b4 c3 d2 e1", "/"),
    ],
)
def test_a_five_is_joined_up_across_the_rules(squares, stroke):
    rows = draw_board(Diagram(board_with(o=squares)), FRAMES[0])
    assert "".join(render(row, colour=False) for row in rows).count(stroke) == 2 * 5 + 4


@pytest.mark.parametrize(
    ("squares", "last", "row"),
    [
        ("a1 a2", "a1x", "a[X]X . . . . . . ."),
        ("a8 a9", "a9x", "a . . . . . . . X[X]"),
        ("a2 a3 a4 a5 a6", "a4x", "a .(X X[X]X X). . ."),
        ("a3 b3 c3 d3 e3 a4", "e3x", "a . .(X)X . . . . ."),
    ],
)
def test_in_twenty_columns_a_mark_keeps_both_brackets_and_every_square_its_column(
    squares, last, row
):
    diagram = Diagram(board_with(9, x=squares), move(last), [move("a7o")], first_number=10)
    rows = draw_board(diagram, PLAIN_LAYOUTS[-1])
    assert [render(each, colour=False) for each in rows[:2]] == ["  1 2 3 4 5 6 7 8 9", row]
    assert width(rows) == 20


def test_the_title_gives_neither_side_the_colour_of_a_symbol():
    title = "".join(render(row, colour=True) for row in screens.welcome(79, is_framed=True))
    assert "╔" in title
    assert not [style for style in SYMBOL_STYLES.values() if style in title]
