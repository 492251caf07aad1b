"""Once the game has proved a winning move, the hint, the review and `retry` all know it."""

from math import inf
from random import Random

import pytest
from brute_force import endgames, true_winner
from helpers import ONLY_A_TRIAL_WINS, game_up_to, game_with, move, start, unwrapped

from order_chaos.ai import survey, trial
from order_chaos.ai.analyst import Analyst
from order_chaos.ai.proof import Verdict

WINS = "That wins with best play."
AS_CHAOS = f"{start(ONLY_A_TRIAL_WINS, 'chaos')} --seed 1"
# A trial proves that Order wins by d4x.
AS_ORDER = start("d1x a3x a1o e5o c3x c4x c2o f3x b3o", "order", first="chaos")
# The trial of Order's f3x proves that b2x refutes it, and so does a survey. A hint does not.
BEFORE_REFUTED = "d6o c6x d2o d4x e1x c3o b3o d3x"


def between_two(played):
    return f"--two-players --moves {played.replace(' ', ',')}"


def is_winning_hint(text, expected):
    return text.startswith(f"Hint: {expected}.") and WINS in text


def test_a_hint_names_the_move_that_a_trial_proved(answers):
    tried, hint = answers(AS_CHAOS, "hint c2x", "hint")
    assert tried.startswith("c2x wins with best play.")
    assert is_winning_hint(hint, "c2x")


def test_a_hint_that_was_asked_before_the_trial_changes_after_it(answers):
    before, _, after, again = answers(AS_CHAOS, "hint", "hint c2x", "hint", "hint c2x")
    assert before.startswith("Hint: e1x.") and "wins" not in before
    assert is_winning_hint(after, "c2x")
    assert again.startswith("c2x wins with best play.")


def test_orders_hint_names_the_move_that_a_trial_proved(answers):
    flags = start("f3o d3x d2x d5o a5o e2o e5o b5x", "order")
    before, _, after = answers(flags, "hint", "hint b3x", "hint")
    assert before.endswith("no sure win is in sight.")
    assert is_winning_hint(after, "b3x")


@pytest.mark.parametrize(
    ("lines", "phrases"),
    [
        (
            ["f1x", "c2o", "review", "retry"],
            ["You were winning at move 8", "a sure way to win was c2x.", "Back to move 8,"],
        ),
        (["resign", "review"], ["You were winning when you resigned.", "c2x would have won."]),
        (["finish", "review"], ["You won, because the computer went wrong between moves 1 and 7"]),
        (["finsih"], ["Type finish if that is what you meant."]),
    ],
    ids=["loss", "resignation", "finish", "mistyped finish"],
)
def test_the_board_of_a_winning_trial_counts_as_won(play, lines, phrases):
    output = unwrapped(play(AS_CHAOS, "hint c2x", *lines))
    for phrase in phrases:
        assert phrase in output
    assert "worth a try" not in output


def test_order_retries_from_the_board_of_its_winning_trial(play):
    loss = "e2o e3x f2o b5x a2o d2x c6x d5o e1o b1o f6o f5x e6x a6x"
    flags = f"{AS_ORDER} --level medium --seed 1"
    output = unwrapped(play(flags, "hint d4x", *loss.split(), "review", "retry"))
    assert "d4x wins with best play." in output
    assert "You were winning at move 10" in output
    assert "Back to move 10," in output


def test_the_win_is_still_the_hint_after_undo_and_after_retry(answers):
    assert is_winning_hint(answers(AS_CHAOS, "hint c2x", "f1x", "undo", "hint")[-1], "c2x")
    assert is_winning_hint(answers(AS_CHAOS, "hint c2x", "f1x", "c2o", "retry", "hint")[-1], "c2x")


def test_a_win_that_was_proved_after_its_move_is_known_once_that_is_taken_back(play, answers):
    flags, proof = between_two(ONLY_A_TRIAL_WINS), ["c2x", "hint", "undo"]
    assert is_winning_hint(answers(flags, *proof, "hint")[-1], "c2x")
    output = unwrapped(play(flags, *proof, "f1x", "e4o", "c2o", "d3o", "review"))
    assert "Chaos was winning at move 8" in output
    assert "a sure way to win was c2x." in output


def test_the_reply_that_refuted_a_trial_is_the_other_players_hint(answers):
    flags = between_two(BEFORE_REFUTED)
    assert "wins" not in answers(flags, "f3x", "hint")[-1]
    tried, _, hint = answers(flags, "hint f3x", "f3x", "hint")
    assert tried.startswith("f3x loses to best play. Chaos replies b2x")
    assert is_winning_hint(hint, "b2x")


def test_a_move_that_the_survey_proved_is_the_lesson_and_the_hint_after_retry(answers):
    flags = start(f"{BEFORE_REFUTED} f3x", "chaos")
    review, hint = answers(flags, "resign", "review", "retry", "hint")
    assert "You were winning when you resigned. b2x would have won." in review
    assert is_winning_hint(hint, "b2x")


def test_a_move_that_the_survey_proved_is_not_blamed_if_it_was_played(play, monkeypatch):
    won = game_with(f"{BEFORE_REFUTED} f3x").board

    def prove_only_that(_, board, mover, budget):
        return Verdict(mover, move("b2x")) if board == won else None

    monkeypatch.setattr(survey, "SWEEPS", [survey.Sweep(prove_only_that, 1, 1, reach=inf)])
    flags = between_two(f"{BEFORE_REFUTED} f3x b2x f2x f4x f5x a1o f6x")
    assert "Chaos was winning at move 12" in unwrapped(play(flags, "review"))


def test_a_recalled_win_keeps_the_warning_against_the_obvious_move(answers):
    flags = start("a4o c4x c2o f3x f4o b5x d3o f5o e4x e6x d2x e1x", "chaos", first="chaos")
    before, _, after = answers(flags, "hint", "hint a3x", "hint")
    assert "wins" not in before and "The obvious e5o loses." in before
    assert is_winning_hint(after, "a3x") and "The obvious e5o loses." in after


def test_a_hint_with_a_win_of_its_own_stays_as_it_is(answers):
    flags = start("c2x f1o c3x f6o c4x a1o", "order")
    before, tried, after = answers(flags, "hint", "hint b2x", "hint")
    assert tried.startswith("b2x wins") and before.startswith("Hint: c5x.")
    assert after == before


def test_what_is_recalled_is_a_true_win_and_none_that_was_tried_is_forgotten(monkeypatch):
    """The hint's own search is made blind, so that it has only what the trials proved."""
    monkeypatch.setattr(
        trial, "choose", lambda board, _: trial.Choice(board.legal_moves()[0], Verdict())
    )
    rng, seen = Random(0), set()
    for board, role in endgames(6)[::3]:
        analyst, turns = Analyst(), game_up_to(board, role).turns()
        tried = rng.sample(board.legal_moves(), 2)
        has_won = role in [analyst.assess(board, role, each).winner for each in tried]
        assert (analyst.winners(turns).get(len(turns) - 1) is role) == has_won
        hint = analyst.advise(board, role)
        assert (hint.winner is role) == has_won
        if has_won:
            assert true_winner(board.play(hint.move), role.opponent) is role
        seen.add((role, has_won))
    assert len(seen) == 4
