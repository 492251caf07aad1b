"""The command line: reads the flags, and sets up the games that they describe."""

from __future__ import annotations

import argparse
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NoReturn

from order_chaos import __version__
from order_chaos.ai.levels import Level
from order_chaos.board import SIZES, Move
from order_chaos.console.parsing import (
    IN_A_FLAG,
    InputError,
    parse_level,
    parse_move,
    parse_size,
    tidy,
)
from order_chaos.game import Game
from order_chaos.player import Player, Role

PROGRAM = "python -m order_chaos"
LONGEST_ERROR = 200
# In characters, for the patterns take quadratic time. A review's longest list is under 1,000.
LONGEST_MOVES = 4000
# What the review prints round its moves: the title, the numbers and the marks.
_REVIEW_TRIMMINGS = re.compile(r"(?is)The moves,.*?:|\b\d\d?\.(?=\s*[a-i][0-9][xo])|(?<=[xo])\?")


@dataclass(frozen=True)
class Options:
    size: int | None = None
    role: Role | None = None
    first: Role | None = None
    level: Level = Level.HARD
    moves: tuple[Move, ...] = ()
    seed: int | None = None
    two_players: bool = False
    no_color: bool = False
    plain: bool = False

    def new_game(self, size: int, rng: Random) -> Game:
        """Whatever the flags leave open is drawn by lot."""
        human = self.role or rng.choice(list(Role))
        first = self.first or rng.choice(list(Role))
        players = (Player(r, self.two_players or r is human) for r in (first, first.opponent))
        game = Game(size, *players)
        for move in self.moves:
            game.play(move)
        return game

    def left_to_lot(self) -> list[str]:
        """In words. Between two people, the lot for the sides decides nothing."""
        side = [] if self.role or self.two_players else ["your side"]
        return side if self.first else [*side, "the first move"]

    def for_next_game(self) -> Options:
        """Flags hold for every game, except that those of a resumed game describe it alone."""
        return replace(self, size=None, role=None, first=None, moves=()) if self.moves else self


def parse_options(arguments: Sequence[str] | None = None, program: str = PROGRAM) -> Options:
    """Exits with status 2 and the reason if a flag is bad."""
    parser = _parser(program)
    flags = parser.parse_args(arguments)
    text = vars(flags).pop("moves")
    role, first = (name and Role(name) for name in (flags.role, flags.first))
    options = replace(Options(**vars(flags)), role=role, first=first, level=Level(flags.level))
    if text is None:
        return options
    size = options.size or SIZES[0]
    try:
        moves = _parse_moves(text, size)
    except InputError as error:
        parser.error(f"argument --moves: {error}")
    return replace(options, size=size, first=options.first or Role.ORDER, moves=moves)


def _parse_moves(text: str, size: int) -> tuple[Move, ...]:
    if len(text) > LONGEST_MOVES:
        raise InputError(f"That is over {LONGEST_MOVES:,} characters long.")
    game = Game(size, *(Player(role, is_human=True) for role in Role))
    text = _REVIEW_TRIMMINGS.sub(" ", text).strip().rstrip(",")
    entries = re.split(r"\s*[,\n]\s*", text) if "," in text else text.split()
    for number, entry in enumerate(entries, start=1):
        try:
            if game.outcome:
                raise InputError("The game is already over.")
            game.play(parse_move(tidy(entry), game.board, IN_A_FLAG))
        except InputError as error:
            raise InputError(f"move {number}, '{entry[:20].strip()}': {error}") from error
    return tuple(game.moves)


def _tidy(text: str) -> str:
    try:
        return tidy(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _size(text: str) -> int:
    try:
        return parse_size(_tidy(text))
    except InputError as error:
        raise argparse.ArgumentTypeError(f"the size is {SIZES[0]} to {SIZES[-1]}") from error


def _level(text: str) -> str:
    """A level's name, from its name or number. Other text is left for argparse to refuse."""
    try:
        return str(parse_level(_tidy(text)))
    except InputError:
        return text


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The message may quote an argument, so it is cut short and control codes are escaped."""
        shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message[:LONGEST_ERROR])
        super().error(shown)


def _parser(program: str) -> _Parser:
    parser = _Parser(
        prog=program,
        usage="%(prog)s [options]",
        description="Play Order and Chaos against the computer.",
        allow_abbrev=False,
    )
    # Python 3.14 would colour the help before it has read --no-color.
    vars(parser)["color"] = False
    roles, levels = [role.value for role in Role], [level.value for level in Level]
    flag = parser.add_argument
    flag("--size", type=_size, metavar="N", help="the grid size, 6 to 9 (default: ask)")
    flag("--role", type=_tidy, choices=roles, help="your side (default: by lot)")
    flag("--first", type=_tidy, choices=roles, help="the side that starts (default: by lot)")
    default = str(Options.level)
    flag("--level", type=_level, choices=levels, default=default, help=f"(default: {default})")
    flag(
        "--moves",
        metavar="c3x,d4o,...",
        help="start the first game from these moves, by default on 6x6 with Order first",
    )
    flag("--seed", type=int, metavar="N", help="the same seed and typing give the same game")
    flag("--two-players", action="store_true", help="two people at one keyboard")
    flag("--no-color", action="store_true", help="no colour")
    flag("--plain", action="store_true", help="no frame or panel, as for a screen reader")
    flag("--version", action="version", version=f"order-chaos {__version__}")
    return parser
