"""Hints, reviews and retries, as the player reads them."""

import re

import pytest

from order_chaos.console.options import parse_options

THREE_SLIPS = "e4x,b4o,c3o,b2x,c2x,f6x,e6x,b1o,e5x,c6o,e2x,e3o,e1o,f5o,a5o,d2x,a2x"
GIVEN_BACK = (
    "a1x,b2x,c3o,a4x,d4x,d1x,b4o,a3x,d2x,d3x,d5o,e2x,a2o,e3x,c2o,f1x,"
    "b1o,b6x,f2o,f5o,e5o,b3o,c5x,a6x,b5o,d6x,c6o,e6o,c4x,f6o,f3x,e4x"
)
EARLY_SLIP = "c3x,b2o,c4x,d3o,b4x,c5o,d4x,e4o,e2o,c2x,e5o,e3x"
BRACKETED = "d2o,d4x,e1o,e2x,a1o,c4o,f3o,c3x,f1o,c1x"
OPEN_THREE = "c3o,b5o,c5o,f5x,c4o,d1o,c2o,c1x,c6o"


def unwrapped(text):
    return " ".join(text.split())


@pytest.fixture
def review(play):
    def run(flags, *lines):
        text = play(flags, *lines, "review").split("Play again?")[1].partition("\n")[2]
        assert not re.search("prove|search|too deep", text)
        return text

    return run


@pytest.mark.parametrize(
    ("role", "moves", "said"),
    [
        ("order", "b1x,c1x,d1x,a1o,e1x,f6o", "f1x, because it completes five Xs on column 1. Your"),
        ("order", "b2o,a6x,c3o,f1x,d4o,f2x", "e5o, because it makes four Os on the diagonal a1-e5"),
        ("order", "b2o,a6x,c3o,f1x,d4o,f2x", "forces five within 2 moves"),
        ("order", "c3x,c1o", "Type tips"),
        ("order", EARLY_SLIP, "the position is lost: with best play, Chaos stops every five."),
        ("chaos", "c2x,c3x,c4x,c6o,c5x", "c1o, because it blocks four Xs on row c."),
        (
            "chaos",
            "b2x,c3x,d4x,a6o,e5x",
            "Even so, Order then forces five within 1 move. For example",
        ),
        ("chaos", "c3x", "That looks like your best chance. Your"),
        ("chaos", THREE_SLIPS[:35], "That wins"),
    ],
)
def test_hints_in_words(play, role, moves, said):
    assert said in unwrapped(play(f"--level easy --role {role} --moves {moves}", "hint"))


def test_an_example_has_a_line_of_its_own(play):
    output = play("--role order --moves b2o,a6x,c3o,f1x,d4o,f2x", "hint")
    assert re.search(r"^For example: e5o, (a1x, f6o|f6x, a1o)$", output, re.MULTILINE)


def test_a_review_has_a_story_a_retry_and_a_marked_list_that_the_flag_accepts(review):
    text = review(f"--role chaos --moves {THREE_SLIPS}")
    assert text.startswith("You were winning at move 10, but that move gave it away.")
    assert re.findall(r"(\d+)\. ...\?", text) == ["5", "6", "7", "8", "9", "10"]
    assert " e  .  .  .  X [X] X\n" in text
    assert "You played c6o, which loses. e2o keeps the win, because it stops three Xs" in text
    assert text.endswith("Type retry to play on from move 10.\n")

    listing = re.search(r"The moves.*\n( +\d.*\n)+", text).group()
    assert parse_options(["--moves", listing]) == parse_options(["--moves", THREE_SLIPS])
    untitled = listing.partition("\n")[2]
    assert parse_options(["--moves", untitled]) == parse_options(["--moves", THREE_SLIPS])


def test_the_review_of_a_win_agrees_with_the_result(review):
    text = unwrapped(review(f"--role chaos --first chaos --moves {GIVEN_BACK}", "finish"))
    assert text.startswith("You won, but you gave the win away at move 21, and the computer gave")
    assert "which loses" not in text


@pytest.mark.parametrize(
    ("flags", "lines", "story"),
    [
        (f"--role order --moves {BRACKETED}", ["resign"], "slipped away between moves 5 and 7."),
        (f"--role order --moves {EARLY_SLIP}", ["resign"], "You were winning until move 5."),
        (f"--role order --moves {THREE_SLIPS[:23]}", ["resign"], "You were winning when you res"),
        (f"--role chaos --moves {OPEN_THREE}", [], "You never had a chance: Order was winning"),
        (f"--two-players --moves {OPEN_THREE}", [], "Chaos never had a chance"),
        (f"--role order --moves {OPEN_THREE}", [], "Well played! You were winning from start"),
    ],
)
def test_stories(review, flags, lines, story):
    assert story in unwrapped(review(flags, *lines).partition("The moves")[0])


def test_a_longer_defence_comes_with_its_reason(review):
    text = unwrapped(review(f"--role chaos --moves {OPEN_THREE}"))
    assert re.search(r"within 2 moves\. c[126]x holds out longer, because it .* Os on row c", text)


def test_a_missed_five_and_an_unblocked_four_are_pointed_out(review):
    text = unwrapped(review("--role order --moves c2x,a1o,c3x,a2o,c4x,c1o,c5x,f2o,f6o,f4x,c6x"))
    assert "You missed a five at move 9: c6x completes five Xs on row c." in text
    assert "The computer left a four unblocked at moves 8 and 10" in text


def test_a_long_list_does_not_push_the_story_off_the_screen(review):
    squares = [(row, column) for row in range(2, 9) for column in range(9)]
    moves = [f"{'abcdefghi'[r]}{c + 1}{'xo'[(c // 2 + r) % 2]}" for r, c in squares]
    text = review(f"--size 9 --role order --moves a1x,a2x,a3x,a4x,{','.join(moves)},b9o", "resign")
    assert text.startswith("The moves")
    assert len(text.partition("68. b9o\n")[2].splitlines()) in range(18, 24)


@pytest.mark.parametrize("before", [[], ["r"]])
def test_retry_goes_back_to_the_turning_point_and_takes_the_loss_off(play, before):
    lines = [*before, "retry", "resign", "undo"]
    output = play(f"--role chaos --level easy --moves {THREE_SLIPS}", *lines)
    assert "Back to move 10, where you played c6o." in output
    assert f"--moves {THREE_SLIPS[:35]}\n" in output
    assert output.count("Score: you 0, computer 1.") == 2


def test_a_reopened_game_gets_a_new_review(play):
    output = play("--role order --moves a1x,a2x,a3x,a4x", "resign", "r", "undo", "a5x", "r")
    assert output.index("You resigned, but a5x would have won") < output.index("Well played!")


def test_retry_says_when_there_was_no_better_move(play):
    output = play(f"--role order --moves {OPEN_THREE}", "retry")
    assert "No better move was found for you, so there is nothing to retry.\nPlay again?" in output


@pytest.mark.parametrize("role", ["order", "chaos"])
def test_review_of_a_game_with_no_moves(review, role):
    text = review(f"--size 6 --role {role} --first {role}", "resign")
    assert text.startswith("You were winning when" if role == "order" else "You never had a chance")
