"""Puts hints and reviews into words. "Forces" and "wins" are said only of what is proven."""

from order_chaos.coach.hint import Hint, Reason
from order_chaos.coach.review import Finding, Lesson
from order_chaos.console.wording import alike, count, name
from order_chaos.game import Game
from order_chaos.player import Role

LOST = {
    Role.ORDER: "But the position is lost: with best play, Chaos stops every five.",
    Role.CHAOS: "But the position is lost: with best play, Order forces five.",
}


def describe_hint(hint: Hint, role: Role) -> str:
    text = f"Hint: {hint.move}, because {_reason(hint)}."
    if hint.verdict.winner is role.opponent:
        return f"{text}\n{LOST[role]}"
    if hint.verdict.winner is None:
        return f"{text}\nThat is a best guess: nothing is proven here."
    return text


def _reason(hint: Hint) -> str:
    symbol, within = hint.move.symbol, hint.verdict.within
    lines = count(len(hint.windows), "possible five")
    match hint.reason:
        case Reason.COMPLETES_FIVE:
            return f"it completes {alike('five', symbol, hint.windows[0])}"
        case Reason.BLOCKS_FOUR:
            return f"it blocks {alike('four', symbol.opposite, hint.windows[0])}"
        case Reason.TWO_THREATS:
            return "it makes two threats at once"
        case Reason.FORCES_FIVE if within:
            return f"it forces five within {within} moves"
        case Reason.FORCES_FIVE:
            return "it forces five in the end, by way of the centre"
        case Reason.STOPS_EVERY_FIVE:
            return "it wins: with best play you stop every five"
        case Reason.FEEDS_LINES:
            return f"it adds to {lines} of {symbol.value}"
        case Reason.KILLS_LINES:
            return f"it spoils {lines} of {symbol.opposite.value}"
        case Reason.WAITS:
            return "it passes the turn without touching any possible five"
        case Reason.NO_CHOICE:
            return "every move that is left completes five"


def headline(game: Game, finding: Finding | None) -> str:
    """What the review found, said before it draws the board."""
    if finding is None:
        return f"{_no_mistake(game)}\nNor was a better move found for the losing side."
    player = game.player_after(finding.move_count)
    moment = f"move {finding.move_count + 1}, with {name(game, player)} to play:"
    if finding.lesson is Lesson.MISTAKE and player.is_human:
        return f"The turning point came at {moment}"
    if finding.lesson is Lesson.MISTAKE:
        return f"{_no_mistake(game)}\nThe computer went wrong at {moment}"
    if finding.lesson is Lesson.LAST_WIN:
        return f"{_no_mistake(game)}\n{player.role}'s last proven win was at {moment}"
    return f"{_no_mistake(game)}\n{player.role} could have held out longer at {moment}"


def moral(game: Game, finding: Finding) -> str:
    """The move played and the better one, said under the board."""
    who = name(game, game.player_after(finding.move_count)).capitalize()
    resigned = finding.move_count == len(game.moves)
    deed = f"{who} resigned" if resigned else f"{who} played {game.moves[finding.move_count]}"
    if finding.lesson is Lesson.MISTAKE:
        return f"{deed}, which loses. {finding.better} would have won."
    if finding.lesson is Lesson.LAST_WIN:
        doubt = "" if resigned else "\nWhere the win slipped away was too deep to prove."
        return f"{deed}. With best play, {finding.better} would have won.{doubt}"
    if finding.lost_within:
        deed += f", and Order could force five within {count(finding.lost_within, 'move')}"
    safe_for = count(finding.safe_for, "move")
    return f"{deed}.\nAfter {finding.better}, the search finds no forced five within {safe_for}."


def _no_mistake(game: Game) -> str:
    whose = "No move of yours" if game.lone_human else "No move"
    return f"{whose} was found that turned a proven win into a proven loss."
