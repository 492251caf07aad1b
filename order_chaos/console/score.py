"""The results of a run's games."""

from order_chaos.player import Player, Role


class Score:
    def __init__(self) -> None:
        self._winners: list[Player] = []

    def add(self, winner: Player) -> None:
        self._winners.append(winner)

    def human_wins(self) -> int:
        return sum(winner.is_human for winner in self._winners)

    def computer_wins(self) -> int:
        return len(self._winners) - self.human_wins()

    def wins_as(self, role: Role) -> int:
        return sum(winner.role is role for winner in self._winners)
