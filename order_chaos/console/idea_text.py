"""Puts the idea of a move into words: as a clause after "it" or "which", and as a row of a list."""

from collections.abc import Sequence

from order_chaos.coach.ideas import Idea, Motif
from order_chaos.console.wording import NUMBERS, alike, listed, place
from order_chaos.player import Role

CLAUSES_AND_NOTES = {
    Motif.FIVE: ("completes {line}", "{line}"),
    Motif.FORK: ("makes a fork: {lines}", "fork: {places}"),
    Motif.OPEN_FOUR: ("makes {line} with two ways to finish, {squares}", "open four on {place}"),
    Motif.CHAIN: (
        "starts a chain of fours: the forced block on {squares} builds the next",
        "{line}",
    ),
    Motif.ANSWERS_END: (
        "answers the end on {squares} with the opposite symbol at the other end, so any four alike"
        " between them make five",
        "answers the end on {squares}",
    ),
    Motif.BUILDS_IN_CENTRE: ("makes {lines}, in the centre", "{line}"),
    Motif.BUILDS: ("makes {lines}", "{line}"),
    Motif.STARTS: ("starts a line on {place}", "starts {place}"),
    Motif.FORCED_BLOCK: ("blocks {line}", "forced"),
    Motif.BUILDING_BLOCK: ("blocks {line}", "forced; it joins {last_place}"),
    Motif.FUTILE_BLOCK: ("blocks one of the ways to five, on {place}", "can block only one five"),
    Motif.SPOILS: ("spoils {lines}", "spoils {place}"),
    Motif.NARROWS: ("closes one side of {line}", "closes one side of {place}"),
    Motif.RULES_OUT: ("rules out five {symbol}s from {ends}", "takes room on {place}"),
    Motif.WAITS: ("waits, and leaves the next move to the other side", "waits"),
}
BRIEF_CLAUSES = {
    Motif.FORK: "makes a fork on {places}",
    Motif.OPEN_FOUR: "makes a four with two ways to finish",
    Motif.CHAIN: "starts a chain of fours",
}


def clause(idea: Idea) -> str:
    return _filled_in(CLAUSES_AND_NOTES[idea.motif][0], idea)


def brief(idea: Idea) -> str:
    """For a move that is only threatened, or comes later."""
    return _filled_in(BRIEF_CLAUSES.get(idea.motif, CLAUSES_AND_NOTES[idea.motif][0]), idea)


def rows(ideas: Sequence[Idea], own: Role | None, first_number: int = 1) -> list[str]:
    """A variation, one move to a row. The side that the reader plays is called "you"."""
    digits = len(str(first_number + len(ideas) - 1))
    return [
        f"{number:{digits}}. {'you' if idea.role is own else idea.role!s:5}  {idea.move}  "
        + _filled_in(CLAUSES_AND_NOTES[idea.motif][1], idea).replace("the diagonal ", "")
        for number, idea in enumerate(ideas, first_number)
    ]


def _filled_in(template: str, idea: Idea) -> str:
    words = {"squares": " or ".join(map(str, idea.squares))}
    if idea.lines:
        (window, symbol, filled, track), *others = idea.lines[:2]
        line, places = alike(track, symbol, filled), [place(each.track) for each in idea.lines[:2]]
        # A second line is worth naming only if it is under way.
        more = "".join(f" and {NUMBERS[n]} on {place(t)}" for _, _, n, t in others if n > 1)
        words |= {"line": line, "lines": line + more, "symbol": symbol.value}
        words |= {"place": places[0], "last_place": places[-1], "places": listed(places)}
        words["ends"] = f"{window[0]} to {window[-1]}"
    return template.format_map(words)
