"""One game: whose turn it is, the moves so far, and how it ended."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from order_chaos.board import Board, IllegalMoveError, Move
from order_chaos.player import Player, Role


class Ending(Enum):
    FIVE = auto()
    FULL_BOARD = auto()
    RESIGNATION = auto()


class Outcome(NamedTuple):
    winner: Role
    ending: Ending


class Turn(NamedTuple):
    board: Board
    mover: Role


def outcome_of(board: Board) -> Outcome | None:
    """Five alike win for Order whoever placed the last, even on the last empty square."""
    if board.has_five():
        return Outcome(Role.ORDER, Ending.FIVE)
    if board.is_full():
        return Outcome(Role.CHAOS, Ending.FULL_BOARD)
    return None


class Game:
    """A game is its grid size, its players in the order they move, and its moves.

    A *moment* is the number of moves that have been played.
    """

    def __init__(self, size: int, first: Player, second: Player) -> None:
        self.players = (first, second)
        self.board = Board.empty(size)
        self.moves: list[Move] = []
        self.outcome: Outcome | None = None
        self.finished_at: int | None = None
        """The moment from which `finish`, and not the players, chose the moves."""
        self.is_second_try = False

    @property
    def to_move(self) -> Player:
        return self.player_after(len(self.moves))

    @property
    def lone_human(self) -> Player | None:
        """The computer's opponent, or None if two people play."""
        humans = [player for player in self.players if player.is_human]
        return humans[0] if len(humans) == 1 else None

    @property
    def chosen_moves(self) -> list[Move]:
        """Those that the players chose, without any that `finish` added."""
        return self.moves[: self.finished_at]

    @property
    def was_resigned(self) -> bool:
        return self.outcome is not None and self.outcome.ending is Ending.RESIGNATION

    def player_after(self, moment: int) -> Player:
        return self.players[moment % 2]

    def player_of(self, role: Role) -> Player:
        return next(player for player in self.players if player.role is role)

    def moments_of(self, role: Role) -> list[int]:
        """Those at which this side chose a move."""
        chosen = range(len(self.chosen_moves))
        return [moment for moment in chosen if self.player_after(moment).role is role]

    def board_after(self, moment: int) -> Board:
        return reduce(Board.play, self.moves[:moment], Board.empty(self.board.size))

    def turns(self) -> list[Turn]:
        """One for each moment that the players reached, the last included."""
        boards = accumulate(self.chosen_moves, Board.play, initial=Board.empty(self.board.size))
        return [Turn(board, self.player_after(moment).role) for moment, board in enumerate(boards)]

    def play(self, move: Move) -> None:
        if self.outcome:
            raise IllegalMoveError("the game is already over")
        self.board = self.board.play(move)
        self.moves.append(move)
        self.outcome = outcome_of(self.board)

    def resign(self) -> None:
        self.outcome = Outcome(self.to_move.role.opponent, Ending.RESIGNATION)

    def finish(self, rest: Iterable[Move]) -> None:
        """Play the rest of a game that is decided."""
        self.finished_at = len(self.moves)
        for move in rest:
            self.play(move)

    def undo(self) -> list[Move]:
        """Take back a resignation, a `finish`, or the last human move and any answer to it.

        Returns the players' moves that were taken back.
        """
        if self.finished_at is not None or self.was_resigned:
            return self.rewind(len(self.chosen_moves))
        for moment in reversed(range(len(self.moves))):
            if self.player_after(moment).is_human:
                return self.rewind(moment)
        return []

    def rewind(self, moment: int) -> list[Move]:
        """Go on after this many moves. Returns the players' moves that were taken back."""
        if self.outcome and moment != self.finished_at:
            self.is_second_try = True
        self.moves, taken_back = self.moves[:moment], self.chosen_moves[moment:]
        self.board, self.outcome, self.finished_at = self.board_after(moment), None, None
        return taken_back
