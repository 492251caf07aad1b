"""The proof search: whether Order can force a line. What it cannot settle, it calls unknown."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from order_chaos.ai.budget import Budget, OutOfBudgetError
from order_chaos.ai.heuristic import feeding_moves, killing_moves
from order_chaos.ai.pairing import has_pairing
from order_chaos.ai.position import ALL_MOVES, CODES, PASS, Code, MoveSet, Position, opposites
from order_chaos.player import Role

# Each round repeats the one before, so large steps waste less.
EFFORT_GROWTH = 6


class Status(Enum):
    WIN = auto()
    """Order forces a line within the moves allowed."""
    NO_WIN = auto()
    """Every try of Order's fails. That proves a win for Chaos only if `within` was endless."""
    UNKNOWN = auto()


class Result(NamedTuple):
    status: Status
    move: Code | None = None
    """The mover's best: one that wins, or for Chaos one that withstood the last whole round."""
    within: int = 0
    """For a win: the most moves that Order needs."""
    zone: MoveSet = 0
    """For a win: the moves that its lines need, or all moves if Chaos loses by having to move."""


NO_WIN = Result(Status.NO_WIN)
UNKNOWN = Result(Status.UNKNOWN)


class Search:
    """Searches for a win by Order `within` so many moves of its own.

    `effort` sets the width: Order's n-th best move is tried only if the effort is at least n, and
    passes on 1/n of it. So natural lines are followed to the end of the game before odd ones are
    looked at. Chaos always gets every defence, which is why a win is a proof at any effort.

    A search within so many moves drops the lines that need more, and so may hand Chaos a pass that
    it does not have. It misses the wins in which Chaos loses by having to move, so its `NO_WIN`
    proves nothing.
    """

    def __init__(self, ties: Sequence[Code] = CODES) -> None:
        self._budget = Budget(0)
        self._ties = ties
        self._results: dict[tuple[Position, float], tuple[Result, float]] = {}
        self._tries: dict[Position, list[Code]] = {}

    def solve(
        self,
        position: Position,
        mover: Role,
        budget: Budget,
        within: float = inf,
        defences: Sequence[Code] = (),
    ) -> Result:
        """Widen the search until it has an answer or the budget is spent.

        If Chaos is to move, `defences` may give the only moves that it is to try, in their order.
        """
        self._budget = budget
        if mover is Role.CHAOS and within == inf and not defences:
            # The search would stop at the first move that it cannot refute, and never see these.
            defences = [m for m in killing_moves(position) if has_pairing(position.play(m))]
        result, effort = UNKNOWN, 1
        with suppress(OutOfBudgetError):
            while result.status is Status.UNKNOWN:
                if mover is Role.ORDER:
                    result = self._order_to_move(position, within, effort)
                else:
                    result = self._chaos_to_move(position, within, effort, defences)
                effort *= EFFORT_GROWTH
        return result

    def _order_to_move(self, position: Position, within: float, effort: float) -> Result:
        if threats := position.threats():
            move = next(code for code in self._ties if threats >> code & 1)
            return Result(Status.WIN, move, within=1, zone=1 << move)
        if within < 2:
            return NO_WIN
        if within < inf:
            position = position.within(within)

        result, effort_spent = self._results.get((position, within), (UNKNOWN, 0))
        if result.status is Status.UNKNOWN and effort_spent < effort:
            result = self._try_order_moves(position, within, effort)
            self._results[position, within] = result, effort
        return result

    def _try_order_moves(self, position: Position, within: float, effort: float) -> Result:
        self._budget.spend(position)
        if position not in self._tries:
            hopeless = has_pairing(position)
            self._tries[position] = [] if hopeless else feeding_moves(position, self._ties)
        moves = self._tries[position]
        # Two passes cancel, and a win that needs a pass is left to a search to the end.
        if moves and within == inf and position.dead_count() % 2:
            moves = [*moves, PASS]

        failure = NO_WIN
        for rank, move in enumerate(moves, start=1):
            if rank > effort:
                return UNKNOWN
            reply = self._chaos_to_move(position.play(move), within - 1, effort / rank)
            if reply.status is Status.WIN:
                return Result(Status.WIN, move, reply.within + 1, reply.zone | 1 << move)
            if reply.status is Status.UNKNOWN:
                failure = UNKNOWN
        return failure

    def _chaos_to_move(
        self, position: Position, within: float, effort: float, defences: Sequence[Code] = ()
    ) -> Result:
        """A win that made no use of Chaos's move also beats every move that spares its lines.

        So each such win narrows the `hopes` that are left to try. A threat is the shortest one.
        """
        zone, longest, hopes = position.threats(), 1, ALL_MOVES
        if zone.bit_count() > 1:
            return Result(Status.WIN, within=1, zone=zone)
        if zone:
            hopes = opposites(zone)
            moves = [hopes.bit_length() - 1]
        else:
            self._budget.spend(position)
            moves = list(defences) or killing_moves(position)
        if not moves:
            return NO_WIN

        for move in moves:
            if not hopes >> move & 1:
                continue
            reply = self._order_to_move(position.play(move), within, effort)
            if reply.status is not Status.WIN:
                return Result(reply.status, move)
            longest, zone = max(longest, reply.within), zone | reply.zone
            if _feeds_zone(position, move, reply.zone):
                zone |= 1 << move
            else:
                hopes &= opposites(reply.zone)
        return Result(Status.WIN, None, longest, ALL_MOVES if hopes == ALL_MOVES else zone)


def _feeds_zone(position: Position, move: Code, zone: MoveSet) -> bool:
    """Whether the move shortens a line that then lies inside the zone."""
    bit = 1 << move
    outside = ~(zone | bit)
    return any(line & bit and not line & outside for line in position.lines)
