"""The short tactics that come before any score: fives, fours, and wins in two. All are exact."""

from collections import defaultdict
from collections.abc import Callable
from random import Random

from order_chaos.ai.position import (
    CODES,
    PASS,
    Code,
    MoveSet,
    Position,
    code_of,
    codes_in,
    move_of,
    opposites,
)
from order_chaos.board import Board
from order_chaos.player import Role


def sound_moves(board: Board, role: Role, rng: Random, *, sees_two: bool = True) -> list[Code]:
    """The moves that overlook no five and no four, nor with `sees_two` a win in two. Shuffled."""
    position, moves = Position.of(board), [code_of(move) for move in board.legal_moves()]
    rng.shuffle(moves)
    threats = position.threats()
    if role is Role.ORDER:
        wins = threats or (wins_in_two(position) if sees_two else 0)
        winning = [code_of(move_of(code, board)) for code in CODES if wins >> code & 1]
        return prefer(moves, winning.__contains__)

    # Chaos's move and Order's two feed a line three times, or four if Chaos runs out of moves.
    near = position.within(4 if _is_cramped(position, after=2) else 3)
    moves = prefer(moves, lambda move: not threats >> move & 1)
    moves = prefer(moves, lambda move: not near.play(move).threats())
    moves = prefer(moves, lambda move: opposites(threats) >> move & 1)
    return prefer(moves, lambda move: not wins_in_two(near.play(move))) if sees_two else moves


def prefer(moves: list[Code], is_good: Callable[[Code], object]) -> list[Code]:
    """The good moves, or all of them if none is."""
    return list(filter(is_good, moves)) or moves


def wins_in_two(position: Position) -> MoveSet:
    """With no four on the board, Order's moves after which no reply stops a five at once."""
    threats_after: dict[Code, MoveSet] = defaultdict(int)
    for line in position.within(2).lines:
        for code in codes_in(line):
            threats_after[code] |= line ^ 1 << code

    wins = 0
    for code, threats in threats_after.items():
        block = opposites(threats).bit_length() - 1
        threats_from_block = threats_after.get(block, 0) & ~opposites(1 << code)
        if threats.bit_count() > 1 or threats_from_block:
            wins |= 1 << code
    if _is_cramped(position, after=1):
        live = position.live_squares()
        playable = live | opposites(live) | (1 << PASS if position.dead_count() else 0)
        quiet = (code for code in CODES if playable >> code & 1 and code not in threats_after)
        wins |= sum(1 << code for code in quiet if _is_cramped(position.play(code), after=0))
    return wins


def _is_cramped(position: Position, after: int) -> bool:
    """Whether, after this many moves, every move that is left might make a four."""
    return position.needed(2 + after).bit_count() >= 2 * (position.empties - after) > 0
