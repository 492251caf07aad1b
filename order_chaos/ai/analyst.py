"""The coach's one door to the engine. Boards and roles go in; winners and moves come out."""

from collections.abc import Sequence
from random import Random

from order_chaos.ai import hard, levels, survey
from order_chaos.ai.advice import VARIATION_BUDGET, Advice, advice_for
from order_chaos.ai.budget import Budget
from order_chaos.ai.position import CODES, Position, move_of
from order_chaos.ai.proof import NEAR, Prover, Verdict
from order_chaos.ai.survey import Progress, Winners
from order_chaos.ai.tactics import wins_in_two
from order_chaos.board import Board, Move
from order_chaos.game import Turn, outcome_of
from order_chaos.player import Role

__all__ = ["Advice", "Analyst", "Progress", "Winners"]

# In positions, for the look that is taken at each of a Chaos player's turns. It must not be felt.
GLANCE_BUDGET = 200
# For judging a given move. If that fails, the advice is asked as well.
TRIAL_BUDGET = 0.6 * hard.MOVE_BUDGET
# For all the moves of a decided game. It is far more than the proof that decided it.
PLAY_OUT_BUDGET = 4 * hard.MOVE_BUDGET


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
            self._advice[turn] = advice_for(board, role, move, verdict, budget)
        return self._advice[turn]

    def assess(self, board: Board, role: Role, move: Move) -> Advice:
        """What is proven of a given move."""
        advice, after = self._advice.get(Turn(board, role)), board.play(move)
        if advice and advice.move == move and advice.winner is role:
            return advice
        prover, budget = Prover(), Budget(TRIAL_BUDGET)
        if outcome := outcome_of(after):
            verdict = Verdict(outcome.winner, within=1 if after.has_five() else None)
        elif role is Role.CHAOS:
            verdict = prover.attack(after, budget)
        else:
            verdict = prover.short_loss(after, budget) or prover.defend(after, (), budget)[1]
        if verdict.winner:
            self._winners[Turn(after, role.opponent)] = verdict.winner
            return advice_for(board, role, move, verdict, Budget(hard.MOVE_BUDGET))
        advice = self.advise(board, role)
        if advice.move == move:
            return advice
        return Advice((move,), None if advice.winner is role else advice.winner)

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

    def is_decided(self, turns: Sequence[Turn]) -> bool:
        """Whether Chaos's win is known already, or seen at a glance."""
        if winner := Prover().solve(*turns[-1], Budget(GLANCE_BUDGET)).winner:
            self._winners[turns[-1]] = winner
        return self.winners(turns).get(len(turns) - 1) is Role.CHAOS

    def play_out(self, turns: Sequence[Turn]) -> list[Move] | None:
        """The rest of a game that Chaos is proven to win. Order tries, and Chaos plays by proof."""
        board, mover = turns[-1]
        if not self.is_decided(turns) and self.advise(board, mover).winner is not Role.CHAOS:
            return None
        prover, budget, moves = Prover(), Budget(PLAY_OUT_BUDGET), []
        while not outcome_of(board):
            advice = self._advice.get(Turn(board, mover))
            if mover is Role.ORDER:
                moves.append(self.obvious_move(board, mover))
            elif advice and advice.winner is mover:
                moves.append(advice.move)
            elif move := prover.solve(board, mover, budget).winning_move:
                moves.append(move)
            else:
                return None
            board, mover = board.play(moves[-1]), mover.opponent
        return moves

    @staticmethod
    def obvious_move(board: Board, role: Role) -> Move:
        """The sound move that looks best, with no search."""
        return move_of(hard.ranked_moves(board, role, Random(board.cells))[0], board)

    @staticmethod
    def quick_wins(board: Board) -> list[Move]:
        """With Order to move, all that make five, or else all that force it with the next move."""
        position = Position.of(board)
        wins = position.threats() or wins_in_two(position)
        return [move_of(code, board) for code in CODES if wins >> code & 1]

    @staticmethod
    def moves_to_five(board: Board, within: int = NEAR) -> int | None:
        """With Order to move, the count of a short win that a brief search finds."""
        if board.has_five():
            return 0
        win = _brief_win(board, within)
        return win.within if win else None

    @staticmethod
    def near_win(board: Board) -> Advice | None:
        """The same win with its variation, which takes more searches."""
        win = _brief_win(board, NEAR)
        if not (win and win.winning_move):
            return None
        return advice_for(board, Role.ORDER, win.winning_move, win, Budget(hard.MOVE_BUDGET))

    def _remember(self, board: Board, role: Role, move: Move, verdict: Verdict) -> None:
        if verdict.winner:
            for turn in (Turn(board, role), Turn(board.play(move), role.opponent)):
                self._winners[turn] = verdict.winner


def _brief_win(board: Board, within: int) -> Verdict | None:
    return Prover().short_win(board, Budget(VARIATION_BUDGET), within)
