"""Says why a move is good or bad: its idea, the threat that it makes or stops, and what follows."""

from collections.abc import Sequence
from typing import NamedTuple

from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.board import Board, Move
from order_chaos.coach.ideas import ideas_of, self_harm
from order_chaos.coach.motifs import WINNING_MOTIFS, Idea, Motif, main_lines
from order_chaos.game import outcome_of
from order_chaos.lines import THREE, Line, fullest, is_among, lines_of, threats
from order_chaos.player import Role


class Threat(NamedTuple):
    """The short win that Order would have, if Chaos did nothing."""

    idea: Idea
    within: int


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
        stopped = _threat_stopped(analyst, board, advice.move)
        return Explanation(advice, ideas, stopped, _threes_left(board, ideas[0]))
    if ideas[0].motif is Motif.FORK:
        return Explanation(advice, ideas)
    reply = variation[1] if variation[1:] else None
    made = _plainest(analyst, board.play(advice.move), advice.move, reply)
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


def without_shared_faults(mistake: Explanation, board: Board, better: Move) -> Explanation:
    """A mistake of Chaos's is blamed only for what the better move does not do too."""
    played, instead = board.play(mistake.advice.move), board.play(better)

    def is_left_too(line: Line) -> bool:
        # A line of the reply's holds later moves as well, so it is counted afresh.
        filled = Line.on(played, line.window, line.symbol).filled
        same = (o for o in lines_of(instead) if (o.track, o.symbol) == (line.track, line.symbol))
        return any(other.filled >= filled for other in same)

    def is_let_in_too(reply: Idea) -> bool:
        needed = reply.lines if reply.motif is Motif.CHAIN else main_lines([reply])
        is_in_the_way = better.square in (reply.move.square, *reply.ways)
        return not is_in_the_way and all(map(is_left_too, needed))

    first, *later = mistake.ideas
    return mistake._replace(
        ideas=[first] if later and is_let_in_too(later[0]) else mistake.ideas,
        threes=[line for line in mistake.threes if not is_left_too(line)],
        is_self_harm=mistake.is_self_harm and not is_left_too(first.lines[0]),
    )


def _threes_left(board: Board, idea: Idea) -> list[Line]:
    """Beside a four they need no excuse."""
    after = board.play(idea.move)
    if threats(board) or threats(after):
        return []
    threes = fullest(line for line in lines_of(after) if line.filled == THREE)
    return [line for line in threes if all(line.held != named.held for named in idea.lines)]


def _threat_stopped(analyst: Analyst, board: Board, move: Move) -> Threat | None:
    """For a move of Chaos's. It has stopped nothing if Order can still win as quickly."""
    threat, after = _plainest(analyst, board, move, move), board.play(move)
    if threat and (outcome_of(after) or analyst.moves_to_five(after, threat.within)):
        return None
    return threat


def _plainest(analyst: Analyst, board: Board, move: Move, reply: Move | None) -> Threat | None:
    """A threat that the reply meets, and no four. Of equals, one on a line through the move."""
    if outcome_of(board) or threats(board):
        return None
    found = []
    for win in analyst.near_wins(board):
        ideas = ideas_of(board, Role.ORDER, win.variation)
        if win.within and (reply is None or _is_in_the_way(reply, ideas)):
            found.append(Threat(ideas[0], win.within))

    def obscurity(threat: Threat) -> tuple[list[bool], bool]:
        by_motif = [threat.idea.motif is not motif for motif in WINNING_MOTIFS]
        return by_motif, all(move.square not in line.track for line in main_lines([threat.idea]))

    return min(found, key=obscurity, default=None)


def _is_in_the_way(reply: Move, ideas: list[Idea]) -> bool:
    on_a_line = any(reply.square in line.window for line in main_lines(ideas))
    return on_a_line or any(reply.square == idea.move.square for idea in ideas)
