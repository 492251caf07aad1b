"""Runs the real game: through pipes, or on a pseudo-terminal whose screen it reads."""

import os
import re
import select
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
GAME = [sys.executable, "-m", "order_chaos"]
# Long enough for any machine. It only stops a broken game from hanging the tests.
PATIENCE = 60
COLOUR = re.compile(r"\x1b\[[0-9;]*m")

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell or terminal")


def run_command(command, typed=b"", stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        command,
        input=typed,
        stdout=stdout,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        env=os.environ | environment,
        timeout=PATIENCE,
    )


def run_script(script, typed=b"", **environment):
    return run_command([sys.executable, "-c", script], typed, **environment)


class Screen:
    def __init__(self, keyboard, size):
        self.keyboard, self.text, self.process = keyboard, "", None
        self.resize(*size)

    def resize(self, columns, rows):
        import fcntl
        import struct
        import termios

        self.columns, self.rows = columns, rows
        fcntl.ioctl(self.keyboard, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, keys, until=None):
        """Returns what appears up to `until`, or any prompt, or the end."""
        received = b""
        os.write(self.keyboard, keys.encode())
        with suppress(OSError):
            while not (until and until.encode() in received or self._is_waiting(received)):
                assert select.select([self.keyboard], [], [], PATIENCE)[0], self.text
                received += os.read(self.keyboard, 65536) or b"\n: "
        text = received.decode(errors="replace")
        self.text += text
        assert until is None or until in text
        return text

    def _is_waiting(self, received):
        """A prompt is a line that is left open after a colon. Only the game's last line is."""
        is_open = re.search(rb"[\r\n][^\r\n]*: $", received)
        return is_open and not select.select([self.keyboard], [], [], 0.005)[0]

    def lines(self):
        """All that has been shown. A carriage return starts its line afresh."""
        lines = COLOUR.sub("", self.text).split("\r\n")
        return [line.rpartition("\r")[2].rstrip() for line in lines]

    def visible(self):
        return self.lines()[-self.rows :]


def take_the_terminal(ignores_hang_up):
    """Runs in the game's process. Only a controlling terminal sends signals, as a window does."""
    import fcntl
    import termios

    os.setsid()
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    # A shell that runs the tests in the background may pass on ignored signals.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_IGN if ignores_hang_up else signal.SIG_DFL)


@contextmanager
def on_terminal(flags, size=(80, 24), ignores_hang_up=False, stdin=None, **environment):
    keyboard, terminal = os.openpty()
    screen = Screen(keyboard, size)
    usual = {"TERM": "vt100", "NO_COLOR": "", "PYTHONIOENCODING": "utf-8"}
    unsized = {"COLUMNS": "", "LINES": ""}
    screen.process = subprocess.Popen(
        GAME + flags.split(),
        stdin=stdin or terminal,
        stdout=terminal,
        stderr=terminal,
        cwd=ROOT,
        env=os.environ | usual | unsized | environment,
        preexec_fn=lambda: take_the_terminal(ignores_hang_up),
    )
    os.close(terminal)
    try:
        yield screen
    finally:
        screen.process.kill()
        screen.process.communicate()
        with suppress(OSError):
            os.close(keyboard)
