import io
from functools import cache

import pytest

from order_chaos.__main__ import main
from order_chaos.ai import trial


@cache
def choice_for(board, role, trial_budget, choose=trial.choose):
    """A hint's move depends on nothing else, so the many games that ask for one search once."""
    return choose(board, role)


@pytest.fixture
def play(monkeypatch, capsys):
    """Runs the game in this process with these flags and typed lines, and returns its output."""
    monkeypatch.setattr(trial, "choose", lambda *turn: choice_for(*turn, trial.TRIAL_BUDGET))

    def run(flags, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(flags.split()) == 0
        output = capsys.readouterr().out
        assert all(len(line) < 80 for line in output.splitlines() if "--moves" not in line)
        return output

    return run
