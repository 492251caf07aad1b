"""Estimates Chaos's chances against an Order who is sensible but fallible. It proves nothing."""

from contextlib import suppress

from order_chaos.ai import heuristic
from order_chaos.ai.budget import Budget, OutOfBudgetError
from order_chaos.ai.position import Code, Position

# The model of Order: it never misses a five, and otherwise plays one of its best-looking moves, as
# often as this power of the move's appeal. Like a player who overlooks lines, it nearly always
# finds a move that stands out, and chooses loosely among moves that look alike. On the larger
# grids only a looser Order can be beaten at all, so that is the one to play against.
ORDER_WIDTH = 6
SHARPNESS = {6: 8, 7: 3, 8: 1, 9: 1}
# Chaos's own later moves: how many it weighs, and the share of effort each gets of the one before.
CHAOS_WIDTH = 2
CHAOS_FALL_OFF = 0.3
# Roughly the tension at which Chaos wins half of its games against such an Order.
EVEN_TENSION = 20_000
# Looking further will not find a move that is usefully better than this.
NEARLY_CERTAIN = 0.995
# The budget usually ends the search. The last effort ends it when there is little left to see.
EFFORTS = [2**doublings for doublings in range(20)]


def rank_traps(
    position: Position, moves: list[Code], size: int, budget: Budget
) -> dict[Code, float]:
    """Chaos's chance after each of these moves, the best first."""
    model, chances = _Model(budget, SHARPNESS[size]), _glances(position, moves)
    with suppress(OutOfBudgetError):
        for effort in EFFORTS if len(moves) > 1 else ():
            # Rounding keeps a difference between platforms in the last digit from breaking a tie.
            chances = {m: round(model.order_to_move(position.play(m), effort), 9) for m in moves}
            if not 0 < max(chances.values()) < NEARLY_CERTAIN:
                break
    return _best_first(chances)


class _Model:
    """Averages over Order's moves, takes the best of Chaos's, and follows likely play furthest."""

    def __init__(self, budget: Budget, sharpness: int) -> None:
        self._sharpness = sharpness
        self._budget = budget
        self._attacks: dict[Position, list[tuple[Position, float]]] = {}
        self._defences: dict[Position, dict[Code, float]] = {}

    def order_to_move(self, position: Position, effort: float) -> float:
        if position.threats() or not position.lines:
            return float(not position.lines)
        self._budget.spend(position)
        if position not in self._attacks:
            self._attacks[position] = _likely_attacks(position, self._sharpness)
        attacks = self._attacks[position]
        return sum(share * self._chaos_to_move(after, effort * share) for after, share in attacks)

    def _chaos_to_move(self, position: Position, effort: float) -> float:
        if not position.lines:
            return 1
        if position not in self._defences:
            self._budget.spend(position)
            self._defences[position] = _best_first(_glances(position, _likely_defences(position)))
        best = 0.0
        for move, glance in self._defences[position].items():
            is_worth_a_look = effort >= 1 and glance > 0
            chance = self.order_to_move(position.play(move), effort) if is_worth_a_look else glance
            best, effort = max(best, chance), effort * CHAOS_FALL_OFF
        return best


def _likely_attacks(position: Position, sharpness: int) -> list[tuple[Position, float]]:
    """The positions that Order may choose, each with the share of games in which it does."""
    _, appeal = heuristic.heat_and_appeal(position)
    moves = heuristic.feeding_moves(position)[:ORDER_WIDTH]
    weights = {move: max(1, appeal[move] - heuristic.NO_APPEAL) ** sharpness for move in moves}
    return [(position.play(move), weights[move] / sum(weights.values())) for move in moves]


def _likely_defences(position: Position) -> list[Code]:
    if threats := position.threats():
        return [(threats.bit_length() - 1) ^ 1]
    return heuristic.killing_moves(position)[:CHAOS_WIDTH]


def _glances(position: Position, moves: list[Code]) -> dict[Code, float]:
    """Chaos's chance after each move, without looking ahead."""
    near = position.within(2)
    return {
        move: 0 if near.play(move).threats() else 1 / (1 + (tension / EVEN_TENSION) ** 2)
        for move, tension in heuristic.tensions_after(position, moves).items()
    }


def _best_first(chances: dict[Code, float]) -> dict[Code, float]:
    return dict(sorted(chances.items(), key=lambda item: -item[1]))
