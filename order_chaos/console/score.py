"""The results of a run's games."""

from typing import NamedTuple

from order_chaos.ai.levels import Level
from order_chaos.player import Player, Role


class Result(NamedTuple):
    winner: Player
    level: Level


class Score:
    def __init__(self) -> None:
        self._results: list[Result] = []

    def add(self, winner: Player, level: Level) -> None:
        self._results.append(Result(winner, level))

    def take_back(self) -> None:
        self._results.pop()

    def human_wins(self) -> int:
        return sum(result.winner.is_human for result in self._results)

    def computer_wins(self) -> int:
        return len(self._results) - self.human_wins()

    def wins_as(self, role: Role) -> int:
        return sum(result.winner.role is role for result in self._results)

    def has_lost_twice_running(self, level: Level) -> bool:
        last_two = [(result.winner.is_human, result.level) for result in self._results[-2:]]
        return last_two == [(False, level)] * 2
