"""Judges a given move, and picks a hint's move by the same test, so that the two agree."""

from random import Random
from typing import NamedTuple

from order_chaos.ai import hard
from order_chaos.ai.budget import Budget
from order_chaos.ai.heuristic import rank_moves
from order_chaos.ai.position import Position, code_of, move_of
from order_chaos.ai.proof import CENTRE_SHARE, Prover, Verdict
from order_chaos.ai.tactics import prefer, sound_moves
from order_chaos.board import SIZES, Board, Move
from order_chaos.game import outcome_of
from order_chaos.lines import lines_of, spoilt_by
from order_chaos.player import Role

# In positions: for judging one move, and for choosing a hint's move. That has room to judge two
# candidates at worst. Most refutations are quick, and so it usually judges more.
TRIAL_BUDGET = 0.6 * hard.MOVE_BUDGET
CHOICE_BUDGET = hard.MOVE_BUDGET + 2 * TRIAL_BUDGET


class Choice(NamedTuple):
    move: Move
    verdict: Verdict
    """What is proven once the move is played."""
    was_lost: bool = False
    """Whether every other move is proven to lose as well."""
    refuted_spoiler: Move | None = None


def judge(board: Board, role: Role, move: Move, budget: Budget, *, shortens: bool) -> Verdict:
    """What is proven of the board after this move. The winner does not depend on `shortens`."""
    prover, after, budget = Prover(), board.play(move), budget.share(TRIAL_BUDGET)
    if outcome := outcome_of(after):
        return Verdict(outcome.winner, within=1 if after.has_five() else None)
    if role is Role.CHAOS:
        return prover.attack(after, budget, shortens=shortens)
    return prover.short_loss(after, budget) or prover.defend(after, (), budget)[1]


def choose(board: Board, role: Role) -> Choice:
    """The tips teach Chaos to spoil the fullest line, so that move gets a trial as well."""
    choice = _by_search(board, role, Budget(CHOICE_BUDGET))
    spoiler = None if role is Role.ORDER or choice.was_lost else _best_spoiler(board)
    if spoiler is None or spoiler == choice.move:
        return choice
    verdict = judge(board, role, spoiler, Budget(TRIAL_BUDGET), shortens=False)
    is_choice_refuted = choice.verdict.winner is Role.ORDER
    is_spoiler_refuted = verdict.winner is Role.ORDER
    if verdict.winner is Role.CHAOS:
        return Choice(spoiler, verdict)
    if is_choice_refuted and not is_spoiler_refuted:
        return Choice(spoiler, verdict)
    if is_spoiler_refuted and not is_choice_refuted:
        return choice._replace(refuted_spoiler=spoiler)
    return choice


def _best_spoiler(board: Board) -> Move | None:
    """The best-looking move that spoils the fullest line, and a sound one if there is any."""
    most = max((line.filled for line in lines_of(board)), default=0)
    spoilers = [
        code_of(move)
        for move in board.legal_moves()
        if any(line.filled == most for line in spoilt_by(move, board))
    ]
    sound = sound_moves(board, Role.CHAOS, Random(board.cells))
    ranked = rank_moves(Position.of(board), Role.CHAOS, prefer(spoilers, sound.__contains__))
    return move_of(ranked[0], board) if ranked else None


def _by_search(board: Board, role: Role, budget: Budget) -> Choice:
    """The move that `hard` would play, unless it is refuted and a later candidate is not."""
    move, verdict = hard.analyse(board, role, Random(board.cells), budget.share(hard.MOVE_BUDGET))
    if not verdict.winner and role is Role.CHAOS and board.size > SIZES[0]:
        # On these grids `hard` gives this proof too little, for it can choose a move without it.
        for_centre = budget.share(CENTRE_SHARE * hard.MOVE_BUDGET)
        verdict = Prover().centre_win(board, role, for_centre) or verdict
    if verdict.winner:
        return Choice(move, verdict, was_lost=verdict.winner is not role)
    return _first_unrefuted(board, role, move, budget)


def _first_unrefuted(board: Board, role: Role, favourite: Move, budget: Budget) -> Choice:
    """If none is found, the favourite. A move that is not sound loses without any search."""
    others = (move_of(code, board) for code in hard.ranked_moves(board, role, Random(board.cells)))
    lost = Verdict(role.opponent)
    for move in dict.fromkeys([favourite, *others]):
        if budget.positions < TRIAL_BUDGET:
            return Choice(favourite, lost)
        verdict = judge(board, role, move, budget, shortens=False)
        if verdict.winner is not role.opponent:
            return Choice(move, verdict)
    return Choice(favourite, lost, was_lost=True)
