"""Picks the threat that is worth naming: the plainest of those that Chaos's move meets."""

from typing import NamedTuple

from order_chaos.ai.analyst import Analyst
from order_chaos.board import Board, Move
from order_chaos.coach.ideas import ideas_of
from order_chaos.coach.motifs import WINNING_MOTIFS, Idea, main_lines
from order_chaos.game import outcome_of
from order_chaos.lines import threats
from order_chaos.player import Role


class Threat(NamedTuple):
    """The short win that Order would have, if Chaos did nothing."""

    idea: Idea
    within: int


def stopped_by(analyst: Analyst, board: Board, move: Move) -> Threat | None:
    """For a move of Chaos's. It has stopped nothing if Order can still win as soon."""
    threat, after = plainest(analyst, board, move, move), board.play(move)
    if threat and (outcome_of(after) or analyst.moves_to_five(after, threat.within)):
        return None
    return threat


def plainest(analyst: Analyst, board: Board, move: Move, reply: Move | None) -> Threat | None:
    """One that the reply meets. Of equals, one on a line through the move. A four is not told."""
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
