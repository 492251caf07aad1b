"""The table of levels, and the one function that the game calls for a computer move."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from random import Random
from typing import Any

from order_chaos.ai.hard import best_move
from order_chaos.ai.heuristic import sound_moves
from order_chaos.board import Board, Move
from order_chaos.game import outcome_of
from order_chaos.player import Role

Chooser = Callable[[Board, Role, Random], Move]

# By grid size, the share of its best moves among which `easy` picks. A larger grid favours Order,
# so there Order must be looser, and Chaos tighter, to give a newcomer the same chance.
LOOSENESS = {
    Role.ORDER: {6: 0.25, 7: 0.4, 8: 0.5, 9: 0.6},
    Role.CHAOS: {6: 0.5, 7: 0.4, 8: 0.3, 9: 0.2},
}


def _best_looking_move(board: Board, role: Role, rng: Random) -> Move:
    return sound_moves(board, role, rng)[0]


def _loose_move(board: Board, role: Role, rng: Random) -> Move:
    moves = sound_moves(board, role, rng)
    return rng.choice(moves[: 1 + int(len(moves) * LOOSENESS[role][board.size])])


class Level(Enum):
    """One row for each level, weakest first: its name, which is its value, and how it plays."""

    EASY = "easy", _loose_move
    MEDIUM = "medium", _best_looking_move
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
