"""The pages of text: the title, the rules, help and tips. Each fits a screen of 80 by 24."""

from order_chaos.console.drawing import BOLD, GAP, Row, Span, beside, width, wrapped

TITLE = (
    "                                ┌───      ┌──┐      ┌───",
    " ╔══╗ ╔══╗ ╦══╗ ╔═══ ╔══╗       │    │  │ ├──┤ ┌──┐ └──┐",
    " ║  ║ ╠═╦╝ ║  ║ ╠══  ╠═╦╝  and  └─── ├──┤ │  │ │  │ ───┘",
    " ╚══╝ ╩ ╚═ ╩══╝ ╚═══ ╩ ╚═            │  │      └──┘",
)

RULES = """\
Take turns to fill a square. Both sides may place X or O, on any turn.
  Order wins with five or more alike in a row, a column or a diagonal.
  Chaos wins if the board fills up without that.
Type a move as row, column and symbol, like c4o.
Type tips to learn how to win, or help for hint, resign and other commands.

"""

HELP = """\
Order wants five or more alike in a line. Chaos wants a full board without one.
Both sides may place X or O. A five wins for Order, whoever completes it.

  c4o              put O on row c, column 4; c4x puts X there
{commands}

On the board, [X] is the last move. Type tips to see why a central 4x4 matters."""

# Each picture is part of a 6x6 grid, and the move in brackets is the one that a hint gives there.
TIPS = {
    "   1  2  3  4  5  6|c  .  .  X  .  .  .|d  .  . [X] .  .  .": (
        "Build in a central 4x4, such as b2 to e5 on 6x6. Order needs only four in a line there,"
        " and may build on Chaos's symbols too. [X] is the move to play."
    ),
    "c  X  .  .  .  . [O]": (
        "If Chaos takes an end of such a line, put the opposite at the other end. Any four alike"
        " between them win."
    ),
    "c  .  X  X  X [X] .": (
        "Make an open four. It has two ways to finish, here c1 and c6, and Chaos can block"
        " only one."
    ),
    "b  .  .  .  X  .  .|c  .  X  X [X] .  .|d  .  .  .  X  .  .": (
        "Make two threats at once. Play where lines cross: this fork makes three on a row and"
        " three on a column, and Chaos can stop only one of them."
    ),
    "a  X  X [X] X  .  .|b  .  .  .  O  .  .|c  .  .  O  .  .  .|d  .  O  .  .  .  .": (
        "Chain your fours: a forced block can build your next line. Here Chaos must put O on a5,"
        " which is the fourth O on the diagonal. A four that leads to nothing only uses up your"
        " line."
    ),
    "b  .  X  X [O] X  .": (
        "As Chaos, spoil the fullest line first: three with room at both ends cannot wait. Watch"
        " the diagonals, and what your own symbol builds. You win only if Order errs."
    ),
}
PICTURE_WIDTH = 20


def welcome(columns: int, is_framed: bool) -> list[Row]:
    """The title has no colour, for the colours are the symbols', and neither side owns one."""
    title = [[Span(row, BOLD)] for row in TITLE]
    fits = is_framed and width(title) <= columns
    return ([*title, []] if fits else [[Span("ORDER AND CHAOS")]]) + wrapped(RULES, columns)


def tips(columns: int) -> list[Row]:
    """Each picture stands beside its advice, or in a narrow window under it."""
    rows, room = [], columns - PICTURE_WIDTH - GAP
    for picture, advice in TIPS.items():
        left = [[Span(row.ljust(PICTURE_WIDTH))] for row in picture.split("|")]
        is_wide = room > PICTURE_WIDTH
        rows += beside(left, wrapped(advice, room)) if is_wide else wrapped(advice, columns) + left
        rows.append([])
    return rows[:-1]
