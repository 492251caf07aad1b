"""The heuristic: scores the threat of each live line, and moves by what they do to it."""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from struct import Struct

from order_chaos.ai.position import CODES, PASS, Position, codes_in

# By the number of moves that a line still needs. Each symbol in a line roughly triples its threat.
LINE_WEIGHTS = (0, 66, 22, 8, 3, 1)

Heat = tuple[int, ...]
# Scoring is most of a search's time. With one 16-bit counter for each move packed into an int,
# a single addition scores a whole line. At most 20 lines need a move, so no counter overflows.
_COUNTERS = Struct(f"<{len(CODES)}H")


def heat_of(position: Position) -> Heat:
    """For each move, the total weight of the lines that need it."""
    total = sum(map(_packed_heat, position.lines))
    return _COUNTERS.unpack(total.to_bytes(_COUNTERS.size, "little"))


@cache
def _packed_heat(line: int) -> int:
    return sum(LINE_WEIGHTS[line.bit_count()] << 16 * code for code in codes_in(line))


def order_moves(heat: Heat, ties: Sequence[int] = CODES) -> list[int]:
    """Order's moves that feed a line, best first. Equal moves keep their order in `ties`.

    Feeding a line changes its weight by more than killing it does, so it counts for more.
    """
    feeding = [code for code in ties if heat[code]]
    return sorted(feeding, key=lambda code: 2 * heat[code ^ 1] - 3 * heat[code])


def chaos_moves(position: Position, heat: Heat) -> list[int]:
    """Chaos's moves that kill a line, and a pass if there is one, best first."""
    killing = [code ^ 1 for code in compress(CODES, heat)]
    if position.dead_count():
        killing.append(PASS)
    return sorted(killing, key=lambda code: 3 * heat[code] - 2 * heat[code ^ 1])


def tension(heat: Heat) -> int:
    """How good the position looks for Order.

    Lines count for more where they cross, because one move then feeds several. They count for most
    where lines of both symbols meet, because Chaos cannot kill the one without feeding the other.
    """
    contested: int = sum(map(mul, heat[::2], heat[1::2]))
    crossing: int = sum(map(mul, heat, heat))
    return 6 * contested + crossing + 15 * sum(heat)
