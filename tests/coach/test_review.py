from functools import cache
from random import Random

import pytest
from brute_force import endgames, moves_to_five, true_winner
from helpers import game_with, move

from order_chaos.ai.analyst import Analyst
from order_chaos.board import Move, Square
from order_chaos.coach import findings
from order_chaos.coach.findings import Oversight, Slip
from order_chaos.coach.review import Topic
from order_chaos.coach.review import review as review_with
from order_chaos.player import Role

ORDER, CHAOS = Role


def review(game, **more):
    return review_with(game, Analyst(), **more)


def game_up_to(board, mover, humans):
    squares = [Square(row, column) for row in range(board.size) for column in range(board.size)]
    opening = [str(Move(square, board[square])) for square in squares if board[square]]
    first = mover.opponent if len(opening) % 2 else mover
    return game_with(" ".join(opening), board.size, first, humans)


@cache
def careless_games():
    """Games that end in random play from a board that brute force can solve, with the truth."""
    rng, games = Random(0), []
    for board, mover in endgames(6)[1::3]:
        game = game_up_to(board, mover, humans=[rng.choice(list(Role))])
        start = len(game.moves)
        while not game.outcome:
            game.play(rng.choice(game.board.legal_moves()))
        moments = range(start, len(game.moves) + 1)
        truth = {n: true_winner(game.board_after(n), game.player_after(n).role) for n in moments}
        slips = [n for n in moments[:-1] if truth[n] is not truth[n + 1]]
        games.append((game, truth, slips))
    return games


def test_every_mark_agrees_with_brute_force():
    assert sum(len(slips) for _, _, slips in careless_games()) > 15
    for game, truth, slips in careless_games():
        found = review(game)
        marks = [slip for slip in found.slips if slip.first >= min(truth)]
        assert marks == [Slip(truth[n], n, n) for n in slips]
        own = [n for n in slips if truth[n] is found.pupil.role]
        if own:
            lesson = found.lesson
            assert (lesson.topic, found.turning_point) == (Topic.SLIP, own[-1])
            after_better = game.board_after(lesson.moment).play(lesson.move)
            assert true_winner(after_better, found.pupil.role.opponent) is found.pupil.role


def test_every_bracket_holds_a_slip_by_that_side_however_little_is_known():
    rng, brackets = Random(1), 0
    for game, truth, slips in careless_games() * 10:
        known = {n: winner for n, winner in truth.items() if rng.random() < 0.5}
        for slip in findings.find_slips(game, known):
            assert any(slip.first <= n <= slip.last and truth[n] is slip.role for n in slips)
            assert {game.player_after(n).role for n in (slip.first, slip.last)} == {slip.role}
            brackets += not slip.is_exact
    assert brackets > 5


def test_the_lesson_is_the_players_own_slip_although_the_computer_slipped_later():
    moves = "e4x b4o c3o b2x c2x f6x e6x b1o e5x c6o e2x e3o e1o f5o a5o d2x a2x"
    found = review(game_with(moves, humans=[ORDER]))
    assert [slip.first + 1 for slip in found.slips] == [5, 6, 7, 8, 9, 10]
    assert (found.has_won, found.lesson.topic, found.turning_point + 1) == (True, Topic.SLIP, 9)


@pytest.mark.parametrize(
    ("moves", "role", "moment"), [("c3x b2o", ORDER, 2), ("c3o b5o c5o f5x c4o d1o c2o", CHAOS, 5)]
)
def test_a_review_recommends_the_move_that_a_hint_gives(moves, role, moment):
    game = game_with(moves, humans=[role])
    game.resign()
    lesson = review(game).lesson
    assert (lesson.moment, lesson.move) == (moment, Analyst().advise(*game.turns()[moment]).move)


def test_a_missed_five_and_an_unblocked_four_are_found_but_are_no_slips():
    found = review(game_with("c2x a1o c3x a2o c4x c1o c5x f2o f6o f4x c6x", humans=[ORDER]))
    expected = [(CHAOS, 7, "c6o"), (ORDER, 8, "c6x"), (CHAOS, 9, "c6o")]
    assert found.oversights == [Oversight(role, n, move(text)) for role, n, text in expected]
    assert (found.lesson.topic, found.turning_point) == (Topic.MISSED_FIVE, 8)
    assert all(slip.first != 8 for slip in found.slips)


def test_a_lost_player_is_shown_a_longer_defence():
    lesson = review(game_with("c3o b5o c5o f5x c4o d1o c2o c1x c6o", humans=[CHAOS])).lesson
    assert (lesson.topic, lesson.moment, lesson.lost_within) == (Topic.LONGER_DEFENCE, 5, 2)
    assert str(lesson.move) in ("c1x", "c2x", "c6x")


def test_a_longer_defence_is_longer_by_brute_force():
    checked = 0
    for game, truth, _ in careless_games():
        analyst = Analyst()
        moment, within = findings.longer_defence(game, analyst) or (-1, 0)
        if moment in truth:
            board = game.board_after(moment)
            played = moves_to_five(game.board_after(moment + 1), ORDER)
            assert (
                played
                == within
                < moves_to_five(board.play(analyst.advise(board, CHAOS).move), ORDER)
            )
            checked += 1
    assert checked > 3


def test_a_clean_win_has_a_decisive_move_and_nothing_to_retry():
    found = review(game_with("c3o a1x c4o a6x c5o f1x c2o c1x c6o", humans=[ORDER]))
    assert (found.lesson.topic, found.turning_point) == (Topic.DECISIVE_MOVE, None)
    assert found.lesson.moment == 6


def test_resigning_with_a_win_in_hand_is_shown():
    game = game_with("a1x a2x a3x a4x", humans=[ORDER])
    game.resign()
    lesson = review(game).lesson
    assert (lesson.topic, lesson.moment, lesson.move) == (Topic.LAST_WIN, 4, move("a5x"))


def test_progress_rises_within_bounds():
    steps = []
    review(game_with("c1x c2x c3x c4x c5x"), progress=steps.append)
    assert steps == sorted(steps)
    assert 0 <= steps[0] < steps[-1] <= 1


def test_an_unfinished_game_is_refused():
    with pytest.raises(ValueError, match="not over"):
        review(game_with("a1x"))
