"""Proves who wins on a board: by a short win, by the centre, or by a search to the end."""

from collections.abc import Sequence
from typing import NamedTuple

from order_chaos.ai import centre_game
from order_chaos.ai.budget import Budget
from order_chaos.ai.position import CODES, Code, Position, move_of
from order_chaos.ai.search import Result, Search, Status
from order_chaos.ai.tactics import wins_in_two
from order_chaos.board import Board, Move
from order_chaos.player import Role

# The shares of a budget that go to a win within so many moves. The last is small, so that the rest
# of a win that it finds is found again with room to spare. Only such wins are given a count.
SHORT_WIN_SHARES = {3: 0.08, 4: 0.4, 5: 0.12}
SHORT = max(SHORT_WIN_SHARES)
# With the five this near, Chaos gives up on traps and holds out as long as it can.
NEAR = 4
# Of a move's budget, this is over twice what the centre needs in a game played from the start.
CENTRE_SHARE = 0.38


class Verdict(NamedTuple):
    """What is proven of a board. Without a winner, nothing is."""

    winner: Role | None = None
    winning_move: Move | None = None
    """Given if the winner is to move."""
    within: int | None = None
    """For a short win of Order's, the most moves that it needs."""
    is_by_centre: bool = False


class Prover:
    """Keeps what it has proved, so that a later question about a nearby board costs less."""

    def __init__(self, ties: Sequence[Code] = CODES) -> None:
        self._ties = ties
        self._search = Search(ties)

    def attack(self, board: Board, budget: Budget, *, shortens: bool = True) -> Verdict:
        """With Order to move. It `shortens` a long win with what that leaves of the budget."""
        for_centre = budget.share(CENTRE_SHARE * budget.positions)
        if win := self.short_win(board, budget) or self.centre_win(board, Role.ORDER, for_centre):
            return win
        position = Position.of(board)
        best = quicker = self._search.solve(position, Role.ORDER, budget)
        while shortens and quicker.status is Status.WIN:
            best = quicker
            quicker = self._search.solve(position, Role.ORDER, budget, best.within - 1)
        return _verdict(best, board, Role.ORDER)

    def defend(
        self, board: Board, defences: Sequence[Code], budget: Budget
    ) -> tuple[Move | None, Verdict]:
        """The first defence that is not refuted, if any. They must hold all that might work."""
        if win := self.centre_win(board, Role.CHAOS, budget.share(CENTRE_SHARE * budget.positions)):
            return None, win
        result = self._search.solve(Position.of(board), Role.CHAOS, budget, defences=defences)
        unrefuted = None if result.move is None else move_of(result.move, board)
        return unrefuted, _verdict(result, board, Role.CHAOS)

    def solve(self, board: Board, mover: Role, budget: Budget) -> Verdict:
        """Search to the end of the game."""
        return _verdict(self._search.solve(Position.of(board), mover, budget), board, mover)

    def centre_win(self, board: Board, mover: Role, budget: Budget) -> Verdict | None:
        if mover is Role.CHAOS:
            is_won = centre_game.is_won(board, self._search, budget)
            return Verdict(Role.ORDER, is_by_centre=True) if is_won else None
        move = centre_game.winning_move(board, self._search, budget)
        return Verdict(Role.ORDER, move, is_by_centre=True) if move else None

    def short_win(self, board: Board, budget: Budget, within: int = SHORT) -> Verdict | None:
        """With Order to move, the quickest win that is found within this many moves."""
        position = Position.of(board)
        threats = position.threats()
        if wins := threats or wins_in_two(position):
            code = next(code for code in self._ties if wins >> code & 1)
            return Verdict(Role.ORDER, move_of(code, board), within=1 if threats else 2)
        whole = budget.positions
        for moves in range(3, within + 1):
            share = budget.share(SHORT_WIN_SHARES[moves] * whole)
            result = self._search.solve(position, Role.ORDER, share, moves)
            if result.move is not None:
                return Verdict(Role.ORDER, move_of(result.move, board), within=moves)
        return None

    def short_loss(self, board: Board, budget: Budget) -> Verdict | None:
        """With Chaos to move, a short win of Order's. Its count includes the move just played."""
        position, whole = Position.of(board), budget.positions
        for moves in range(2, SHORT + 1):
            share = budget.share(SHORT_WIN_SHARES[max(moves, 3)] * whole)
            if self._search.solve(position, Role.CHAOS, share, moves - 1).status is Status.WIN:
                return Verdict(Role.ORDER, within=moves)
        return None

    def longest_defence(
        self, board: Board, defences: Sequence[Code], budget: Budget, within: int = SHORT
    ) -> Move:
        """Of these sound moves of Chaos's, the first of those that are found to last longest."""
        position, best = Position.of(board), defences[0]
        for moves in range(3, within + 1):
            result = self._search.solve(position, Role.CHAOS, budget, moves, defences)
            if result.status is not Status.NO_WIN or result.move is None:
                break
            best = result.move
        return move_of(best, board)


def _verdict(result: Result, board: Board, mover: Role) -> Verdict:
    """Reads the result of a search to the end of the game."""
    winner = {Status.WIN: Role.ORDER, Status.NO_WIN: Role.CHAOS}.get(result.status)
    if winner is mover and result.move is not None:
        return Verdict(winner, move_of(result.move, board))
    return Verdict(winner)
