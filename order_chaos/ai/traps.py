"""Estimates Chaos's chances against an Order who is sensible but fallible. It proves nothing."""

from contextlib import suppress

from order_chaos.ai.budget import Budget, OutOfBudgetError
from order_chaos.ai.heuristic import Heat, feeding_moves, heat_of, killing_moves, tension
from order_chaos.ai.position import Code, Position

# The model of Order: it plays one of its best-looking moves, each this much less often than the
# one before, and never misses a five. On the larger grids only a looser Order can be beaten at
# all, so that is the one to play against.
ORDER_WIDTH = 6
FALL_OFF = {6: 0.6, 7: 0.7, 8: 0.85, 9: 0.85}
# Chaos's own later moves: how many it weighs, and the share of effort each gets of the one before.
CHAOS_WIDTH = 4
CHAOS_FALL_OFF = 0.3
# Roughly the tension at which Chaos wins half of its games against such an Order.
EVEN_TENSION = 20_000
# Looking further will not find a move that is usefully better than this.
NEARLY_CERTAIN = 0.995
# The budget usually ends the search. The last effort ends it when there is little left to see.
EFFORTS = [2**doublings for doublings in range(20)]


def rank_traps(position: Position, moves: list[Code], size: int, budget: Budget) -> list[Code]:
    """These moves of Chaos's, those with the best chance first."""
    model = _Model(budget, FALL_OFF[size])
    with suppress(OutOfBudgetError):
        for effort in EFFORTS if len(moves) > 1 else ():
            # Rounding keeps a difference between platforms in the last digit from breaking a tie.
            chances = {m: round(model.order_to_move(position.play(m), effort), 9) for m in moves}
            moves = sorted(moves, key=chances.__getitem__, reverse=True)
            if not 0 < chances[moves[0]] < NEARLY_CERTAIN:
                break
    return moves


class _Model:
    """Averages over Order's moves, takes the best of Chaos's, and follows likely play furthest."""

    def __init__(self, budget: Budget, fall_off: float) -> None:
        self._budget = budget
        self._fall_off = fall_off
        self._glances: dict[Position, tuple[float, Heat]] = {}
        self._defences: dict[Position, list[Position]] = {}

    def order_to_move(self, position: Position, effort: float) -> float:
        chance, heat = self._glance(position)
        if effort < 1 or not heat:
            return chance
        self._budget.spend(position)
        moves = feeding_moves(heat)[:ORDER_WIDTH]
        weights = [self._fall_off**rank for rank in range(len(moves))]
        shares = [weight / sum(weights) for weight in weights]
        return sum(
            share * self._chaos_to_move(position.play(move), effort * share)
            for move, share in zip(moves, shares, strict=True)
        )

    def _chaos_to_move(self, position: Position, effort: float) -> float:
        if not position.lines:
            return 1
        if position not in self._defences:
            self._defences[position] = self._best_defences(position)
        return max(
            self.order_to_move(defence, effort * CHAOS_FALL_OFF**rank)
            for rank, defence in enumerate(self._defences[position])
        )

    def _best_defences(self, position: Position) -> list[Position]:
        if threats := position.threats():
            return [position.play((threats.bit_length() - 1) ^ 1)]
        self._budget.spend(position)
        moves = killing_moves(position, heat_of(position))[:CHAOS_WIDTH]
        return sorted(map(position.play, moves), key=lambda after: -self._glance(after)[0])

    def _glance(self, position: Position) -> tuple[float, Heat]:
        """Chaos's chance without looking ahead, and the heat if the game is still open."""
        if position not in self._glances:
            if position.threats() or not position.lines:
                return float(not position.lines), ()
            self._budget.spend(position)
            heat = heat_of(position)
            self._glances[position] = 1 / (1 + (tension(heat) / EVEN_TENSION) ** 2), heat
        return self._glances[position]
