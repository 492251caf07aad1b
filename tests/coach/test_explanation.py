from helpers import CHAIN, board_with, game_with, move, naive_wins_in_two

from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.coach.explanation import explain
from order_chaos.coach.ideas import Motif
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
