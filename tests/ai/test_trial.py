from contextlib import suppress
from functools import cache

import pytest
from helpers import BARREN_MOVES, game_with, midgames, move

from order_chaos.ai import hard, trial
from order_chaos.ai.analyst import Analyst
from order_chaos.ai.budget import Budget, OutOfBudgetError
from order_chaos.ai.position import Position
from order_chaos.ai.proof import Verdict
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
    assert trial.choose(*UNSETTLED) == (move("f5o"), Verdict(ORDER), True)


@pytest.mark.usefixtures("hard_proves_nothing")
def test_the_slowest_refutations_leave_room_for_a_second_candidate_and_no_third(monkeypatch):
    tried = []

    def refute_slowly(board, role, candidate, budget, shortens):
        tried.append(candidate)
        budget.positions -= 0.99 * trial.TRIAL_BUDGET
        return Verdict(ORDER)

    monkeypatch.setattr(trial, "judge", refute_slowly)
    assert trial.choose(*UNSETTLED) == (move("f5o"), Verdict(ORDER), False)
    assert len(set(tried)) == 2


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
