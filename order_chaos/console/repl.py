"""The dialogue: reads a line, and takes it as a command or as the answer to the prompt."""

from contextlib import suppress

from order_chaos.board import SIZES, Square
from order_chaos.console import parsing, screens, wording
from order_chaos.console.commands import COMMANDS
from order_chaos.console.resume import resume_line
from order_chaos.console.session import Prompt, Session

ADVICE = {Prompt.SIZE: parsing.SIZE_ADVICE, Prompt.AGAIN: parsing.AGAIN_ADVICE}
# In answer to "Which symbol?" a zero can only mean O. In "c30" it could be part of the column.
SYMBOL_ANSWERS = {"x": "x", "o": "o", "0": "o"}


class Repl:
    def __init__(self, session: Session, program: str) -> None:
        self._session = session
        self._program = program
        self._awaiting_symbol: Square | None = None

    def run(self) -> None:
        """Play until the player leaves. A signal gets the same goodbye, and is then passed on."""
        session, is_cut_short = self._session, True
        try:
            session.view.add(screens.welcome(session.view.text_width, session.terminal.is_framed))
            session.view.flush()
            session.next_game()
            with suppress(EOFError):
                while not session.is_leaving:
                    if session.prompt is Prompt.MOVE:
                        session.play_on()
                    session.view.flush()
                    self._take_line()
            is_cut_short = False
        finally:
            session.view.flush()
            # A finished game still has its review and retry, unless the player chose to leave it.
            if session.prompt is Prompt.MOVE or (session.prompt is Prompt.AGAIN and is_cut_short):
                # It is not wrapped, so that it can be copied as one line.
                line = resume_line(self._program, session.game, session.level)
                session.terminal.say(f"To resume this game, run:\n{line}")
            session.terminal.say("Goodbye.")

    def _take_line(self) -> None:
        session = self._session
        # "Which symbol?" lasts one line, or an x typed after a hint for d4 would land on c3.
        square, self._awaiting_symbol = self._awaiting_symbol, None
        try:
            text = parsing.tidy(session.terminal.ask(self._question()))
            symbol = SYMBOL_ANSWERS.get(text)
            self._obey(f"{square}{symbol}" if square and symbol else text)
        except parsing.UnreadableError as error:
            self._refuse(str(error))
        except parsing.InputError as error:
            session.say(str(error))

    def _question(self) -> str:
        match self._session.prompt:
            case Prompt.SIZE:
                return f"Grid size, {SIZES[0]} to {SIZES[-1]} [{self._session.size}]: "
            case Prompt.MOVE:
                return wording.move_prompt(self._session.game)
            case Prompt.AGAIN:
                return "Play again? (yes, no or review): "

    def _obey(self, text: str) -> None:
        name, *words = parsing.words_of(text) or [""]
        command = COMMANDS.get(name)
        if command is None or (words and not command.placeholder):
            self._answer(text)
        elif command.when.holds(self._session):
            command.run(self._session, *words)
        else:
            self._refuse(f"Use {name} {command.when.words}.")

    def _answer(self, text: str) -> None:
        session = self._session
        try:
            match session.prompt:
                case Prompt.SIZE:
                    session.choose_size(parsing.parse_size(text) if text else session.size)
                case Prompt.MOVE if text:
                    move = parsing.parse_move(text, session.game.board, parsing.AT_PROMPT)
                    session.game.play(move)
                case Prompt.AGAIN if parsing.parse_again(text):
                    session.next_game()
                case Prompt.AGAIN:
                    session.is_leaving = True
        except parsing.MissingSymbolError as error:
            # Only here: a symbol typed after "hint c4" must not play the move.
            self._awaiting_symbol = error.square
            session.say(str(error))
        except parsing.NotAnAnswerError as error:
            session.say(self._suggestion(text) or str(error))

    def _suggestion(self, text: str) -> str | None:
        """Only of a command that works here."""
        usable = [name for name, command in COMMANDS.items() if command.when.holds(self._session)]
        if "finish" in usable and not self._session.is_decided():
            usable.remove("finish")
        return parsing.suggestion(text, usable)

    def _refuse(self, reason: str) -> None:
        """Give the reason, and what this prompt would take instead."""
        self._session.say(f"{reason} {ADVICE.get(self._session.prompt, '')}")
