"""Puts a review into words. It states only what is proven, and hedges the rest."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from order_chaos.coach.explanation import Explanation
from order_chaos.coach.findings import Passage, Slip
from order_chaos.coach.motifs import WINNING_MOTIFS, Idea
from order_chaos.coach.review import Lesson, Review, Topic
from order_chaos.console.drawing import draw_moves
from order_chaos.console.hint_text import harm, reasons
from order_chaos.console.idea_text import brief, clause, named, rows
from order_chaos.console.view import View, diagram_of
from order_chaos.console.wording import count, listed, name
from order_chaos.game import Game
from order_chaos.player import Role

# Wins this short are found exactly, so a move that avoids one is known to last longer.
EXACT_MOVES = 2
MOST_LISTED = 4
# A list of moves is not cut shorter than this to fit the screen.
SHORTEST_LIST = 5
FAULTS = {
    (Role.ORDER, 1): "missed a five",
    (Role.ORDER, 2): "missed a win in two",
    (Role.CHAOS, 1): "left a four unblocked",
}


class Illustration(NamedTuple):
    title: str
    moment: int
    ideas: Sequence[Idea]
    keeps_its_end: bool = False
    """Whether it is the earliest moves that go, if the screen is too short for all."""


def show(view: View, game: Game, review: Review, challenge: str) -> None:
    """The list comes first, for it may scroll away. The story ends at the prompt."""
    if game.moves:
        view.say(_move_list(game, review, view.text_width))
        view.flush()
    view.say(" ".join([*_course(game, review), *_events(game, review)]))
    if review.lesson:
        view.say(_moral(game, review, review.lesson))
    view.say("\n".join([*_oversights(game, review), next_step(game, review, challenge)]))
    if illustration := _illustration(review):
        _illustrate(view, game, review, illustration)


def _move_list(game: Game, review: Review, width: int) -> str:
    marked = {slip.first for slip in review.slips if slip.is_exact}
    title = f"The moves, odd ones by {name(game, game.players[0])}"
    if game.finished_at is not None:
        title += f" (finish from {game.finished_at + 1})"
    title += "; ? threw away a win:" if marked else ":"
    return "\n".join([title, *draw_moves(game.moves, 2 * (width // 18), marked)])


def _illustrate(view: View, game: Game, review: Review, illustration: Illustration) -> None:
    title, moment, ideas, keeps_its_end = illustration
    own = review.pupil.role if game.lone_human else None
    while True:
        listing = rows(ideas, own, moment + 1)
        view.show(diagram_of(game, moment, ideas, moment + 1), [title, *listing])
        if view.fits() or len(ideas) <= SHORTEST_LIST:
            return
        if keeps_its_end:
            moment, ideas = moment + 2, ideas[2:]
        else:
            ideas = ideas[:-2]


def _illustration(review: Review) -> Illustration | None:
    """The one board that a review shows."""
    if (lesson := review.lesson) and not (review.has_won and review.finale):
        return Illustration("What to play instead:", lesson.moment, lesson.better.ideas)
    if review.finale:
        return Illustration("How the five came:", *review.finale, keeps_its_end=True)
    if review.punishment:
        return Illustration("Where the win was sure:", *review.punishment)
    if miss := review.computers_miss:
        return Illustration("What the computer missed:", miss.moment, miss.better.ideas)
    return None


def _course(game: Game, review: Review) -> Iterator[str]:
    if review.has_won:
        yield _course_of_a_win(game, review)
        return
    if review.computers_miss:
        yield f"The computer went wrong {_computers_slip(review)}."
    yield _course_of_a_loss(game, review)


def _course_of_a_win(game: Game, review: Review) -> str:
    won = "You won on a second try" if game.is_second_try else "You won"
    if review.own_slips:
        return (
            f"{won}, but you gave the win away {_when(review.own_slips[-1])}, and the computer"
            f" gave it back {_computers_slip(review)}."
        )
    if review.slips:
        return f"{won}, because the computer went wrong {_computers_slip(review)}."
    if review.was_winning(Role.ORDER, until=len(game.moves)) and not game.is_second_try:
        return "Well played! You were winning from start to finish."
    return f"Well played! {won}."


def _course_of_a_loss(game: Game, review: Review) -> str:
    who, lesson, role = name(game, review.pupil), review.lesson, review.pupil.role
    again = "On this second try, " if game.is_second_try else ""
    were = _sentence(f"{again}you were" if game.lone_human else f"{again}{who} was")
    if lesson and lesson.topic is Topic.RESIGNED:
        if lesson.better.advice.winner is role:
            return f"{were} winning when {who} resigned."
        return f"{were} still in the game when {who} resigned: no sure result was in sight."
    if not review.own_slips:
        if review.was_winning(Role.ORDER, until=len(game.moves)):
            return _sentence(f"{again}Order was winning throughout, so no one move lost the game.")
        return _sentence(f"{again}Order began with the upper hand, and no win came up for {who}.")
    slip = review.own_slips[-1]
    if not slip.is_exact:
        return f"{were} winning at move {slip.first + 1}, and let it slip by move {slip.last + 1}."
    when = "until" if review.was_winning(role, until=slip.first) else "at"
    return f"{were} winning {when} move {slip.first + 1}, when {game.moves[slip.first]} let it go."


def _events(game: Game, review: Review) -> Iterator[str]:
    """How the last slip was punished, and how the five came."""
    punishment, finale = review.punishment, review.finale
    has_more_to_tell = review.has_won and (finale or review.lesson)
    if punishment and not has_more_to_tell:
        moment, (idea, *_) = punishment
        who = name(game, game.player_after(moment))
        yield f"At move {moment + 1} {who} replied {idea.move}, which {brief(idea)}."
        if finale and finale.moment <= moment:
            return
    if finale:
        yield _origin(finale)


def _origin(finale: Passage) -> str:
    moment, (idea, *later) = finale
    if not later[2:]:
        return f"The five came from move {moment + 1}: {idea.move} {clause(idea)}."
    motif = f", {named(idea)}" if idea.motif in WINNING_MOTIFS else ""
    return f"The run of threats began at move {moment + 1}, with {idea.move}{motif}."


def _moral(game: Game, review: Review, lesson: Lesson) -> str:
    advice, at = lesson.better.advice, _at([lesson.moment])
    told = review.punishment.ideas if review.punishment and not review.has_won else []
    why = reasons(lesson.better, known=[idea.move for idea in told])
    if lesson.topic is Topic.RESIGNED:
        is_won = advice.winner is review.pupil.role
        return f"{advice.move} {'would have won' if is_won else 'was worth a try'}. {why}"
    played = game.moves[lesson.moment]
    if lesson.topic is Topic.SLIP:
        return f"The sure way to win {at} was not {played} but {advice.move}. {why}"
    if not lesson.mistake:
        return f"{_sentence(at)}, {advice.move} was worth a try instead of {played}. {why}"
    is_sure = (lesson.mistake.advice.within or 0) <= EXACT_MOVES
    return (
        f"{_sentence(at)}, {played} {_cost(lesson.mistake)} A tougher defence"
        f" {'was' if is_sure else 'looks to be'} {advice.move}. {why}"
    )


def _cost(mistake: Explanation) -> str:
    if not mistake.advice.within:
        return "completed five."
    reply = mistake.ideas[1]
    how = harm(mistake) or f"It lets in {reply.move}, which {brief(reply)}."
    return f"allowed five within {count(mistake.advice.within, 'move')}. {how}"


def _oversights(game: Game, review: Review) -> Iterator[str]:
    """A line for each kind. The lesson's own move is not given twice."""
    who, taught = _sentence(name(game, review.pupil)), review.lesson and review.lesson.moment
    for kind, fault in FAULTS.items():
        found = [each for each in review.oversights if (each.better.role, each.within) == kind]
        moments = [each.moment for each in found]
        # A lesson for Chaos says that the five was allowed, and names the block.
        is_all_told = review.pupil.role is Role.CHAOS and moments == [taught]
        if found and not is_all_told:
            better = found[0].better
            first = "the first time, " if found[1:] else ""
            how = "" if moments[0] == taught else f": {first}{better.move} {clause(better)}"
            yield f"{who} {fault} {_at(moments)}{how}."


def next_step(game: Game, review: Review, challenge: str) -> str:
    if (moment := review.retry_moment) is not None:
        return f"Type retry to play on from move {moment + 1}."
    if not game.lone_human:
        return "Type yes to play again."
    return challenge if review.has_won else "Type swap to try the other side."


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def _computers_slip(review: Review) -> str:
    """When its last one came, and the better move if one is proven."""
    slip = next(slip for slip in reversed(review.slips) if slip.role is not review.pupil.role)
    if not (miss := review.computers_miss):
        return _when(slip)
    link = ", where" if slip.is_exact else f": {_at([miss.moment])},"
    return f"{_when(slip)}{link} {miss.better.advice.move} would have kept its win"


def _when(slip: Slip) -> str:
    if slip.is_exact:
        return _at([slip.first])
    return f"between moves {slip.first + 1} and {slip.last + 1}"


def _at(moments: list[int]) -> str:
    numbers = [str(moment + 1) for moment in moments[:MOST_LISTED]]
    more = ["later"] if moments[MOST_LISTED:] else []
    return f"at {'moves' if moments[1:] else 'move'} {listed(numbers + more)}"
