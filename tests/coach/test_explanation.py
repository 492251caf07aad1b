import pytest
from helpers import CHAIN, board_with, game_with, move, moves, naive_wins_in_two

from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.coach.explanation import explain
from order_chaos.coach.motifs import Motif
from order_chaos.player import Role


def hint(board, role):
    analyst = Analyst()
    return explain(analyst, board, role, analyst.advise(board, role))


def test_a_chain_of_fours_is_named_and_has_no_other_threat():
    found = hint(game_with(CHAIN).board, Role.ORDER)
    assert (found.ideas[0].motif, found.advice.within, found.threat) == (Motif.CHAIN, 3, None)


def test_a_quiet_move_comes_with_its_threat_and_with_the_hint_that_follows_the_block():
    board = game_with("c3x f6o a1x a3o f3x e3o c4x d4o").board
    found = hint(board, Role.ORDER)
    quiet, block, sequel = (idea.move for idea in found.ideas)
    assert found.threat.idea.move in naive_wins_in_two(board.play(quiet))
    blocked = board.play(quiet).play(block)
    assert not naive_wins_in_two(blocked)
    assert sequel == Analyst().advise(blocked, Role.ORDER).move


def test_the_listed_defence_meets_a_threat_so_that_a_fork_is_seen_as_one():
    board = board_with(8, x="c6 d6 e3 g2 h3", o="c3 d3 d4 d5 e4 e6 f3 h1")
    found = explain(Analyst(), board, Role.ORDER, Analyst().assess(board, Role.ORDER, move("c4o")))
    assert (found.ideas[0].motif, found.advice.within) == (Motif.FORK, 3)


def test_chaos_is_told_of_a_threat_only_if_its_move_stops_it():
    board = board_with(x="c2 c3 c4")
    stops, ignores = (
        explain(Analyst(), board, Role.CHAOS, Advice((move(text),))) for text in ("c5o", "a1o")
    )
    assert (stops.threat.idea.move, stops.threat.idea.motif) == (move("c5x"), Motif.OPEN_FOUR)
    assert ignores.threat is None


def test_a_move_that_is_not_proven_gets_no_line_of_play():
    found = explain(Analyst(), board_with(x="c2 c3"), Role.ORDER, Advice((move("c4x"),)))
    assert (len(found.ideas), found.threat.within) == (1, 2)


def test_a_long_win_goes_on_only_if_the_next_hint_is_a_proven_win_too(monkeypatch):
    monkeypatch.setattr(Analyst, "advise", lambda *_: Advice(moves("f6x")))
    found = explain(Analyst(), board_with(x="c2 c3"), Role.ORDER, Advice(moves("c4x"), Role.ORDER))
    assert len(found.ideas) == 1


def test_a_move_that_fills_the_board_or_makes_five_stops_no_threat():
    board = board_with(x="c2 c3 c4", o="f1 f2 f3 f4")
    advice = Advice(moves("f5o"), Role.ORDER, within=0, is_best=True)
    assert explain(Analyst(), board, Role.CHAOS, advice).threat is None


@pytest.mark.parametrize(
    ("variation", "threat"),
    [
        # With no reply to go by, the line that the move has just built comes first.
        ("e4o", "e5o"),
        ("e4o e5x", "e5o"),
        ("e4o b5o", "b5x"),
        ("e4o a1o", None),
    ],
)
def test_of_two_threats_the_one_that_the_reply_meets_is_named(variation, threat):
    board = board_with(x="b2 b3 b4", o="e2 e3")
    found = explain(Analyst(), board, Role.ORDER, Advice(moves(variation))).threat
    assert (found and str(found.idea.move)) == threat


def test_a_fork_is_not_followed_by_one_of_its_own_threats():
    found = hint(board_with(x="b4 c2 c3 d4"), Role.ORDER)
    assert (found.ideas[0].motif, found.threat) == (Motif.FORK, None)


@pytest.mark.parametrize(
    ("squares", "text", "left"),
    [
        ("a1 a2 a3 f1 f2 f3", "c4o", 2),
        ("a1 a2 a3 f1 f2 f3", "a4o", 1),
        ("b2 b3 b4", "b1o", 0),
        ("a1 a2 a3 f1 f2 f3 f4", "f5o", 0),
    ],
)
def test_a_three_is_left_alone_unless_it_is_touched_or_a_four_comes_first(squares, text, left):
    found = explain(Analyst(), board_with(x=squares), Role.CHAOS, Advice(moves(text)))
    assert len(found.threes) == left


def test_a_threat_is_not_called_stopped_if_another_wins_as_soon():
    board = board_with(x="b2 b3 b4", o="e2 e3 e4")
    assert explain(Analyst(), board, Role.CHAOS, Advice(moves("b5o"))).threat is None


def test_a_threat_of_three_moves_is_found_too():
    found = explain(Analyst(), board_with(x="b4 c2 c3 d4"), Role.CHAOS, Advice(moves("c4o")))
    assert (found.threat.idea.move, found.threat.within) == (move("c4x"), 3)


def test_the_best_move_of_a_lost_game_is_told_by_what_it_does_and_not_as_a_mistake():
    board = board_with(x="c2 c3 c4")
    best, other = (
        explain(Analyst(), board, Role.CHAOS, Advice(moves("c5o"), Role.ORDER, is_best=is_best))
        for is_best in (True, False)
    )
    assert (best.threat.idea.move, other.threat) == (move("c5x"), None)


def test_a_counted_win_keeps_its_own_variation():
    variation = moves("c4x c1o e4x a4o f4x")
    advice = Advice(variation, Role.ORDER, within=3)
    found = explain(Analyst(), board_with(x="b4 c2 c3 d4"), Role.ORDER, advice)
    assert tuple(idea.move for idea in found.ideas) == variation


@pytest.mark.parametrize(
    ("role", "variation", "rows_left"), [(Role.CHAOS, "f6x e5o", [4]), (Role.ORDER, "f6x e5x", [])]
)
def test_only_chaos_is_blamed_for_leaving_a_three_and_only_for_the_one_that_is_used(
    role, variation, rows_left
):
    board = board_with(x="b2 b3 b4", o="e2 e3 e4")
    found = explain(Analyst(), board, role, Advice(moves(variation), role.opponent))
    assert [line.track[0].row for line in found.threes] == rows_left
