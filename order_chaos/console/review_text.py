"""Puts a review into words. It states only what is proven, and hedges the rest."""

from collections.abc import Iterator, Sequence

from order_chaos.ai.levels import Level
from order_chaos.board import Move
from order_chaos.coach.explanation import Explanation
from order_chaos.coach.findings import Fault, Passage, Slip
from order_chaos.coach.lessons import Lesson
from order_chaos.coach.motifs import WINNING_MOTIFS, Idea
from order_chaos.coach.review import Review
from order_chaos.console.drawing import draw_moves
from order_chaos.console.hint_text import EXACT_MOVES, harm, reasons
from order_chaos.console.idea_text import brief, clause, named, rows
from order_chaos.console.view import View, diagram_of
from order_chaos.console.wording import count, listed, name
from order_chaos.game import Game
from order_chaos.player import Role

# A list of moves is not cut shorter than this to fit the screen.
SHORTEST_LIST = 5
FAULTS = {
    Fault.MISSED_FIVE: "missed a five",
    Fault.MISSED_WIN_IN_TWO: "missed a win in two",
    Fault.ALLOWED_WIN_IN_TWO: "allowed a win in two",
    Fault.GAVE_FOUR: "gave Order a four",
    Fault.LEFT_FOUR: "left a four unblocked",
}


def show(view: View, game: Game, review: Review, level: Level, challenge: str) -> None:
    """The list comes first, for it may scroll away. The story ends at the prompt."""
    if game.moves:
        view.say(_move_list(game, review, view.text_width))
        view.flush()
    view.say(" ".join([*_course(game, review), *_events(game, review)]))
    if review.lesson:
        view.say(_moral(game, review, review.lesson))
    view.say(" ".join(_oversights(game, review)))
    view.say(consolation(game, review, level))
    view.say(next_step(game, review, challenge))
    _illustrate(view, game, review)


def _move_list(game: Game, review: Review, width: int) -> str:
    marked = {slip.first for slip in review.slips if slip.is_exact}
    title = f"The moves, odd ones by {name(game, game.players[0])}"
    if game.finished_at is not None:
        title += f" (finish from {game.finished_at + 1})"
    title += "; ? threw away a win:" if marked else ":"
    return "\n".join([title, *draw_moves(game.moves, 2 * (width // 18), marked)])


def _illustrate(view: View, game: Game, review: Review) -> None:
    """The one board that a review shows. To fit the screen, a finale loses its earliest moves."""
    title, moment, ideas = _illustration(review)
    is_finale = (moment, ideas) == review.finale
    own = review.pupil.role if game.lone_human else None
    while ideas:
        listing = rows(ideas, own, moment + 1)
        view.show(diagram_of(game, moment, ideas, moment + 1), [title, *listing])
        if view.fits() or len(ideas) <= SHORTEST_LIST:
            return
        if is_finale:
            moment, ideas = moment + 2, ideas[2:]
        else:
            ideas = ideas[:-2]


def _illustration(review: Review) -> tuple[str, int, Sequence[Idea]]:
    """A title, a moment, and the moves to show from there on, if there are any."""
    if review.lesson and not (review.has_won and review.finale):
        return "What to play instead:", review.lesson.moment, review.lesson.better.ideas
    if review.finale:
        return "How the five came:", *review.finale
    if review.punishment:
        return "Where the win was sure:", *review.punishment
    if miss := review.computers_miss:
        return "What the computer missed:", miss.moment, miss.better.ideas
    return "", 0, []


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
    if lesson and lesson.moment == len(game.moves):
        if lesson.better.advice.winner is role:
            return f"{were} winning when {who} resigned."
        return _sentence(f"{again}{who} resigned with no sure result in sight.")
    if not review.own_slips:
        if review.was_winning(Role.ORDER, until=len(game.moves)):
            return _sentence(f"{again}Order was winning throughout, so no one move lost the game.")
        found = f"no win was found for {who}"
        return _sentence(f"{again}Order began with the upper hand, and {found}.")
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
    is_won = advice.winner is review.pupil.role
    is_at_resignation = lesson.moment == len(game.moves)
    if is_at_resignation:
        return f"{advice.move} {'would have won' if is_won else 'was worth a try'}. {why}"
    played = game.moves[lesson.moment]
    if is_won:
        faults = [each.fault for each in review.oversights if each.moment == lesson.moment]
        aside = f", which {FAULTS[faults[0]]}" if faults else ""
        # If the slip is dated only loosely, the move played may win as well.
        return f"Instead of {played} {at}{aside}, a sure way to win was {advice.move}. {why}"
    if not lesson.mistake or lesson.mistake.advice.within is None:
        return f"{_sentence(at)}, {advice.move} was worth a try instead of {played}. {why}"
    is_sure = lesson.mistake.advice.within <= EXACT_MOVES
    return (
        f"{_sentence(at)}, {played} {_cost(lesson.mistake)} A tougher defence"
        f" {'was' if is_sure else 'looks to be'} {advice.move}. {why}"
    )


def _cost(mistake: Explanation) -> str:
    if not mistake.advice.within:
        return "completed five."
    cost = f"allowed five within {count(mistake.advice.within, 'move')}."
    if mistake.advice.within == EXACT_MOVES:
        cost = f"{FAULTS[Fault.ALLOWED_WIN_IN_TWO]}."
    if how := harm(mistake):
        return f"{cost} {how}"
    if mistake.ideas[1:]:
        reply = mistake.ideas[1]
        return f"{cost} It lets in {reply.move}, which {brief(reply)}."
    return cost


def _oversights(game: Game, review: Review) -> Iterator[str]:
    """Each kind, with a better move. One at the lesson's own move has been told there."""
    taught = review.lesson.moment if review.lesson else None
    untold = [each for each in review.oversights if each.moment != taught]
    for fault, words in FAULTS.items():
        if found := [each for each in untold if each.fault is fault]:
            better, at = found[0].better, _at([each.moment for each in found])
            which = f" at {found[0].moment + 1}" if found[1:] else ""
            yield f"{_sentence(name(game, review.pupil))} {words} {at}."
            yield f"Better{which} was {better.move}: it {clause(better)}."


def consolation(game: Game, review: Review, level: Level, hinted: Move | None = None) -> str:
    """For a loss of Chaos's with no fault found, and for the retry of a `hinted` move."""
    has_fault = review.lesson or review.own_slips or review.oversights
    is_blameless = review.last_chance is not None and not has_fault
    if is_blameless and review.played_only_hints:
        finding = f"Every move that {name(game, review.pupil)} played was the hint."
    elif hinted:
        finding = f"{hinted} was the hint."
    elif is_blameless:
        finding = "No tougher defence was found."
    else:
        return ""
    lower = " or a lower level" if game.lone_human and level is not Level.EASY else ""
    return f"{finding} Try another move{lower}."


def next_step(game: Game, review: Review, challenge: str) -> str:
    if (moment := review.retry_moment) is not None:
        return _retry_offer(moment, review.lesson)
    if not game.lone_human:
        return "Type yes to play again."
    return challenge if review.has_won else "Type swap to try the other side."


def _retry_offer(moment: int, lesson: Lesson | None) -> str:
    """A retry passes over the lesson's board only if that is lost within a count."""
    offer = f"Type retry to play on from move {moment + 1}."
    if lesson and lesson.moment != moment and (within := lesson.better.advice.within):
        return f"Even {lesson.better.advice.move} loses within {count(within, 'move')}. {offer}"
    return offer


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
    numbers = [str(moment + 1) for moment in moments]
    return f"at {'moves' if moments[1:] else 'move'} {listed(numbers)}"
