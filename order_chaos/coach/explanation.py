"""Says why a move is good or bad: its idea, the threat that it makes or stops, and what follows."""

from collections.abc import Sequence
from typing import NamedTuple

from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.board import Board, Move
from order_chaos.coach import threat
from order_chaos.coach.ideas import ideas_of, self_harm
from order_chaos.coach.motifs import Idea, Motif, main_lines
from order_chaos.coach.threat import Threat
from order_chaos.lines import THREE, Line, fullest, is_among, lines_of, threats
from order_chaos.player import Role


class Explanation(NamedTuple):
    advice: Advice
    ideas: list[Idea]
    """For the advice's variation. A long win may go on with the obvious block."""
    threat: Threat | None = None
    """The one that Order's move makes, or that Chaos's stops."""
    threes: Sequence[Line] = ()
    """Those that Chaos's move makes or leaves, and that its idea does not name."""
    is_self_harm: bool = False
    """Whether the first idea is what the move does for the other side."""


def explain(analyst: Analyst, board: Board, role: Role, advice: Advice) -> Explanation:
    variation = _with_sequel(analyst, board, advice) if role is Role.ORDER else advice.variation
    ideas = ideas_of(board, role, variation, is_by_centre=advice.is_by_centre)
    if advice.winner is role.opponent and not advice.is_best:
        return _of_a_mistake(board, advice, ideas)
    if role is Role.CHAOS:
        stopped = threat.stopped_by(analyst, board, advice.move)
        return Explanation(advice, ideas, stopped, _threes_left(board, ideas[0]))
    if ideas[0].motif is Motif.FORK:
        return Explanation(advice, ideas)
    reply = variation[1] if variation[1:] else None
    made = threat.plainest(analyst, board.play(advice.move), advice.move, reply)
    return Explanation(advice, ideas, made)


def _with_sequel(analyst: Analyst, board: Board, advice: Advice) -> Sequence[Move]:
    """A long win has no variation. If Chaos must reply, it gets the reply and the next hint."""
    after = board.play(advice.move)
    if advice.winner is Role.ORDER and not advice.within and analyst.quick_wins(after):
        block = analyst.obvious_move(after, Role.CHAOS)
        sequel = analyst.advise(after.play(block), Role.ORDER)
        if sequel.winner is Role.ORDER:
            return (advice.move, block, *sequel.variation)
    return advice.variation


def _of_a_mistake(board: Board, advice: Advice, ideas: list[Idea]) -> Explanation:
    """What it does for the other side, or else the three that it leaves for the reply."""
    first, *later = ideas
    if harm := self_harm(board, ideas):
        return Explanation(advice, [harm, *later], is_self_harm=True)
    left = _threes_left(board, first) if first.role is Role.CHAOS else []
    used = [line for line in left if is_among(line, main_lines(later[:1]))]
    return Explanation(advice, ideas, threes=used)


def _threes_left(board: Board, idea: Idea) -> list[Line]:
    """Beside a four they need no excuse."""
    after = board.play(idea.move)
    if threats(board) or threats(after):
        return []
    threes = fullest(line for line in lines_of(after) if line.filled == THREE)
    return [line for line in threes if all(line.held != named.held for named in idea.lines)]
