"""The table of levels, and the one function that the game calls for a computer move."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from random import Random
from typing import Any

from order_chaos.ai.fallible import Fallible
from order_chaos.ai.hard import best_move
from order_chaos.board import Board, Move
from order_chaos.game import outcome_of
from order_chaos.player import Role

Chooser = Callable[[Board, Role, Random], Move]


class Level(Enum):
    """One row for each level, weakest first: its name, which is its value, and how it plays."""

    EASY = "easy", Fallible(order=(0.55, 0.34, 0.24, 0.14), chaos=(0.4,) * 4, is_careful=False)
    MEDIUM = "medium", Fallible(order=(0.79, 0.53, 0.34, 0.2), chaos=(0.84,) * 4)
    TRICKY = "tricky", Fallible(order=(0.9, 0.7, 0.53, 0.4), chaos=(0.99,) * 4)
    HARD = "hard", best_move

    _choose: Chooser

    def __new__(cls, name: Any, *chooser: Chooser) -> Level:
        level = object.__new__(cls)
        level._value_ = name
        (level._choose,) = chooser
        return level

    def __str__(self) -> str:
        return str(self.value)


def choose_move(
    board: Board, role: Role, level: Level = Level.HARD, rng: Random | None = None
) -> Move:
    """The computer's move for `role`. The same board and state of `rng` give the same move.

    Raises ValueError if the game is over.
    """
    role, level, rng = Role(role), Level(level), rng or Random()
    if outcome := outcome_of(board):
        raise ValueError(f"the game is over: {outcome.winner} has won")
    return level._choose(board, role, rng)
