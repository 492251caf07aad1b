"""Writes the command line that resumes a game."""

import os
import re
import shlex
import sys
from pathlib import Path
from shutil import which

from order_chaos.ai.levels import Level
from order_chaos.console.options import PROGRAM
from order_chaos.game import Game

INSTALLED_COMMAND = "order-chaos"


def starting_command() -> str:
    """The command that started this process, without the game's own flags."""
    # The first word gives way to sys.executable: on Windows and macOS, it may name the Python
    # outside the virtual environment.
    words = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    # IDLE or Python's own prompt may be the process, and its command would not start the game.
    is_the_game = words and (words[-1] == sys.argv[0] or "chaos" in Path(words[-1]).name)
    if not is_the_game or not sys.executable:
        return PROGRAM
    # Any words before the script are flags of Python's, such as those in the script's first line.
    script = words[-1]
    stands_alone = _name(script) == INSTALLED_COMMAND and _starts(script, script)
    program, *rest = [script] if stands_alone else [sys.executable, *words]
    if _starts(_name(program), program):
        program = _name(program)
    quoted = quoted_for_windows if os.name == "nt" else shlex.quote
    return " ".join(map(quoted, [program, *rest]))


def quoted_for_windows(word: str) -> str:
    """Bare, a mark such as the & in a folder's name would be obeyed by cmd."""
    if re.fullmatch(r"[\w\\/:.~+-]+", word):
        return word
    # A quote is doubled to stay text, and so are backslashes that would escape a quote.
    escaped = re.sub(r'(\\*)("|$)', r"\1\1\2\2", word)
    return f'"{escaped}"'


def _starts(word: str, program: str) -> bool:
    """Whether a shell would start this very program, if this word were typed."""
    found = which(word)
    return found is not None and Path(found) == Path(program)


def _name(program: str) -> str:
    """As it is typed when its folder is on the PATH."""
    return Path(program).name.removesuffix(".exe")


def resume_line(program: str, game: Game, level: Level) -> str:
    """People keep and share these lines, so every later release must accept them."""
    human, first = game.lone_human, f"--first {game.players[0].role.value}"
    sides = (
        f"--role {human.role.value} {first} --level {level}" if human else f"--two-players {first}"
    )
    # A review of the resumed game would judge the moves that `finish` chose as the players' own.
    moves = f" --moves {','.join(map(str, game.chosen_moves))}" if game.chosen_moves else ""
    return f"{program} --size {game.board.size} {sides}{moves}"
