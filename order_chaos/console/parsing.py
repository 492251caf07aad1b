"""Turns typed text into moves, sizes and commands. No refusal repeats what was typed."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from typing import NamedTuple

from order_chaos.ai.levels import Level
from order_chaos.board import ROW_LETTERS, SIZES, Board, IllegalMoveError, Move, Square, Symbol
from order_chaos.console.wording import listed, rung

MAX_LINE_LENGTH = 200
ALIASES = {"?": "help", "q": "quit", "exit": "quit", "r": "review"}
ALIASES |= {str(level): f"level {level}" for level in Level}
SIZE_ADVICE = f"Type a size from {SIZES[0]} to {SIZES[-1]}."
AGAIN_ADVICE = "Type yes, no or review."
LEVEL_NAMES = listed([str(level) for level in Level], "or")
LEVEL_ADVICE = f"Type level and then {LEVEL_NAMES}, or a number from 1 to {len(Level)}."

_QUOTES = "\"'`‘’“”"
# A question mark is none of them: "c4o?" asks about the move, and must not play it.
_SEPARATORS = re.compile(rf"[\s,.;:!=/()\-–—{_QUOTES}]")
# Row, column and symbol cannot be confused with one another, so any order will do.
_MOVE_PART = re.compile(r"(?P<symbol>[xo])|(?P<row>[a-z])|(?P<column>[0-9]+)|(?P<stray>.)")


class Context(NamedTuple):
    """Where a move is typed. A refusal's advice must do what the player wanted, if copied there."""

    usage: str
    """The refusal of text that is nothing like a move. An example fills the braces."""
    prefix: str = ""
    shortcut: str = ""
    """Another way to give a symbol that was left out."""


IN_A_FLAG = Context("A move is a row, a column and X or O, like {}.")
AT_PROMPT = Context(f"{IN_A_FLAG.usage} Type help for the commands.", shortcut=", or just x or o")
AFTER_HINT = Context("Type hint alone, or with a move, like {}.", prefix="hint ")


class InputError(ValueError):
    """The text cannot be used. The message tells the player why."""


class UnreadableError(InputError):
    """No prompt could use the line."""


class NotAnAnswerError(InputError):
    """It is nothing like what was asked for, so a command may have been meant."""


class MissingSymbolError(InputError):
    def __init__(self, square: Square, context: Context) -> None:
        typed = f"{context.prefix}{square}"
        super().__init__(
            f"Which symbol goes on {square}? Type {typed}x or {typed}o{context.shortcut}."
        )
        self.square = square


def tidy(line: str) -> str:
    """Fold case, width and spacing, and drop invisible marks, quotes and a closing full stop."""
    if len(line) > MAX_LINE_LENGTH:
        raise UnreadableError(f"That is over {MAX_LINE_LENGTH} characters long.")
    text = unicodedata.normalize("NFKC", line).casefold().replace("×", "x")
    if any(letter.isalpha() and "LATIN" not in unicodedata.name(letter, "") for letter in text):
        # Many look just like Latin ones, so any other refusal would be a riddle.
        raise UnreadableError("Letters must be Latin: check your keyboard layout.")
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return " ".join(visible.split()).rstrip(".!").strip(f" {_QUOTES}")


def parse_size(text: str) -> int:
    for size in SIZES:
        if re.fullmatch(rf"{size}( ?(x|\*|by) ?{size})?", text):
            return size
    raise NotAnAnswerError(SIZE_ADVICE)


def parse_level(text: str) -> Level:
    for number, level in enumerate(Level, start=1):
        if text in (str(level), str(number), rung(level)):
            return level
    raise InputError(LEVEL_ADVICE)


def parse_again(text: str) -> bool:
    if text not in ("yes", "y", "no", "n"):
        raise NotAnAnswerError(AGAIN_ADVICE)
    return text.startswith("y")


def words_of(text: str) -> list[str]:
    """Expand an alias, and split. A number or a move needs no space: "level2", "hint:c4o"."""
    text = re.sub(r"^hint(?=\W|.*[0-9])", "hint ", ALIASES.get(text, text))
    return re.sub(r"^[a-z]{2,}(?=[0-9]$)", r"\g<0> ", text).split()


def suggestion(text: str, usable: Collection[str]) -> str | None:
    """A sentence that names the usable command that was probably meant. A guess is never run.

    It is no question, for "Play again?" would take the yes or no, and drop the finished game.
    """
    guesses = get_close_matches(text.partition(" ")[0], usable, n=1, cutoff=0.7)
    # An alias must match exactly, or "next" and "edit" would pass for "exit".
    word = re.search(r"\w+", text)
    if word and (command := ALIASES.get(word[0])) and command.split()[0] in usable:
        guesses = [command]
    return f"Type {guesses[0]} if that is what you meant." if guesses else None


def parse_move(text: str, board: Board, context: Context) -> Move:
    """Read a move that can be played on this board."""
    parts: dict[str | None, list[str]] = {"row": [], "column": [], "symbol": [], "stray": []}
    for match in _MOVE_PART.finditer(_SEPARATORS.sub("", text)):
        parts[match.lastgroup].append(match.group())
    rows, columns, symbols, strays = parts.values()
    symbol = Symbol(symbols[0].upper()) if symbols else Symbol.X
    example = f"{context.prefix}{Move(_example_square(board), symbol)}"

    if not strays and len(rows) == len(columns) == len(symbols) > 1:
        raise InputError(f"Type one move at a time, like {example}.")
    if strays or len(rows) != 1 or len(columns) != 1 or len(symbols) > 1:
        raise NotAnAnswerError(context.usage.format(example))

    row, column = rows[0], columns[0]
    letters = ROW_LETTERS[: board.size]
    ranges = f"Rows are a to {letters[-1]} and columns are 1 to {board.size}."
    if not symbols and len(column) == 2 and column.endswith("0"):
        raise InputError(f"The symbol is the letter O, not zero. {ranges}")
    if row not in letters or not 1 <= int(column) <= board.size:
        raise InputError(f"That square is off the grid. {ranges}")

    square = Square(letters.index(row), int(column) - 1)
    try:
        board.require_empty(square)
    except IllegalMoveError as error:
        raise InputError(f"{error}. Pick an empty square, like {example}.") from error
    if not symbols:
        raise MissingSymbolError(square, context)
    return Move(square, symbol)


def parse_trial(text: str, board: Board) -> Move | None:
    """Read the move that follows `hint`. Marks alone, as in "hint?", are no move."""
    text = text.replace("?", "")
    return parse_move(text, board, AFTER_HINT) if _SEPARATORS.sub("", text) else None


def _example_square(board: Board) -> Square:
    """An empty one, so that a player who copies the example is not refused again."""
    squares = board.empty_squares()
    return squares[len(squares) * 5 // 12]
