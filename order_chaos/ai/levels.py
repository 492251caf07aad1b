"""The three levels, and the one function that the game calls for a computer move."""

from enum import Enum
from random import Random

from order_chaos.ai.analysis import analyse
from order_chaos.ai.heuristic import best_looking_move, loose_move
from order_chaos.ai.position import Position
from order_chaos.board import Board, Move
from order_chaos.game import outcome_of
from order_chaos.player import Role


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    def __str__(self) -> str:
        return self.value


def choose_move(
    board: Board, role: Role, level: Level = Level.HARD, rng: Random | None = None
) -> Move:
    """The computer's move for `role`. The same board and state of `rng` give the same move.

    Raises ValueError if the game is over.
    """
    role, level, rng = Role(role), Level(level), rng or Random()
    if outcome := outcome_of(board):
        raise ValueError(f"the game is over: {outcome.winner} has won")
    if level is Level.EASY:
        return loose_move(board, role, rng)
    # With four in a line on the board, there is nothing for a search to decide.
    if level is Level.MEDIUM or Position.of(board).threats():
        return best_looking_move(board, role, rng)
    return analyse(board, role, rng).move
