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

from order_chaos.console.terminal import CHUNK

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
    assert (result.returncode, result.stderr) == (1, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("flags", [TWO, "--help"])
def test_a_full_disk_is_reported(flags):
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            GAME + flags.split(), input=b"", stdout=full, stderr=subprocess.PIPE, cwd=ROOT
        )
    assert (result.returncode, result.stderr) == (1, b"order-chaos: No space left on device\n")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory that is enforced")
def test_a_line_of_100_megabytes_is_refused_in_constant_memory():
    typing = "head -c 100000000 /dev/zero | tr '\\0' a; printf '\\nc4o\\n'"
    command = ["sh", "-c", f'({typing}) | (ulimit -v 150000; "$@" {TWO})', "sh", *GAME]
    result = subprocess.run(command, capture_output=True, cwd=ROOT, timeout=PATIENCE)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.count(b"over 200 characters") == 1
    assert b"--moves c4o\n" in result.stdout


@pytest.mark.parametrize("length", [CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK - 1])
def test_the_line_after_a_long_one_is_read_whole(length):
    output = run(TWO, b"a" * length + b"\nc4o")
    assert (output.count("over 200"), output.count("Order to move")) == (1, 2)
    assert "--moves c4o\n" in output


@posix_only
@pytest.mark.parametrize(
    "command", ["python3 -m order_chaos", "order-chaos", "'{folder}/off path/order-chaos'"]
)
def test_the_resume_line_and_the_usage_start_with_the_command_that_was_run(tmp_path, command):
    (tmp_path / "python3").symlink_to(os.path.realpath(sys.executable))
    (tmp_path / "off path").mkdir()
    for script in (tmp_path / "order-chaos", tmp_path / "off path" / "order-chaos"):
        script.write_text(f"#!{tmp_path}/python3\nfrom order_chaos.__main__ import main\nmain()")
        script.chmod(0o755)

    def shell(line):
        environment = {"PATH": str(tmp_path), "PYTHONPATH": str(ROOT)}
        return subprocess.check_output(line, shell=True, input="", text=True, env=environment)

    command = command.format(folder=tmp_path)
    resume = shell(f"{command} {TWO} --moves c4o").splitlines()[-2]
    assert resume == f"{command} --size 6 --two-players --first order --moves c4o"
    assert shell(resume).splitlines()[-2] == resume
    assert shell(f"{command} --help").startswith(f"usage: {command} ")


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
        # A shell that runs the tests in the background may pass on ignored signals.
        preexec_fn=lambda: [
            signal.signal(n, signal.SIG_DFL) for n in (signal.SIGINT, signal.SIGHUP)
        ],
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
        assert "\x1b[1;38;5;33m[X]\x1b[0m" in screen.type("", until="Your move")
        assert "Thinking..." in screen.type("f6o\n", until="Your move")
        ending = screen.type("f1o\n", until="Play again")
        assert "\x1b[1;38;5;33;7m(X)" in ending
        assert re.search(r"\nGame over: Order wins.* \x1b\[1;7mYou lose\.\x1b\[0m", ending)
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
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_signal_leaves_with_the_resume_line(role, moment, name, code):
    with on_terminal(f"--size 9 --role {role} --moves e5x,d4o") as screen:
        screen.type("", until=moment)
        if moment == "Your move":
            # Python's readline overlooks a signal that comes in the instant between printing its
            # prompt and waiting for a key. No person is that quick.
            time.sleep(0.25)
        screen.process.send_signal(signal.Signals[name])
        assert "--level hard --moves e5x,d4o" in screen.type("", until="Goodbye")
        assert screen.process.wait(PATIENCE) == code
    assert "Traceback" not in screen.text
