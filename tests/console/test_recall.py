"""A hint recalls the losses that its game has proven, and nothing else does."""

from random import Random

import pytest
from brute_force import endgames, true_winner
from helpers import WALKED_IN, game_with, move, moves, start

from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.ai.levels import Level
from order_chaos.player import Role

ORDER, CHAOS = Role
NO_BETTER = "It loses to best play, but no better move was found."
# In each of these, the last move but one loses, and its own trial cannot show that.
EARLY_SLIP = "b2x b3o c3o e2o"
LATER_SLIP = "c1x d1x e1o d4x c4o d2x b2o d5x d3o b5o e2x"
HINT_AS_ORDER = "c6x b6x c5o e6x a6o f6x d6o d3o b5x b2x e5o b3x b4o d4o e4x"
HINT_AS_CHAOS = "e3x e4o b1o f3o b4o"


def test_the_move_that_a_review_has_blamed_loses(answers):
    lines = "hint", "resign", "review", "retry", "hint c3o"
    _, review, trial = answers(start(EARLY_SLIP, "order"), *lines)
    assert "when c3o let it go. At move 4 the computer replied e2o" in review
    assert trial.startswith("c3o loses to best play. Chaos replies e2o, which rules out five Xs")


def test_a_move_loses_once_a_hint_has_called_the_board_after_its_reply_lost(answers):
    flags = start(LATER_SLIP, "order", first="chaos")
    assert answers(flags, "undo", "hint b5o")[1].startswith("b5o is unclear")
    hint, _, trial = answers(flags, "hint", "undo", "hint b5o")
    assert "Chaos wins with best play" in hint
    assert trial.startswith("b5o loses to best play. Chaos replies e2x, which spoils three Os")


@pytest.mark.parametrize(
    ("flags", "own", "description", "unproven_ending", "reply"),
    [
        (
            start(HINT_AS_ORDER, "order", first="chaos"),
            "d4o",
            "It makes three Os on row d and two on column 4. That threatens d2o, a four on row d"
            " that starts a chain.",
            "That is a best guess: no sure win is in sight.",
            "Chaos replies e4x.",
        ),
        (
            start(HINT_AS_CHAOS, "chaos"),
            "f3o",
            "It rules out five Xs from b3 to f3 and on row f.",
            "The obvious f5x loses.",
            "Order replies b4o.",
        ),
    ],
    ids=["order", "chaos"],
)
def test_a_hint_that_is_known_to_lose_keeps_its_move_and_its_description(
    answers, flags, own, description, unproven_ending, reply
):
    assert answers(flags, "undo", "hint")[1] == f"Hint: {own}. {description} {unproven_ending}"
    *_, trial, hint = answers(flags, "hint", "undo", f"hint {own}", "hint")
    assert hint == f"Hint: {own}. {description} {NO_BETTER}"
    assert trial == f"{own} loses to best play, but no better move was found. {description} {reply}"


def test_a_winning_move_still_wins_beside_a_recalled_loss(answers):
    lines = "hint", "undo", "hint c3o", "hint d4x", "hint"
    *_, loss, win, hint = answers(start(EARLY_SLIP, "order"), *lines)
    assert loss.startswith("c3o loses")
    assert win.startswith("d4x wins with best play.")
    assert hint.startswith("Hint: d4x.") and hint.endswith("That wins with best play.")


def test_nothing_is_recalled_in_the_next_game(answers):
    flags = "--two-players --size 6 --first order"
    first_game = "b2x", "b3o", "c3o", "e2o", "hint", "undo", "undo", "hint c3o"
    said = answers(flags, *first_game, "resign", "yes", "b2x", "b3o", "hint c3o")
    assert said[len(first_game) - 1].startswith("c3o loses")
    assert said[-1].startswith("c3o is unclear")


def test_no_reply_is_recalled_to_a_move_that_completes_five(answers):
    """The game's last board is also what a5x and then f1o would give."""
    lines = "review", "undo", "undo", "hint a5x"
    flags = "--two-players --moves a1x,a2x,a3x,f6o,a4x,f1o"
    assert answers(flags, "a5x", *lines)[-1] == "a5x loses. It completes five Xs on row a."


def test_a_review_does_not_recall(play, monkeypatch):
    monkeypatch.delattr(Analyst, "recall_loss")
    assert "tougher defence" in play(start(WALKED_IN, "chaos"), "review")


def test_a_trial_alone_does_not_recall():
    turns, analyst = game_with(EARLY_SLIP).turns(), Analyst()
    analyst.advise(*turns[4])
    trial = analyst.assess(*turns[2], move("c3o"))
    assert trial.winner is None
    assert analyst.recall_loss(*turns[2], trial) == Advice(moves("c3o e2o"), CHAOS)


def test_a_loss_is_recalled_with_no_reply_if_none_is_known():
    turns, analyst = game_with("c2x f1o c3x f6o c4x a1o").turns(), Analyst()
    analyst.is_decided(turns)
    bare = Advice(moves("a1o"))
    assert analyst.recall_loss(*turns[5], bare) == Advice(moves("a1o"), ORDER)


def test_every_move_loses_on_a_board_that_the_computer_has_proven_lost():
    board, analyst = game_with("c3x a1o").board, Analyst()
    board = board.play(analyst.choose_move(board, ORDER, Level.HARD, Random(0)))
    for tried in board.legal_moves():
        assert analyst.recall_loss(board, CHAOS, Advice((tried,))) == Advice((tried,), ORDER)


def test_a_trials_own_refutation_is_kept(answers):
    flags = start("c2x f1o c3x f6o c4x", "chaos")
    (trial,) = answers(flags, "hint a1o")
    assert "That forces five within 2 moves." in trial
    assert trial.endswith("five Xs on row c")


def test_what_is_recalled_is_a_true_loss_with_a_true_reply_and_never_a_win():
    seen = set()
    for board, role in endgames(6)[::3]:
        analyst = Analyst()
        for tried in board.legal_moves():
            analyst.advise(board.play(tried), role.opponent)
        for tried in board.legal_moves():
            advice, after = analyst.recall_loss(board, role, Advice((tried,))), board.play(tried)
            is_lost = true_winner(after, role.opponent) is role.opponent
            if is_lost:
                _, reply = advice.variation
                assert true_winner(after.play(reply), role) is advice.winner is role.opponent
            else:
                assert advice == Advice((tried,))
            seen.add((role, is_lost))
    assert len(seen) == 4
