"""The look back over a loss of Chaos's finds a lesson and a retry, with no help from the survey."""

import pytest
from helpers import LONG_LOSS, ONLY_HINTS, OPEN_THREE_IGNORED, game_with

from order_chaos.ai import survey
from order_chaos.ai.analyst import Analyst
from order_chaos.coach.review import review
from order_chaos.player import Role

ORDER, CHAOS = Role


@pytest.fixture(autouse=True)
def no_survey(monkeypatch):
    monkeypatch.setattr(survey, "SWEEPS", [])


def loss(played, size=6, first=ORDER):
    return game_with(played, size, first, humans=[CHAOS])


@pytest.mark.parametrize(
    ("game", "moment"), [(loss(OPEN_THREE_IGNORED), 7), (loss(LONG_LOSS, 9), 13)]
)
def test_the_retry_is_on_a_board_where_the_hint_counts_no_win(game, moment):
    assert review(game, Analyst()).retry_moment == moment
    assert Analyst().advise(*game.turns()[moment]).within is None


@pytest.mark.parametrize("game", [loss(OPEN_THREE_IGNORED), loss(ONLY_HINTS, 7)])
def test_hints_that_the_player_asked_for_do_not_change_the_lesson(game):
    analyst = Analyst()
    for moment in game.moments_of(CHAOS):
        analyst.advise(*game.turns()[moment])
    live, replayed = review(game, analyst), review(game, Analyst())
    assert (live.lesson, live.played_only_hints) == (replayed.lesson, replayed.played_only_hints)
    assert live.lesson or live.played_only_hints


def test_a_chaos_that_was_winning_and_made_no_known_slip_has_a_retry(monkeypatch):
    game = loss(OPEN_THREE_IGNORED[: -len(" f1x b1x")])
    game.resign()
    monkeypatch.setattr(Analyst, "winners", lambda *_: {0: ORDER, 1: CHAOS})
    found = review(game, Analyst())
    assert (found.lesson, found.own_slips, found.retry_moment) == (None, [], 7)
