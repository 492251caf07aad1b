"""Each source of proofs changes what some player reads. These are games in which it does."""

import re

import pytest
from helpers import start, unwrapped

from order_chaos.ai import analyst, survey, trial

THROUGHOUT = "Order was winning throughout"
# The games that were played to the end, and whose reviews rest on the later sweeps.
FULL_BOARD = (
    "a2x b2x b3o d2x c2o a5x e5o c4o e4x a4x a3o c5o c3x e1x b4o b5o f5x e2o d3x d4x d5o d1x b1o"
    " f2x f4o f6o d6x a6x b6o a1x e3o e6x f1x c6o c1x f3o"
)
LATE_FIVE = (
    "c2o f2o e2x f5o a4o f1o f3x d3x e3o c4x a5o a6x b5o d5x a1x d4x d2o b6o c1o e1o d1x b4o c3x"
    " b3o b2x e5x"
)
HIDDEN_SLIP = (
    "e2x e5x c2o a6o a3x a4x e1o e4x b4o f1o b1x d2o c3x a1x e3o f4o d4o f2o c5x f3o f5x b5x d5o"
    " d3o d1x d6o"
)
REVIEWS = {
    "the sweep of Chaos's turns": (
        start("d3o d6x e3o b3x e4o d4x f5o c2x e5o e2x d2x b2o g2x", "chaos", size=7),
        THROUGHOUT,
    ),
    "the sweeps near a win of Chaos's": (
        start(FULL_BOARD, "chaos", first="chaos"),
        "went wrong between moves 6 and 12",
    ),
    "the centre, where the winner changes": (
        start(LATE_FIVE, "chaos", first="chaos"),
        "went wrong between moves 6 and 16",
    ),
    "the centre, everywhere": (start("b4x b3x e4o e2o", "chaos", first="chaos"), THROUGHOUT),
    "the centre, on the largest grid": (
        start("e5x d4o a1x i9o e4x", "order", size=9, first="chaos"),
        "You were winning when you resigned",
    ),
    "the deep sweep": (start(HIDDEN_SLIP, "chaos", first="chaos"), "16. f4o?"),
}


@pytest.mark.parametrize(("flags", "words"), REVIEWS.values(), ids=REVIEWS)
def test_a_review_says_what_its_sweeps_prove(play, flags, words):
    assert words in unwrapped(play(flags, "resign", "review"))


def test_what_hard_proved_as_it_played_is_told_in_the_review(play):
    flags = f"{start('', 'chaos', size=9, first='chaos')} --seed 1"
    output = play(flags, "e2o", "c1o", "g2x", "resign", "review")
    played = " ".join(re.findall(r"\d\. ([a-i]\d[xo])", output))
    assert THROUGHOUT in output
    replayed = play(start(played, "chaos", size=9, first="chaos"), "resign", "review")
    assert THROUGHOUT not in replayed


def test_finish_works_if_only_a_hint_can_prove_the_win(play):
    output = play("--two-players --moves c4o,c5x,e5x,d5o,b5o,d3x", "finish")
    assert "Type finish" not in output
    assert "Game over: Chaos wins" in output


@pytest.fixture
def no_other_proofs(monkeypatch):
    monkeypatch.setattr(survey, "SWEEPS", [])
    monkeypatch.setattr(analyst, "GLANCE_BUDGET", 0)


@pytest.mark.usefixtures("no_other_proofs")
@pytest.mark.parametrize(
    ("lines", "is_known"),
    [(["c2x"], False), (["c2x", "hint"], True), (["hint c2x", "c2x"], True)],
)
def test_a_review_after_a_hint_knows_what_the_hint_proved(play, lines, is_known):
    flags = "--two-players --size 6 --first order"
    output = play(flags, *lines, "c3x", "c4x", "c5x", "c6x", "review")
    assert (THROUGHOUT in output) == is_known


@pytest.mark.usefixtures("no_other_proofs")
def test_a_resignation_is_judged_by_the_hint_there(play):
    output = play(start("c3x", "chaos"), "resign", "review")
    assert THROUGHOUT in output
    assert "no sure result" not in output


def test_a_move_is_not_said_to_win_just_because_another_does(play):
    output = play(start("f6x e5o b5o c5x", "order"), "hint", "hint b2o")
    assert "\nThat wins with best play.\n" in output
    assert "\nb2o is unclear" in output


def test_a_quick_win_is_counted_although_it_is_not_the_hints_move(play):
    assert "\nc5x wins within 3 moves." in play(start("c2x b5x c3x d5x", "order"), "hint c5x")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (start("", "order"), "b5o wins with best play."),
        (start("c3x", "chaos"), "b5o loses to best play, as every move does.\n"),
    ],
)
def test_a_move_that_its_own_search_cannot_settle_gets_what_the_hint_proves(
    play, monkeypatch, flags, words
):
    monkeypatch.setattr(trial, "TRIAL_BUDGET", 1)
    assert f"\n{words}" in play(flags, "hint b5o")


def test_a_position_is_called_lost_only_if_every_move_is_refuted(play):
    flags = start("d2x d3x d4o f2o", "chaos", size=7, first="chaos")
    output = unwrapped(play(flags, "hint", "hint e5x", "resign", "review"))
    assert "It loses to best play, but no better move was found." in output
    assert "e5x loses to best play. " in output
    assert THROUGHOUT not in output
