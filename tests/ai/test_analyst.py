"""Hints are checked against their positions by rules that the package does not share."""

from functools import cache, reduce
from random import Random

import pytest
from brute_force import endgames, moves_to_five, true_winner
from helpers import BARREN_MOVES, board_with, game_up_to, game_with, midgames, move, naive_has_five

from order_chaos.ai import trial
from order_chaos.ai.analyst import Analyst
from order_chaos.ai.levels import Level
from order_chaos.ai.proof import NEAR, Verdict
from order_chaos.board import Board
from order_chaos.player import Role


def give_hint(board, role):
    return Analyst().advise(board, role)


@cache
def endgame_hints():
    return [(board, role, give_hint(board, role)) for board, role in endgames(6) + endgames(8)]


@cache
def open_hints():
    boards = midgames(7)[3::3] + midgames(9)[4::3]
    return [(board, role, give_hint(board, role)) for board in boards for role in Role]


def test_a_hint_names_the_true_winner_and_keeps_a_win():
    for board, role, hint in endgame_hints():
        assert hint.winner is true_winner(board, role)
        assert true_winner(board.play(hint.move), role.opponent) is hint.winner


def test_a_count_is_true_and_the_example_meets_the_longest_defence():
    counted = [case for case in endgame_hints() if case[2].within]
    assert {role for _, role, _ in counted} == set(Role)
    for board, role, hint in counted:
        needed = (role is Role.ORDER) + moves_to_five(board.play(hint.move), role.opponent)
        assert needed == moves_to_five(board, role) == hint.within, board
        assert len(hint.variation[role is Role.CHAOS :: 2]) == hint.within, board


def test_every_example_is_legal_and_ends_in_five_within_its_count():
    hints = endgame_hints() + open_hints()
    assert max(hint.within or 0 for _, _, hint in hints) >= 4
    for board, role, hint in hints:
        for step in hint.variation:
            assert not naive_has_five(board.cells)
            board = board.play(step)
        if hint.within:
            assert naive_has_five(board.cells)
            assert len(hint.variation[role is Role.CHAOS :: 2]) <= hint.within


def test_following_the_hints_keeps_their_promise():
    seven_moves = game_with("a1o a3x a4o b3x b6x d2o d4x d5o e1o e3o e4x e6x").board
    promised = [board for board, role, hint in open_hints() if role is Role.ORDER and hint.within]
    for seed, board in enumerate([seven_moves, *promised]):
        within, rng = None, Random(seed)
        while not board.has_five():
            hint = give_hint(board, Role.ORDER)
            assert hint.winner is Role.ORDER
            assert within is None or hint.within < within
            board, within = board.play(hint.move), hint.within
            if not board.has_five():
                board = board.play(rng.choice(hint.variation[1:2] or board.legal_moves()))


def test_chaos_gets_a_count_only_when_the_five_is_near():
    hint = give_hint(Board.empty(6), Role.CHAOS)
    assert (hint.winner, hint.within) == (Role.ORDER, None)
    counts = [hint.within for _, role, hint in open_hints() if role is Role.CHAOS and hint.within]
    assert max(counts) <= NEAR


def test_a_hint_repeats():
    for board, role, hint in open_hints()[:2] + endgame_hints():
        assert give_hint(board, role) == hint


def test_a_given_move_gets_its_true_winner_and_a_refutation_that_works():
    rng, seen = Random(0), set()
    for board, role in endgames(6) + endgames(8)[::2]:
        tried = rng.choice(board.legal_moves())
        advice, after = Analyst().assess(board, role, tried), board.play(tried)
        assert (advice.move, advice.winner) == (tried, true_winner(after, role.opponent))
        if advice.winner is not role:
            assert true_winner(after.play(advice.variation[1]), role) is advice.winner
        if advice.within:
            assert (role is Role.ORDER) + moves_to_five(after, role.opponent) <= advice.within
        seen.add((role, advice.winner))
    assert len(seen) == 4


def test_a_game_is_played_out_only_if_chaos_wins_it_and_then_with_no_five():
    outcomes = set()
    for board, mover in endgames(6)[::3] + endgames(9)[::5]:
        rest = Analyst().play_out(game_up_to(board, mover).turns())
        assert (rest is None) == (true_winner(board, mover) is Role.ORDER)
        if rest is not None:
            end = reduce(Board.play, rest, board)
            assert (end.is_full(), naive_has_five(end.cells)) == (True, False)
        outcomes.add(rest is None)
    assert outcomes == {True, False}


@pytest.mark.parametrize(("winner", "is_played"), [(Role.CHAOS, True), (None, False)])
def test_finish_starts_with_the_hints_move_if_that_is_a_proven_win(monkeypatch, winner, is_played):
    turns, analyst = game_with(" ".join(BARREN_MOVES[:33])).turns(), Analyst()
    other = next(m for m in turns[-1].board.legal_moves() if m != Analyst().play_out(turns)[0])
    monkeypatch.setattr(trial, "choose", lambda *_: trial.Choice(other, Verdict(winner)))
    analyst.advise(*turns[-1])
    rest = analyst.play_out(turns)
    assert (len(rest), rest[0] == other) == (3, is_played)


def test_a_trial_of_a_winning_hint_tells_the_same_story():
    board, analyst = board_with(x="b4 c2 c3 d4"), Analyst()
    hint = analyst.advise(board, Role.ORDER)
    assert analyst.assess(board, Role.ORDER, hint.move) == hint


def test_a_trial_of_a_losing_hint_adds_the_reply_that_refutes_it():
    board, analyst = board_with(x="c3"), Analyst()
    hint = analyst.advise(board, Role.CHAOS)
    assert len(hint.variation) == 1
    assert len(analyst.assess(board, Role.CHAOS, hint.move).variation) == 2


def test_a_move_that_wins_is_judged_without_the_wait_for_a_hint(monkeypatch):
    monkeypatch.delattr(trial, "choose")
    assert Analyst().assess(board_with(x="c2 c3 c4"), Role.ORDER, move("c5x")).within == 2


def test_a_loss_that_hard_has_seen_is_known_from_before_its_move():
    turns, analyst = game_with("c2x f1o c3x f6o b4x a1o d4x a6o c4x").turns(), Analyst()
    assert 9 not in analyst.winners(turns)
    analyst.choose_move(*turns[9], Level.HARD, Random(0))
    assert analyst.winners(turns)[9] is Role.ORDER


@pytest.mark.parametrize(
    ("squares", "count"),
    [("c1 c2 c3 c4", 1), ("c2 c3 c4", 2), ("b4 c2 c3 d4", 3), ("c3", None)],
)
def test_the_moves_to_a_near_five_are_counted(squares, count):
    assert Analyst.moves_to_five(board_with(x=squares), NEAR) == count
