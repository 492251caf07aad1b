"""Checks what the coach says that a move does, by plain rules that the package does not share."""

import re
from functools import cache
from typing import NamedTuple

from helpers import fives_on_offer, move, straights

from order_chaos.board import Board, Move, Square

NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
PARTS = {
    "NUMBER": "(one|two|three|four|five)",
    "SYMBOL": "([XO])s?",
    "PLACE": r"(row \w|column \d|\w\d-\w\d)",
    "SQUARE": r"([a-i]\d)",
    "MOVE": r"([a-i]\d[xo])",
}
CLAUSES = {}


@cache
def expanded(pattern):
    pattern = pattern.replace("LINE", "NUMBER SYMBOL on PLACE")
    return re.sub("|".join(PARTS), lambda name: PARTS[name[0]], pattern)


@cache
def tracks(size):
    """Each row, column and diagonal with room for five, as squares, by its name."""
    named = {}
    for indices in straights(size):
        track = [Square(*divmod(index, size)) for index in indices]
        first, last = str(track[0]), str(track[-1])
        name = f"row {first[0]}" if first[0] == last[0] else f"column {first[1]}"
        if len(track) >= 5:
            named[name if first[0] == last[0] or first[1] == last[1] else f"{first}-{last}"] = track
    return named


def lines(board, place, symbol):
    """Each five on this track that the symbol can still fill, with the squares that it holds."""
    track = tracks(board.size)[place]
    marks = [board.cells[row * board.size + column] for row, column in track]
    return {
        tuple(track[start : start + 5]): {
            track[i] for i in range(start, start + 5) if marks[i] != "."
        }
        for start in range(len(track) - 4)
        if set(marks[start : start + 5]) <= {".", symbol}
    }


def fullest_count(board):
    """None if no five is possible."""
    every = (lines(board, place, symbol) for place in tracks(board.size) for symbol in "XO")
    return max((len(held) for each in every for held in each.values()), default=None)


class Step(NamedTuple):
    """A move on a board, and the moves that are said to follow it."""

    board: Board
    move: Move
    later: tuple = ()

    @property
    def after(self):
        return self.board.play(self.move)

    @property
    def places(self):
        return [
            name for name, track in tracks(self.board.size).items() if self.move.square in track
        ]

    @property
    def symbol(self):
        return self.move.symbol.value

    def next(self):
        return Step(self.after, self.later[0], self.later[1:])

    def built(self, place):
        """The most symbols in a line through the move on this track, once it is played."""
        held = lines(self.after, place, self.symbol).values()
        return max((len(each) for each in held if self.move.square in each), default=0)

    def killed(self, place):
        before = lines(self.board, place, self.move.symbol.opposite.value)
        return [held for five, held in before.items() if self.move.square in five]

    def surviving(self, place):
        return list(lines(self.after, place, self.move.symbol.opposite.value).values())

    def ways(self, place):
        fours = lines(self.after, place, self.symbol).items()
        ours = [set(five) - held for five, held in fours if self.move.square in held]
        return {str(*empty) for empty in ours if len(empty) == 1}


def says(*patterns):
    def register(check):
        CLAUSES.update(dict.fromkeys(patterns, check))
        return check

    return register


@says("LINE", "makes LINE", "gives Order LINE")
def makes(step, number, symbol, place):
    return symbol == step.symbol and step.built(place) == NUMBERS[number]


@says("completes five SYMBOL on PLACE")
def completes(step, symbol, place):
    return makes(step, "five", symbol, place)


@says("makes LINE and NUMBER on PLACE")
def makes_two(step, number, symbol, place, other_number, other_place):
    is_second = place != other_place and makes(step, other_number, symbol, other_place)
    return makes(step, number, symbol, place) and is_second


@says("fork: PLACE and PLACE", "(?:makes )?a fork on PLACE and PLACE")
def forks(step, place, other_place):
    return place != other_place and min(step.built(place), step.built(other_place)) >= 3


@says("makes a fork: LINE and NUMBER on PLACE")
def forks_with_counts(step, *words):
    return makes_two(step, *words) and forks(step, words[2], words[4])


@says("(?:makes an |an )?open four on PLACE")
def opens(step, place):
    return len(step.ways(place)) == 2


@says("makes four SYMBOL on PLACE with two ways to finish, SQUARE or SQUARE")
def opens_with_ways(step, symbol, place, *ways):
    return makes(step, "four", symbol, place) and sorted(step.ways(place)) == list(ways)


@says("forcing the block on SQUARE")
def forces(step, square):
    return fives_on_offer(step.after) == {move(square + step.symbol)}


def sequels(step, square):
    """How full a line through the block is after Order's next move: the listed one, or any."""
    block = Step(step.after, Move(move(f"{square}x").square, step.move.symbol.opposite))
    assert step.later[:1] in [(), (block.move,)]
    return {
        len(held) + 1
        for place in block.places
        for five, held in lines(block.after, place, block.symbol).items()
        for empty in set(five) - held
        if block.move.square in held and step.later[1:2] in [(), (Move(empty, block.move.symbol),)]
    }


@says(
    "starts a chain with four SYMBOL on PLACE: the forced block on SQUARE builds the (next four)",
    "starts a chain with four SYMBOL on PLACE: the forced block on SQUARE builds the (five)",
)
def chains(step, symbol, place, square, built):
    is_forcing = makes(step, "four", symbol, place) and forces(step, square)
    return is_forcing and NUMBERS[built.split()[-1]] in sequels(step, square)


@says("a four on PLACE that starts a chain")
def is_chain(step, place):
    (square,) = step.ways(place)
    return forces(step, square) and max(sequels(step, square)) >= 4


@says(
    "answers the SYMBOL on SQUARE",
    "answers the SYMBOL on SQUARE: any four alike between the two now make five",
)
def answers(step, symbol, square):
    end = move(square + symbol)
    (track,) = (
        t for t in tracks(step.board.size).values() if {end.square, step.move.square} <= {*t}
    )
    first, last = sorted(map(track.index, (end.square, step.move.square)))
    between = [step.board[each] for each in track[first + 1 : last]]
    is_opposite = step.board[end.square] is end.symbol is step.move.symbol.opposite
    return is_opposite and len(between) == 4 and end.symbol not in between


@says("starts PLACE")
def starts(step, place):
    return step.built(place) == 1


@says("starts NUMBER more lines?")
def starts_more(step, number):
    return sum(starts(step, place) for place in step.places) == NUMBERS[number]


@says("starts NUMBER lines?, on (.*)")
def starts_all(step, number, listed):
    places = set(re.split(", | and ", listed))
    return len(places) == NUMBERS[number] and places == {p for p in step.places if starts(step, p)}


@says("starts NUMBER lines? of the 4x4 from SQUARE to SQUARE, where four alike are enough")
def starts_in_the_centre(step, number, *corners):
    (top, left), (bottom, right) = (move(f"{corner}x").square for corner in corners)
    started = 0
    for place in step.places:
        track = tracks(step.board.size)[place]
        inside = [s for s in track if top <= s.row <= bottom and left <= s.column <= right]
        fives = [five for five in lines(step.after, place, step.symbol) if {*inside} <= {*five}]
        is_enough = len(fives) == 2 or any(step.after[s] for f in fives for s in {*f} - {*inside})
        is_new = not any(step.board[square] for square in inside)
        is_in_line = any(step.move.square in five for five in fives)
        started += len(inside) == 4 and is_enough and is_new and is_in_line
    return (bottom - top, right - left, started) == (3, 3, NUMBERS[number])


@says("forced")
def is_forced(step):
    return fives_on_offer(step.board) == {Move(step.move.square, step.move.symbol.opposite)}


@says("blocks four SYMBOL on PLACE")
def blocks(step, symbol, place):
    return is_forced(step) and symbol != step.symbol and 4 in map(len, step.killed(place))


@says("it joins PLACE", "has to build on PLACE")
def joins(step, place):
    return is_forced(step) and step.built(place) > 0


@says("can block only one five")
def is_futile(step):
    return (
        set() < fives_on_offer(step.board) & fives_on_offer(step.after) < fives_on_offer(step.board)
    )


@says("blocks one of the ways to five, on PLACE")
def blocks_one(step, place):
    return is_futile(step) and 4 in map(len, step.killed(place))


def is_dead(step, place, held):
    return not any(held <= other for other in step.surviving(place))


@says("spoils LINE")
def spoils(step, number, symbol, place):
    named = [held for held in step.killed(place) if len(held) == NUMBERS[number]]
    return symbol != step.symbol and any(is_dead(step, place, held) for held in named)


@says("spoils LINE and NUMBER on PLACE")
def spoils_two(step, number, symbol, place, other_number, other_place):
    return spoils(step, number, symbol, place) and spoils(step, other_number, symbol, other_place)


def narrowed(step, place):
    alive = (held for held in step.killed(place) if held and not is_dead(step, place, held))
    return [len(held) for held in alive if not min(held) < step.move.square < max(held)]


@says("closes one side of PLACE")
def closes(step, place):
    return bool(narrowed(step, place))


@says("closes one side of LINE")
def closes_line(step, number, symbol, place):
    return symbol != step.symbol and NUMBERS[number] in narrowed(step, place)


@says("takes room on PLACE")
def takes_room(step, place):
    return bool(step.killed(place))


def is_ruled_out(step, place):
    return takes_room(step, place) and not step.surviving(place)


@says("rules out five SYMBOL on PLACE")
def rules_out(step, symbol, place):
    return symbol != step.symbol and is_ruled_out(step, place)


@says("rules out five SYMBOL from SQUARE to SQUARE")
def rules_out_a_stretch(step, symbol, *ends):
    first, last = (move(f"{end}x").square for end in ends)
    (place,) = (p for p in step.places if {first, last} <= {*tracks(step.board.size)[p]})
    before, after = (
        [five for five in lines(board, place, symbol) if first <= five[0] and five[-1] <= last]
        for board in (step.board, step.after)
    )
    return before and not after


@says("and on PLACE")
def rules_out_another(step, place):
    return is_ruled_out(step, place)


@says("on NUMBER more lines through SQUARE")
def rules_out_more(step, number, square):
    ruled_out = sum(is_ruled_out(step, place) for place in step.places)
    return square == str(step.move.square) and ruled_out - NUMBERS[number] in (0, 1)


@says("keeps away", "keeps to the edge, where it gives Order little to build on")
def keeps_away(step):
    return {0, step.board.size - 1} & {*step.move.square} and set(step.board.cells) == {"."}


@says("builds PLACE for Order")
def builds(step, place):
    return step.built(place) >= 2


@says("waits", "waits, and changes no line of two or more")
def waits(step):
    killed = [len(held) for place in step.places for held in step.killed(place)]
    return max([0, *killed, *map(step.built, step.places)]) < 2


@says("leaves three SYMBOL on PLACE")
def leaves(step, symbol, place):
    before, after = (list(lines(b, place, symbol).values()) for b in (step.board, step.after))
    return any(len(held) == 3 and held in after for held in before)


@says("(leaves|makes) three SYMBOL on PLACE and three SYMBOL on PLACE")
def two_threes(step, verb, *words):
    threes = (words[:2], words[2:])
    return all(leaves(step, *w) if verb == "leaves" else makes(step, "three", *w) for w in threes)


@says("where a fourth can still be blocked")
def is_safe(step):
    """No fourth symbol, on any line, leaves a five on offer after the block."""
    fourths = {
        Move(empty, move(f"a1{symbol}").symbol)
        for place in tracks(step.board.size)
        for symbol in "XO"
        for five, held in lines(step.after, place, symbol).items()
        for empty in set(five) - held
        if len(held) == 3
    }
    for fourth in fourths:
        five, *_ = fives_on_offer(board := step.after.play(fourth))
        blocked = board.play(Move(five.square, five.symbol.opposite))
        if blocked.has_five() or fives_on_offer(blocked):
            return False
    return True


JOINTS = re.compile(
    r", and (?=makes|starts|on )|, but |; |, (?=forcing|where a fourth)| (?=and on )"
    r"| and (?=makes|leaves)"
)


def check(step, text):
    """Every clause must be known, and true. Returns their patterns."""
    used = []
    for clause in JOINTS.split(text):
        matches = ((each, re.fullmatch(expanded(each), clause)) for each in CLAUSES)
        pattern, match = next(((each, match) for each, match in matches if match), (None, None))
        assert match, f"unknown words: {clause}"
        assert CLAUSES[pattern](step, *match.groups()), f"{step.move} {clause}\n{step.board}"
        used.append(pattern)
    return used


def holds(step, text):
    try:
        return step.move in step.board.legal_moves() and bool(check(step, text))
    except AssertionError:
        return False
