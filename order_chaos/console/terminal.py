"""Reads and prints, on a terminal or through pipes."""

import codecs
import io
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# Room for any status, and for the ^C that a terminal may print after it.
STATUS_WIDTH = 24
# In characters. It is far more than any line that the game accepts.
CHUNK = 2**16
# For a pipe, and for a terminal that does not know its size.
USUAL_COLUMNS, USUAL_ROWS = 80, 24
# From the Windows console API.
STD_OUTPUT_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING = -11, 0x4


class Terminal:
    """Decides the look: framed or plain, and with or without colour."""

    def __init__(self, *, allow_colour: bool, allow_frame: bool) -> None:
        self._shows_typing = sys.stdout.isatty() and sys.stdin.isatty()
        # IDLE's window calls itself a terminal, but is no file and obeys no control codes.
        self._is_screen = sys.stdout.isatty() and isinstance(sys.stdout, io.TextIOWrapper)
        is_capable = self._is_screen and os.environ.get("TERM") != "dumb"
        self.has_colour = allow_colour and is_capable and _wants_colour()
        self.is_framed = (
            allow_frame and is_capable and codecs.lookup(sys.stdout.encoding).name == "utf-8"
        )
        if self._shows_typing:
            # Importing readline is what gives input() its arrow keys. Windows has none.
            with suppress(ImportError):
                import readline  # noqa: F401

    def size(self) -> tuple[int, int]:
        """Columns and rows, read afresh, for the window may have been resized."""
        columns, rows = shutil.get_terminal_size((USUAL_COLUMNS, USUAL_ROWS))
        # Before Python 3.11, a terminal that does not know its size gives zeros.
        return columns or USUAL_COLUMNS, rows or USUAL_ROWS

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
            self._show_status(status)
            yield
        finally:
            self._show_status("")

    def _show_status(self, text: str) -> None:
        if self._is_screen:
            _show(f"\r{' ' * STATUS_WIDTH}\r{text}")


def _show(text: str) -> None:
    print(text, end="")
    # From Python 3.14, a signal that came during a flush by `print` would be handled too late.
    sys.stdout.flush()


def _read_line(prompt: str) -> str:
    """Like `input`, in constant memory: of a very long line, it keeps only the start."""
    _show(prompt)
    line = rest = sys.stdin.readline(CHUNK)
    if not line:
        raise EOFError
    while len(rest) == CHUNK and not rest.endswith("\n"):
        rest = sys.stdin.readline(CHUNK)
    return line.removesuffix("\n").removesuffix("\r")


def _wants_colour() -> bool:
    return not os.environ.get("NO_COLOR") and _obeys_colour_codes()


def _obeys_colour_codes() -> bool:
    """A Windows console prints the codes as text, unless its mode says otherwise."""
    if sys.platform != "win32":
        return True
    import ctypes

    kernel32, mode = ctypes.windll.kernel32, ctypes.c_ulong()
    output = ctypes.c_void_p(kernel32.GetStdHandle(STD_OUTPUT_HANDLE))
    has_mode = kernel32.GetConsoleMode(output, ctypes.byref(mode))
    return bool(has_mode and mode.value & ENABLE_VIRTUAL_TERMINAL_PROCESSING)
