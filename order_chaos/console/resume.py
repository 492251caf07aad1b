"""Writes the command line that resumes a game."""

import os
import shlex
import sys
from shutil import which
from subprocess import list2cmdline

from order_chaos.ai.levels import Level
from order_chaos.console.options import PROGRAM
from order_chaos.game import Game


def starting_command() -> str:
    """The command that started this process, without the game's own flags."""
    words = sys.orig_argv[: len(sys.orig_argv) - len(sys.argv) + 1]
    # IDLE or Python's own prompt may be the process, and its command would not start the game.
    if not words[1:] or not (words[-1] == sys.argv[0] or "chaos" in os.path.basename(words[-1])):
        return PROGRAM
    # A macOS framework build reports the application inside it, and not the virtual environment.
    if "Python.app" in words[0]:
        words[0] = sys.executable
    # An installed script is run by its own name: the system put the interpreter before it.
    program, *rest = sys.argv[:1] if words[1:] == sys.argv[:1] and which(sys.argv[0]) else words
    if which(name := os.path.basename(program)) == program:
        program = name
    return (list2cmdline if os.name == "nt" else shlex.join)([program, *rest])


def resume_line(program: str, game: Game, level: Level) -> str:
    """People keep and share these lines, so every later release must accept them."""
    human, first = game.lone_human, f"--first {game.players[0].role.value}"
    sides = (
        f"--role {human.role.value} {first} --level {level}" if human else f"--two-players {first}"
    )
    moves = f" --moves {','.join(map(str, game.moves))}" if game.moves else ""
    return f"{program} --size {game.board.size} {sides}{moves}"
