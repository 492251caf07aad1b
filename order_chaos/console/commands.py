"""The table of commands, and what each of them does."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from order_chaos.board import IllegalMoveError
from order_chaos.coach.hint import give_hint
from order_chaos.coach.review import review
from order_chaos.console import coaching, parsing, wording
from order_chaos.console.drawing import draw_moves
from order_chaos.console.parsing import InputError
from order_chaos.console.session import Prompt, Session


@dataclass(frozen=True)
class Command:
    usage: str
    """Its name, and a placeholder for any word that follows."""
    help: str
    prompts: Collection[Prompt]
    run: Callable[..., None]
    """Takes the session, and the words after the name if `takes_words`."""
    takes_words: bool = False

    @property
    def name(self) -> str:
        return self.usage.split()[0]


def _hint(session: Session) -> None:
    role = session.game.to_move.role
    with session.terminal.busy("Thinking..."):
        hint = give_hint(session.game.board, role)
    session.say(coaching.describe_hint(hint, role))


def _undo(session: Session) -> None:
    session.say(wording.taken_back(session.game.undo()))


def _level(session: Session, *words: str) -> None:
    if words:
        session.level = parsing.parse_level(" ".join(words))
    session.say(f"Level: {session.level}." + ("" if words else f" {parsing.LEVEL_ADVICE}"))


def _finish(session: Session) -> None:
    try:
        session.game.finish()
    except IllegalMoveError as error:
        raise InputError(f"You cannot finish yet: {error}.") from error


def _resign(session: Session) -> None:
    session.game.resign()


def _review(session: Session) -> None:
    game, terminal = session.game, session.terminal
    session.say(f"{wording.move_list_title(game)}\n{draw_moves(game.moves)}")
    with terminal.busy("Reviewing..."):
        finding = review(game, lambda done: terminal.status(f"Reviewing... {done:.0%}"))
    session.say(coaching.headline(game, finding))
    if finding:
        session.draw(finding.move_count)
        session.say(coaching.moral(game, finding))


def _help(session: Session, *_: str) -> None:
    session.say(wording.help_screen((row.usage, row.help) for row in COMMANDS.values()))


def _quit(session: Session) -> None:
    session.is_leaving = True


_IN_GAME, _AFTER_GAME, _ANYWHERE = {Prompt.MOVE}, {Prompt.AGAIN}, set(Prompt)
COMMANDS = {
    command.name: command
    for command in (
        Command("hint", "suggest a move, and say why", _IN_GAME, _hint),
        Command("undo", "take back your last move and the computer's answer", _IN_GAME, _undo),
        Command("board", "draw the board again", _IN_GAME, Session.draw),
        Command("level NAME", f"set the computer to {parsing.LEVELS}", _ANYWHERE, _level, True),
        Command("finish", "fill the board, once no five is possible", _IN_GAME, _finish),
        Command("resign", "give up this game", _IN_GAME, _resign),
        Command("review", "after a game, show where it turned", _AFTER_GAME, _review),
        Command("help", "show this list", _ANYWHERE, _help, True),
        Command("quit", "leave, with a command line that resumes the game", _ANYWHERE, _quit),
    )
}
