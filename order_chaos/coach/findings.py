"""The moves of a finished game that are worth a remark."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from order_chaos.ai.analyst import Analyst, Winners
from order_chaos.coach.ideas import WINNING_MOTIFS, Idea, fours, ideas_of
from order_chaos.game import Game
from order_chaos.lines import opposite, threats
from order_chaos.player import Role

# In moves of Order's, so that its list fits beside any board.
LONGEST_FINALE = 5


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


def tougher_defence(game: Game, analyst: Analyst) -> tuple[int, int] | None:
    """Chaos's last move that lost sooner than the advice: its moment, and how soon."""
    for moment, (board, role) in reversed(list(enumerate(game.turns()[:-1]))):
        if role is Role.CHAOS:
            played = game.moves[moment]
            if (within := analyst.moves_to_five(board.play(played))) is None:
                break
            advice = analyst.advise(board, role)
            if advice.move != played and (advice.within is None or advice.within > within):
                return moment, within
    return None


def passage(game: Game, moment: int) -> Passage:
    mover = game.player_after(moment).role
    return Passage(moment, ideas_of(game.board_after(moment), mover, game.moves[moment:]))


def finale(game: Game, analyst: Analyst) -> Passage | None:
    """The fork, chain or open four from which Order went on, by fours alone, to its five."""
    if not game.board.has_five():
        return None
    turns = game.turns()
    own = [moment for moment, turn in enumerate(turns[:-1]) if turn.mover is Role.ORDER]
    found = None
    for moment in reversed(own[-LONGEST_FINALE:]):
        is_last = moment >= own[-2]
        if not is_last and analyst.quick_wins(turns[moment].board):
            break
        earlier, after = passage(game, moment), turns[moment + 1].board
        is_forcing = after.has_five() or threats(after)
        # A plain four counts at the very end only, where Chaos left it unblocked.
        idea = earlier.ideas[0]
        if idea.motif in WINNING_MOTIFS or (is_last and fours([idea])):
            found = earlier
        if not is_forcing:
            break
    return found
