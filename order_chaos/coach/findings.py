"""The moves of a finished game that are worth a remark."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from order_chaos.ai.analyst import Analyst, Winners
from order_chaos.board import Board, Move
from order_chaos.coach.ideas import ideas_of
from order_chaos.coach.motifs import Idea, fours
from order_chaos.game import Game
from order_chaos.lines import opposite, threats
from order_chaos.player import Role

# In moves of Order's. A threat that takes longer is not felt as one.
PLAIN_THREAT = 3


class Slip(NamedTuple):
    """One of this side's moves, at a moment from `first` to `last`, threw away a win."""

    role: Role
    first: int
    last: int

    @property
    def is_exact(self) -> bool:
        return self.first == self.last


class Fault(Enum):
    MISSED_FIVE = auto()
    MISSED_WIN_IN_TWO = auto()
    LEFT_FOUR = auto()
    GAVE_FOUR = auto()
    ALLOWED_WIN_IN_TWO = auto()


class Oversight(NamedTuple):
    """Order missed a win in one move or two, or Chaos allowed one that it could have prevented."""

    moment: int
    fault: Fault
    better: Idea


class Passage(NamedTuple):
    """Moves that were played, from this moment on."""

    moment: int
    ideas: list[Idea]


def find_slips(game: Game, winners: Winners) -> Iterator[Slip]:
    for before, after in pairwise(sorted(winners)):
        if (role := winners[before]) is not winners[after]:
            own = [moment for moment in game.moments_of(role) if before <= moment < after]
            yield Slip(role, own[0], own[-1])


def find_oversights(game: Game, analyst: Analyst, role: Role) -> Iterator[Oversight]:
    for moment in game.moments_of(role):
        board = game.board_after(moment)
        if fault := _fault(analyst, board, role, game.moves[moment]):
            if role is Role.ORDER:
                better = analyst.advise(board, role).variation
            else:
                # A hint for Chaos may take long, and the obvious move avoids the fault as surely.
                better = (analyst.obvious_move(board, role),)
            yield Oversight(moment, fault, ideas_of(board, role, better)[0])


def _fault(analyst: Analyst, board: Board, role: Role, move: Move) -> Fault | None:
    fives = threats(board)
    if role is Role.ORDER:
        wins = analyst.quick_wins(board)
        missed = Fault.MISSED_FIVE if fives else Fault.MISSED_WIN_IN_TWO
        return missed if wins and move not in wins else None
    if fives:
        if len(fives) > 1 or opposite(move) in fives:
            return None
        # The block may make a four of its own, and then it loses as quickly.
        at_best = board.play(analyst.obvious_move(board, role))
        return None if threats(at_best) else Fault.LEFT_FOUR
    if not analyst.quick_wins(after := board.play(move)):
        return None
    at_best = board.play(analyst.obvious_move(board, role))
    if threats(after):
        return None if threats(at_best) else Fault.GAVE_FOUR
    return None if analyst.quick_wins(at_best) else Fault.ALLOWED_WIN_IN_TWO


def passage(game: Game, moment: int) -> Passage:
    mover = game.player_after(moment).role
    return Passage(moment, ideas_of(game.board_after(moment), mover, game.moves[moment:]))


def finale(game: Game, analyst: Analyst, winners: Winners) -> Passage | None:
    """The unbroken run of threats that ended in five, since Order last went astray."""
    if not game.board.has_five():
        return None
    turns, own = game.turns(), game.moments_of(Role.ORDER)
    found = None
    for moment in reversed(own):
        board, after = turns[moment].board, turns[moment + 1].board
        dawdled = moment < own[-2] and analyst.quick_wins(board)
        was_lost = winners.get(moment + 1) is Role.CHAOS
        earlier = passage(game, moment)
        if dawdled or was_lost or not _is_threat(analyst, earlier.ideas[0], after):
            break
        found = earlier
    return found


def _is_threat(analyst: Analyst, idea: Idea, after: Board) -> bool:
    if after.has_five() or threats(after):
        return bool(fours([idea]))
    return bool(analyst.moves_to_five(after, PLAIN_THREAT))
