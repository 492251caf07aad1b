"""The look back over a loss of Chaos's finds a lesson and a retry, with no help from the survey."""

import pytest
from helpers import LONG_LOSS, ONLY_HINTS, OPEN_THREE_IGNORED, game_with, move, moves

from order_chaos.ai import survey
from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.coach.lessons import tougher_defence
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


def test_a_chaos_that_was_winning_and_made_no_known_slip_has_a_lesson_and_a_retry(monkeypatch):
    game = loss(OPEN_THREE_IGNORED[: -len(" f1x b1x")])
    game.resign()
    monkeypatch.setattr(Analyst, "winners", lambda *_: {0: ORDER, 1: CHAOS})
    found = review(game, Analyst())
    assert (found.lesson.moment, found.own_slips, found.retry_moment) == (11, [], 7)


def judge_as(monkeypatch, game, of_the_hint, of_the_move):
    """At move 2, trials find these winners and no count. Move 4 only loses sooner than its hint."""
    hints = {1: Advice(moves("b2o")), 3: Advice(moves("c4o"), ORDER, within=4)}
    played = game.moves
    trials = {
        move("b2o"): Advice(moves("b2o"), of_the_hint),
        played[1]: Advice((played[1],), of_the_move),
        move("c4o"): hints[3],
        played[3]: Advice((played[3], move("c4x")), ORDER, within=3),
    }
    monkeypatch.setattr(Analyst, "advise", lambda _, board, __: hints[36 - board.cells.count(".")])
    monkeypatch.setattr(Analyst, "assess", lambda _, board, role, tried: trials[tried])


@pytest.mark.parametrize(
    ("of_the_hint", "of_the_move", "moment"), [(None, ORDER, 1), (ORDER, ORDER, 3), (None, None, 3)]
)
def test_a_hint_that_is_shown_to_be_better_on_the_board_to_retry_is_the_lesson(
    monkeypatch, of_the_hint, of_the_move, moment
):
    game = loss("c2x a1o c3x f6o")
    judge_as(monkeypatch, game, of_the_hint, of_the_move)
    assert tougher_defence(game, Analyst()).moment == moment


def test_a_hint_that_is_refuted_is_no_better_than_a_move_that_stands(monkeypatch):
    game = loss("c2x a1o c3x f6o")
    judge_as(monkeypatch, game, of_the_hint=ORDER, of_the_move=None)
    game.rewind(3)
    assert tougher_defence(game, Analyst()) is None
