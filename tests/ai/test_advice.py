import pytest
from helpers import LONG_RUN, board_with, game_with, move, opening

from order_chaos.ai.advice import Advice, advice_for
from order_chaos.ai.proof import Verdict
from order_chaos.player import Role

ORDER, CHAOS = Role


def test_a_count_that_cannot_be_played_out_is_not_given():
    board = game_with(opening(LONG_RUN, 14)).board
    kept, dropped = (
        advice_for(board, ORDER, move("d1o"), Verdict(ORDER, within=within)) for within in (4, 3)
    )
    assert (kept.within, len(kept.variation)) == (4, 7)
    assert dropped == Advice((move("d1o"),), ORDER)


@pytest.mark.parametrize("verdict", [Verdict(), Verdict(ORDER, within=5)])
def test_after_a_move_of_chaoss_the_count_is_of_orders_quickest_moves(verdict):
    advice = advice_for(board_with(x="b4 c2 c3 d4"), CHAOS, move("f1o"), verdict)
    assert (advice.winner, advice.within, len(advice.variation)) == (ORDER, 3, 6)
