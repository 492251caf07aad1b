import io
import re

import pytest
from helpers import unwrapped

from order_chaos.__main__ import main


@pytest.fixture
def play(monkeypatch, capsys):
    """Runs the game in this process with these flags and typed lines, and returns its output."""

    def run(flags, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(flags.split()) == 0
        output = capsys.readouterr().out
        assert all(len(line) < 80 for line in output.splitlines() if "--moves" not in line)
        return output

    return run


@pytest.fixture
def answers(play):
    """What is said to each line that is typed, as one line of text."""

    def run(flags, *lines):
        parts = re.split(r"Your move \(\w+\):|\w+ to move:", play(flags, *lines))[1:-1]
        return [unwrapped(part) for part in parts]

    return run
