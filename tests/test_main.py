"""The real process: through pipes, and on a pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from helpers import BARREN_MOVES

ROOT = Path(__file__).parent.parent
GAME = [sys.executable, "-m", "order_chaos"]
TWO = "--two-players --size 6 --first order"
# Long enough for any machine. It only stops a broken game from hanging the tests.
PATIENCE = 60

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell or terminal")


def run(flags, typed=b"", **environment):
    result = subprocess.run(
        GAME + flags.split(),
        input=typed,
        capture_output=True,
        cwd=ROOT,
        env=os.environ | environment,
        timeout=PATIENCE,
    )
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode("ascii").replace("\r\n", "\n")


@pytest.mark.parametrize("role", ["order", "chaos"])
def test_a_whole_game_repeats_exactly_with_the_same_seed(role):
    flags, typed = (
        f"--seed 5 --role {role} --level medium",
        "\n".join(["6", *BARREN_MOVES]).encode(),
    )
    output = run(flags, typed, PYTHONHASHSEED="1")
    assert re.search(r"^Game over: (Order|Chaos) wins", output, re.MULTILINE)
    assert "\x1b" not in output
    assert run(flags, typed, PYTHONHASHSEED="2") == output


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
def test_bytes_that_are_not_text_are_refused_in_any_encoding(encoding):
    output = run(TWO, b"\xff\x81\xfe\n\xc3\xa9\nc4o\r\n", PYTHONIOENCODING=encoding)
    assert output.count("A move is a row") == 2
    assert "--moves c4o\n" in output


@posix_only
@pytest.mark.parametrize(
    ("redirection", "last_line"), [("<&-", [b"Goodbye."]), ("2>&-", [b"Goodbye."]), (">&-", [])]
)
def test_a_closed_stream_ends_the_game_quietly(redirection, last_line):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *GAME]
    result = subprocess.run(command, input=b"", capture_output=True, cwd=ROOT, timeout=PATIENCE)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.splitlines()[-1:] == last_line


@pytest.mark.parametrize("flags", [TWO, "--help"])
def test_output_that_nobody_reads_is_silent(flags):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        GAME + flags.split(), input=b"c4o\n", stdout=writer, stderr=subprocess.PIPE, cwd=ROOT
    )
    os.close(writer)
    assert result.stderr == b""


class Screen:
    def __init__(self, process, keyboard):
        self.process, self.keyboard, self.text = process, keyboard, ""

    def type(self, keys, until):
        """Returns what appears between the keys and the awaited text."""
        start = len(self.text)
        os.write(self.keyboard, keys.encode())
        while until not in self.text[start:]:
            assert select.select([self.keyboard], [], [], PATIENCE)[0], self.text
            self.text += os.read(self.keyboard, 4096).decode()
        return self.text[start:]


@contextmanager
def on_terminal(flags, **environment):
    keyboard, terminal = os.openpty()
    process = subprocess.Popen(
        GAME + flags.split(),
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        cwd=ROOT,
        env=os.environ | {"TERM": "vt100", "NO_COLOR": ""} | environment,
        # A shell that runs the tests in the background would pass on an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        yield Screen(process, keyboard)
    finally:
        process.kill()
        process.wait()
        os.close(keyboard)
        os.close(terminal)


@posix_only
def test_a_game_on_a_terminal_has_colour_and_shows_its_work():
    with on_terminal("--role chaos --moves c2x,c3x,c4x") as screen:
        assert "\x1b[1;36m[X]\x1b[0m" in screen.type("", until="Your move")
        assert "Thinking..." in screen.type("f6o\n", until="Your move")
        assert "\x1b[1;7;32m(X)" in screen.type("f1o\n", until="Play again")
        assert re.search(r"Reviewing\.\.\. \d+%", screen.type("review\n", until="Play again"))
        screen.type("no\n", until="Goodbye")
        assert screen.process.wait(PATIENCE) == 0


@posix_only
@pytest.mark.parametrize(
    ("flag", "environment"), [("--no-color", {}), ("", {"NO_COLOR": "1"}), ("", {"TERM": "dumb"})]
)
def test_a_terminal_without_colour_gets_no_escape_codes(flag, environment):
    with on_terminal(f"{TWO} --moves c4o {flag}", **environment) as screen:
        screen.type("", until="Chaos to move")
        screen.type("\x04", until="Goodbye")
    assert "[O]" in screen.text
    assert "\x1b" not in screen.text


@posix_only
def test_arrow_keys_edit_the_line():
    pytest.importorskip("readline")
    with on_terminal(TWO) as screen:
        screen.type("", until="Order to move")
        assert "[O]" in screen.type("co\x1b[D4\n", until="Chaos to move")


@posix_only
@pytest.mark.parametrize(("role", "moment"), [("order", "Your move"), ("chaos", "Thinking")])
def test_ctrl_c_leaves_with_the_resume_line(role, moment):
    with on_terminal(f"--size 9 --role {role} --moves e5x,d4o") as screen:
        screen.type("", until=moment)
        if moment == "Your move":
            # Python's readline overlooks a signal that comes in the instant between printing its
            # prompt and waiting for a key. No person is that quick.
            time.sleep(0.25)
        screen.process.send_signal(signal.SIGINT)
        assert "--level hard --moves e5x,d4o" in screen.type("", until="Goodbye")
        assert screen.process.wait(PATIENCE) == 130
    assert "Traceback" not in screen.text
