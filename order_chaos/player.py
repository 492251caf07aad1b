"""The two sides, and who plays them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


class Role(Enum):
    """Order wants five alike in a line. Chaos wants a full board without one."""

    ORDER = "order"
    CHAOS = "chaos"

    def __str__(self) -> str:
        return self.value.capitalize()

    @property
    def opponent(self) -> Role:
        return Role.CHAOS if self is Role.ORDER else Role.ORDER


@dataclass(frozen=True)
class Player:
    role: Role
    is_human: bool
