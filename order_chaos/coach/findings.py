"""The moves of a finished game that are worth a remark. Moments count the moves played before."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from order_chaos.ai.budget import Budget
from order_chaos.ai.hard import ranked_moves
from order_chaos.ai.position import Position, code_of, move_of, opposites
from order_chaos.ai.proof import Prover, Verdict
from order_chaos.board import Board, Move
from order_chaos.coach.hint import NEAR_MOVES, loses_within, stubborn_defence
from order_chaos.coach.verdicts import Verdicts
from order_chaos.game import Game
from order_chaos.player import Role

# In positions, for the search behind one finding.
SEARCH_BUDGET = 5_000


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


def find_slips(game: Game, verdicts: Verdicts) -> Iterator[Slip]:
    known = sorted(verdicts)
    for before, after in zip(known, known[1:], strict=False):
        role = verdicts[before].winner
        if role and verdicts[after].winner is not role:
            own = [n for n in range(before, after) if game.player_after(n).role is role]
            yield Slip(role, own[0], own[-1])


def find_oversights(game: Game) -> Iterator[Oversight]:
    for moment, move in enumerate(game.moves):
        board, role = game.board_after(moment), game.player_after(moment).role
        if fives := Position.of(board).threats():
            needed = fives if role is Role.ORDER else opposites(fives) & ~fives
            if needed and not needed >> code_of(move) & 1:
                best = ranked_moves(board, role, Random(0))[0]
                yield Oversight(role, moment, move_of(best, board))


def quick_win(board: Board) -> Move | None:
    """A short win of Order's, which teaches more than a long one."""
    win = Prover().short_win(board, Budget(SEARCH_BUDGET))
    return win.winning_move if win else None


def longer_defence(game: Game) -> tuple[int, Move, int] | None:
    """Chaos's last move that lost sooner than another: its moment, that other, and how soon."""
    prover, budget = Prover(), Budget(SEARCH_BUDGET)
    for moment, played in reversed(list(enumerate(game.moves))):
        if game.player_after(moment).role is Role.CHAOS:
            board = game.board_after(moment)
            if (within := loses_within(board, played, prover, budget)) is None:
                continue
            better = stubborn_defence(board, prover, budget, played)
            lasts = loses_within(board, better, prover, budget)
            if better != played and (lasts is None or lasts > within):
                return moment, better, within
    return None


def decisive_moment(game: Game, verdicts: Verdicts, winner: Role) -> int | None:
    """The winner's first move after which every board is won and, for Order, the five is near."""
    prover, budget, decisive = Prover(), Budget(SEARCH_BUDGET), None
    for moment in reversed(range(len(game.moves))):
        if verdicts.get(moment + 1, Verdict()).winner is not winner:
            break
        if game.player_after(moment).role is winner:
            board = game.board_after(moment)
            if winner is Role.ORDER and not prover.short_win(board, budget, NEAR_MOVES):
                break
            decisive = moment
    return decisive
