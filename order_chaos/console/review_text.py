"""Puts a review into words. It states only what is proven, and hedges the rest."""

from collections.abc import Callable

from order_chaos.coach.findings import Slip
from order_chaos.coach.reasons import explain
from order_chaos.coach.review import Lesson, Review, Topic
from order_chaos.console import wording
from order_chaos.console.drawing import draw_moves
from order_chaos.console.hint_text import describe_reason
from order_chaos.console.wording import count, listed, name, paragraph
from order_chaos.game import Game
from order_chaos.player import Role

NOTHING_TO_RETRY = "No better move was found for {}, so there is nothing to retry."
# Wins this short are found exactly, so a move that avoids one is known to last longer.
EXACT_MOVES = 2
MOST_LISTED = 4


def page(game: Game, review: Review, picture: Callable[[int], str]) -> str:
    parts = [story(game, review)]
    if lesson := review.lesson:
        parts += [headline(game, lesson), picture(lesson.moment), moral(game, review, lesson)]
    parts += [*remarks(game, review), offer(game, review)]
    if game.moves:
        marked = {slip.first for slip in review.slips if slip.is_exact}
        title = wording.move_list_title(game, has_marks=bool(marked))
        moves = f"{title}\n{draw_moves(game.moves, marked)}"
        # The list follows the story, unless it would then push the story off the screen.
        fits = len("\n".join([*parts, moves]).split("\n")) < wording.SCREEN_HEIGHT
        parts.insert(1 if fits else 0, moves)
    return "\n".join(parts)


def story(game: Game, review: Review) -> str:
    own = [slip for slip in review.slips if slip.role is review.pupil.role]
    if review.has_won:
        return paragraph(_story_of_a_win(review, own))
    return paragraph(_story_of_a_loss(game, review, own))


def _story_of_a_win(review: Review, own: list[Slip]) -> str:
    if own:
        return (
            f"You won, but you gave the win away {_when(own[-1])}, and the computer gave it back"
            f" {_when(review.slips[-1])}."
        )
    if review.slips:
        return f"Well played! The computer went wrong {_when(review.slips[-1])}, and you won."
    if review.was_winning(review.pupil.role, until=max(review.winners)):
        return "Well played! You were winning from start to finish."
    return "Well played! You saw the win through."


def _story_of_a_loss(game: Game, review: Review, own: list[Slip]) -> str:
    who, lesson, role = name(game, review.pupil), review.lesson, review.pupil.role
    were = "You were" if game.lone_human else f"{who} was"
    if lesson and lesson.topic is Topic.LAST_WIN and not (own and own[-1].last >= lesson.moment):
        if lesson.moment == len(game.moves):
            return f"{were} winning when {who} resigned."
        return f"{were} winning at move {lesson.moment + 1}, and may have resigned too soon."
    if own:
        slip = own[-1]
        if not slip.is_exact:
            return f"{were} winning at move {slip.first + 1}. The win slipped away {_when(slip)}."
        if review.was_winning(role, until=slip.first):
            return f"{were} winning until move {slip.first + 1}."
        earlier = [other.first for other in own[:-1] if other.is_exact]
        before = f" {who.capitalize()} had also let a win go {_at(earlier)}." if earlier else ""
        return f"{were} winning at move {slip.first + 1}, but that move gave it away.{before}"
    if review.was_winning(role.opponent, until=len(game.moves)):
        return f"{who.capitalize()} never had a chance: {role.opponent} was winning throughout."
    return f"Order starts with the upper hand, and no clear chance came up for {who}."


def headline(game: Game, lesson: Lesson) -> str:
    """Says which moment the board shows."""
    title = "The decisive moment" if lesson.topic is Topic.DECISIVE_MOVE else "The turning point"
    player = name(game, game.player_after(lesson.moment))
    return f"{title}, move {lesson.moment + 1}, with {player} to play:"


def moral(game: Game, review: Review, lesson: Lesson) -> str:
    """The move played and the better one, said under the board."""
    who, because = name(game, review.pupil).capitalize(), f"it {describe_reason(lesson.reason)}"
    if lesson.moment == len(game.moves):
        return paragraph(f"{who} resigned, but {lesson.move} would have won: {because}.")
    deed = f"{who} played {game.moves[lesson.moment]}"
    is_exact = Slip(review.pupil.role, lesson.moment, lesson.moment) in review.slips
    match lesson.topic:
        case Topic.DECISIVE_MOVE:
            text = f"{deed}, and {because}."
        case Topic.SLIP if is_exact:
            loses = "could have lost you the game" if review.has_won else "loses"
            text = f"{deed}, which {loses}. {lesson.move} keeps the win, because {because}."
        case Topic.SLIP | Topic.LAST_WIN:
            text = f"{deed}. The sure way to win was {lesson.move}, because {because}."
        case Topic.MISSED_FIVE:
            text = f"{deed}. {lesson.move} wins at once, because {because}."
        case Topic.LONGER_DEFENCE:
            within = count(lesson.lost_within, "move")
            harm = f"and Order could force five within {within}"
            longer = "holds out longer" if lesson.lost_within <= EXACT_MOVES else "looks tougher"
            text = (
                f"{deed}, {harm if lesson.lost_within else 'which completed five'}."
                f" {lesson.move} {longer}, because {because}."
            )
    return paragraph(text)


def remarks(game: Game, review: Review) -> list[str]:
    """For each side, a line on the fives that it missed or the fours that it left unblocked."""
    lines = []
    for role, fault in ((Role.ORDER, "missed a five"), (Role.CHAOS, "left a four unblocked")):
        if own := [oversight for oversight in review.oversights if oversight.role is role]:
            who, first = name(game, game.player_of(role)).capitalize(), own[0]
            reason = explain(game.board_after(first.moment), role, first.better)
            where = _at([oversight.moment for oversight in own])
            better = f"{'the first time, ' if own[1:] else ''}{first.better}"
            lines.append(paragraph(f"{who} {fault} {where}: {better} {describe_reason(reason)}."))
    return lines


def offer(game: Game, review: Review) -> str:
    if review.turning_point is None:
        return NOTHING_TO_RETRY.format(name(game, review.pupil))
    return f"Type retry to play on from move {review.turning_point + 1}."


def _when(slip: Slip) -> str:
    if slip.is_exact:
        return _at([slip.first])
    return f"between moves {slip.first + 1} and {slip.last + 1}"


def _at(moments: list[int]) -> str:
    numbers = [str(moment + 1) for moment in moments[:MOST_LISTED]]
    more = ["later"] if moments[MOST_LISTED:] else []
    return f"at {'moves' if moments[1:] else 'move'} {listed(numbers + more)}"
