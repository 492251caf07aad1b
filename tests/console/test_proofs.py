"""Each source of a proof changes what some player reads. These are games in which it does."""

import pytest
from helpers import start, unwrapped

THROUGHOUT = "Order was winning throughout"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        pytest.param(
            start("d3o d6x e3o b3x e4o d4x f5o c2x e5o e2x d2x b2o g2x", "chaos", 7),
            THROUGHOUT,
            id="the sweep of Chaos's turns",
        ),
        pytest.param(
            start("b4x b3x e4o e2o", "chaos", first="chaos"),
            THROUGHOUT,
            id="the centre, everywhere",
        ),
        pytest.param(
            start("e5x d4o a1x i9o e4x", "order", 9, "chaos"),
            "You were winning when",
            id="a large opening",
        ),
    ],
)
def test_a_review_of_a_resigned_game(play, flags, words):
    assert words in unwrapped(play(flags, "resign", "review"))
