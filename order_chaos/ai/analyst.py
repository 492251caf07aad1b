"""The coach's one door to the engine. Boards and roles go in; winners and moves come out."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from order_chaos.ai import hard, levels, survey
from order_chaos.ai.budget import Budget
from order_chaos.ai.position import CODES, Position, move_of
from order_chaos.ai.proof import NEAR, Prover, Verdict
from order_chaos.ai.survey import Progress, Winners
from order_chaos.ai.tactics import wins_in_two
from order_chaos.board import Board, Move
from order_chaos.game import Turn, outcome_of
from order_chaos.player import Role

__all__ = ["Advice", "Analyst", "Progress", "Winners"]

# In positions, for each search along a variation. They are a small part of the proof before them.
VARIATION_BUDGET = 3_000


@dataclass(frozen=True)
class Advice:
    """A move, and what is proven once it is played."""

    variation: tuple[Move, ...]
    """It starts with the move. With `within`, it meets the longest defence and ends in five."""
    winner: Role | None = None
    within: int | None = None
    """The most moves that Order needs, counting this one if it is Order's."""
    is_by_centre: bool = False

    @property
    def move(self) -> Move:
        return self.variation[0]


class Analyst:
    """Serves one game, and remembers every winner that is proven during it."""

    def __init__(self) -> None:
        self._advice: dict[Turn, Advice] = {}
        self._winners: dict[Turn, Role] = {}

    def choose_move(self, board: Board, role: Role, level: levels.Level, rng: Random) -> Move:
        move, verdict = levels.choose(board, role, level, rng)
        self._remember(board, role, move, verdict)
        return move

    def advise(self, board: Board, role: Role) -> Advice:
        """The move at full strength. It depends on nothing else, so it is the same at any time."""
        turn = Turn(board, role)
        if turn not in self._advice:
            budget = Budget(hard.MOVE_BUDGET)
            move, verdict = hard.analyse(board, role, Random(board.cells), budget)
            self._remember(board, role, move, verdict)
            self._advice[turn] = _advice(board, role, move, verdict, budget)
        return self._advice[turn]

    def winners(self, turns: Sequence[Turn]) -> Winners:
        """What is known so far of a game's turns, from the empty board on. It does not search."""
        winners: Winners = {}
        survey.learn(turns, winners, 0, Role.ORDER)
        for moment, turn in enumerate(turns):
            outcome = outcome_of(turn.board)
            if winner := outcome.winner if outcome else self._winners.get(turn):
                survey.learn(turns, winners, moment, winner)
        return winners

    def survey(self, turns: Sequence[Turn], progress: Progress) -> None:
        """Search for the winners of a game's turns."""
        winners = self.winners(turns)
        survey.survey(turns, winners, progress)
        self._winners |= {turns[moment]: winner for moment, winner in winners.items()}

    @staticmethod
    def quick_wins(board: Board) -> list[Move]:
        """With Order to move, all that make five, or else all that force it with the next move."""
        position = Position.of(board)
        wins = position.threats() or wins_in_two(position)
        return [move_of(code, board) for code in CODES if wins >> code & 1]

    @staticmethod
    def near_win(board: Board, within: int = NEAR) -> Verdict | None:
        """With Order to move, a short win that a brief search finds."""
        return Prover().short_win(board, Budget(VARIATION_BUDGET), within)

    def _remember(self, board: Board, role: Role, move: Move, verdict: Verdict) -> None:
        if verdict.winner:
            for turn in (Turn(board, role), Turn(board.play(move), role.opponent)):
                self._winners[turn] = verdict.winner


def _advice(board: Board, role: Role, move: Move, verdict: Verdict, budget: Budget) -> Advice:
    """A count is given only if the win can be played out, for otherwise it could not be kept."""
    prover, within, after = Prover(), verdict.within, board.play(move)
    if role is Role.CHAOS and after.has_five():
        return Advice((move,), Role.ORDER, within=0)
    if role is Role.CHAOS and (win := prover.short_win(after, Budget(hard.NEAR_BUDGET), NEAR)):
        within = win.within
    variation, mover, left = [move], role, within
    while left is not None and not (board := board.play(variation[-1])).has_five():
        if (mover := mover.opponent) is Role.CHAOS:
            left -= 1
            defences = hard.ranked_moves(board, mover, Random(board.cells))
            variation.append(
                prover.longest_defence(board, defences, Budget(VARIATION_BUDGET), NEAR)
            )
        elif (win := prover.short_win(board, budget, left)) and win.winning_move:
            variation.append(win.winning_move)
        else:
            left = None
    if left is None:
        return Advice((move,), verdict.winner, is_by_centre=verdict.is_by_centre)
    return Advice(tuple(variation), Role.ORDER, within)
