"""Limits a search by positions rather than seconds, so that it repeats on any machine."""

from __future__ import annotations

from order_chaos.ai.position import Position

# A position takes about as long to set up as this many of its lines take to score.
TYPICAL_LINES = 50


class OutOfBudgetError(Exception):
    pass


class Budget:
    """A number of positions. One with many lines counts for more, so all grids take alike."""

    def __init__(self, positions: float, whole: Budget | None = None) -> None:
        self.positions = positions
        self._whole = whole

    def share(self, positions: float) -> Budget:
        """A part of this budget. What the part does not spend is left for the rest."""
        return Budget(min(positions, self.positions), self)

    def spend(self, position: Position) -> None:
        if self._whole:
            self._whole.spend(position)
        self.positions -= (TYPICAL_LINES + len(position.lines)) / (2 * TYPICAL_LINES)
        if self.positions < 0:
            raise OutOfBudgetError
