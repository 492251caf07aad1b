from contextlib import suppress
from functools import cache

import pytest
from helpers import BARREN_MOVES, board_with, game_with, midgames, move

from order_chaos.ai import hard, trial
from order_chaos.ai.analyst import Analyst
from order_chaos.ai.budget import Budget, OutOfBudgetError
from order_chaos.ai.position import Position
from order_chaos.ai.proof import Verdict
from order_chaos.lines import spoilt_by
from order_chaos.player import Role

ORDER, CHAOS = Role
UNSETTLED = game_with("e5x e2o c4o c2x f1o").turns()[-1]


@pytest.fixture
def hard_proves_nothing(monkeypatch):
    def spend_it_all(board, role, rng, budget):
        position = Position.of(board)
        with suppress(OutOfBudgetError):
            while True:
                budget.spend(position)
        return move("f5o"), Verdict()

    monkeypatch.setattr(hard, "analyse", spend_it_all)


@pytest.mark.parametrize("role", Role)
def test_a_trial_of_the_hints_move_finds_the_winner_that_the_hint_gave(role, monkeypatch):
    monkeypatch.setattr(trial, "choose", cache(trial.choose))
    for board in midgames(6)[5:]:
        hint = Analyst().advise(board, role)
        assert Analyst().assess(board, role, hint.move).winner is hint.winner


@pytest.mark.usefixtures("hard_proves_nothing")
def test_a_board_is_lost_once_every_sound_move_is_refuted(monkeypatch):
    monkeypatch.setattr(trial, "judge", lambda *_, **__: Verdict(ORDER))
    assert trial.choose(*UNSETTLED) == trial.Choice(move("f5o"), Verdict(ORDER), was_lost=True)


@pytest.mark.usefixtures("hard_proves_nothing")
def test_the_slowest_refutations_leave_room_for_a_second_candidate_and_no_third(monkeypatch):
    tried = []

    def refute_slowly(board, role, candidate, budget, shortens):
        tried.append(candidate)
        budget.positions -= 0.99 * trial.TRIAL_BUDGET
        return Verdict(ORDER)

    monkeypatch.setattr(trial, "judge", refute_slowly)
    assert trial.choose(*UNSETTLED) == trial.Choice(move("f5o"), Verdict(ORDER))
    *candidates, spoiler = tried
    assert len(set(candidates)) == 2
    assert spoilt_by(spoiler, UNSETTLED.board)


@pytest.mark.parametrize(
    ("of_favourite", "of_spoiler", "is_spoiler_chosen", "is_warned_of"),
    [
        (None, CHAOS, True, False),
        (CHAOS, CHAOS, True, False),
        (ORDER, None, True, False),
        (None, None, False, False),
        (CHAOS, None, False, False),
        (None, ORDER, False, True),
        (CHAOS, ORDER, False, True),
        (ORDER, ORDER, False, False),
    ],
)
def test_the_spoiler_is_chosen_or_warned_of_only_on_proof(
    monkeypatch, of_favourite, of_spoiler, is_spoiler_chosen, is_warned_of
):
    board, favourite = board_with(x="c2 c3 c4", o="e1 f1"), move("a1o")
    monkeypatch.setattr(
        trial, "_by_search", lambda *_: trial.Choice(favourite, Verdict(of_favourite))
    )
    monkeypatch.setattr(trial, "judge", lambda *_, **__: Verdict(of_spoiler))
    choice = trial.choose(board, CHAOS)
    assert (choice.move, choice.verdict.winner) == (
        (move("c5o"), of_spoiler) if is_spoiler_chosen else (favourite, of_favourite)
    )
    assert choice.refuted_spoiler == (move("c5o") if is_warned_of else None)
    assert trial.choose(board, ORDER) == trial.Choice(favourite, Verdict(of_favourite))


def test_one_refuted_move_does_not_decide_the_game(monkeypatch):
    game = game_with("e5x e2o c4o c2x")
    lost_move = trial.Choice(game.board.legal_moves()[0], Verdict(CHAOS))
    monkeypatch.setattr(trial, "choose", lambda *_: lost_move)
    analyst = Analyst()
    assert analyst.play_out(game.turns()) is None
    assert 4 not in analyst.winners(game.turns())


def test_a_refutation_that_is_not_shortened_leaves_budget_for_other_moves():
    board, tried = game_with("d4x c1o c3x b2o d3x e3o d6x").board, move("c4o")
    budgets = {shortens: Budget(trial.TRIAL_BUDGET) for shortens in (True, False)}
    winners = {trial.judge(board, CHAOS, tried, b, shortens=s).winner for s, b in budgets.items()}
    assert winners == {ORDER}
    assert budgets[False].positions > budgets[True].positions


@pytest.mark.parametrize("role", Role)
def test_a_move_that_ends_the_game_needs_no_search(role):
    for played, last, verdict in [
        ("a1x a2x a3x a4x", "a5x", Verdict(ORDER, within=1)),
        (" ".join(BARREN_MOVES[:-1]), BARREN_MOVES[-1], Verdict(CHAOS)),
    ]:
        board = game_with(played).board
        assert trial.judge(board, role, move(last), Budget(0), shortens=True) == verdict
