"""Finds the moment of a finished game that there is most to learn from."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from order_chaos.ai.budget import Budget
from order_chaos.ai.position import Position, code_of, move_of
from order_chaos.ai.proof import MOST_COUNTED, Verdict
from order_chaos.ai.search import Search, Status
from order_chaos.board import Move
from order_chaos.coach.verdicts import Progress, judge_game
from order_chaos.game import Game, outcome_of
from order_chaos.player import Role

# In positions, for all of Chaos's moves together, from the last one back.
DEFENCE_BUDGET = 12_000


class Lesson(Enum):
    MISTAKE = auto()
    """The move played turned a proven win into a proven loss."""
    LAST_WIN = auto()
    """The loser's last proven win. It resigned here, or no later verdict could be proved."""
    LONGER_DEFENCE = auto()
    """Chaos could have held out longer."""


@dataclass(frozen=True)
class Finding:
    lesson: Lesson
    move_count: int
    """The number of moves played before this moment."""
    better: Move
    lost_within: int = 0
    """For a defence: the moves in which Order could force five after the move played."""
    safe_for: int = 0
    """For a defence: after the better move, the search finds no win within this many moves."""


def review(game: Game, progress: Progress = lambda _: None) -> Finding | None:
    if game.outcome is None:
        raise ValueError("the game is not over")
    wins = list(_wins_in_hand(game, judge_game(game, progress)))
    loser = game.outcome.winner.opponent
    for win in wins:
        if win.lesson is Lesson.MISTAKE and game.player_after(win.move_count).is_human:
            return win
    for win in wins:
        if game.player_after(win.move_count).role is loser:
            return win
    if loser is Role.ORDER:
        return None
    return max(_longer_defences(game), key=lambda d: d.safe_for - d.lost_within, default=None)


def _wins_in_hand(game: Game, verdicts: dict[int, Verdict]) -> Iterator[Finding]:
    """Each turn on which the mover had a proven win, the last one first."""
    for count, before in sorted(verdicts.items(), reverse=True):
        if before.move:
            after = verdicts.get(count + 1)
            thrown_away = after is not None and after.winner is not before.winner
            yield Finding(Lesson.MISTAKE if thrown_away else Lesson.LAST_WIN, count, before.move)


def _longer_defences(game: Game) -> Iterator[Finding]:
    search, budget, limits = Search(), Budget(DEFENCE_BUDGET), range(1, MOST_COUNTED + 1)
    for count in reversed(range(len(game.moves) + 1)):
        board = game.board_after(count)
        if game.player_after(count).role is Role.ORDER or outcome_of(board):
            continue
        position, lost_within = Position.of(board), 0
        if count < len(game.moves) and not game.board_after(count + 1).has_five():
            played = position.play(code_of(game.moves[count]))
            wins = (
                n
                for n in limits
                if search.solve(played, Role.ORDER, budget, n).status is Status.WIN
            )
            if not (lost_within := next(wins, 0)):
                return
        for limit in range(max(lost_within, 1), limits.stop):
            result = search.solve(position, Role.CHAOS, budget, limit)
            if result.status is not Status.NO_WIN or result.move is None:
                break
            better = move_of(result.move, board)
            yield Finding(Lesson.LONGER_DEFENCE, count, better, lost_within, limit)
