"""The dialogue: reads a line, and takes it as a command or as the answer to the prompt."""

from contextlib import suppress

from order_chaos.board import SIZES
from order_chaos.console import parsing, wording
from order_chaos.console.commands import COMMANDS
from order_chaos.console.options import resume_line
from order_chaos.console.parsing import InputError
from order_chaos.console.session import Prompt, Session


class Repl:
    def __init__(self, session: Session) -> None:
        self._session = session

    def run(self) -> None:
        """Play until the player leaves. Ctrl-C gets the same goodbye, and is then passed on."""
        session = self._session
        try:
            session.say(wording.INSTRUCTIONS)
            session.next_game()
            with suppress(EOFError):
                while not session.is_leaving:
                    if session.prompt is Prompt.MOVE:
                        session.play_on()
                    self._take_line()
        finally:
            if session.prompt is Prompt.MOVE:
                session.say(
                    f"To resume this game, run:\n{resume_line(session.game, session.level)}"
                )
            session.say("Goodbye.")

    def _take_line(self) -> None:
        session, text = self._session, ""
        advice = parsing.SIZE_ADVICE if session.prompt is Prompt.SIZE else ""
        try:
            text = parsing.tidy(session.terminal.ask(self._question()), advice)
            name, *words = parsing.words_of(text) or [""]
            command = COMMANDS.get(name)
            if command and session.prompt in command.prompts and (command.takes_words or not words):
                command.run(session, *words)
            else:
                self._answer(text)
        except InputError as error:
            session.say(parsing.suggestion(text, COMMANDS) or str(error))

    def _question(self) -> str:
        match self._session.prompt:
            case Prompt.SIZE:
                return f"Grid size, {SIZES[0]} to {SIZES[-1]} [{self._session.size}]: "
            case Prompt.MOVE:
                return wording.move_prompt(self._session.game)
            case Prompt.AGAIN:
                return "Play again? (yes, no or review): "

    def _answer(self, text: str) -> None:
        session = self._session
        match session.prompt:
            case Prompt.SIZE:
                session.start_game(parsing.parse_size(text) if text else session.size)
            case Prompt.MOVE if text == "review":
                raise InputError("The review comes after the game. For help now, type hint.")
            case Prompt.MOVE if text:
                session.game.play(parsing.parse_move(text, session.game.board))
            case Prompt.AGAIN if parsing.parse_again(text):
                session.next_game()
            case Prompt.AGAIN:
                session.is_leaving = True
