"""Puts the idea of a move into words: as a clause after "it" or "which", and as a row of a list."""

from collections.abc import Sequence

from order_chaos.board import Window
from order_chaos.coach.motifs import Idea, Motif
from order_chaos.console.wording import NUMBERS, alike, listed, place
from order_chaos.lines import FOUR, THREE, Line
from order_chaos.player import Role

CLAUSES_AND_NOTES = {
    Motif.FIVE: ("completes {line}", "{line}"),
    Motif.FORK: ("makes a fork: {line}{second}{forcing}", "fork: {places}"),
    Motif.OPEN_FOUR: ("makes {line} with two ways to finish, {ways}", "open four on {place}"),
    Motif.CHAIN: (
        "starts a chain with {line}: the forced block on {block} builds {built}",
        "{line}",
    ),
    Motif.ANSWERS_END: (
        "answers {end}: any four alike between the two now make five",
        "answers {end}",
    ),
    Motif.BUILDS: ("{answering}makes {line}{second}{starting}{forcing}", "{line}"),
    Motif.STARTS_IN_CENTRE: (
        "starts {number} of the 4x4 from {corners}, where four alike are enough",
        "starts {place}",
    ),
    Motif.STARTS: ("starts {number}, on {all_places}", "starts {place}"),
    Motif.FORCED_BLOCK: ("blocks {line}", "forced"),
    Motif.BUILDING_BLOCK: (
        "blocks {line}, but has to build on {last_place}",
        "forced; it joins {last_place}",
    ),
    Motif.FUTILE_BLOCK: ("blocks one of the ways to five, on {place}", "can block only one five"),
    Motif.SPOILS: ("spoils {line}{second}", "spoils {line}"),
    Motif.NARROWS: ("closes one side of {line}", "closes one side of {place}"),
    Motif.RULES_OUT: ("rules out five {symbol}s {stretches}", "takes room on {place}"),
    Motif.KEEPS_AWAY: ("keeps to the edge, where it gives Order little to build on", "keeps away"),
    Motif.GIVES: ("gives Order {line}", "builds {place} for Order"),
    Motif.WAITS: ("waits, and changes no line of two or more", "waits"),
}
NAMES = {
    Motif.OPEN_FOUR: "an open four {where}",
    Motif.FORK: "a fork on {places}",
    Motif.CHAIN: "a four {where} that starts a chain",
}


def clause(idea: Idea) -> str:
    return CLAUSES_AND_NOTES[idea.motif][0].format_map(_words(idea))


def only_place(idea: Idea) -> Window | None:
    """The track or stretch that its clause names, if that names just one."""
    if idea.motif is Motif.STARTS_IN_CENTRE:
        return None
    places = idea.stretches or [line.track for line in idea.lines]
    return places[0] if len(places) == 1 else None


def named(idea: Idea, just_named: Window | None = None) -> str:
    """A winning motif as a noun. A track that was `just_named` is called "there"."""
    return NAMES[idea.motif].format_map(_words(idea, just_named))


def brief(idea: Idea, just_named: Window | None = None) -> str:
    """For a move that comes later."""
    if idea.motif in (Motif.OPEN_FOUR, Motif.FORK):
        return f"makes {named(idea, just_named)}"
    if idea.motif is Motif.BUILDS:
        strong = [idea.lines[0], *(line for line in idea.lines[1:] if line.filled >= THREE)]
        idea = idea._replace(lines=strong, end=None)
    return CLAUSES_AND_NOTES[idea.motif][0].format_map(_words(idea, just_named))


def rows(ideas: Sequence[Idea], own: Role | None, first_number: int = 1) -> list[str]:
    """A variation, one move to a row. The side that the reader plays is called "you"."""
    digits = len(str(first_number + len(ideas) - 1))
    return [
        f"{number:{digits}}. {'you' if idea.role is own else idea.role!s:5}  {idea.move}  "
        + CLAUSES_AND_NOTES[idea.motif][1].format_map(_words(idea, is_short=True))
        for number, idea in enumerate(ideas, first_number)
    ]


def _words(
    idea: Idea, just_named: Window | None = None, *, is_short: bool = False
) -> dict[str, str]:
    """All that a template may ask for."""
    end = f"the {idea.end.symbol.value} on {idea.end.square}" if idea.end else ""
    words = {
        "ways": " or ".join(map(str, idea.ways)),
        "corners": " to ".join(map(str, idea.corners)),
        "block": str(idea.block),
        "forcing": f", forcing the block on {idea.block}" if idea.block else "",
        "end": end,
        "answering": f"answers {end}, and " if end else "",
    }
    if idea.stretches:
        words["stretches"] = _stretches(idea)
    return words | (_words_for_lines(idea.lines, just_named, is_short) if idea.lines else {})


def _stretches(idea: Idea) -> str:
    """Only the first may be part of a track. Several more are quicker to count than to read."""
    main, *others = idea.stretches
    first = f"on {place(main)}" if main == idea.lines[0].track else f"from {main[0]} to {main[-1]}"
    if others[1:]:
        return f"{first}, and on {_lines(len(others), 'more line')} through {idea.move.square}"
    return " and on ".join([first, *map(place, others)])


def _words_for_lines(
    lines: Sequence[Line], just_named: Window | None, is_short: bool
) -> dict[str, str]:
    main, places = lines[0], [place(line.track, is_short=is_short) for line in lines]
    where = "there" if main.track == just_named else f"on {places[0]}"
    second = lines[1] if lines[1:] and lines[1].filled > 1 else None
    started = 0 if second else sum(line.filled == 1 for line in lines)
    return {
        "line": f"{alike(main)} {where}",
        "second": f" and {NUMBERS[second.filled]} on {places[1]}" if second else "",
        "starting": f", and starts {_lines(started, 'more line')}" if started else "",
        "built": "the next four" if lines[-1].filled == FOUR else "the five",
        "number": _lines(len(lines), "line"),
        "symbol": main.symbol.value,
        "where": where,
        "place": places[0],
        "last_place": places[-1],
        "places": listed(places[:2]),
        "all_places": listed(places),
    }


def _lines(number: int, noun: str) -> str:
    return f"{NUMBERS[number]} {noun}{'s' if number > 1 else ''}"
