"""The heuristic: scores the threat of each live line, and ranks moves by what they do to it."""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from struct import Struct

from order_chaos.ai.position import CODES, PASS, Code, Needs, Position, codes_in, opposites
from order_chaos.player import Role

# By the number of moves that a line still needs. Each symbol in a line roughly triples its threat.
LINE_WEIGHTS = (0, 66, 22, 8, 3, 1)
# Feeding a line changes its weight by more than killing it does, so it counts for more.
FEED_WEIGHT, KILL_WEIGHT = 3, 2
# The parts of the tension, beside the crossing of lines, which counts once.
CONTEST_WEIGHT, HEAT_WEIGHT = 6, 15

Scores = tuple[int, ...]
"""A number for each move, by its code."""
Packed = int
"""The same numbers as 16-bit counters in one int, so that a single addition scores a whole line.
At most 20 lines need a move, so no counter overflows."""
_COUNTERS = Struct(f"<{len(CODES)}H")
_X_COUNTERS = sum(0xFFFF << 16 * code for code in CODES[::2])
# A counter cannot be negative, so every appeal is raised by this much.
NO_APPEAL = 0x4000
_NO_APPEALS = sum(NO_APPEAL << 16 * code for code in CODES)


@cache
def _line_heat(line: Needs) -> Packed:
    return sum(LINE_WEIGHTS[line.bit_count()] << 16 * code for code in codes_in(line))


def _unpack(packed: Packed) -> Scores:
    return _COUNTERS.unpack(packed.to_bytes(_COUNTERS.size, "little"))


def heat_and_appeal(position: Position) -> tuple[Scores, Scores]:
    """For each move, the weight of the lines that it feeds, and how good it looks for Order."""
    fed = sum(map(_line_heat, position.lines))
    killed = (fed & _X_COUNTERS) << 16 | fed >> 16 & _X_COUNTERS
    return _unpack(fed), _unpack(_NO_APPEALS + FEED_WEIGHT * fed - KILL_WEIGHT * killed)


def feeding_moves(position: Position, ties: Sequence[Code] = CODES) -> list[Code]:
    """The moves that feed a line, best for Order first. Equal moves keep their order in `ties`."""
    heat, appeal = heat_and_appeal(position)
    return sorted(filter(heat.__getitem__, ties), key=appeal.__getitem__, reverse=True)


def killing_moves(position: Position) -> list[Code]:
    """The moves that kill a line, and a pass if there is one, best for Chaos first."""
    heat, appeal = heat_and_appeal(position)
    killing = [code ^ 1 for code in compress(CODES, heat)]
    if position.dead_count():
        killing.append(PASS)
    return sorted(killing, key=appeal.__getitem__)


def tension(heat: Scores) -> int:
    """How good the position looks for Order.

    Lines count for more where they cross, because one move then feeds several. They count for most
    where lines of both symbols meet, because Chaos cannot kill the one without feeding the other.
    """
    contested: int = sum(map(mul, heat[::2], heat[1::2]))
    crossing: int = sum(map(mul, heat, heat))
    return CONTEST_WEIGHT * contested + crossing + HEAT_WEIGHT * sum(heat)


def tensions_after(position: Position, moves: Sequence[Code]) -> dict[Code, int]:
    """The tension that each move would leave. Only the lines through its square are rescored."""
    heats = dict.fromkeys(moves, sum(map(_line_heat, position.lines)))
    touched = sum(1 << code for code in heats)
    touched |= opposites(touched)
    for line in position.lines:
        for code in codes_in(line) if line & touched else ():
            if code in heats:
                heats[code] += _line_heat(line ^ 1 << code) - _line_heat(line)
            if code ^ 1 in heats:
                heats[code ^ 1] -= _line_heat(line)
    return {code: tension(_unpack(packed)) for code, packed in heats.items()}


def rank_moves(position: Position, role: Role, moves: Sequence[Code]) -> list[Code]:
    """Order raises the tension and Chaos lowers it. Equal moves keep their order."""
    tensions = tensions_after(position, moves)
    return sorted(moves, key=tensions.__getitem__, reverse=role is Role.ORDER)
