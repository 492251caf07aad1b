"""What is left of a finished game when Ctrl-C ends the program."""

import io
from unittest.mock import Mock

import pytest
from helpers import BARREN_MOVES, OPEN_THREE_IGNORED, opening

from order_chaos.__main__ import main

LOST = OPEN_THREE_IGNORED
BEFORE_FINISH = " ".join(BARREN_MOVES[:33])
AGAIN = "Play again? (yes, no or review): "


class Keyboard(io.StringIO):
    """Presses Ctrl-C once all its lines are typed."""

    def readline(self, size):
        if line := super().readline(size):
            return line
        raise KeyboardInterrupt


@pytest.fixture
def interrupt(monkeypatch, capsys):
    """Returns the flags of the resume line, or None if there is none."""

    def run(flags, *lines):
        monkeypatch.setattr("sys.stdin", Keyboard("".join(f"{line}\n" for line in lines)))
        assert main(flags.split()) == 130
        *_, title, line, goodbye = capsys.readouterr().out.splitlines()
        assert goodbye == "Goodbye."
        if title == "To resume this game, run:":
            return line.removeprefix("python -m order_chaos ")

    return run


def flags_of(played):
    return f"--size 6 --role chaos --first order --level hard --moves {played.replace(' ', ',')}"


def test_the_line_reopens_the_finished_game_for_review_and_retry(interrupt, play):
    flags = interrupt(flags_of(opening(LOST, 13)), "f1x")
    assert flags.startswith(flags_of(opening(LOST, 14)) + ",")
    ending, review, retry = play(flags, "review", "retry").split(AGAIN)
    assert "\nGame over: Order wins" in ending
    assert "a6o allowed a win in two" in review
    assert "\nBack to move 8" in retry


@pytest.mark.parametrize("command", ["review", "retry"])
def test_a_game_is_kept_while_its_review_is_worked_out(interrupt, monkeypatch, command):
    review = Mock(side_effect=KeyboardInterrupt)
    monkeypatch.setattr("order_chaos.console.session.review", review)
    assert interrupt(flags_of(LOST), command) == flags_of(LOST)
    review.assert_called_once()


@pytest.mark.parametrize("command", ["resign", "finish"])
def test_the_line_has_the_board_from_before_resign_or_finish(interrupt, play, command):
    assert AGAIN in play(flags_of(BEFORE_FINISH), command)
    assert interrupt(flags_of(BEFORE_FINISH), command) == flags_of(BEFORE_FINISH)


def test_once_a_retry_has_begun_the_line_resumes_the_retry(interrupt):
    assert interrupt(flags_of(LOST), "retry") == flags_of(opening(LOST, 7))


@pytest.mark.parametrize(("flags", "lines"), [("", []), (flags_of(LOST), ["yes"])])
def test_at_the_size_question_there_is_no_game_to_resume(interrupt, flags, lines):
    assert interrupt(flags, *lines) is None


@pytest.mark.parametrize("lines", [["no"], ["quit"], []])
def test_a_player_who_leaves_after_a_game_gets_no_line(play, lines):
    assert play(flags_of(LOST), *lines).endswith(f"{AGAIN}\nGoodbye.\n")
