"""`finish` works once the game has said that Chaos wins, whatever proved it."""

import pytest
from helpers import ONLY_A_TRIAL_WINS, start

from order_chaos.ai import analyst, hard
from order_chaos.ai.proof import Verdict

REFUSAL = "No sure win was found for Chaos."
CHAOS_WINS = "\nGame over: Chaos wins, because the board is full with no five.\n"
# The pairing that proves this win is not found again after Order's next move.
FLEETING_PAIRING = start(
    "a1o e8o f8x a9o e5x i9o f5o a6x d6o h4o d7x d1x g6x c5x g7o b5o e3o b6x f4x a5o d3x d4o h3x"
    " e2o f2x b2o c7o c4o",
    "chaos",
    size=9,
    first="chaos",
)
WON_BY_TRIAL = start(ONLY_A_TRIAL_WINS, "chaos")


@pytest.mark.parametrize(
    ("flags", "lines", "claim"),
    [
        (FLEETING_PAIRING, [], "Chaos can now stop every five."),
        (WON_BY_TRIAL, ["hint c2x"], "c2x wins with best play."),
        (WON_BY_TRIAL, ["hint c2x", "resign", "review", "retry"], "c2x wins with best play."),
    ],
    ids=["offer", "trial", "retry"],
)
def test_a_win_that_was_told_is_played_out_and_undo_brings_its_board_back(
    play, flags, lines, claim
):
    before, ending, after = play(flags, *lines, "finish", "undo").partition(CHAOS_WINS)
    assert claim in before
    assert ending
    assert "\nTook back the finish.\n" in after
    assert f" --moves {flags.split()[-1]}\n" in after


def test_it_starts_with_the_move_that_a_trial_proved(play):
    assert " 8. c2x" in play(WON_BY_TRIAL, "hint c2x", "finish", "review")


def test_without_that_trial_there_is_no_proof(play):
    assert REFUSAL in play(WON_BY_TRIAL, "finish")


def test_a_winning_move_of_orders_is_no_proof(answers):
    """Chaos would fill this board, for in `finish` Order plays only by the heuristic."""
    trial, finish = answers(start("f1x f2o d1x e4o c3o c4x", "order"), "hint e5o", "finish")
    assert trial.startswith("e5o wins")
    assert finish.startswith(REFUSAL)


def test_nothing_is_played_if_chaos_goes_astray_and_allows_five(play, monkeypatch):
    monkeypatch.setattr(analyst, "PLAY_OUT_BUDGET", 0)
    monkeypatch.setattr(hard, "choose", lambda board, *_: (board.legal_moves()[0], Verdict()))
    output = play(WON_BY_TRIAL, "hint c2x", "finish")
    assert "Game over" not in output
    assert f" --moves {WON_BY_TRIAL.split()[-1]}\n" in output
