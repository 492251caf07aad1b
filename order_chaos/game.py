"""One game: whose turn it is, the moves so far, and how it ended."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from order_chaos.board import Board, IllegalMoveError, Move, Symbol
from order_chaos.player import Player, Role


class Ending(Enum):
    FIVE = auto()
    FULL_BOARD = auto()
    RESIGNATION = auto()


@dataclass(frozen=True)
class Outcome:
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

    @property
    def to_move(self) -> Player:
        return self.player_after(len(self.moves))

    @property
    def lone_human(self) -> Player | None:
        """The computer's opponent, or None if two people play."""
        humans = [player for player in self.players if player.is_human]
        return humans[0] if len(humans) == 1 else None

    def player_after(self, moment: int) -> Player:
        return self.players[moment % 2]

    def player_of(self, role: Role) -> Player:
        return next(player for player in self.players if player.role is role)

    def board_after(self, moment: int) -> Board:
        return reduce(Board.play, self.moves[:moment], Board.empty(self.board.size))

    def turns(self) -> list[Turn]:
        """One for each moment, the last included."""
        boards = accumulate(self.moves, Board.play, initial=Board.empty(self.board.size))
        return [Turn(board, self.player_after(moment).role) for moment, board in enumerate(boards)]

    def play(self, move: Move) -> None:
        if self.outcome:
            raise IllegalMoveError("the game is already over")
        self.board = self.board.play(move)
        self.moves.append(move)
        self.outcome = outcome_of(self.board)

    def resign(self) -> None:
        self.outcome = Outcome(self.to_move.role.opponent, Ending.RESIGNATION)

    def undo(self) -> list[Move]:
        """Take back a resignation, a `finish`, or the last human move and any answer to it.

        Returns the moves taken back.
        """
        played = self.board_after(len(self.moves))
        if self.outcome and not outcome_of(played):
            self.rewind(len(self.moves))
            return []
        for moment in reversed(range(len(self.moves))):
            if self.player_after(moment).is_human:
                return self.rewind(moment)
        return []

    def rewind(self, moment: int) -> list[Move]:
        """Reopen the game after this many of its moves. Returns the moves taken back."""
        self.moves, taken_back = self.moves[:moment], self.moves[moment:]
        self.board, self.outcome = self.board_after(moment), None
        return taken_back

    def finish(self) -> None:
        """Fill a board on which no five is possible. The filling is nobody's move."""
        if self.board.is_five_possible():
            raise IllegalMoveError("a line of five is still possible")
        for square in self.board.empty_squares():
            self.board = self.board.play(Move(square, Symbol.X if sum(square) % 2 else Symbol.O))
        self.outcome = outcome_of(self.board)
