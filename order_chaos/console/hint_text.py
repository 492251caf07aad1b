"""Puts a hint into words. "Forces", "wins" and "lost" are said only of what is proven."""

from itertools import groupby

from order_chaos import centre
from order_chaos.ai.analyst import Advice
from order_chaos.board import WIN_LENGTH, Board
from order_chaos.coach.reasons import Deed, Reason, Run, explain
from order_chaos.console.wording import NUMBERS, alike, count, paragraph, place
from order_chaos.player import Role


def describe_hint(hint: Advice, role: Role, board: Board) -> str:
    reason, size = explain(board, role, hint.move, is_by_centre=hint.is_by_centre), board.size
    lines = [f"Hint: {hint.move}, because it {describe_reason(reason)}."]
    is_five_now = hint.within == 1 and role is Role.ORDER or reason.deed is Deed.NO_CHOICE
    if not is_five_now:
        lines.append(_order_outlook(hint, size) if role is Role.ORDER else _chaos_outlook(hint))
        if hint.within:
            lines.append(f"For example: {', '.join(map(str, hint.variation))}")
    return "\n".join(map(paragraph, lines))


def _order_outlook(hint: Advice, size: int) -> str:
    if hint.within:
        return f"That forces five within {hint.within} moves of yours, whatever Chaos does."
    if hint.is_by_centre:
        first, *_, last = centre.squares(size)
        return (
            f"That forces five in the end: four in a line on the centre, {first} to {last}, is"
            " enough, and Chaos cannot stop that. Type tips to see why."
        )
    if hint.winner is Role.ORDER:
        return "With best play, that forces five in the end."
    if hint.winner is Role.CHAOS:
        return "But the position is lost: with best play, Chaos stops every five."
    return "That is a best guess: no sure win is in sight."


def _chaos_outlook(hint: Advice) -> str:
    if hint.winner is Role.CHAOS:
        return "That wins: with best play, you stop every five."
    if not hint.within:
        return "That looks like your best chance."
    return f"Even so, Order then forces five within {count(hint.within, 'move')}."


def describe_reason(reason: Reason) -> str:
    """What a move does, as words that follow "it"."""
    # A second line is worth naming only if it is under way.
    runs = [*reason.runs[:1], *(run for run in reason.runs[1:2] if run.length > 1)]
    match reason.deed:
        case Deed.BUILDS:
            return _building(runs)
        case Deed.BUILDS_IN_CENTRE:
            return f"{_building(runs)}, in the centre"
        case Deed.ANSWERS_END:
            (run,) = runs
            return (
                f"answers the {run.symbol.value} on {run.window[0]} with the opposite symbol at the"
                " other end of its line, so that any four alike between them make five"
            )
        case Deed.SPOILS:
            return _spoiling(runs)
        case Deed.WAITS:
            return "passes the turn, and leaves the next move to the other side"
        case Deed.NO_CHOICE:
            return "is no worse than the rest: every move left completes five"


def _building(runs: list[Run]) -> str:
    first, *others = runs
    if first.length == WIN_LENGTH:
        return f"completes {alike(*first[:3])}"
    if first.length == 1:
        return f"starts a line of {first.symbol.value}s on {place(first.window)}"
    text = f"makes {alike(*first[:3])}"
    for run in others:
        number = "" if run.length == first.length else f"{NUMBERS[run.length]} "
        text += f" and {number}on {place(run.window)}"
    return text


def _spoiling(runs: list[Run]) -> str:
    window, symbol, length, _ = runs[0]
    if length == 0:
        return f"rules out five {symbol.value}s from {window[0]} to {window[-1]}"
    if length == WIN_LENGTH - 1:
        return f"blocks {alike(window, symbol, length)}"
    phrases = {False: "stops {} from growing", True: "closes one side of {}"}
    return ", and ".join(
        phrases[lives_on].format(" and ".join(alike(*run[:3]) for run in group))
        for lives_on, group in groupby(runs, key=lambda run: run.lives_on)
    )
