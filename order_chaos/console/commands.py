"""The table of commands, and what each of them does."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from order_chaos.coach.explanation import explain
from order_chaos.coach.lessons import played_the_hint
from order_chaos.console import hint_text, idea_text, parsing, review_text, screens, wording
from order_chaos.console.parsing import InputError
from order_chaos.console.session import Prompt, Session
from order_chaos.console.view import diagram_of
from order_chaos.game import Ending, Game

HELP_COLUMN = 19


class When(NamedTuple):
    """The prompts at which a command works."""

    words: str
    holds: Callable[[Session], bool]


class Command(NamedTuple):
    name: str
    placeholder: str
    """It stands for the words that may follow the name. Without one, the command takes none."""
    help: str
    when: When
    run: Callable[..., None]
    """Takes the session, and the words after the name."""


def _hint(session: Session, *words: str) -> None:
    game, analyst = session.game, session.analyst
    board, role = game.board, game.to_move.role
    move = parsing.parse_trial(" ".join(words), board)
    with session.terminal.busy("Thinking..."):
        advice = analyst.assess(board, role, move) if move else analyst.advise(board, role)
        explanation = explain(analyst, board, role, analyst.recall_loss(board, role, advice))
    session.aids.add("hint")
    session.say((hint_text.trial if move else hint_text.hint)(explanation, board))
    if board.is_five_possible():
        diagram = diagram_of(game, len(game.moves), explanation.ideas)
        session.view.illustrate(diagram, idea_text.rows(explanation.ideas, role))


def _tips(session: Session) -> None:
    session.view.add(screens.tips(session.view.text_width))


def _undo(session: Session) -> None:
    outcome, moves = session.game.outcome, session.game.undo()
    if moves:
        session.say(f"Took back {wording.listed([str(move) for move in moves])}.")
    elif outcome:
        ending = "resignation" if outcome.ending is Ending.RESIGNATION else "finish"
        session.say(f"Took back the {ending}.")
    else:
        session.say("There is nothing to undo.")
        return
    session.aids.add("undo")
    if outcome:
        session.reopen()


def _board(session: Session, *words: str) -> None:
    if words == ("words",):
        session.say(wording.describe_board(session.game))
    elif words:
        raise InputError("Type board for the grid, or board words for a list of squares.")
    else:
        session.view.show_game(session.game, session.level, session.score, redraw=True)


def _level(session: Session, *words: str) -> None:
    if words:
        session.level = parsing.parse_level(" ".join(words))
    session.say(f"Level: {wording.rung(session.level)}.")
    if not words:
        session.say(parsing.LEVEL_ADVICE)


def _swap(session: Session) -> None:
    players = (replace(player, is_human=not player.is_human) for player in session.game.players)
    session.start(Game(session.size, *players))


def _finish(session: Session) -> None:
    with session.terminal.busy("Thinking..."):
        rest = session.analyst.play_out(session.game.turns())
    if rest is None:
        raise InputError("No sure win was found for Chaos. Use finish once Chaos is sure to win.")
    session.game.finish(rest)


def _resign(session: Session) -> None:
    session.game.resign()


def _review(session: Session) -> None:
    review_text.show(session.view, session.game, session.review(), session.level, session.next_step)


def _retry(session: Session) -> None:
    game, review = session.game, session.review()
    if (moment := review.retry_moment) is None:
        session.say(f"No turning point was found for {wording.name(game, review.pupil)}.")
        session.say(review_text.next_step(game, review, session.next_step))
        return
    session.aids.add("retry")
    # The review has asked for this hint, so there is no wait.
    was_the_hint = played_the_hint(game, session.analyst, moment)
    played = game.rewind(moment)
    before = f", where {wording.name(game, review.pupil)} played {played[0]}" if played else ""
    session.say(f"Back to move {moment + 1}{before}.")
    hinted = played[0] if was_the_hint else None
    session.say(review_text.consolation(game, review, session.level, hinted))
    session.reopen()


def _help(session: Session, *words: str) -> None:
    if words in (("strategy",), ("tips",)):
        _tips(session)
    else:
        rows = (f"  {row.name} {row.placeholder}".ljust(HELP_COLUMN) + row.help for row in TABLE)
        session.say(screens.HELP.format(commands="\n".join(rows)))


def _quit(session: Session) -> None:
    session.is_leaving = True


def _can_swap(session: Session) -> bool:
    if session.prompt is Prompt.SIZE or not session.game.lone_human:
        return False
    has_moved = bool(session.game.moments_of(session.game.lone_human.role))
    return session.prompt is Prompt.AGAIN or not has_moved


ALWAYS = When("at any prompt", lambda _: True)
IN_GAME = When("during a game", lambda session: session.prompt is Prompt.MOVE)
AFTER_GAME = When(
    "after the game, when asked to play again", lambda session: session.prompt is Prompt.AGAIN
)
WITH_BOARD = When(
    "during a game, or when asked to play again", lambda session: session.prompt is not Prompt.SIZE
)
UNBEGUN = When(
    "against the computer, in a game before your first move or when asked to play again", _can_swap
)

TABLE = (
    Command("hint", "[c4o]", "suggest a move, or judge yours, and say why", IN_GAME, _hint),
    Command("tips", "", "show how to win, as Order and as Chaos", ALWAYS, _tips),
    Command("undo", "", "take back a turn, even one that ended the game", WITH_BOARD, _undo),
    Command("board", "[words]", "draw the board again, or list its squares", WITH_BOARD, _board),
    Command("level", "NAME", f"set the computer to {parsing.LEVEL_NAMES}", ALWAYS, _level),
    Command("swap", "", "trade sides with the computer, at a game's start or end", UNBEGUN, _swap),
    Command("finish", "", "play out the rest, once Chaos is sure to win", IN_GAME, _finish),
    Command("resign", "", "give up this game", IN_GAME, _resign),
    Command("review", "", "at a game's end, show where it turned, and why", AFTER_GAME, _review),
    Command("retry", "", "at a game's end, play on from where it turned", AFTER_GAME, _retry),
    Command("help", "[strategy]", "show this list, or the tips", ALWAYS, _help),
    Command("quit", "", "leave; during a game, print a command that resumes it", ALWAYS, _quit),
)
COMMANDS = {command.name: command for command in TABLE}
