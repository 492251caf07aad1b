"""The strategy by which Order wins every game from the empty board.

While it answers each end that Chaos takes, Order needs only four in a row on the centre. It gets
that even if Chaos starts and may pass.
"""

from order_chaos import centre
from order_chaos.ai.budget import Budget
from order_chaos.ai.position import PASS, Code, Position, code_of, lines_left, move_of, needs_of
from order_chaos.ai.search import Search, Status
from order_chaos.board import Board, Move, Symbol
from order_chaos.player import Role

# Each of Order's moves fills a square of the centre, so every win comes within this many.
WITHIN = centre.CENTRE_SIZE**2
# More empty squares than a game in the centre can use, which lets Chaos pass whenever it likes.
ENDLESS = 4 * WITHIN


def winning_move(board: Board, search: Search, budget: Budget) -> Move | None:
    """A move of Order's that leaves the centre won, unless Order can simply make five."""
    if Position.of(board).threats():
        return None
    answers = centre.answers(board)
    answering = (move for move in answers if is_won(board.play(move), search, budget))
    # Answering a lone end at once keeps the game among those that the budget is known to cover.
    if len(answers) == 1 and (answer := next(answering, None)):
        return answer
    result = search.solve(position_of(board, Role.ORDER), Role.ORDER, budget, WITHIN)
    return next(answering, None) if result.move is None else move_of(result.move, board)


def is_won(board: Board, search: Search, budget: Budget) -> bool:
    """With Chaos to move, whether Order is proven to win through the centre."""
    position = position_of(board, Role.CHAOS)
    has_open_four = 0 in position.lines
    if has_open_four:
        return True
    is_untouched = position == position_of(Board.empty(board.size), Role.CHAOS)
    defences = _openings(board.size) if is_untouched else ()
    return search.solve(position, Role.CHAOS, budget, WITHIN, defences).status is Status.WIN


def position_of(board: Board, mover: Role) -> Position:
    """The game on the armed lines, in which four alike win."""
    lines = [needs_of(line.window, line.symbol) for line in centre.armed_lines(board)]
    return Position(lines_left(lines, board), ENDLESS + (mover is Role.CHAOS))


def _openings(size: int) -> list[Code]:
    """Up to symmetry, all that Chaos can do to an empty centre: corner, edge, middle or pass."""
    corner, edge, _, _, _, middle, *_ = centre.squares(size)
    return [*(code_of(Move(square, Symbol.X)) for square in (corner, edge, middle)), PASS]
