"""Boards and games for the tests, and plain rules that share no code with the package."""

from functools import cache
from math import isqrt
from random import Random

from order_chaos.ai.position import bit_of
from order_chaos.board import Board, Move, Square, Symbol
from order_chaos.game import Game
from order_chaos.player import Player, Role

move = Move.from_text
# Order, to move, wins by b6o and two more fours.
CHAIN = "c3x f6o a1x a3o f3x e3o c4x d4o c2x c5o d5o e5x e2x d6x d1o f1o"
# Each of the moves from the fifth to the tenth throws away a win.
SIX_SLIPS = "e4x b4o c3o b2x c2x f6x e6x b1o e5x c6o e2x e3o e1o f5o a5o d2x a2x"
# Order threatens with every move from the fifth, and makes five with the last.
LONG_RUN = "b5o b4x d3o e4o e2o a6x f1o c4x e5o e3x d5o c5x d2o d6x d1o d4x b2o c2x c3x c6o c1x"
# Chaos's d4x allows five within four moves, and its later moves only lose sooner.
WALKED_IN = "d3x c4o d2x d5o c5o b5x b2x e2o e4o d4x c2o c3x e5x a1o f6x"
# Chaos plays the hint up to move 10, and then leaves three Xs on row b.
OPEN_THREE_IGNORED = "d3o d5x c3o c4x e3o b3x b4x e2x a2x e6o b5x a6o b2x f1x b1x"
# With Chaos first, it must block a four on c4, and is then proven to win.
FOUR_TO_BLOCK = "d6o d5o c6x d2o d3x e2o e5x f2o c3o c2o b2x c5o a1o c1o"
# A trial proves that Chaos wins by c2x, and the hint's own search proves no move.
ONLY_A_TRIAL_WINS = "f5o f4x a2x c4o b1o b5x a5o"
# On 7x7, Chaos loses with the hint's move at every turn.
ONLY_HINTS = "e5o b5x c4x b3o e3o c3x e4o e6x e1o e2x d3x f1o a6x"
# On 9x9, Chaos's boards are lost for a long way back, and some of its hints are slow.
LONG_LOSS = (
    "d5x d6o a6o a5x c3x c5o b4x e1o e6o c6x h6o e4o e2o g6x e3o e5x h5x a7x f5x g5o f4o d2x i7o"
)
# On 9x9 with Chaos first, it plays the hint at every turn. Some of those are slow to find.
SLOW_HINTS = (
    "i1o g1o h2x g2x f1x f2x e2o f5x h3o f4x f3o e3o i3x d3o g3x c3o b3x d6x e5o e4o e1x e6o"
)


def opening(played, moment):
    return " ".join(played.split()[:moment])


def moves(text):
    return tuple(map(move, text.split()))


def line(text):
    """What a line still needs, in the computer's form, from moves such as "a1x a2x"."""
    return sum(bit_of(move(part)) for part in text.split())


def board_with(size=6, x="", o=""):
    board = Board.empty(size)
    for text in [f"{name}x" for name in x.split()] + [f"{name}o" for name in o.split()]:
        board = board.play(move(text))
    return board


def game_with(played="", size=6, first=Role.ORDER, humans=(Role.ORDER, Role.CHAOS)):
    game = Game(size, *(Player(role, role in humans) for role in (first, first.opponent)))
    for each in moves(played):
        game.play(each)
    return game


def game_up_to(board, mover, humans=()):
    squares = [Square(row, column) for row in range(board.size) for column in range(board.size)]
    opening = [str(Move(square, board[square])) for square in squares if board[square]]
    first = mover.opponent if len(opening) % 2 else mover
    return game_with(" ".join(opening), board.size, first, humans)


@cache
def straights(size):
    """Every whole row, column and diagonal, as indices."""
    groups = {}
    for index in range(size * size):
        row, column = divmod(index, size)
        for key in (("row", row), ("column", column), ("/", row + column), ("\\", row - column)):
            groups.setdefault(key, []).append(index)
    return list(groups.values())


@cache
def runs(size):
    return [line[i : i + 5] for line in straights(size) for i in range(len(line) - 4)]


def naive_has_five(cells):
    texts = ("".join(cells[i] for i in line) for line in straights(isqrt(len(cells))))
    return any("XXXXX" in text or "OOOOO" in text for text in texts)


def fives_on_offer(board):
    """The moves that complete five."""
    fives = set()
    for run in runs(board.size):
        text = board.cells[run[0] : run[-1] + 1 : run[1] - run[0]]
        if text.replace(".", "") in ("XXXX", "OOOO"):
            square = Square(*divmod(run[text.index(".")], board.size))
            fives.add(Move(square, Symbol(max(text))))
    return fives


def counts_through(board, square, symbol):
    """How many of this symbol lie on each run through the square that it can still fill."""
    index = square.row * board.size + square.column
    texts = ["".join(board.cells[i] for i in run) for run in runs(board.size) if index in run]
    return [text.count(symbol.value) for text in texts if symbol.opposite.value not in text]


def naive_wins_in_two(board):
    """Order's moves that make two fours, or one whose block makes another."""
    wins = set()
    for option in board.legal_moves():
        after = board.play(option)
        blocks = [Move(five.square, five.symbol.opposite) for five in fives_on_offer(after)]
        if len(blocks) > 1 or (blocks and fives_on_offer(after.play(blocks[0]))):
            wins.add(option)
    return wins


@cache
def midgames(size):
    """Seeded boards with no four, from one symbol up to about half full."""
    rng, board, boards = Random(size), Board.empty(size), []
    while len(boards) < size * size // 2:
        if not fives_on_offer(after := board.play(rng.choice(board.legal_moves()))):
            boards.append(board := after)
    return boards[:: size // 3]


# Fills 6x6 row by row with no five. No five is possible once the first 33 are played.
BARREN_MOVES = [
    f"{'abcdef'[row]}{column + 1}{'xo'[(column // 2 + row) % 2]}"
    for row in range(6)
    for column in range(6)
]


def unwrapped(text):
    return " ".join(text.split())


def start(played, role, size=6, first="order"):
    """The flags for a game that starts from these moves."""
    given = f" --moves {played.replace(' ', ',')}" if played else ""
    return f"--size {size} --first {first} --role {role}{given}"
