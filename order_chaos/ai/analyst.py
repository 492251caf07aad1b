"""The coach's one door to the engine. Boards and roles go in; winners and moves come out."""

from collections.abc import Sequence
from random import Random

from order_chaos.ai import hard, levels, survey, trial
from order_chaos.ai.advice import VARIATION_BUDGET, Advice, advice_for
from order_chaos.ai.budget import Budget
from order_chaos.ai.position import PASS, Position, move_of, passes
from order_chaos.ai.proof import NEAR, Prover, Verdict
from order_chaos.ai.survey import Winners
from order_chaos.ai.tactics import wins_in_two
from order_chaos.board import Board, Move
from order_chaos.game import Turn, outcome_of
from order_chaos.player import Role

__all__ = ["Advice", "Analyst", "Winners"]

# In positions, for the look that is taken at each of a Chaos player's turns. It must not be felt.
GLANCE_BUDGET = 200
# For all the moves of a decided game. It is far more than the proof that decided it.
PLAY_OUT_BUDGET = 4 * hard.MOVE_BUDGET


class Analyst:
    """Serves one game, and remembers every winner that is proven during it."""

    def __init__(self) -> None:
        self._advice: dict[Turn, Advice] = {}
        self._winners: dict[Turn, Role] = {}
        self._spare_wins: dict[Turn, Move] = {}
        """Moves that a survey or a refutation proved to win, for a hint that finds none itself."""

    def choose_move(self, board: Board, role: Role, level: levels.Level, rng: Random) -> Move:
        move, verdict = levels.choose(board, role, level, rng)
        self._remember(Turn(board, role), verdict.winner)
        self._remember(Turn(board.play(move), role.opponent), verdict.winner)
        return move

    def advise(self, board: Board, role: Role) -> Advice:
        """The move at full strength. If that is no proven win, a known win takes its place."""
        turn = Turn(board, role)
        if turn not in self._advice:
            move, verdict, was_lost, refuted_spoiler = trial.choose(board, role)
            if was_lost or verdict.winner is role:
                self._remember(turn, verdict.winner)
            self._remember(Turn(board.play(move), role.opponent), verdict.winner)
            advice = advice_for(board, role, move, verdict)
            self._advice[turn] = advice._replace(
                is_best=True, was_lost=was_lost, refuted_spoiler=refuted_spoiler
            )
        # It looks each time, for the proof may come after a first hint.
        win = self._known_winning_move(board, role) or self._spare_wins.get(turn)
        if win and self._advice[turn].winner is not role:
            self._remember(Turn(board.play(win), role.opponent), role)
            spoiler = self._advice[turn].refuted_spoiler
            self._advice[turn] = Advice((win,), role, is_best=True, refuted_spoiler=spoiler)
        return self._advice[turn]

    def assess(self, board: Board, role: Role, move: Move) -> Advice:
        """What is proven of a given move. Unless it wins, it is set beside the advice."""
        best = self._advice.get(Turn(board, role))
        if best and best.move == move and best.winner is role:
            return best
        verdict = trial.judge(board, role, move, Budget(trial.TRIAL_BUDGET), shortens=True)
        after = Turn(board.play(move), role.opponent)
        self._remember(after, verdict.winner)
        if verdict.winning_move:
            self._spare_wins[after] = verdict.winning_move
        if verdict.winner is role:
            return advice_for(board, role, move, verdict)

        best = self.advise(board, role)
        if verdict.winner:
            refuted = advice_for(board, role, move, verdict)
            return refuted._replace(is_best=best.move == move, was_lost=best.was_lost)
        if best.move == move:
            return best
        return Advice((move,), role.opponent, was_lost=True) if best.was_lost else Advice((move,))

    def recall_loss(self, board: Board, role: Role, advice: Advice) -> Advice:
        """The advice, with any loss and refuting reply that the game has proven and it lacks.

        Wins are recalled by `advise`, for a review needs them too. A review must not recall
        losses: it would blame the move played, only because more is known about it.
        """
        after, opponent = board.play(advice.move), role.opponent
        if advice.variation[1:] or outcome_of(after):
            return advice
        reply = self._known_winning_move(after, opponent)
        known = self._winners.get(Turn(board, role)), self._winners.get(Turn(after, opponent))
        if reply is None and opponent not in known:
            return advice
        if advice.is_best:
            return advice._replace(winner=opponent, refuted_spoiler=None, recalled_reply=reply)
        variation = (advice.move, reply) if reply else (advice.move,)
        return advice._replace(variation=variation, winner=opponent)

    def winners(self, turns: Sequence[Turn]) -> Winners:
        """What is known so far of a game's turns, from the empty board on. It does not search."""
        winners: Winners = {}
        survey.learn(turns, winners, 0, Role.ORDER)
        for moment, turn in enumerate(turns):
            if winner := self._known_winner(turn):
                survey.learn(turns, winners, moment, winner)
        return winners

    def survey(self, turns: Sequence[Turn]) -> None:
        """Search for the winners of a game's turns."""
        winners = self.winners(turns)
        self._spare_wins |= survey.survey(turns, winners)
        self._winners |= {turns[moment]: winner for moment, winner in winners.items()}

    def is_decided(self, turns: Sequence[Turn]) -> bool:
        """Whether Chaos's win is known already, or seen at a glance."""
        self._remember(turns[-1], Prover().solve(*turns[-1], Budget(GLANCE_BUDGET)).winner)
        return self.winners(turns).get(len(turns) - 1) is Role.CHAOS

    def play_out(self, turns: Sequence[Turn]) -> list[Move] | None:
        """The rest of a game that Chaos is proven to win, if it fills the board with no five."""
        board, mover = turns[-1]
        if not self.is_decided(turns):
            self.advise(board, mover)
            if self._winners.get(turns[-1]) is not Role.CHAOS:
                return None
        prover, budget, moves = Prover(), Budget(PLAY_OUT_BUDGET), []
        while not outcome_of(board):
            if mover is Role.ORDER:
                move = self.obvious_move(board, mover)
            else:
                # Pairings are found greedily, so the search may not find a proven win again.
                move = (
                    self._known_winning_move(board, mover)
                    or prover.solve(board, mover, budget).winning_move
                    or hard.choose(board, mover, Random(board.cells))[0]
                )
            moves.append(move)
            board, mover = board.play(move), mover.opponent
        return None if board.has_five() else moves

    @staticmethod
    def obvious_move(board: Board, role: Role) -> Move:
        """The sound move that looks best, with no search."""
        return move_of(hard.ranked_moves(board, role, Random(board.cells))[0], board)

    @staticmethod
    def quick_wins(board: Board) -> list[Move]:
        """With Order to move, all that make five, or else all that force it with the next move."""
        position = Position.of(board)
        wins = position.threats() or wins_in_two(position)
        moves = [move_of(code, board) for code in range(PASS) if wins >> code & 1]
        return moves + passes(board) if wins >> PASS & 1 else moves

    @staticmethod
    def moves_to_five(board: Board, within: int) -> int | None:
        """With Order to move, the count of a short win that a brief search finds."""
        win = _brief_win(board, within)
        return win.within if win else None

    @staticmethod
    def near_wins(board: Board) -> list[Advice]:
        """With no four on the board: every win in two, or else that short win, played out."""
        wins = dict.fromkeys(Analyst.quick_wins(board), 2)
        if not wins and (win := _brief_win(board, NEAR)) and win.winning_move and win.within:
            wins = {win.winning_move: win.within}
        return [
            advice_for(board, Role.ORDER, move, Verdict(Role.ORDER, within=within))
            for move, within in wins.items()
        ]

    def _known_winner(self, turn: Turn) -> Role | None:
        if outcome := outcome_of(turn.board):
            return outcome.winner
        if turn in self._winners:
            return self._winners[turn]
        return turn.mover if self._known_winning_move(*turn) else None

    def _known_winning_move(self, board: Board, role: Role) -> Move | None:
        for move in board.legal_moves():
            if self._winners.get(Turn(board.play(move), role.opponent)) is role:
                return move
        return None

    def _remember(self, turn: Turn, winner: Role | None) -> None:
        if winner:
            self._winners[turn] = winner


def _brief_win(board: Board, within: int) -> Verdict | None:
    return Prover().short_win(board, Budget(VARIATION_BUDGET), within)
