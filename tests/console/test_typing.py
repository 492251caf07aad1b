"""What people type at each prompt, and what they get."""

import pytest

TWO = "--two-players --size 6 --first order"
PROMPT = "Order to move: \n"


def refusal(play, text, flags=TWO):
    """The reply to a bad move, which must be short and must not cost the turn."""
    _, reply, after = play(flags, text).split(PROMPT)
    assert after.startswith("To resume")
    assert len(reply.splitlines()) == 1
    return reply


@pytest.mark.parametrize(
    "text",
    ["c4o", "C4O", " c4 o ", "c,4,o", "c4-o", "4co", "o c4", "ｃ４ｏ", "c4o\r", "c4\to", "c4o."]
    + ["\ufeffc4o", "c4\u00a0o", "'c4o'", "“c4o”", "(c,4) O", "c4=O", "c⁴o"],
)
def test_a_move_however_it_is_spelt(play, text):
    assert "--moves c4o\n" in play(TWO, text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("c4", "Type c4x or c4o"),
        ("c40", "the letter O, not zero. Rows are a to f and columns are 1 to 6"),
        ("a10", "the letter O, not zero. Rows are a to f and columns are 1 to 6"),
        ("g1x", "Rows are a to f and columns are 1 to 6"),
        ("a7x", "Rows are a to f and columns are 1 to 6"),
        ("a0x", "Rows are a to f and columns are 1 to 6"),
        ("a10x", "off the grid"),
        ("c4z", "like c4x"),
        ("c4xo", "like c4x"),
        ("c4x d4o", "one move at a time, like c4x"),
        ("é😀", "like c4x"),
        ("\x1b[2Jc4x", "like c4x"),
        ("c4x\x00", "like c4x"),
        ("resgin", "Did you mean resign?"),
        ("resign now", "Did you mean resign?"),
        ("hlep", "Did you mean help?"),
        ("easy", "Did you mean level easy?"),
        ("level expert", "level easy, level medium, level tricky or level hard"),
        ("finish", "five is still possible"),
        ("review", "after the game"),
        ("undo", "nothing to undo"),
        ("c4x" + " " * 200, "over 200 characters"),
    ],
)
def test_a_bad_move_gets_its_reason(play, text, reason):
    reply = refusal(play, text)
    assert reason in reply
    assert reply.isascii()
    assert reply.rstrip().isprintable()


def test_a_taken_square_is_named_and_the_example_is_free(play):
    reply = refusal(play, "c4o", f"{TWO} --moves c4x,c5o")
    assert reply == "c4 is taken. Pick an empty square, like c3x.\n"


def test_an_empty_line_asks_again(play):
    assert PROMPT * 3 in play(TWO, "", "  ")


@pytest.mark.parametrize("text", ["resign", "RESIGN", " Resign "])
def test_resigning(play, text):
    assert "\nGame over: Chaos wins, because Order resigned." in play(TWO, text)


@pytest.mark.parametrize(
    ("text", "size"),
    [("7", 7), (" 7 ", 7), ("7x7", 7), ("7 X 7", 7), ("７", 7), ("9×9", 9), ("", 6)],
)
def test_a_size_however_it_is_spelt(play, text, size):
    assert f"--size {size} " in play("--two-players", text)


@pytest.mark.parametrize("text", ["5", "10", "6x7", "-6", "6.5", "x", "²", "7" * 5000, "resign"])
def test_a_bad_size_gets_the_range(play, text):
    _, reply, after = play("--two-players", text).split("Grid size, 6 to 9 [6]: \n")
    assert reply.endswith("Type a size from 6 to 9.\n")
    assert after == "Goodbye.\n"


@pytest.mark.parametrize(
    ("text", "games", "questions"),
    [("y", 2, 1), ("Yes", 2, 1), ("N", 1, 1), ("no", 1, 1), ("maybe", 1, 2), ("", 1, 2)],
)
def test_playing_again(play, text, games, questions):
    output = play(TWO, "resign", text)
    assert (output.count("Two players"), output.count("Play again?")) == (games, questions)


@pytest.mark.parametrize("before", [[], ["6"], ["6", "resign"]])
def test_help_level_and_quit_work_at_every_prompt(play, before):
    output = play("--two-players", *before, "HELP", "Level  Easy", "quit", "help")
    assert output.count("show this list") == 1
    assert "Level: easy." in output
    assert output.endswith("Goodbye.\n")
