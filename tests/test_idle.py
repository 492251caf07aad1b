"""Under IDLE, whose streams call themselves terminals but have no descriptor."""

import io
import sys

import pytest

from order_chaos.__main__ import main


class Window(io.StringIO):
    """Stands in for IDLE's streams, whose module needs Tk, which not every Python has."""

    encoding = "utf-8"

    def isatty(self):
        return True


@pytest.fixture
def window(monkeypatch):
    def attach(typed, output):
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(sys, "stdin", Window(typed))
        monkeypatch.setattr(sys, "stdout", output)
        monkeypatch.setattr(sys, "stderr", Window())
        return output

    return attach


def test_it_gets_the_plain_look_with_no_control_codes(window):
    output = window("c4o\nhint\nresign\nreview\n", Window())
    assert main(["--size", "6", "--role", "order", "--first", "order", "--level", "easy"]) == 0
    text = output.getvalue()
    assert "\n    1  2  3  4  5  6\n" in text
    assert "Your move (Order): Hint: " in text
    assert text.isascii()
    assert text.replace("\n", "").isprintable()
    assert "Thinking" not in text


def test_it_honours_columns(window, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    output = window("", Window())
    assert main([]) == 0
    assert 30 < max(map(len, output.getvalue().splitlines())) < 40


def test_a_window_that_cannot_be_written_to_gives_no_traceback(window):
    class Closed(Window):
        def write(self, text):
            raise BrokenPipeError

    window("", Closed())
    assert main([]) == 1
