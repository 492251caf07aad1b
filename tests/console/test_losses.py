"""Every loss as Chaos names what was overlooked, and has a retry that is worth playing."""

import re

import pytest
from helpers import LONG_LOSS, ONLY_HINTS, OPEN_THREE_IGNORED, SLOW_HINTS, opening, start, unwrapped

# Chaos leaves three Xs on row c at moves 6 and 8, and Order takes its chance the second time.
IGNORED_TWICE = "c2x a1o c3x f6o c4x a6o f1x a3x c5x c6o c1x"
# With Chaos first. Its mistake is at move 9, behind several slow hints.
SLOW_TO_BLAME = "f3o d3o e3x d4o c4x d5o d2x e2x f5x c2x a2o f2x b2o c5x c6o f6o c1o c3o"
# On 7x7 with Chaos first. It can win at move 23, and leaves three Xs on column 3 at move 25.
SPOILER_MISSED = (
    "d7x b2x d5o a6x a4o f2o c7o g4o g3x c3x d2x c4x e2o c1x c2o e4x c6x a1o g5o b4x d4o b5o e5x"
    " f3x d6o d3x e3o c5o g1x b6o"
)
ONLY_HINTS_FLAGS = start(ONLY_HINTS, "chaos", size=7)
# With Chaos first. It plays the hint at move 9, and has a tougher but doomed defence at move 11.
DOOMED_LESSON = "a1x f6o c3o d4o e5x c4o b4x d3o c2x b2x d5x b5x b3o c5x a5o f5x"
DOOMED_LESSON_FLAGS = start(DOOMED_LESSON, "chaos", first="chaos")
# Order passes over the win in two that move 12 allowed, and Chaos plays the hint from then on.
LET_OFF = f"{opening(OPEN_THREE_IGNORED, 12)} b1o a4o b6x b2o c5x a5o f5x e5o d4o a1x f6o"
# With Chaos first. Its b2x at move 11 makes three Xs on column 2, as the hint's c2x would.
THREE_EITHER_WAY = "f4x f2x f3o c3o d3x c5o e5x e2x b5o c4o b2x c1o c2x d2x"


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
    better = r"Better was c[15]o: it \w+ .*three Xs on row c\."
    assert re.search(rf"You allowed a win in two at move 6\. {better}", text)


@pytest.mark.parametrize(("side", "who"), [("--role chaos", "You"), ("--two-players", "Chaos")])
def test_the_better_move_of_an_oversight_cannot_be_taken_for_the_move_played(play, side, who):
    played = "d4o,c3x,e4o,f4x,b3x,a3o,f3x,d3o,f2x,f5o,b1o,c2x,b2x,e2o,c5x,c4o,b5o,a6x,f1o"
    text = story(play, f"{side} --moves {played}")
    better = "Better was c6o: it closes one side of three Xs on row c."
    assert f"{who} allowed a win in two at move 16. {better}" in text


def test_a_win_in_two_is_named_although_order_never_took_it(play):
    output = play(start("c2x a1o c3x f6o c4x a6o f1x c5o a3x", "chaos"), "resign", "review")
    assert re.search("allowed a win in two at move 6|move 6, a6o allowed a win in two", output)


def test_a_four_that_chaos_made_is_an_oversight(play):
    text = story(play, start("a1x a2x a3x a4x f6o f1o a5x", "chaos"))
    better = r"Better was a[45]o: it spoils three Xs on row a\."
    assert re.search(rf"You gave Order a four at move 4\. {better}", text)


def test_a_four_is_no_oversight_if_its_block_loses_at_once_too(play):
    played = (
        "g1x g9x g5o d1x h5x e2o f2x f8x e1o a5o d2x f3o e3o i5x c9x e4o e5x e8x e9o a6x b7x i3x"
        " g8o f5x g3x i4x i2o h4x h6o a8x b6x i6x g2x i7x"
    )
    text = story(play, start(played, "chaos", size=9, first="chaos"))
    assert "You allowed a win in two at moves 29 and 31" in text
    assert not re.search("unblocked|move 33|i7o", text)


@pytest.mark.parametrize(
    ("flags", "number", "reason"),
    [
        # The hint counts no win at move 10 either, but there Chaos had no choice.
        (start(OPEN_THREE_IGNORED, "chaos"), 8, "Even b6o loses within 4 moves. "),
        (start(LONG_LOSS, "chaos", size=9), 14, "Even f4x loses within 4 moves. "),
        # Here the retry comes later than the lesson.
        (start(LET_OFF, "chaos"), 14, "Even b6o loses within 4 moves. "),
        (ONLY_HINTS_FLAGS, 4, ""),
    ],
)
def test_retry_goes_to_the_last_board_with_no_quick_loss_in_sight(play, flags, number, reason):
    review, retry = play(flags, "review", "retry", "hint").split(f"Back to move {number}, ")
    assert f"\n{reason}Type retry to play on from move {number}.\n" in review
    assert "\nHint: " in retry
    assert "Even so" not in retry


def test_a_retry_that_goes_elsewhere_than_the_lesson_says_why(play):
    review = play(DOOMED_LESSON_FLAGS, "review")
    assert re.search("At move 11, d5x allowed .* looks to be b1o", unwrapped(review))
    assert "\nEven b1o loses within 4 moves. Type retry to play on from move 9.\n" in review


@pytest.mark.parametrize(
    ("flags", "typed", "advice"),
    [
        (DOOMED_LESSON_FLAGS, "review", "Try another move or a lower level."),
        (DOOMED_LESSON_FLAGS, "level easy", "Try another move."),
        (DOOMED_LESSON_FLAGS.replace("--role chaos", "--two-players"), "", "Try another move."),
    ],
)
def test_a_retry_says_so_if_the_move_played_there_was_the_hint(play, flags, typed, advice):
    before, retry = play(flags, typed, "retry", "hint").split("Back to move 9, ")
    assert f" played c2x.\nc2x was the hint. {advice}\n" in retry
    assert "\nHint: c2x." in retry
    assert "was the hint" not in before


def test_a_retry_names_the_hint_also_if_the_review_found_no_fault(play):
    played = "b4x c4o c3o d3x c2o c5x d5x b5o b2o d6o d1x e2x d2x d4o e5o f6x a1o"
    output = play(start(played, "chaos", size=7), "review", "retry", "hint")
    review, retry = output.split("Back to move 8, ")
    assert "\nNo tougher defence was found. " in review
    assert " played b5o.\nb5o was the hint. Try another move or a lower level.\n" in retry
    assert "\nHint: b5o." in retry


def test_a_move_that_only_lost_sooner_is_the_lesson_if_there_is_no_better(play):
    text = story(play, start(LONG_LOSS, "chaos", size=9))
    assert re.search(r"At move 18, a7x allowed five within 3 moves\..* looks to be f4x\.", text)


@pytest.mark.parametrize(
    ("flags", "fault"),
    [
        # Both a7x and f4x leave three Xs on column 5, but only after a7x do they start a chain.
        (start(LONG_LOSS, "chaos", size=9), "It lets in f5x, which starts a chain with four Xs"),
        # The better move leaves the three too, with one side closed.
        (start(OPEN_THREE_IGNORED, "chaos"), "It lets in b2x, which makes an open four on row b."),
        (start(SPOILER_MISSED, "chaos", 7, "chaos"), "It leaves three Xs on column 3."),
        # Either move gives Order a three, so the fault is the reply that only one of them allows.
        (start(THREE_EITHER_WAY, "chaos", first="chaos"), "It lets in c1o, which starts a chain"),
        # After either move, c3o makes two Os on the diagonal. So there is nothing to name.
        (start(SLOW_TO_BLAME, "chaos", first="chaos"), "A tougher defence"),
    ],
)
def test_the_fault_that_is_named_is_one_that_the_better_move_avoids(play, flags, fault):
    text = unwrapped(play(flags, "resign", "review"))
    assert re.search(r"At move \d+, \w+ allowed [^.]*\. (.*)", text)[1].startswith(fault)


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


@pytest.mark.parametrize(
    ("played", "number", "blamed", "better"),
    [
        ("d2x b2x c2o f5o e4x c5o c4x b5o d5x d4x b4o d3x d1o d6x", 9, "d5x", "d4o"),
        (
            "c3x c4x c5o d5o e5x b2x d4o d6o d2x b3x b4o e2x c2o e3x d3o e4x e1o e6x",
            11,
            "b4o",
            "e2o",
        ),
    ],
)
def test_a_lesson_behind_slow_hints_is_found(play, played, number, blamed, better):
    output = play(start(played, "chaos", first="chaos"), "review", "retry", "hint")
    review, retry = unwrapped(output).split(f"Back to move {number}, ")
    assert re.search(f"At move {number}, {blamed} allowed five .* looks to be {better}", review)
    assert f"Hint: {better}." in retry
    assert not re.search("No tougher defence|was the hint|loses within", output)


def test_a_second_review_teaches_what_the_first_did(play):
    flags = start(SLOW_TO_BLAME, "chaos", first="chaos")
    output = play(flags, "resign", "review", "undo", "resign", "review")
    assert output.count("At move 9, f5x allowed five within 5 moves.") == 2


def test_a_long_game_of_hints_is_known_for_one_from_its_moves_alone(play):
    text = story(play, start(SLOW_HINTS, "chaos", size=9, first="chaos"))
    assert "Every move that you played was the hint." in text


def test_a_win_that_the_review_missed_is_not_denied(play):
    whole = start(SPOILER_MISSED, "chaos", 7, "chaos")
    earlier = start(opening(SPOILER_MISSED, 22), "chaos", 7, "chaos")
    assert "That wins with best play." in play(earlier, "hint")
    assert "and no win was found for you." in story(play, whole)


def test_a_hint_that_lasts_no_longer_than_the_move_played_says_so_on_trial(play):
    played = "d3x d5o e5o c5x c4x c3o b2o f6x f4x a1x f5x f2o e4x g4o c2x g6o b1x"
    output = play(start(played, "chaos", size=7), "retry", "hint", "hint d4x", "hint f6x")
    retry, hint, of_the_hint, of_the_move = unwrapped(output).split("Your move (Chaos): ")[:4]
    assert "where you played f6x. No tougher defence was found." in retry
    assert hint.startswith("Hint: d4x.")
    assert "forces five within 5 moves." in of_the_hint
    assert "forces five within 5 moves." in of_the_move


def test_finish_does_not_call_a_lost_game_open(play):
    played = "d6o e6o d5x c6o f6x b6o a6x c4o e5o e2o d3x e3o e4x f5x b1o b2o b4x f4x"
    output = play(start(played, "chaos", first="chaos"), "finish", "hint")
    assert "\nNo sure win was found for Chaos. Use finish once Chaos is sure to win.\n" in output
    assert "Order wins with best play" in output
