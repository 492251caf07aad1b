"""The strategy by which Order wins every game from the empty board.

The ten lines of a 4x4 centre end on twenty different squares round it. If Chaos takes one end of a
line, Order puts the opposite symbol on the other, and four alike on that line then make five. So
Order needs only four in a row on the centre, and gets it even if Chaos starts and may pass.
"""

from collections.abc import Iterator

from order_chaos.ai.budget import Budget
from order_chaos.ai.position import PASS, Code, Position, code_of, line_of, lines_left, move_of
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
    replies = answers(board)
    answering = (move for move in replies if is_won(board.play(move), search, budget))
    # Answering a lone end at once keeps the game among those that the budget is known to cover.
    if len(replies) == 1 and (answer := next(answering, None)):
        return answer
    result = search.solve(centre_of(board, Role.ORDER), Role.ORDER, budget, MOST_MOVES)
    return next(answering, None) if result.move is None else move_of(result.move, board)


def is_won(board: Board, search: Search, budget: Budget) -> bool:
    """With Chaos to move, whether Order is proven to win through the centre."""
    centre = centre_of(board, Role.CHAOS)
    has_open_four = 0 in centre.lines
    if has_open_four:
        return True
    is_untouched = centre == centre_of(Board.empty(board.size), Role.CHAOS)
    defences = _openings(board.size) if is_untouched else ()
    return search.solve(centre, Role.CHAOS, budget, MOST_MOVES, defences).status is Status.WIN


def _openings(size: int) -> list[Code]:
    """Up to symmetry, all that Chaos can do to an empty centre: corner, edge, middle or pass."""
    edge = margin(size)
    squares = [Square(edge, edge), Square(edge, edge + 1), Square(edge + 1, edge + 1)]
    return [*(code_of(Move(square, Symbol.X)) for square in squares), PASS]


def centre_of(board: Board, mover: Role) -> Position:
    """The game on the armed lines, in which four alike win."""
    lines = [line_of(window, symbol) for window, symbol in armed_windows(board)]
    return Position(lines_left(lines, board), ENDLESS + (mover is Role.CHAOS))


def armed_windows(board: Board) -> Iterator[tuple[Window, Symbol]]:
    """Each line of the centre with each symbol that could fill it, and would then make five."""
    for window, ends in _lines_and_ends(board.size):
        inside, outside = {board[square] for square in window}, {board[end] for end in ends}
        for symbol in Symbol:
            if symbol.opposite not in inside and (symbol in outside or outside == {None}):
                yield window, symbol


def answers(board: Board) -> dict[Move, Square]:
    """The opposite symbol on the other end of a line, wherever that arms it, and the taken end."""
    return {
        Move(other, symbol.opposite): taken
        for window, ends in _lines_and_ends(board.size)
        for taken, other in (ends, ends[::-1])
        if (symbol := board[taken])
        and not board[other]
        and all(board[square] is not symbol for square in window)
    }


def margin(size: int) -> int:
    """The number of rows above the centre, and of columns to its left."""
    return (size - CENTRE_SIZE) // 2


def _lines_and_ends(size: int) -> Iterator[tuple[Window, Window]]:
    for window in windows(CENTRE_SIZE, CENTRE_SIZE):
        line = tuple(Square(row + margin(size), column + margin(size)) for row, column in window)
        yield line, (_beyond(line[1], line[0]), _beyond(line[-2], line[-1]))


def _beyond(start: Square, end: Square) -> Square:
    return Square(2 * end.row - start.row, 2 * end.column - start.column)
