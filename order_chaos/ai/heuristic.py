"""Chooses moves by the threats of the lines alone, with no search: `medium` and `easy`."""

from random import Random

from order_chaos.ai.position import Position, bit_of, code_of, legal_moves, opposites
from order_chaos.ai.threats import heat_of, tension
from order_chaos.board import Board, Move
from order_chaos.player import Role

# By grid size, the share of its best moves among which `easy` picks. A larger grid favours Order,
# so there Order must be looser, and Chaos tighter, to give a newcomer the same chance.
LOOSENESS = {
    Role.ORDER: {6: 0.25, 7: 0.4, 8: 0.5, 9: 0.6},
    Role.CHAOS: {6: 0.5, 7: 0.4, 8: 0.3, 9: 0.2},
}


def sound_moves(board: Board, role: Role, rng: Random) -> list[Move]:
    """The moves that overlook no five and no four, best first. Equal moves are shuffled."""
    position = Position.of(board)
    blocks = opposites(position.threats())
    sign = -1 if role is Role.ORDER else 1

    def rank(move: Move) -> tuple[tuple[int, ...], tuple[int, ...]]:
        after = position.play(code_of(move))
        makes_five, threats = 0 in after.lines, after.threats().bit_count()
        score = sign * tension(heat_of(after))
        if role is Role.ORDER:
            return (not makes_five,), (threats < 2, score)
        return (makes_five, threats > 0, not blocks & bit_of(move)), (score,)

    moves = legal_moves(board)
    rng.shuffle(moves)
    ranks = {move: rank(move) for move in moves}
    fewest_blunders = min(ranks.values())[0]
    sound = [move for move in moves if ranks[move][0] == fewest_blunders]
    return sorted(sound, key=ranks.__getitem__)


def best_looking_move(board: Board, role: Role, rng: Random) -> Move:
    return sound_moves(board, role, rng)[0]


def loose_move(board: Board, role: Role, rng: Random) -> Move:
    moves = sound_moves(board, role, rng)
    return rng.choice(moves[: 1 + int(len(moves) * LOOSENESS[role][board.size])])
