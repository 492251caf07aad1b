import io
from functools import cache
from math import inf

import pytest

from order_chaos.__main__ import main
from order_chaos.ai import trial
from order_chaos.ai.budget import Ration


@cache
def choice_for(board, role, trial_budget, choose=trial.choose):
    """A hint's move depends on nothing else, so the many games that ask for one search once.

    So a review's ration pays for no hint here, as if the player had asked for them all.
    """
    return choose(board, role, Ration(inf))


@pytest.fixture
def play(monkeypatch, capsys):
    """Runs the game in this process with these flags and typed lines, and returns its output."""
    monkeypatch.setattr(
        trial, "choose", lambda board, role, _: choice_for(board, role, trial.TRIAL_BUDGET)
    )

    def run(flags, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(flags.split()) == 0
        output = capsys.readouterr().out
        assert all(len(line) < 80 for line in output.splitlines() if "--moves" not in line)
        return output

    return run
