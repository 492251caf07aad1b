"""The results of a run's games."""

from order_chaos.ai.levels import Level
from order_chaos.player import Player, Role


class Score:
    def __init__(self) -> None:
        self._wins: list[tuple[Player, Level]] = []

    def add(self, winner: Player, level: Level) -> None:
        self._wins.append((winner, level))

    def take_back(self) -> None:
        self._wins.pop()

    def human_wins(self) -> int:
        return sum(winner.is_human for winner, _ in self._wins)

    def computer_wins(self) -> int:
        return len(self._wins) - self.human_wins()

    def wins_as(self, role: Role) -> int:
        return sum(winner.role is role for winner, _ in self._wins)

    def has_lost_twice_running(self, level: Level) -> bool:
        losses = [played_at for winner, played_at in self._wins[-2:] if not winner.is_human]
        return losses == [level, level]
