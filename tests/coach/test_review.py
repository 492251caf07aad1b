import pytest
from brute_force import endgames, moves_to_five, true_winner
from helpers import game_with, move

from order_chaos.board import Move, Square
from order_chaos.coach import verdicts
from order_chaos.coach.review import Lesson, review
from order_chaos.player import Role


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    """These games turn where proofs are cheap, so the rest of the budget would only cost time."""
    monkeypatch.setattr(verdicts, "TOTAL_BUDGET", 6_000)


def planted_game(size, culprit, humans):
    """A game in which `culprit` throws a win away, and both sides then play perfectly."""
    board, mistake = next(
        (board, option)
        for board, mover in endgames(size)
        if mover is culprit and true_winner(board, mover) is culprit
        for option in board.legal_moves()
        if true_winner(board.play(option), culprit.opponent) is not culprit
    )
    squares = [Square(row, column) for row in range(size) for column in range(size)]
    opening = [str(Move(square, board[square])) for square in squares if board[square]]
    first = culprit.opponent if len(opening) % 2 else culprit
    game = game_with(" ".join([*opening, str(mistake)]), size, first, humans)
    while not game.outcome:
        role = game.to_move.role
        lengths = {
            m: moves_to_five(game.board.play(m), role.opponent) for m in game.board.legal_moves()
        }
        game.play((min if role is Role.ORDER else max)(lengths, key=lengths.get))
    return game, len(opening)


@pytest.mark.parametrize("size", [6, 9])
@pytest.mark.parametrize("culprit", Role)
def test_a_planted_mistake_is_found(size, culprit):
    game, move_count = planted_game(size, culprit, humans=[culprit])
    finding = review(game)
    assert (finding.lesson, finding.move_count) == (Lesson.MISTAKE, move_count)
    after_better = game.board_after(move_count).play(finding.better)
    assert true_winner(after_better, culprit.opponent) is culprit


def test_the_computers_mistake_is_shown_if_the_human_made_none():
    moves = "d4o b2x a4o e4x b3x b4o d5o e2o c4o b5x a2o d2x c5o d3o a3o a5x c3o c2x c6x e3x"
    game = game_with(moves, humans=[Role.CHAOS])
    game.resign()
    finding = review(game)
    assert (finding.lesson, finding.move_count) == (Lesson.MISTAKE, 8)


def test_a_slower_win_is_no_mistake():
    game = game_with("c2x a1o c3x a2o c4x f1o c5x f2o f6o f4x c6x", humans=[Role.ORDER])
    assert game.board_after(8).play(move("c6x")).has_five()
    finding = review(game)
    assert finding.lesson is Lesson.LONGER_DEFENCE
    assert not game.player_after(finding.move_count).is_human


def test_a_lost_player_is_shown_a_longer_defence():
    game = game_with("c3o b5o c5o f5x c4o d1o c2o c1x c6o", humans=[Role.CHAOS])
    finding = review(game)
    assert (finding.lesson, finding.move_count) == (Lesson.LONGER_DEFENCE, 5)
    assert finding.lost_within == 2 <= finding.safe_for
    assert str(finding.better) in ("c2x", "c6x")


def test_resigning_with_a_win_in_hand_is_shown():
    game = game_with("a1x a2x a3x a4x", humans=[Role.ORDER])
    game.resign()
    finding = review(game)
    assert (finding.lesson, finding.move_count, finding.better) == (Lesson.LAST_WIN, 4, move("a5x"))


def test_progress_rises_within_bounds():
    steps = []
    review(game_with("a1x a2x a3x a4x a5x"), steps.append)
    assert steps == sorted(steps)
    assert 0 <= steps[0] < steps[-1] <= 1


def test_an_unfinished_game_is_refused():
    with pytest.raises(ValueError, match="not over"):
        review(game_with("a1x"))
