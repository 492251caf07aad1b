"""Says why a move is good or bad: its idea, the threat that it makes or stops, and what follows."""

from typing import NamedTuple

from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.board import Board
from order_chaos.coach.ideas import Idea, Motif, ideas_of
from order_chaos.game import outcome_of
from order_chaos.lines import threats
from order_chaos.player import Role


class Threat(NamedTuple):
    """The short win that Order would have, if Chaos did nothing."""

    idea: Idea
    within: int


class Explanation(NamedTuple):
    advice: Advice
    ideas: list[Idea]
    """For the advice's variation. After a threat, it may go on with the obvious block."""
    threat: Threat | None = None
    """The one that Order's move makes, or that Chaos's stops."""


def explain(analyst: Analyst, board: Board, role: Role, advice: Advice) -> Explanation:
    variation, after = advice.variation, board.play(advice.move)
    if role is Role.CHAOS:
        threat = _threat(analyst, board)
        if threat and (outcome_of(after) or analyst.moves_to_five(after, threat.within)):
            threat = None
    else:
        threat = _threat(analyst, after)
        if advice.winner is role and not advice.within and (threat or threats(after)):
            block = analyst.obvious_move(after, Role.CHAOS)
            sequel = analyst.advise(after.play(block), role)
            if sequel.winner is role:
                variation = (advice.move, block, *sequel.variation)
    ideas = ideas_of(board, role, variation, is_by_centre=advice.is_by_centre)
    return Explanation(advice, ideas, None if ideas[0].motif is Motif.FORK else threat)


def _threat(analyst: Analyst, board: Board) -> Threat | None:
    """A four needs no pointing out."""
    win = None if outcome_of(board) or threats(board) else analyst.near_win(board)
    if not (win and win.within):
        return None
    return Threat(ideas_of(board, Role.ORDER, win.variation)[0], win.within)
