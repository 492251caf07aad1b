"""Starts the game, and turns the ways of leaving it into exit codes."""

import io
import os
import sys
from collections.abc import Sequence

from order_chaos.console.options import parse_options
from order_chaos.console.repl import Repl
from order_chaos.console.session import Session
from order_chaos.console.terminal import Terminal

EXIT_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            options = parse_options(arguments)
            Repl(Session(options, Terminal(allow_colour=not options.no_color))).run()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except OSError:
        # The reader has gone. Python flushes again as it exits, and must not complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _prepare_streams() -> None:
    """A stream that is closed acts as an empty one, and bytes that are not text get refused."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


if __name__ == "__main__":
    sys.exit(main())
