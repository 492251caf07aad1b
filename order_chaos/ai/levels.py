"""The levels, and the function that gives the computer's move at each."""

from enum import Enum
from random import Random

from order_chaos.ai import hard
from order_chaos.ai.fallible import Fallible
from order_chaos.ai.proof import Verdict
from order_chaos.board import Board, Move
from order_chaos.game import outcome_of
from order_chaos.player import Role


class Level(Enum):
    """Weakest first."""

    EASY = "easy"
    MEDIUM = "medium"
    TRICKY = "tricky"
    HARD = "hard"

    def __str__(self) -> str:
        return self.value


WEAKER_LEVELS = {
    Level.EASY: Fallible(order=(0.52, 0.3, 0.16, 0.04), chaos=(0.4,) * 4, is_careful=False),
    Level.MEDIUM: Fallible(order=(0.79, 0.53, 0.34, 0.2), chaos=(0.84,) * 4),
    Level.TRICKY: Fallible(order=(0.9, 0.7, 0.53, 0.4), chaos=(0.99,) * 4),
}


def choose_move(
    board: Board, role: Role, level: Level = Level.HARD, rng: Random | None = None
) -> Move:
    """The computer's move for `role`. The same board and state of `rng` give the same move.

    Raises ValueError if the game is over.
    """
    role, level = Role(role), Level(level)
    if outcome := outcome_of(board):
        raise ValueError(f"the game is over: {outcome.winner} has won")
    return choose(board, role, level, rng or Random())[0]


def choose(board: Board, role: Role, level: Level, rng: Random) -> tuple[Move, Verdict]:
    """The move, and what was proven of the board on the way."""
    if level is Level.HARD:
        return hard.choose(board, role, rng)
    return WEAKER_LEVELS[level](board, role, rng), Verdict()
