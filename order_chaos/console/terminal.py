"""Reads and prints, on a terminal or through pipes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# Room for any status, and for the ^C that a terminal may print after it.
STATUS_WIDTH = 24
# In characters. It is far more than any line that the game accepts.
CHUNK = 2**16


class Terminal:
    def __init__(self, *, allow_colour: bool) -> None:
        self._is_screen = sys.stdout.isatty()
        self._shows_typing = self._is_screen and sys.stdin.isatty()
        self.has_colour = allow_colour and self._is_screen and _wants_colour()
        if self._shows_typing:
            # Importing readline is what gives input() its arrow keys. Windows has none.
            with suppress(ImportError):
                import readline  # noqa: F401

    def say(self, text: str) -> None:
        print(text)

    def ask(self, prompt: str) -> str:
        """Whatever happens at the prompt, what is said next starts on a line of its own."""
        try:
            line = input(prompt) if self._shows_typing else _read_line(prompt)
        except (EOFError, KeyboardInterrupt, SystemExit):
            print()
            raise
        if not self._shows_typing:
            print()
        return line

    @contextmanager
    def busy(self, status: str) -> Iterator[None]:
        """Show a status line on a terminal while the work lasts."""
        try:
            self.status(status)
            yield
        finally:
            self.status("")

    def status(self, text: str) -> None:
        if self._is_screen:
            print(f"\r{' ' * STATUS_WIDTH}\r{text}", end="", flush=True)


def _read_line(prompt: str) -> str:
    """Like `input`, in constant memory: of a very long line, it keeps only the start."""
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(CHUNK)
    if not line:
        raise EOFError
    while len(rest) == CHUNK and not rest.endswith("\n"):
        rest = sys.stdin.readline(CHUNK)
    return line.removesuffix("\n").removesuffix("\r")


def _wants_colour() -> bool:
    # The old Windows console prints escape codes as text; Windows Terminal sets WT_SESSION.
    understands_codes = os.name != "nt" or "WT_SESSION" in os.environ
    return understands_codes and os.environ.get("TERM") != "dumb" and not os.environ.get("NO_COLOR")
