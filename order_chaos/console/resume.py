"""Writes the command line that resumes a game."""

import os
import shlex
import sys
from pathlib import Path
from shutil import which
from subprocess import list2cmdline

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
    if not words or not (words[-1] == sys.argv[0] or "chaos" in Path(words[-1]).name):
        return PROGRAM
    program, *rest = words if _name(words[0]) == INSTALLED_COMMAND else [sys.executable, *words]
    if (found := which(_name(program))) and Path(found) == Path(program):
        program = _name(program)
    return (list2cmdline if os.name == "nt" else shlex.join)([program, *rest])


def _name(program: str) -> str:
    """As it is typed when its folder is on the PATH."""
    return Path(program).name.removesuffix(".exe")


def resume_line(program: str, game: Game, level: Level) -> str:
    """People keep and share these lines, so every later release must accept them."""
    human, first = game.lone_human, f"--first {game.players[0].role.value}"
    sides = (
        f"--role {human.role.value} {first} --level {level}" if human else f"--two-players {first}"
    )
    moves = f" --moves {','.join(map(str, game.moves))}" if game.moves else ""
    return f"{program} --size {game.board.size} {sides}{moves}"
