"""Works out who was winning at each point of a game, as far as a fixed budget can prove."""

from collections.abc import Callable, Mapping
from math import inf

from order_chaos.ai.budget import Budget
from order_chaos.ai.hard import MOVE_BUDGET
from order_chaos.ai.proof import CENTRE_SHARE, Prover, Verdict
from order_chaos.board import Board
from order_chaos.coach.hint import consult
from order_chaos.game import Game, outcome_of
from order_chaos.player import Role

# In positions. It is set to keep a review to about five seconds.
TOTAL_BUDGET = 46_000

Progress = Callable[[float], None]
Verdicts = dict[int, Verdict]
"""The proven verdicts, by the number of moves played."""
Method = Callable[[Prover, Board, Role, Budget], Verdict | None]

# Each method with its budget for one board and for all. The last asks what a hint would.
PASSES: list[tuple[Method, float, float]] = [
    (Prover.solve, 250, 9_000),
    (Prover.centre_win, CENTRE_SHARE * MOVE_BUDGET, 10_000),
    (Prover.solve, 800, 13_000),
    (Prover.solve, 2_500, 16_000),
    (lambda _, board, mover, budget: consult(board, mover, budget)[1], MOVE_BUDGET, inf),
]


def judge_game(game: Game, hinted: Mapping[Board, Verdict], progress: Progress) -> Verdicts:
    """`hinted` holds what the hints that were given during the game had proved."""
    boards = [game.board_after(count) for count in range(len(game.moves) + 1)]
    verdicts = {n: hinted[b] for n, b in enumerate(boards) if b in hinted and hinted[b].winner}
    if outcome := outcome_of(boards[-1]):
        verdicts[len(game.moves)] = Verdict(outcome.winner)

    total = Budget(TOTAL_BUDGET)
    for method, for_each, for_all in PASSES:
        # One prover for all passes would save some work, but take twice the memory.
        prover, budget, waiting = Prover(), total.share(for_all), set(range(len(boards)))
        while budget.positions > 0 and (waiting := waiting - verdicts.keys()):
            count = min(waiting, key=lambda count: (_distance(count, verdicts), -count))
            waiting.remove(count)
            mover = game.player_after(count).role
            verdict = method(prover, boards[count], mover, budget.share(for_each))
            if verdict and verdict.winner:
                verdicts[count] = verdict
            _credit_winning_moves(game, verdicts)
            progress(min(1, 1 - total.positions / TOTAL_BUDGET))
    return verdicts


def _distance(count: int, verdicts: Verdicts) -> int:
    """A proof next to the start or to what is known is the likeliest, and may show a slip."""
    return min(abs(count - known) for known in (0, *verdicts))


def _credit_winning_moves(game: Game, verdicts: Verdicts) -> None:
    """A board needs no search if the move played from it is known to win."""
    for count, move in enumerate(game.moves):
        mover, after = game.player_after(count).role, verdicts.get(count + 1)
        if after and after.winner is mover:
            verdicts.setdefault(count, Verdict(mover, move))
