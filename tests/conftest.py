import pytest


@pytest.fixture(autouse=True)
def usual_window(monkeypatch):
    """The window that runs the tests must not shape the game's output."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
