from collections import Counter
from functools import cache
from random import Random

import pytest
from brute_force import endgames, moves_to_five, true_winner
from helpers import CHAIN, LONG_RUN, SIX_SLIPS, fives_on_offer, game_up_to, game_with, move, moves

from order_chaos.ai import survey
from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.board import Board
from order_chaos.coach import findings
from order_chaos.coach.findings import Fault, Slip
from order_chaos.coach.lessons import tougher_defence
from order_chaos.coach.motifs import Motif
from order_chaos.coach.review import review as review_with
from order_chaos.player import Role

ORDER, CHAOS = Role
EVERY_MOVE_MAKES_A_FOUR = Board("XXX..OOO" + ("OOXXOOXX" + "XXOOXXOO") * 3 + "OOXXOOXX")


def review(game):
    return review_with(game, Analyst())


@pytest.fixture
def brief_survey(monkeypatch):
    """One short sweep settles an ending. The others would only toil at the opening."""
    monkeypatch.setattr(survey, "SWEEPS", [survey.SWEEPS[0]._replace(for_all=200)])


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


@pytest.mark.usefixtures("brief_survey")
def test_every_mark_agrees_with_brute_force():
    assert sum(len(slips) for _, _, slips in careless_games()) > 15
    for game, truth, slips in careless_games():
        found = review(game)
        marks = [slip for slip in found.slips if slip.first >= min(truth)]
        assert marks == [Slip(truth[n], n, n) for n in slips]
        own = [n for n in slips if truth[n] is found.pupil.role]
        if own:
            lesson = found.lesson
            assert lesson.moment == found.retry_moment == own[-1]
            after_better = game.board_after(lesson.moment).play(lesson.better.advice.move)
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
    found = review(game_with(SIX_SLIPS, humans=[ORDER]))
    assert [slip.first + 1 for slip in found.slips] == [5, 6, 7, 8, 9, 10]
    assert (found.has_won, found.lesson.moment + 1, found.retry_moment + 1) == (True, 9, 9)
    assert (found.punishment.moment, found.punishment.ideas[0].move) == (10, move("e2x"))


@pytest.mark.parametrize(
    ("played", "role", "moment"),
    [
        ("c3x b2o", ORDER, 2),
        ("c3o b5o c5o f5x c4o d1o c2o", CHAOS, 5),
    ],
)
def test_a_review_recommends_the_move_that_a_hint_gives(played, role, moment):
    game = game_with(played, humans=[role])
    game.resign()
    lesson, hint = review(game).lesson, Analyst().advise(*game.turns()[moment])
    assert (lesson.moment, lesson.better.advice) == (moment, hint)


def test_a_slip_is_no_lesson_unless_the_hint_there_is_a_proven_win(monkeypatch):
    monkeypatch.setattr(survey, "SWEEPS", survey.SWEEPS[:1])
    game = game_with(SIX_SLIPS, humans=[ORDER])
    assert review(game).lesson
    monkeypatch.setattr(Analyst, "advise", lambda *_: Advice(moves("f3x")))
    found = review(game)
    assert found.own_slips
    assert found.lesson is None


def oversights(game):
    """Order's, and then Chaos's."""
    return [each for role in Role for each in findings.find_oversights(game, Analyst(), role)]


def test_missed_wins_in_one_and_two_and_unblocked_fours_are_found():
    game = game_with("c2x a1o c3x a2o c4x a6x f1o f3x c5x c1o f6o f4x c6x")
    assert [(moment, fault, better.move) for moment, fault, better in oversights(game)] == [
        (6, Fault.MISSED_WIN_IN_TWO, move("c5x")),
        (10, Fault.MISSED_FIVE, move("c6x")),
        (5, Fault.ALLOWED_WIN_IN_TWO, move("c5o")),
        (7, Fault.ALLOWED_WIN_IN_TWO, move("c5o")),
        (11, Fault.LEFT_FOUR, move("c6o")),
    ]


def test_a_win_in_two_is_missed_beside_a_five_and_two_fours_cannot_be_blocked():
    game = game_with("c2x f1o c3x f2o c4x f3o f4o a1x c5x a6o f5o")
    assert [oversight[:2] for oversight in oversights(game)] == [
        (6, Fault.MISSED_WIN_IN_TWO),
        (8, Fault.MISSED_FIVE),
        (5, Fault.ALLOWED_WIN_IN_TWO),
        (7, Fault.LEFT_FOUR),
    ]


def oversights_of_one_move(board, role, played):
    game = game_up_to(board, role)
    game.play(played)
    game.moments_of = lambda _: [len(game.moves) - 1]
    return list(findings.find_oversights(game, Analyst(), role))


def test_chaos_is_blamed_for_a_quick_win_just_where_brute_force_has_a_longer_defence():
    faults = Counter()
    for board in [EVERY_MOVE_MAKES_A_FOUR, *(board for board, _ in endgames(6)[::2])]:
        # Any win in three or more is as good as none.
        lasts = {m: min(3, moves_to_five(board.play(m), ORDER)) for m in board.legal_moves()}
        for played, length in lasts.items():
            found = oversights_of_one_move(board, CHAOS, played)
            expected = {1: Fault.GAVE_FOUR, 2: Fault.ALLOWED_WIN_IN_TWO}.get(length)
            is_avoidable = length < max(lasts.values())
            assert [each.fault for each in found] == [expected] * is_avoidable, (board, played)
            assert all(lasts[each.better.move] == max(lasts.values()) for each in found)
            faults[expected, is_avoidable] += 1
    assert len(faults) == 5


def boards_with_a_four():
    boards = (board.play(m) for board, _ in endgames(6)[::2] for m in board.legal_moves())
    return [board for board in boards if fives_on_offer(board)]


def test_chaos_is_blamed_for_an_unblocked_four_just_where_brute_force_has_a_safe_block():
    cases = set()
    for board in boards_with_a_four():
        safe = [m for m in board.legal_moves() if moves_to_five(board.play(m), ORDER) > 1]
        for played in board.legal_moves():
            found = oversights_of_one_move(board, CHAOS, played)
            expected = [] if played in safe else [(Fault.LEFT_FOUR, block) for block in safe]
            assert [(each.fault, each.better.move) for each in found] == expected, (board, played)
        cases.add((len(fives_on_offer(board)), len(safe)))
    assert {(1, 1), (1, 0), (2, 0)} <= cases


def test_order_is_blamed_for_a_missed_win_in_two_just_where_brute_force_has_a_quicker_move():
    every_waiting_move_wins = Board(EVERY_MOVE_MAKES_A_FOUR.cells[:-1] + ".")
    blamed = Counter()
    for board in [every_waiting_move_wins, *(board for board, _ in endgames(6)[::2])]:
        wins = [m for m in board.legal_moves() if moves_to_five(board.play(m), CHAOS) <= 1]
        for played in board.legal_moves():
            found = oversights_of_one_move(board, ORDER, played)
            is_a_miss = bool(wins) and played not in wins
            assert [each.fault for each in found] == [Fault.MISSED_WIN_IN_TWO] * is_a_miss, played
            assert all(each.better.move in wins for each in found)
            blamed[is_a_miss] += 1
    assert len(blamed) == 2


@pytest.mark.usefixtures("brief_survey")
def test_a_win_is_retried_from_the_first_quick_win_that_was_missed():
    found = review(game_with("c2x a1o c3x a6o c4x f1o f3x f5o a3o e1x c5x c6o c1x", humans=[ORDER]))
    assert (found.slips, found.lesson, found.retry_moment) == ([], None, 6)


def test_a_tougher_defence_is_longer_by_brute_force():
    checked = 0
    for game, truth, _ in careless_games():
        lesson = tougher_defence(game, Analyst())
        if lesson and lesson.moment in truth and lesson.mistake:
            within = lesson.mistake.advice.within or 0
            advised = game.board_after(lesson.moment).play(lesson.better.advice.move)
            assert moves_to_five(game.board_after(lesson.moment + 1), ORDER) == within
            assert within < moves_to_five(advised, ORDER)
            checked += 1
    assert checked > 3


@pytest.mark.parametrize(
    ("played", "winners", "number"),
    [
        (LONG_RUN, {}, 5),
        # The threats before move 13 forced nothing, if Chaos was winning after them.
        (LONG_RUN, {11: CHAOS}, 13),
        (f"{CHAIN} b6o f2x b2x d2o d3o", {}, 13),
        ("c3o a1x c4o a6x c5o f1x c2o c1x c6o", {}, 5),
        ("a1x a2x a3x f6o a4x f1o a5x", {}, 5),
        # Move 7 makes a four, but passes up an open one.
        ("c2o a1x c3o a2x c4o a3x a4x a5o c5o c1x c6o", {}, 9),
    ],
)
def test_the_finale_starts_where_the_run_of_threats_began(played, winners, number):
    moment, ideas = findings.finale(game_with(played), Analyst(), winners)
    assert (moment + 1, ideas[-1].motif) == (number, Motif.FIVE)


def test_a_five_that_chaos_made_by_itself_has_no_finale():
    assert findings.finale(game_with("a1x a2x a3x a4x f6o a5x"), Analyst(), {}) is None


def test_a_finished_game_is_judged_up_to_the_finish_and_its_winner_is_known():
    game, analyst = game_with(SIX_SLIPS[:35], humans=[CHAOS]), Analyst()
    game.finish(analyst.play_out(game.turns()))
    found = review_with(game, analyst)
    assert (max(found.winners), found.winners[9], found.slips[-1]) == (9, CHAOS, Slip(ORDER, 8, 8))


def test_an_unfinished_game_is_refused():
    with pytest.raises(ValueError, match="not over"):
        review(game_with("a1x"))


@pytest.mark.usefixtures("brief_survey")
def test_between_two_people_the_pupil_is_the_loser():
    found = review(game_with("a1x a2x a3x a4x a5x"))
    assert (found.pupil.role, found.has_won) == (CHAOS, False)


def test_a_slip_is_taught_only_where_the_hint_differs_from_the_move_played():
    """The survey can date this slip only loosely, and the hints there agree with the player."""
    game, analyst = game_with("", humans=[ORDER]), Analyst()
    for reply in moves("a6x d3x"):
        game.play(Analyst().advise(game.board, ORDER).move)
        game.play(reply)
    game.play(move("d4o"))
    game.play(move("c5x"))
    game.resign()
    analyst.survey = lambda *_: None
    analyst.advise(*game.turns()[-1])
    analyst._winners[game.turns()[-1]] = CHAOS
    assert review_with(game, analyst).lesson.moment == 4


@pytest.mark.usefixtures("brief_survey")
def test_between_two_people_no_slip_is_put_down_to_the_computer():
    game = next(game for game, _, slips in careless_games() if len(slips) > 1)
    played, first = " ".join(map(str, game.moves)), game.players[0].role
    loser = game.outcome.winner.opponent
    assert review(game_with(played, first=first, humans=[loser])).computers_miss
    assert not review(game_with(played, first=first)).computers_miss


def test_the_move_that_was_played_is_never_a_tougher_defence_than_itself(monkeypatch):
    game = game_with("a1x a2x a3x f6o a4x f1o a5x")
    played = dict(zip(game.turns(), game.moves, strict=False))
    monkeypatch.setattr(Analyst, "advise", lambda _, *turn: Advice((played[turn],)))
    assert tougher_defence(game, Analyst()) is None
