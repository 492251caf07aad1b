"""Works out who was winning at each point of a game, as far as a fixed budget can prove."""

from collections.abc import Callable
from dataclasses import dataclass

from order_chaos.ai import centre
from order_chaos.ai.budget import Budget
from order_chaos.ai.position import Position, move_of
from order_chaos.ai.search import Search, Status
from order_chaos.board import Move
from order_chaos.game import Game, outcome_of
from order_chaos.player import Role

# In positions. It is set to keep a review under five seconds. More seldom finds another mistake.
TOTAL_BUDGET = 40_000
# Every board gets the first share. The larger ones go to the edges of what is still unproven,
# because a proof there can show a mistake.
SHARES = (100, 1_500, 6_000, 30_000)

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Verdict:
    winner: Role
    winning_move: Move | None = None
    """Given if the winner is to move."""


def judge_game(game: Game, progress: Progress) -> dict[int, Verdict]:
    """The proven verdicts, by the number of moves played."""
    verdicts: dict[int, Verdict] = {}
    search, left = Search(Budget(0)), float(TOTAL_BUDGET)
    for share in SHARES:
        waiting = set(range(len(game.moves) + 1)) - verdicts.keys()
        while left > 0 and (due := waiting if share == SHARES[0] else _edges(waiting, verdicts)):
            count = max(due)
            waiting.remove(count)
            if verdict := _evident_verdict(game, count, verdicts):
                verdicts[count] = verdict
                continue
            for prove in (_prove_by_centre, _prove_by_search):
                search.budget = Budget(allowed := min(share, left))
                verdict = prove(game, count, search)
                left -= allowed - search.budget.positions
                if verdict:
                    verdicts[count] = verdict
                    break
            progress(min(1, 1 - left / TOTAL_BUDGET))
    return verdicts


def _edges(counts: set[int], verdicts: dict[int, Verdict]) -> set[int]:
    return {count for count in counts if count == 0 or verdicts.keys() & {count - 1, count + 1}}


def _evident_verdict(game: Game, count: int, verdicts: dict[int, Verdict]) -> Verdict | None:
    """A finished board needs no search, and nor does one from which the move played won."""
    if outcome := outcome_of(game.board_after(count)):
        return Verdict(outcome.winner)
    mover = game.player_after(count).role
    if count + 1 in verdicts and verdicts[count + 1].winner is mover:
        return Verdict(mover, game.moves[count])
    return None


def _prove_by_centre(game: Game, count: int, search: Search) -> Verdict | None:
    board = game.board_after(count)
    if game.player_after(count).role is Role.CHAOS:
        return Verdict(Role.ORDER) if centre.is_won(board, search) else None
    move = centre.winning_move(board, search)
    return Verdict(Role.ORDER, move) if move else None


def _prove_by_search(game: Game, count: int, search: Search) -> Verdict | None:
    board = game.board_after(count)
    result = search.solve(Position.of(board), game.player_after(count).role)
    if result.status is Status.UNKNOWN:
        return None
    winner = Role.ORDER if result.status is Status.WIN else Role.CHAOS
    return Verdict(winner, None if result.move is None else move_of(result.move, board))
