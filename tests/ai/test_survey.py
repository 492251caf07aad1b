from helpers import LONG_RUN, game_with

from order_chaos.ai import survey
from order_chaos.ai.analyst import Analyst
from order_chaos.ai.survey import Sweep
from order_chaos.player import Role

ORDER, CHAOS = Role
TURNS = game_with(LONG_RUN).turns()


def test_a_win_with_the_loser_to_move_holds_for_the_moments_on_either_side():
    for winner, moments in [(ORDER, {4}), (CHAOS, {3, 4, 5})]:
        winners = {}
        survey.learn(TURNS, winners, 4, winner)
        assert winners == dict.fromkeys(moments, winner)


def test_no_first_move_can_save_chaos():
    turns = game_with("c3x d4o", first=CHAOS).turns()
    assert Analyst().winners(turns) == {0: ORDER, 1: ORDER}


def test_a_sweep_looks_no_further_from_a_win_of_chaoss_than_its_reach(monkeypatch):
    looked_at = []

    def look(_, board, mover, budget):
        looked_at.append(TURNS.index((board, mover)))

    monkeypatch.setattr(survey, "SWEEPS", [Sweep(look, 1, 1, reach=2)])
    survey.survey(TURNS, {0: ORDER, 9: ORDER, 10: CHAOS, 11: ORDER, 21: ORDER})
    assert sorted(looked_at) == [8, 12]


def test_a_sweep_looks_only_at_the_turns_of_its_movers(monkeypatch):
    movers = set()
    sweep = Sweep(lambda _, board, mover, budget: movers.add(mover), 1, 1, reach=0, movers=[CHAOS])
    monkeypatch.setattr(survey, "SWEEPS", [sweep])
    survey.survey(TURNS, {0: ORDER})
    assert movers == {CHAOS}
