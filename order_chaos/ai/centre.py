"""The strategy by which Order wins every game from the empty board.

The ten lines of a 4x4 centre end on twenty different squares round it. If Chaos takes one end of a
line, Order puts the opposite symbol on the other, and four alike on that line then make five. So
Order needs only four in a row on the centre, and gets it even if Chaos starts and may pass.
"""

from collections.abc import Iterator

from order_chaos.ai.budget import Budget
from order_chaos.ai.position import Position, lines_of, move_of
from order_chaos.ai.search import Search, Status
from order_chaos.board import Board, Move, Square, Symbol, Window, windows
from order_chaos.player import Role

CENTRE_SIZE = 4
# Each of Order's moves fills a square of the centre, so this limit never cuts a win short.
MOST_MOVES = CENTRE_SIZE * CENTRE_SIZE
# More empty squares than a game in the centre can use, which lets Chaos pass whenever it likes.
ENDLESS = 4 * MOST_MOVES


def winning_move(board: Board, search: Search, budget: Budget) -> Move | None:
    """A move of Order's that leaves the centre won, unless Order can simply make five."""
    if Position.of(board).threats():
        return None
    result = search.solve(centre_of(board, Role.ORDER), Role.ORDER, budget, MOST_MOVES)
    if result.status is Status.WIN and result.move is not None:
        return move_of(result.move, board)
    return next((move for move in answers(board) if is_won(board.play(move), search, budget)), None)


def is_won(board: Board, search: Search, budget: Budget) -> bool:
    """With Chaos to move, whether Order is proven to win through the centre."""
    centre = centre_of(board, Role.CHAOS)
    has_open_four = 0 in centre.lines
    return (
        has_open_four or search.solve(centre, Role.CHAOS, budget, MOST_MOVES).status is Status.WIN
    )


def centre_of(board: Board, mover: Role) -> Position:
    """The game on those live lines of the centre where four alike would lead to five."""
    armed = []
    for window, ends in _lines_and_ends(board.size):
        inside, outside = {board[square] for square in window}, {board[end] for end in ends}
        for symbol in Symbol:
            if symbol.opposite not in inside and (symbol in outside or outside == {None}):
                armed.append((window, symbol))
    return Position(lines_of(board, armed), ENDLESS + (mover is Role.CHAOS))


def answers(board: Board) -> Iterator[Move]:
    """For each line with one end taken, the opposite symbol on the other end."""
    for _, ends in _lines_and_ends(board.size):
        for taken, other in (ends, ends[::-1]):
            if (symbol := board[taken]) and not board[other]:
                yield Move(other, symbol.opposite)


def _lines_and_ends(size: int) -> Iterator[tuple[Window, Window]]:
    margin = (size - CENTRE_SIZE) // 2
    for window in windows(CENTRE_SIZE, CENTRE_SIZE):
        line = tuple(Square(row + margin, column + margin) for row, column in window)
        yield line, (_beyond(line[1], line[0]), _beyond(line[-2], line[-1]))


def _beyond(start: Square, end: Square) -> Square:
    return Square(2 * end.row - start.row, 2 * end.column - start.column)
