"""Every loss as Chaos names what was overlooked, and has a retry that is worth playing."""

import re

import pytest
from helpers import LONG_LOSS, ONLY_HINTS, OPEN_THREE_IGNORED, start, unwrapped

# Chaos leaves three Xs on row c at moves 6 and 8, and Order takes its chance the second time.
IGNORED_TWICE = "c2x a1o c3x f6o c4x a6o f1x a3x c5x c6o c1x"
ONLY_HINTS_FLAGS = start(ONLY_HINTS, "chaos", size=7)


def story(play, flags):
    return unwrapped(play(flags, "review").rpartition("\n\n")[2])


def test_a_win_in_two_on_a_lost_board_is_named_once_with_what_would_have_stopped_it(play):
    text = story(play, start(OPEN_THREE_IGNORED, "chaos"))
    assert "At move 12, a6o allowed a win in two." in text
    assert "was b6o. It closes one side of three Xs on row b." in text
    assert text.count("win in two") == text.count("move 12") == 1


def test_a_win_in_two_that_is_not_the_lessons_is_an_oversight(play):
    text = story(play, start(IGNORED_TWICE, "chaos"))
    assert "At move 8, a3x allowed a win in two." in text
    assert re.search(r"You allowed a win in two at move 6: c[15]o \w+ .*three Xs on row c\.", text)


def test_a_win_in_two_is_named_although_order_never_took_it(play):
    output = play(start("c2x a1o c3x f6o c4x a6o f1x c5o a3x", "chaos"), "resign", "review")
    assert re.search("allowed a win in two at move 6|move 6, a6o allowed a win in two", output)


def test_a_four_that_chaos_made_is_an_oversight(play):
    text = story(play, start("a1x a2x a3x a4x f6o f1o a5x", "chaos"))
    assert re.search(r"You gave Order a four at move 4: a[45]o spoils three Xs on row a\.", text)


@pytest.mark.parametrize(
    ("flags", "number"),
    [
        # The hint counts no win at move 10 either, but there Chaos had no choice.
        (start(OPEN_THREE_IGNORED, "chaos"), 8),
        (start(LONG_LOSS, "chaos", size=9), 14),
        (ONLY_HINTS_FLAGS, 4),
    ],
)
def test_retry_goes_to_the_last_board_with_no_quick_loss_in_sight(play, flags, number):
    review, retry = play(flags, "review", "retry", "hint").split(f"Back to move {number}, ")
    assert f"\nType retry to play on from move {number}, before the five was near.\n" in review
    assert "\nHint: " in retry
    assert "Even so" not in retry


def test_a_move_that_only_lost_sooner_is_the_lesson_if_there_is_no_better(play):
    text = story(play, start(LONG_LOSS, "chaos", size=9))
    assert re.search(r"At move 18, a7x allowed five within 3 moves\..* looks to be f4x\.", text)


@pytest.mark.parametrize("command", ["review", "retry"])
@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (ONLY_HINTS_FLAGS, "you played was the hint. Try another move or a lower level."),
        (f"{ONLY_HINTS_FLAGS} --level easy", "you played was the hint. Try another move."),
        (
            ONLY_HINTS_FLAGS.replace("--role chaos", "--two-players"),
            "Chaos played was the hint. Try another move.",
        ),
    ],
)
def test_a_player_who_played_only_hints_is_told_so(play, command, flags, words):
    assert f"\nEvery move that {words}\n" in play(flags, command)


def test_one_move_that_was_not_the_hint_is_enough_to_say_less(play):
    played = ONLY_HINTS.replace("f1o", "g7x")
    text = story(play, start(played, "chaos", size=7))
    assert "No tougher defence was found. Try another move or a lower level. Type retry" in text


def test_a_resignation_after_one_move_has_a_retry(play):
    flags = f"{start('', 'chaos', first='chaos')} --seed 1"
    hinted = re.search(r"Hint: (\w+)", play(flags, "hint"))[1]
    assert "\nBack to move 1, where" in play(flags, hinted, "resign", "retry")
