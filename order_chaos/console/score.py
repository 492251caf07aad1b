"""The results of a run's games."""

from typing import NamedTuple

from order_chaos.ai.levels import Level
from order_chaos.player import Player, Role


class Win(NamedTuple):
    winner: Player
    level: Level


class Score:
    def __init__(self) -> None:
        self._wins: list[Win] = []

    def add(self, winner: Player, level: Level) -> None:
        self._wins.append(Win(winner, level))

    def take_back(self) -> None:
        self._wins.pop()

    def human_wins(self) -> int:
        return sum(win.winner.is_human for win in self._wins)

    def computer_wins(self) -> int:
        return len(self._wins) - self.human_wins()

    def wins_as(self, role: Role) -> int:
        return sum(win.winner.role is role for win in self._wins)

    def has_lost_twice_running(self, level: Level) -> bool:
        last_two = [(win.winner.is_human, win.level) for win in self._wins[-2:]]
        return last_two == [(False, level)] * 2
