"""The moves of a finished game that are worth a remark. Moments count the moves played before."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from order_chaos.ai.analyst import Analyst, Winners
from order_chaos.board import Move
from order_chaos.game import Game
from order_chaos.lines import opposite, threats
from order_chaos.player import Role


@dataclass(frozen=True)
class Slip:
    """One of this side's moves from `first` to `last` threw away a win."""

    role: Role
    first: int
    last: int

    @property
    def is_exact(self) -> bool:
        return self.first == self.last


@dataclass(frozen=True)
class Oversight:
    """Order missed a five, or Chaos left a four unblocked."""

    role: Role
    moment: int
    better: Move


def find_slips(game: Game, winners: Winners) -> Iterator[Slip]:
    for before, after in pairwise(sorted(winners)):
        if (role := winners[before]) is not winners[after]:
            own = [m for m in range(before, after) if game.player_after(m).role is role]
            yield Slip(role, own[0], own[-1])


def find_oversights(game: Game, analyst: Analyst) -> Iterator[Oversight]:
    for moment, (board, role) in enumerate(game.turns()[:-1]):
        wins = threats(board)
        needed = wins if role is Role.ORDER else set(map(opposite, wins)) - wins
        if needed and game.moves[moment] not in needed:
            yield Oversight(role, moment, analyst.advise(board, role).move)


def longer_defence(game: Game, analyst: Analyst) -> tuple[int, int] | None:
    """Chaos's last move that lost sooner than the advice: its moment, and how soon."""
    for moment, (board, role) in reversed(list(enumerate(game.turns()[:-1]))):
        if role is Role.CHAOS:
            after = board.play(game.moves[moment])
            win = analyst.near_win(after)
            if (within := 0 if after.has_five() else win.within if win else None) is None:
                break
            lasts = analyst.advise(board, role).within
            if lasts is None or lasts > within:
                return moment, within
    return None


def decisive_moment(game: Game, analyst: Analyst, winners: Winners, winner: Role) -> int | None:
    """The winner's first move after which every board is won and, for Order, the five is near."""
    decisive = None
    for moment, (board, role) in reversed(list(enumerate(game.turns()[:-1]))):
        if winners.get(moment + 1) is not winner:
            break
        if role is winner:
            if winner is Role.ORDER and not analyst.near_win(board):
                break
            decisive = moment
    return decisive
