"""The look back over a loss of Chaos's keeps to its ration, and still leaves a retry."""

import pytest
from helpers import LONG_LOSS, ONLY_HINTS, OPEN_THREE_IGNORED, SLOW_HINTS, game_with

from order_chaos.ai import analyst as analyst_module
from order_chaos.ai import survey
from order_chaos.ai.analyst import LESSON_RATION, Analyst
from order_chaos.ai.budget import Budget, Ration
from order_chaos.coach.review import review
from order_chaos.player import Role

ORDER, CHAOS = Role


@pytest.fixture(autouse=True)
def no_survey(monkeypatch):
    monkeypatch.setattr(survey, "SWEEPS", [])


@pytest.fixture
def ration(monkeypatch):
    return lambda positions: monkeypatch.setattr(analyst_module, "LESSON_RATION", positions)


def loss(played, size=6, first=ORDER):
    return game_with(played, size, first, humans=[CHAOS])


@pytest.mark.parametrize("game", [loss(LONG_LOSS, 9), loss(SLOW_HINTS, 9, first=CHAOS)])
def test_a_long_loss_is_reviewed_with_little_more_than_the_ration(monkeypatch, game):
    meter, spend = Budget(10**9), Budget.spend

    def metered(budget, position):
        if budget._whole is None:
            spend(meter, position)
        spend(budget, position)

    monkeypatch.setattr(Budget, "spend", metered)
    assert review(game, Analyst()).retry_moment is not None
    assert 10**9 - meter.positions < 1.25 * LESSON_RATION


def test_a_share_of_a_ration_is_not_shrunk_as_that_of_a_budget_is():
    assert (Budget(5).share(100).positions, Ration(5).share(100).positions) == (5, 100)


def test_a_hint_that_was_abandoned_is_whole_when_it_is_asked_for_again(ration):
    ration(500)
    analyst, turn = Analyst(), loss(OPEN_THREE_IGNORED).turns()[7]
    with analyst.rationed():
        analyst.advise(*turn)
    assert analyst.known_advice(*turn) is None
    assert analyst.advise(*turn) == Analyst().advise(*turn)


@pytest.mark.parametrize(
    ("game", "moment"), [(loss(OPEN_THREE_IGNORED), 7), (loss(LONG_LOSS, 9), 13)]
)
def test_without_any_ration_the_retry_is_on_a_board_where_the_hint_counts_no_win(
    ration, game, moment
):
    ration(0)
    assert review(game, Analyst()).retry_moment == moment
    assert Analyst().advise(*game.turns()[moment]).within is None


def test_the_hint_at_the_last_oversight_does_not_depend_on_the_ration(ration):
    ration(1_000)
    assert review(loss(OPEN_THREE_IGNORED), Analyst()).lesson.moment == 11


def test_hints_that_the_player_asked_for_cost_nothing_and_no_others_are_presumed(ration):
    ration(0)
    game, analyst = loss(ONLY_HINTS, 7), Analyst()
    assert not review(game, analyst).played_only_hints
    for moment in game.moments_of(CHAOS):
        analyst.advise(*game.turns()[moment])
    assert review(game, analyst).played_only_hints


def test_a_chaos_that_was_winning_and_made_no_known_slip_has_a_retry(monkeypatch):
    game = loss(OPEN_THREE_IGNORED[: -len(" f1x b1x")])
    game.resign()
    monkeypatch.setattr(Analyst, "winners", lambda *_: {0: ORDER, 1: CHAOS})
    found = review(game, Analyst())
    assert (found.lesson, found.own_slips, found.retry_moment) == (None, [], 7)
