"""Reads a printed hint or review, and holds each of its sentences to the board."""

import re

import claims
from claims import Step, expanded, fullest_count
from helpers import fives_on_offer, move, moves, naive_wins_in_two, unwrapped

ROW = re.compile(r"(?m)^ ?(\d+)\. \w+ +(\w\d[xo])  ([a-z].*)\n")
# These say who wins, which is held to brute force elsewhere, or say nothing of the board.
VERDICTS = re.compile(
    expanded(
        "MOVE (wins|loses|is unclear|would have won|was worth a try).*|That (wins|forces|is a).*"
        "|Even so.*|It loses to.*|(Order|Chaos) (wins|was|began).*|You (won|were|resigned).*"
        "|Well played.*|The computer went wrong.*|With best play, Chaos can.*|Type .*"
        "|Try another move.*"
        "|No tougher defence was found|Every move that you played was the hint|Next, .*|For a .*"
    )
)
FAULT = (
    "(missed a five|missed a win in two"
    "|left a four unblocked|gave Order a four|allowed a win in two)"
)
SENTENCES = {}


def reads(*patterns):
    def register(method):
        SENTENCES.update(dict.fromkeys(patterns, method))
        return method

    return register


class Reader:
    """Follows a page as a player would, keeping in mind which move "it" is."""

    def __init__(self, game, tally):
        self.game, self.tally, self.listed, self.previous = game, tally, {}, ""

    def read(self, page, tried=None):
        rows, page = ROW.findall(page), ROW.sub("", page)
        # A hint numbers its rows from 1, and a review as the game does.
        self.moment = int(rows[0][0]) - 1 if self.game.outcome and rows else len(self.game.moves)
        if rows:
            self.listed = {(self.moment, rows[0][1]): tuple(move(row[1]) for row in rows[1:])}
            step = self.turn_to(self.moment + 1, rows[0][1])
            for _, _, note in rows:
                self.check(step, note)
                step = step.next() if step.later else None
        self.moment = len(self.game.moves)
        if tried:
            self.turn_to(self.moment + 1, tried)
        text = unwrapped(page).replace("the diagonal ", "")
        text = re.sub(r"\bthere\b", lambda m: f"on {last_place(text[: m.start()])}", text)
        # An oversight and its better move are read as one, so that neither can stand alone.
        for sentence in re.split(r"(?<=\.) (?!Better )", text):
            self.read_sentence(sentence.removesuffix("."))
            self.previous = sentence.removesuffix(".")

    def read_sentence(self, sentence):
        for pattern, method in SENTENCES.items():
            if match := re.fullmatch(expanded(pattern), sentence):
                self.tally[pattern] += 1
                return method(self, *match.groups())
        assert VERDICTS.fullmatch(sentence), f"unknown words: {sentence}"

    def check(self, step, *texts):
        self.tally["moves"] += 1
        for text in texts:
            self.tally.update(claims.check(step, text))

    def turn_to(self, number, text):
        self.moment = int(number) - 1
        later = self.listed.get((self.moment, text), ())
        self.step = Step(self.game.board_after(self.moment), move(text), later)
        return self.step

    def played(self, number, text):
        played, *later = self.game.moves[int(number) - 1 :]
        assert played == move(text)
        return self.turn_to(number, text)._replace(later=tuple(later))

    @reads("Hint: MOVE")
    def advised(self, text):
        self.turn_to(self.moment + 1, text)

    @reads("A tougher defence (?:was|looks to be) MOVE")
    def advised_for_a_mistake(self, text):
        """What the sentence before held against the move played is not true of this one."""
        better = Step(self.step.board, move(text))
        if fault := re.fullmatch(expanded("It (?:lets in MOVE, which )?(.*)"), self.previous):
            reply, clause = fault.groups()
            step = Step(better.after, move(reply)) if reply else better
            assert not claims.holds(step, clause), f"{text} does so too: {self.previous}"
        self.advised(text)

    @reads("Even MOVE loses within (.) moves?")
    def is_doomed(self, text, within):
        """It is the move that the page lists, and the list goes on no longer than that."""
        (((_, first), later),) = self.listed.items()
        assert first == text
        assert 0 < len(later) < 2 * int(within)

    @reads("MOVE (?:would have won|was worth a try)")
    def advised_at_the_end(self, text):
        self.turn_to(len(self.game.moves) + 1, text)

    @reads(r"Instead of MOVE at move (\d+), a sure way to win was MOVE")
    def advised_for_a_slip(self, played, number, better):
        assert self.played(number, played).move != self.turn_to(number, better).move

    @reads(rf"Instead of MOVE at move (\d+), which {FAULT}, a sure way to win was MOVE")
    def advised_for_an_oversight(self, played, number, fault, better):
        assert is_at_fault(self.played(number, played), fault)
        self.advised_for_a_slip(played, number, better)

    @reads(r"At move (\d+), MOVE (allowed a win in two)")
    def blamed_for_an_oversight(self, number, text, fault):
        assert is_at_fault(self.played(number, text), fault)

    @reads(r"At move (\d+), MOVE was worth a try instead of MOVE")
    def advised_instead(self, number, better, played):
        self.advised_for_a_slip(played, number, better)

    @reads(r"At move (\d+), MOVE (allowed five within . moves?|completed five)")
    def blamed(self, number, text, fault):
        after = self.played(number, text).after
        assert after.has_five() == (fault == "completed five")
        assert after.has_five() or bool(fives_on_offer(after)) == fault.endswith("1 move")

    @reads("It (?!lets|loses)(.*)")
    def does(self, clause):
        self.check(self.step, clause)

    @reads(r"\w+ replies MOVE, which (.*)", "It lets in MOVE, which (.*)")
    def is_answered(self, text, clause):
        assert self.step.later[:1] in [(), moves(text)]
        self.check(Step(self.step.after, move(text), self.step.later[1:]), clause)

    @reads("If Chaos plays MOVE, MOVE (.*)")
    def goes_on(self, reply, sequel, clause):
        assert self.step.later[:2] in [(), moves(f"{reply} {sequel}")]
        board = self.step.after.play(move(reply))
        self.check(Step(board, move(sequel), self.step.later[2:]), clause)

    @reads("Then MOVE (.*)")
    def goes_on_after_the_block(self, sequel, clause):
        ((square, symbol),) = fives_on_offer(self.step.after)
        self.goes_on(f"{square}{symbol.opposite.value}", sequel, clause)

    @reads("That threatens MOVE, (an? .*)")
    def threatens(self, text, name):
        self.check(Step(self.step.after, move(text)), name)

    @reads("That (?:stops|hinders) MOVE, (an? .*)")
    def stops(self, text, name):
        self.check(Step(self.step.board, move(text)), name)
        self.stops_a_win(text)

    @reads(
        "That (?:stops|hinders) MOVE(?:, which would (?:use SQUARE to )?force five within . moves)?"
    )
    def stops_a_win(self, text, square=None):
        assert move(text) in self.step.board.legal_moves()
        assert square in (None, str(self.step.move.square))
        assert not fives_on_offer(self.step.after)
        assert claims.is_safe(self.step)

    @reads("That threatens MOVE(?:, which would force five within . moves)?")
    def threatens_a_win(self, text):
        assert move(text) in self.step.after.legal_moves()

    @reads("But MOVE makes five at once")
    def passes_up_a_five(self, text):
        assert move(text) in fives_on_offer(self.step.board) - {self.step.move}

    @reads("The obvious MOVE loses")
    def is_not_obvious(self, text):
        step = Step(self.step.board, move(text))
        killed = [(place, held) for place in step.places for held in step.killed(place)]
        spoilt = [len(held) for place, held in killed if claims.is_dead(step, place, held)]
        assert max(spoilt) == fullest_count(step.board) > 1

    @reads("No five is possible any more, so any move will do, or type finish")
    def is_barren(self):
        assert fullest_count(self.step.board) is None

    @reads("Every move that is left does so")
    def is_trapped(self):
        assert fives_on_offer(self.step.board) == set(self.step.board.legal_moves())

    @reads(
        r"At move (\d+) [\w ]+ replied MOVE, which (.*)",
        r"The five came from move (\d+): MOVE (.*)",
        r"The run of threats began at move (\d+), with MOVE(?:, (.*))?",
    )
    def was_played(self, number, text, clause):
        step = self.played(number, text)
        if clause:
            self.check(step, clause)

    @reads(rf"You {FAULT} at moves? (.*?)\. Better (?:at (\d+) )?was MOVE: it (.*)")
    def overlooked(self, fault, when, first, better, clause):
        numbers = re.findall(r"\d+", when)
        assert first == (numbers[0] if numbers[1:] else None)
        for number in numbers:
            assert is_at_fault(self.played(number, str(self.game.moves[int(number) - 1])), fault)
        self.check(self.turn_to(numbers[0], better), clause)
        assert not is_at_fault(self.step, fault)
        assert fault.startswith("missed") or not fives_on_offer(self.step.after)


def is_at_fault(step, fault):
    before, after = fives_on_offer(step.board), fives_on_offer(step.after)
    match fault:
        case "missed a five":
            return before and not step.after.has_five()
        case "missed a win in two":
            return not before and step.move not in naive_wins_in_two(step.board)
        case "left a four unblocked":
            return before and not claims.is_forced(step)
        case "gave Order a four":
            return not before and after
        case "allowed a win in two":
            return not before and not after and naive_wins_in_two(step.after)


def last_place(text):
    return re.findall(expanded("PLACE"), text)[-1]
