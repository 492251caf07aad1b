"""Puts a hint into words. "Forces", "wins" and "loses" are said only of what is proven."""

from collections.abc import Collection

from order_chaos.board import Board, Move, Window
from order_chaos.coach.explanation import Explanation
from order_chaos.coach.motifs import WINNING_MOTIFS, Motif, main_lines
from order_chaos.console.idea_text import brief, clause, named, only_place
from order_chaos.console.wording import alike, count, listed, place
from order_chaos.lines import threats
from order_chaos.player import Role

# Wins this short are found exactly, so a move that avoids one is known to have stopped it.
EXACT_MOVES = 2
MOST_THREES = 2
NO_FIVE = "No five is possible any more, so any move will do, or type finish."


def hint(explanation: Explanation, board: Board) -> str:
    advice = explanation.advice
    if not board.is_five_possible():
        return f"Hint: {advice.move}. {NO_FIVE}"
    warning = f"The obvious {advice.refuted_spoiler} loses." if advice.refuted_spoiler else ""
    ending = f"{_outlook(explanation)} {warning}".strip()
    return f"Hint: {advice.move}. {reasons(explanation)}\n{ending}"


def trial(explanation: Explanation, board: Board) -> str:
    """The answer to "what about this move?". The verdict comes first, and only there."""
    advice, idea = explanation.advice, explanation.ideas[0]
    if idea.motif is Motif.FIVE:
        text = f"{'wins' if idea.role is Role.ORDER else 'loses'}. It {clause(idea)}."
    elif not board.is_five_possible():
        text = f"{'wins' if idea.role is Role.CHAOS else 'loses'}. {NO_FIVE}"
    elif advice.winner is None:
        text = f"is unclear: no sure result is in sight. {reasons(explanation)}"
    elif advice.winner is idea.role:
        how = f"within {count(advice.within, 'move')}" if advice.within else "with best play"
        text = f"wins {how}. {reasons(explanation)}"
    elif advice.is_best:
        but = "is your best chance" if advice.was_lost else "no better move was found"
        text = f"loses to best play, but {but}. {reasons(explanation)}"
        if advice.recalled_reply:
            text += f" {advice.winner} replies {advice.recalled_reply}."
        if advice.within:
            text += f"\n{_outlook(explanation)}"
    else:
        text = _refutation(explanation)
    if idea.role is Role.ORDER and (fives := threats(board)) and idea.move not in fives:
        text += f"\nBut {min(map(str, fives))} makes five at once."
    return f"{idea.move} {text}"


def reasons(explanation: Explanation, known: Collection[Move] = ()) -> str:
    """The idea, its threat, and what follows or is left. A `known` threat is only named."""
    sentences = [
        f"It {clause(explanation.ideas[0])}.",
        _threat(explanation, known),
        _sequel(explanation),
    ]
    if explanation.threes:
        # A win in two is never missed, and has a count. So without one, no fourth can win.
        why = "" if explanation.advice.within else ", where a fourth can still be blocked"
        sentences.append(f"It {_threes(explanation)}{why}.")
    return " ".join(filter(None, sentences))


def harm(explanation: Explanation) -> str:
    """What a losing move does for the other side, if it is plain to see."""
    if explanation.is_self_harm:
        return f"It {clause(explanation.ideas[0])}."
    return f"It {_threes(explanation)}." if explanation.threes else ""


def _only_place_of_harm(explanation: Explanation) -> Window | None:
    if explanation.is_self_harm:
        return only_place(explanation.ideas[0])
    return explanation.threes[0].track if len(explanation.threes) == 1 else None


def _threat(explanation: Explanation, known: Collection[Move]) -> str:
    idea, threat = explanation.ideas[0], explanation.threat
    if not threat:
        return ""
    defends = "stops" if threat.within <= EXACT_MOVES else "hinders"
    text = f"That {'threatens' if idea.role is Role.ORDER else defends} {threat.idea.move}"
    if threat.idea.move in known:
        return f"{text}."
    square, lines = idea.move.square, main_lines([threat.idea])
    if idea.role is Role.CHAOS and all(square not in line.track for line in lines):
        return f"{text}, which would use {square} to force five within {threat.within} moves."
    if threat.idea.motif in WINNING_MOTIFS:
        return f"{text}, {named(threat.idea, just_named=only_place(idea))}."
    # Beside a proven win, a threat that takes several moves to see explains nothing.
    if idea.role is Role.ORDER is explanation.advice.winner:
        return ""
    return f"{text}, which would force five within {threat.within} moves."


def _sequel(explanation: Explanation) -> str:
    """How Order goes on, if its move does not win by itself."""
    idea, *later = explanation.ideas
    if idea.role is Role.CHAOS or idea.motif in WINNING_MOTIFS or len(later) < 2:
        return ""
    reply, sequel, *_ = later
    opening = "Then" if idea.block else f"If Chaos plays {reply.move},"
    return f"{opening} {sequel.move} {brief(sequel)}."


def _outlook(explanation: Explanation) -> str:
    advice, idea = explanation.advice, explanation.ideas[0]
    if idea.motif is Motif.FIVE:
        return "" if idea.role is Role.ORDER else "Every move that is left does so."
    if advice.within and idea.role is Role.ORDER:
        return f"That forces five within {advice.within} moves of yours."
    if advice.within:
        return f"Even so, Order forces five within {count(advice.within, 'move')}."
    if advice.winner is idea.role:
        return "That wins with best play."
    if advice.was_lost:
        return f"{advice.winner} wins with best play, but this is your best chance."
    if advice.winner:
        return "It loses to best play, but no better move was found."
    return "That is a best guess: no sure win is in sight." if idea.role is Role.ORDER else ""


def _refutation(explanation: Explanation) -> str:
    advice, later = explanation.advice, explanation.ideas[1:]
    text = "loses" if advice.within else "loses to best play"
    text += ", as every move does." if advice.was_lost else "."
    text = f"{text} {harm(explanation)}".strip()
    if later:
        does = brief(later[0], just_named=_only_place_of_harm(explanation))
        text += f" {advice.winner} replies {later[0].move}, which {does}."
    if advice.within and advice.within > 1:
        text += f"\nThat forces five within {advice.within} moves."
    return text


def _threes(explanation: Explanation) -> str:
    """Such as "makes three Xs on row a and leaves three Os on row b"."""
    by_verb: dict[str, list[str]] = {}
    for line in explanation.threes[:MOST_THREES]:
        verb = "makes" if explanation.advice.move.square in line.held else "leaves"
        by_verb.setdefault(verb, []).append(f"{alike(line)} on {place(line.track)}")
    return listed([f"{verb} {listed(threes)}" for verb, threes in by_verb.items()])
