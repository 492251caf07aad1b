"""Decides who is proven to win on a board: by a short win, by the centre, or by a long search."""

from collections.abc import Sequence
from dataclasses import dataclass

from order_chaos.ai import centre
from order_chaos.ai.budget import Budget
from order_chaos.ai.heuristic import killing_moves
from order_chaos.ai.pairing import has_pairing
from order_chaos.ai.position import CODES, Code, Position, move_of
from order_chaos.ai.search import Search, Status
from order_chaos.ai.tactics import wins_in_two
from order_chaos.board import Board, Move
from order_chaos.player import Role

# The shares of a budget that go to a win in so many moves. The last is small, so that the rest of
# a win that it finds is found again with room to spare. Only such wins are given a count.
SHORT_WIN_SHARES = {3: 0.08, 4: 0.4, 5: 0.12}
MOST_COUNTED = max(SHORT_WIN_SHARES)
# Of a move's budget, this is over twice what the centre needs in a game played from the start.
CENTRE_SHARE = 0.38


@dataclass(frozen=True)
class Verdict:
    """What is proven of a board. Without a winner, nothing is."""

    winner: Role | None = None
    move: Move | None = None
    """The mover's winning move, or a move of Chaos's that withstood the search."""
    within: int | None = None
    """For a short win of Order's, the most moves that it needs."""
    is_by_centre: bool = False


class Prover:
    """Keeps what it has proved, so that a later question about a nearby board costs less."""

    def __init__(self, ties: Sequence[Code] = CODES) -> None:
        self._ties = ties
        self._search = Search(ties)

    def judge(
        self, board: Board, mover: Role, budget: Budget, defences: Sequence[Code] = ()
    ) -> Verdict:
        """Chaos tries only its `defences`, if given, so they must hold all that might work."""
        for_centre = budget.share(CENTRE_SHARE * budget.positions)
        return (
            (mover is Role.ORDER and self.short_win(board, budget))
            or self.centre_win(board, mover, for_centre)
            or self.solve(board, mover, budget, defences, shorten=mover is Role.ORDER)
        )

    def centre_win(self, board: Board, mover: Role, budget: Budget) -> Verdict | None:
        if mover is Role.CHAOS:
            is_won = centre.is_won(board, self._search, budget)
            return Verdict(Role.ORDER, is_by_centre=True) if is_won else None
        move = centre.winning_move(board, self._search, budget)
        return Verdict(Role.ORDER, move, is_by_centre=True) if move else None

    def solve(
        self,
        board: Board,
        mover: Role,
        budget: Budget,
        defences: Sequence[Code] = (),
        *,
        shorten: bool = False,
    ) -> Verdict:
        """Search to the end of the game. To `shorten` is to spend the rest on a quicker win."""
        position = Position.of(board)
        if mover is Role.CHAOS and not defences:
            # The search would stop at the first move that it cannot refute, and never see these.
            defences = [
                move for move in killing_moves(position) if has_pairing(position.play(move))
            ]
        best = quicker = self._search.solve(position, mover, budget, defences=defences)
        while shorten and quicker.status is Status.WIN:
            best, quicker = quicker, self._search.solve(position, mover, budget, quicker.length - 1)
        winner = {Status.WIN: Role.ORDER, Status.NO_WIN: Role.CHAOS}.get(best.status)
        return Verdict(winner, None if best.move is None else move_of(best.move, board))

    def short_win(self, board: Board, budget: Budget, most: int = MOST_COUNTED) -> Verdict | None:
        """With Order to move, the quickest win that is found of at most this many moves."""
        position = Position.of(board)
        fives = position.threats()
        if wins := fives or wins_in_two(position):
            moves = (move for move in self._ties if wins >> move & 1)
            return Verdict(Role.ORDER, move_of(next(moves), board), within=1 if fives else 2)
        whole = budget.positions
        for limit in range(3, most + 1):
            share = budget.share(SHORT_WIN_SHARES[limit] * whole)
            result = self._search.solve(position, Role.ORDER, share, limit)
            if result.move is not None:
                return Verdict(Role.ORDER, move_of(result.move, board), within=limit)
        return None

    def longest_defence(
        self, board: Board, defences: Sequence[Code], budget: Budget, most: int = MOST_COUNTED
    ) -> Move:
        """Of these sound moves of Chaos's, the first of those that are found to last longest."""
        position, best = Position.of(board), defences[0]
        for limit in range(3, most + 1):
            result = self._search.solve(position, Role.CHAOS, budget, limit, defences)
            if result.status is not Status.NO_WIN or result.move is None:
                break
            best = result.move
        return move_of(best, board)
