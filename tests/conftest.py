import pytest

from order_chaos.coach import verdicts


@pytest.fixture
def quick_reviews(monkeypatch):
    """These games turn where proofs are cheap, so the rest of the budget would only cost time."""
    monkeypatch.setattr(verdicts, "TOTAL_BUDGET", 7_000)
