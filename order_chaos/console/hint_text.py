"""Puts a hint into words. "Forces", "wins" and "lost" are said only of what is proven."""

from collections.abc import Collection

from order_chaos.board import Board, Move
from order_chaos.coach.explanation import Explanation
from order_chaos.coach.ideas import WINNING_MOTIFS, Motif
from order_chaos.console.idea_text import brief, clause
from order_chaos.console.wording import count
from order_chaos.lines import threats
from order_chaos.player import Role


def hint(explanation: Explanation) -> str:
    text = f"Hint: {explanation.advice.move}. {reasons(explanation)}"
    return f"{text}\n{_outlook(explanation)}"


def trial(explanation: Explanation, board: Board) -> str:
    """The answer to "what about this move?"."""
    winner, (idea, *later) = explanation.advice.winner, explanation.ideas
    if winner is None:
        text = f"is unclear: no sure result is in sight. {reasons(explanation)}"
    elif winner is idea.role:
        text = f"wins. {reasons(explanation)}\n{_outlook(explanation)}"
    elif idea.motif is Motif.FIVE:
        text = f"loses. It {clause(idea)}."
    else:
        reply = f" {winner} answers {later[0].move}, which {clause(later[0])}." if later else ""
        text = f"loses.{reply}\n{_result(explanation)}."
    if idea.role is Role.ORDER and (fives := threats(board)) and idea.move not in fives:
        text += f"\nBut {min(map(str, fives))} makes five at once."
    return f"{idea.move} {text}"


def reasons(explanation: Explanation, known: Collection[Move] = ()) -> str:
    """The idea, the threat that it makes or stops, and what follows. A `known` threat is named."""
    (idea, *later), threat = explanation.ideas, explanation.threat
    text = f"It {clause(idea)}."
    if threat:
        text += " That threatens" if idea.role is Role.ORDER else " That stops the threat of"
        if threat.idea.motif not in WINNING_MOTIFS:
            text += f" {threat.idea.move}, and five within {threat.within} moves."
        elif threat.idea.move in known:
            text += f" {threat.idea.move}."
        else:
            text += f" {threat.idea.move}, which {brief(threat.idea)}."
    is_winning = idea.role is Role.ORDER is explanation.advice.winner
    if is_winning and later[1:] and idea.motif not in WINNING_MOTIFS:
        text += f" If Chaos answers {later[0].move}, {later[1].move} {brief(later[1])}."
    return text


def _outlook(explanation: Explanation) -> str:
    advice, idea = explanation.advice, explanation.ideas[0]
    if idea.motif is Motif.FIVE:
        return "" if idea.role is Role.ORDER else "Every move that is left does so."
    if idea.role is Role.CHAOS:
        if advice.winner is Role.CHAOS:
            return "That wins: with best play, you stop every five."
        return (
            f"Even so, {_result(explanation)}."
            if advice.within
            else "That looks like your best chance."
        )
    if advice.within:
        return f"That forces five within {advice.within} moves of yours, whatever Chaos does."
    if advice.is_by_centre:
        return "That forces five in the end, for Chaos cannot hold the centre. See tips."
    if advice.winner is Role.ORDER:
        return "With best play, that forces five in the end."
    if advice.winner is Role.CHAOS:
        return f"But the position is lost: {_result(explanation)}."
    return "That is a best guess: no sure win is in sight."


def _result(explanation: Explanation) -> str:
    """How the other side wins."""
    advice = explanation.advice
    if advice.winner is Role.CHAOS:
        return "Chaos stops every five, with best play"
    if advice.within:
        return f"Order then forces five within {count(advice.within, 'move')}"
    return "Order forces five in the end, but only with best play"
