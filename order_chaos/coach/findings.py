"""The moves of a finished game that are worth a remark."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from order_chaos.ai.analyst import Analyst, Winners
from order_chaos.board import Board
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


class Oversight(NamedTuple):
    """Order missed a win `within` one move or two, or Chaos left a four unblocked."""

    moment: int
    within: int
    better: Idea


class Passage(NamedTuple):
    """Moves that were played, from this moment on."""

    moment: int
    ideas: list[Idea]


def find_slips(game: Game, winners: Winners) -> Iterator[Slip]:
    for before, after in pairwise(sorted(winners)):
        if (role := winners[before]) is not winners[after]:
            own = [m for m in range(before, after) if game.player_after(m).role is role]
            yield Slip(role, own[0], own[-1])


def find_oversights(game: Game, analyst: Analyst, role: Role) -> Iterator[Oversight]:
    for moment, (board, mover) in enumerate(game.turns()[:-1]):
        if mover is role:
            fives = threats(board)
            blocks = set(map(opposite, fives)) if len(fives) == 1 else set()
            needed = analyst.quick_wins(board) if role is Role.ORDER else blocks
            if needed and game.moves[moment] not in needed:
                better = ideas_of(board, role, analyst.advise(board, role).variation)[0]
                yield Oversight(moment, 1 if fives else 2, better)


def passage(game: Game, moment: int) -> Passage:
    mover = game.player_after(moment).role
    return Passage(moment, ideas_of(game.board_after(moment), mover, game.moves[moment:]))


def finale(game: Game, analyst: Analyst, winners: Winners) -> Passage | None:
    """The unbroken run of threats that ended in five, since Order last went astray."""
    if not game.board.has_five():
        return None
    turns = game.turns()
    own = [moment for moment, turn in enumerate(turns[:-1]) if turn.mover is Role.ORDER]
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
