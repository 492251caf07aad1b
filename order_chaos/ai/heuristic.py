"""The heuristic: scores the threat of each live line, and ranks moves by what they do to it."""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from random import Random
from struct import Struct
from typing import NamedTuple

from order_chaos.ai.position import CODES, PASS, Code, Line, Position, code_of, codes_in, opposites
from order_chaos.board import Board, Move
from order_chaos.player import Role

# By the number of moves that a line still needs. Each symbol in a line roughly triples its threat.
LINE_WEIGHTS = (0, 66, 22, 8, 3, 1)
# Feeding a line changes its weight by more than killing it does, so it counts for more.
FEED_WEIGHT, KILL_WEIGHT = 3, 2
# The parts of the tension, beside the crossing of lines, which counts once.
CONTEST_WEIGHT, HEAT_WEIGHT = 6, 15

Heat = tuple[int, ...]
# Scoring is most of a search's time. With one 16-bit counter for each move packed into an int,
# a single addition scores a whole line. At most 20 lines need a move, so no counter overflows.
_COUNTERS = Struct(f"<{len(CODES)}H")


class Blunders(NamedTuple):
    """What a move overlooks, the worst first, so that a lesser blunder sorts before a greater."""

    misses_five: bool = False
    completes_five: bool = False
    leaves_five: bool = False
    blocks_no_four: bool = False


def heat_of(position: Position) -> Heat:
    """For each move, the total weight of the lines that need it."""
    total = sum(map(_packed_heat, position.lines))
    return _COUNTERS.unpack(total.to_bytes(_COUNTERS.size, "little"))


@cache
def _packed_heat(line: Line) -> int:
    return sum(LINE_WEIGHTS[line.bit_count()] << 16 * code for code in codes_in(line))


def feeding_moves(heat: Heat, ties: Sequence[Code] = CODES) -> list[Code]:
    """The moves that feed a line, best for Order first. Equal moves keep their order in `ties`."""
    feeding = [code for code in ties if heat[code]]
    return sorted(feeding, key=lambda code: KILL_WEIGHT * heat[code ^ 1] - FEED_WEIGHT * heat[code])


def killing_moves(position: Position, heat: Heat) -> list[Code]:
    """The moves that kill a line, and a pass if there is one, best for Chaos first."""
    killing = [code ^ 1 for code in compress(CODES, heat)]
    if position.dead_count():
        killing.append(PASS)
    return sorted(killing, key=lambda code: FEED_WEIGHT * heat[code] - KILL_WEIGHT * heat[code ^ 1])


def tension(heat: Heat) -> int:
    """How good the position looks for Order.

    Lines count for more where they cross, because one move then feeds several. They count for most
    where lines of both symbols meet, because Chaos cannot kill the one without feeding the other.
    """
    contested: int = sum(map(mul, heat[::2], heat[1::2]))
    crossing: int = sum(map(mul, heat, heat))
    return CONTEST_WEIGHT * contested + crossing + HEAT_WEIGHT * sum(heat)


def sound_moves(board: Board, role: Role, rng: Random) -> list[Move]:
    """The moves that overlook no five and no four, best first. Equal moves are shuffled."""
    position, moves = Position.of(board), board.legal_moves()
    rng.shuffle(moves)
    blunders = {move: _blunders(position, role, code_of(move)) for move in moves}
    least = min(blunders.values())
    sound = [move for move in moves if blunders[move] == least]
    after = {move: position.play(code_of(move)) for move in sound}
    sound.sort(key=lambda move: tension(heat_of(after[move])), reverse=role is Role.ORDER)
    if role is Role.ORDER:
        sound.sort(key=lambda move: after[move].threats().bit_count() < 2)
    return sound


def _blunders(position: Position, role: Role, code: Code) -> Blunders:
    threats = position.threats()
    makes_five = bool(threats >> code & 1)
    if role is Role.ORDER:
        return Blunders(misses_five=not makes_five)
    return Blunders(
        completes_five=makes_five,
        leaves_five=bool(position.play(code).threats()),
        blocks_no_four=not opposites(threats) >> code & 1,
    )
