"""Works out who was winning at each point of a game, as far as a fixed budget can prove."""

from collections.abc import Callable

from order_chaos.ai.budget import Budget
from order_chaos.ai.proof import Prover, Verdict
from order_chaos.game import Game, outcome_of

# In positions. It is set to keep a review under five seconds. More seldom finds another mistake.
TOTAL_BUDGET = 40_000
# Every board gets the first share. The larger ones go to the edges of what is still unproven,
# because a proof there can show a mistake.
SHARES = (100, 1_500, 6_000, 30_000)

Progress = Callable[[float], None]


def judge_game(game: Game, progress: Progress) -> dict[int, Verdict]:
    """The proven verdicts, by the number of moves played."""
    verdicts: dict[int, Verdict] = {}
    prover, budget = Prover(), Budget(TOTAL_BUDGET)
    for share in SHARES:
        waiting = set(range(len(game.moves) + 1)) - verdicts.keys()
        while budget.positions > 0 and (
            due := waiting if share == SHARES[0] else _edges(waiting, verdicts)
        ):
            count = max(due)
            waiting.remove(count)
            if verdict := _evident_verdict(game, count, verdicts):
                verdicts[count] = verdict
                continue
            board, mover = game.board_after(count), game.player_after(count).role
            verdict = prover.judge(board, mover, budget.share(share))
            if verdict.winner:
                verdicts[count] = verdict
            progress(min(1, 1 - budget.positions / TOTAL_BUDGET))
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
