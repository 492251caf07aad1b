"""How the real process ends on a signal, and when its window is closed."""

import os
import select
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from helpers import SLOW_HINTS, start
from pseudo_terminal import GAME, PATIENCE, ROOT, on_terminal, posix_only, run_script

pytestmark = posix_only
at_a_prompt_and_in_thought = pytest.mark.parametrize("moment", ["Your move", "Thinking"])


def let_the_prompt_settle():
    """Python overlooks a signal in the instant before it waits for input. No person is so quick."""
    time.sleep(0.25)


@contextmanager
def game_at(moment, **options):
    role = "chaos" if moment == "Thinking" else "order"
    flags = f"--size 9 --role {role} --moves e5x,d4o"
    with on_terminal(flags, **options) as screen:
        screen.type("", until=moment)
        if moment == "Your move":
            let_the_prompt_settle()
        yield screen


@at_a_prompt_and_in_thought
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_signal_leaves_with_the_resume_line(moment, name, code):
    with game_at(moment) as screen:
        screen.process.send_signal(signal.Signals[name])
        assert "--level hard --moves e5x,d4o" in screen.type("", until="Goodbye")
        assert screen.process.wait(PATIENCE) == code
    assert "To resume this game, run:" in screen.lines()
    assert "Traceback" not in screen.text


@at_a_prompt_and_in_thought
def test_the_keys_ctrl_c_leave_with_the_resume_line(moment):
    with game_at(moment) as screen:
        assert "--level hard --moves e5x,d4o" in screen.type("\x03", until="Goodbye")
        assert screen.process.wait(PATIENCE) == 130


@pytest.mark.parametrize("is_reviewing", [False, True])
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_signal_after_a_game_leaves_with_the_resume_line(is_reviewing, name, code):
    with on_terminal(start(SLOW_HINTS, "chaos", size=9, first="chaos")) as screen:
        screen.type("", until="Play again?")
        if is_reviewing:
            screen.type("review\n", until="Reviewing")
        else:
            let_the_prompt_settle()
        screen.process.send_signal(signal.Signals[name])
        screen.type("", until="Goodbye")
        assert screen.process.wait(PATIENCE) == code
    assert "To resume this game, run:" in screen.lines()
    assert f"--level hard --moves {SLOW_HINTS.replace(' ', ',')}\r\n" in screen.text


@at_a_prompt_and_in_thought
def test_on_a_terminal_a_hang_up_kills_the_game(moment):
    with game_at(moment) as screen:
        screen.process.send_signal(signal.SIGHUP)
        assert screen.process.wait(PATIENCE) == -signal.SIGHUP


@at_a_prompt_and_in_thought
def test_closing_the_window_ends_the_game(moment):
    with game_at(moment) as screen:
        os.close(screen.keyboard)
        assert screen.process.wait(PATIENCE) == -signal.SIGHUP


@at_a_prompt_and_in_thought
def test_a_game_that_ignores_hang_ups_exits_when_its_window_is_closed(moment):
    if "libedit" in pytest.importorskip("readline").__doc__:
        pytest.skip("a known limit: libedit goes on reading a terminal that has hung up")
    with game_at(moment, ignores_hang_up=True) as screen:
        os.close(screen.keyboard)
        assert screen.process.wait(PATIENCE) == 129


def test_with_only_its_input_piped_a_hang_up_still_kills_the_game():
    with game_at("Your move", stdin=subprocess.PIPE) as screen:
        screen.process.send_signal(signal.SIGHUP)
        assert screen.process.wait(PATIENCE) == -signal.SIGHUP


def read_up_to_the_prompt(pipe, prompt=b"Your move (Order): "):
    received = b""
    while not received.endswith(prompt):
        assert select.select([pipe], [], [], PATIENCE)[0], received
        more = os.read(pipe.fileno(), 65536)
        assert more, received
        received += more


@contextmanager
def game_with_piped_output(name, action, stdin=subprocess.PIPE):
    """It waits at its prompt, and has inherited this action for the named signal."""
    with subprocess.Popen(
        [*GAME, "--role", "order", "--moves", "c3x,d4o"],
        stdin=stdin,
        stdout=subprocess.PIPE,
        cwd=ROOT,
        preexec_fn=lambda: signal.signal(signal.Signals[name], action),
    ) as game:
        try:
            read_up_to_the_prompt(game.stdout)
            let_the_prompt_settle()
            yield game
        finally:
            game.kill()


@pytest.fixture(params=["piped input", "typed input"])
def stdin(request):
    keyboard, terminal = os.openpty()
    yield terminal if request.param == "typed input" else subprocess.PIPE
    os.close(keyboard)
    os.close(terminal)


@pytest.mark.parametrize(("name", "code"), [("SIGHUP", 129), ("SIGTERM", 143)])
def test_with_piped_output_a_signal_leaves_with_the_resume_line(stdin, name, code):
    with game_with_piped_output(name, signal.SIG_DFL, stdin) as game:
        game.send_signal(signal.Signals[name])
        assert game.wait(PATIENCE) == code
        after_the_prompt = game.stdout.read()
    assert after_the_prompt.startswith(b"\nTo resume")
    assert b"--level hard --moves c3x,d4o\n" in after_the_prompt


@pytest.mark.parametrize(("name", "code"), [("SIGHUP", 129), ("SIGTERM", 143)])
def test_with_piped_output_a_signal_after_a_game_leaves_with_the_resume_line(name, code):
    with game_with_piped_output(name, signal.SIG_DFL) as game:
        os.write(game.stdin.fileno(), b"resign\n")
        read_up_to_the_prompt(game.stdout, b"or review): ")
        let_the_prompt_settle()
        game.send_signal(signal.Signals[name])
        assert game.wait(PATIENCE) == code
        assert b"--level hard --moves c3x,d4o\n" in game.stdout.read()


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_that_is_ignored_stays_ignored(name):
    with game_with_piped_output(name, signal.SIG_IGN) as game:
        game.send_signal(signal.Signals[name])
        output, _ = game.communicate(b"resign\n", timeout=PATIENCE)
        assert game.returncode == 0
        assert b"Game over: Chaos wins" in output


def check_in_its_own_process(script):
    result = run_script(script)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_signal_that_comes_as_a_piped_prompt_is_flushed_does_not_wait_for_the_next_line():
    check_in_its_own_process("""
import _thread, io, signal, sys
from order_chaos.__main__ import main
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.stdin, sys.stdout = io.StringIO("7"), io.StringIO()
sys.stdout.flush = _thread.interrupt_main
assert main([]) == 130
assert "Grid size" in sys.stdout.getvalue()
assert sys.stdin.read() == "7"
sys.stdout = sys.__stdout__
""")


def test_a_signal_that_comes_as_a_status_is_flushed_does_not_leave_it_on_the_screen():
    check_in_its_own_process("""
import _thread, io, signal, sys
from order_chaos.console.terminal import Terminal
signal.signal(signal.SIGINT, signal.default_int_handler)
screen = sys.stdout = io.TextIOWrapper(io.BytesIO(), write_through=True)
screen.isatty, screen.flush = lambda: True, _thread.interrupt_main
try:
    with Terminal(allow_colour=False, allow_frame=False).busy("Thinking..."):
        pass
except KeyboardInterrupt:
    shown = screen.buffer.getvalue()
finally:
    del screen.flush
assert b"Thinking..." in shown and shown.endswith(b" \\r")
""")


def test_a_program_that_calls_the_game_keeps_its_signals():
    check_in_its_own_process("""
from signal import SIG_DFL, SIGHUP, SIGTERM, getsignal, signal
from order_chaos.__main__ import main
signal(SIGHUP, SIG_DFL)
signal(SIGTERM, SIG_DFL)
main([])
assert getsignal(SIGHUP) is getsignal(SIGTERM) is SIG_DFL
""")
