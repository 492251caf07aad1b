"""The weaker levels: a player who overlooks lines, and plays the heuristic on those it sees."""

from dataclasses import dataclass
from random import Random

from order_chaos.ai.heuristic import rank_moves
from order_chaos.ai.position import Needs, Position, is_diagonal, move_of, opposites
from order_chaos.ai.tactics import prefer, sound_moves
from order_chaos.board import SIZES, WIN_LENGTH, Board, Move
from order_chaos.player import Role

# A diagonal is as hard to see as two rows at once.
DIAGONAL_DIFFICULTY = 2
# Even a careless Order seldom misses an open three, though it does miss subtler wins in two.
OPEN_THREE_VISIBILITY = 0.92


@dataclass(frozen=True)
class Fallible:
    """The dial is its attention, the chance of seeing three in a row, by role and size of grid."""

    order: tuple[float, ...]
    chaos: tuple[float, ...]
    is_careful: bool = True
    """It takes or prevents a win in two, and always builds or spoils a line with symbols in it."""

    def __call__(self, board: Board, role: Role, rng: Random) -> Move:
        attention = (self.order if role is Role.ORDER else self.chaos)[SIZES.index(board.size)]
        position = Position.of(board)
        lines = (line for line in position.lines if rng.random() < visibility(line, attention))
        seen = Position(tuple(lines), position.empties)
        moves = sound_moves(board, role, rng, sees_two=self.is_careful)
        if role is Role.ORDER and not self.is_careful and rng.random() < OPEN_THREE_VISIBILITY:
            threes = position.within(2)
            moves = prefer(moves, lambda move: threes.play(move).threats().bit_count() > 1)
        building = position.needed(WIN_LENGTH - 1)
        purposeful = building if role is Role.ORDER else opposites(building)
        if self.is_careful:
            moves = prefer(moves, lambda move: purposeful >> move & 1)
        else:
            # It overlooks lines, but makes no three or four by accident: Chaos would be helping,
            # and Order would win by luck on the larger grids.
            meant = seen.needed(WIN_LENGTH - 2) if role is Role.ORDER else purposeful
            accidents = position.needed(WIN_LENGTH - 2) & ~meant
            moves = prefer(moves, lambda move: not accidents >> move & 1)
        return move_of(rank_moves(seen, role, moves)[0], board)


def visibility(line: Needs, attention: float) -> float:
    """The chance of seeing a line. A four is always seen, and each missing symbol hides it more."""
    return attention ** ((line.bit_count() - 1) * (DIAGONAL_DIFFICULTY if is_diagonal(line) else 1))
