"""What people type at each prompt, and what they get."""

import pytest
from helpers import unwrapped

from order_chaos.console.commands import COMMANDS

TWO = "--two-players --size 6 --first order"
PROMPT = "Order to move: \n"
AGAIN = "Play again? (yes, no or review): \n"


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
        ("c4", "Type c4x or c4o, or just x or o."),
        ("c40", "the letter O, not zero. Rows are a to f and columns are 1 to 6"),
        ("a10", "the letter O, not zero. Rows are a to f and columns are 1 to 6"),
        ("g1x", "Rows are a to f and columns are 1 to 6"),
        ("a7x", "Rows are a to f and columns are 1 to 6"),
        ("a0x", "Rows are a to f and columns are 1 to 6"),
        ("a10x", "off the grid"),
        ("q 4 x", "off the grid"),
        ("q4x?", "like c4x"),
        ("c4z", "like c4x"),
        ("c4xo", "like c4x"),
        ("c4x d4o", "one move at a time, like c4x"),
        ("é😀", "like c4x"),
        ("\x1b[2Jc4x", "like c4x"),
        ("c4x\x00", "like c4x"),
        ("resgin", "Type resign if that is what you meant."),
        ("resign now", "Type resign if that is what you meant."),
        ("hnit c4o", "Type hint if that is what you meant."),
        ("hlep", "Type help if that is what you meant."),
        ("un-do", "Type undo if that is what you meant."),
        ("easy mode", "Type level easy if that is what you meant."),
        ("r?", "Type help for the commands."),
        ("2", "like c4x. Type help for the commands."),
        ("level expert", "easy, medium, tricky or hard, or a number from 1 to 4"),
        ("finish", "No sure win was found for Chaos"),
        ("review", "after the game"),
        ("retry", "Use retry after the game"),
        ("level 5", "a number from 1 to 4"),
        ("board wrods", "or board words"),
        ("x", "like c4x"),
        ("0", "like c4x"),
        ("restart", "like c4x. Type help for the commands."),
        ("why", "Type help"),
        ("new game", "Type help"),
        ("undo", "nothing to undo"),
        ("c4x" + " " * 200, "over 200 characters"),
    ],
)
def test_a_bad_move_gets_its_reason(play, text, reason):
    reply = refusal(play, text)
    assert reason in reply
    assert reply.isascii()
    assert reply.rstrip().isprintable()


@pytest.mark.parametrize(
    ("before", "text"),
    [
        (["6"], "с4о"),
        (["6"], "c4ο"),
        (["6"], "hint с4о"),
        (["6"], "рудз"),
        (["6"], "中"),
        (["6", "c4"], "х"),
        ([], "7х7"),
        (["6", "resign"], "у"),
    ],
)
def test_a_letter_that_is_not_latin_is_named_as_the_cause_at_every_prompt(play, before, text):
    output = play("--two-players --first order", *before, text)
    assert output.count("\nLetters must be Latin") == 1
    assert output.isascii()
    assert "--moves" not in output


def test_a_taken_square_is_named_and_the_example_is_free(play):
    reply = refusal(play, "c4o", f"{TWO} --moves c4x,c5o")
    assert reply == "c4 is taken. Pick an empty square, like c3o.\n"


@pytest.mark.parametrize(
    ("text", "example"),
    [("c3o", "c4o"), ("c3x", "c4x"), ("c3", "c4x"), ("a1o b2x", "c4o"), ("a1oz", "c4o")],
)
def test_an_example_keeps_the_symbol_and_does_what_was_wanted_if_it_is_copied(play, text, example):
    flags = f"{TWO} --moves c3x,d4o"
    assert f", like {example}." in refusal(play, text, flags)
    assert f"--moves c3x,d4o,{example}\n" in play(flags, text, example)
    assert refusal(play, f"hint {text}", flags).endswith(f", like hint {example}.\n")


def test_a_hint_for_a_square_alone_offers_only_hints(play):
    assert refusal(play, "hint c4") == "Which symbol goes on c4? Type hint c4x or hint c4o.\n"


@pytest.mark.parametrize("text", ["c4o?", "c4o ?", "?c4o", "c4o!?", "c4o (?)", "c4o？"])
def test_a_move_with_a_question_mark_is_not_played(play, text):
    output = play(TWO, text)
    assert "A move is a row" in output
    assert "--moves" not in output


@pytest.mark.parametrize(
    "marks",
    ["?", " ?", ":", ",", "??", "!?", "？", ";", " -", "()", ": ''", " (?)", "; '?'", " (!)"],
)
def test_hint_with_only_marks_after_it_is_a_plain_hint(play, marks):
    flags = f"{TWO} --moves a1x,a2x,a3x,a4x"
    output = play(flags, f"hint{marks}")
    assert "\nHint: a5x." in output
    assert output == play(flags, "hint")


@pytest.mark.parametrize("text", ["hint me", "hint please", "Hint, please?", "hint 2", "hint c3z"])
def test_hint_with_words_that_are_no_move_says_how_to_ask_with_a_free_square(play, text):
    advice = "Type hint alone, or with a move, like hint"
    assert refusal(play, text) == f"{advice} c4x.\n"
    assert refusal(play, text, f"{TWO} --moves c4x,c5o") == f"{advice} c3x.\n"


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


@pytest.mark.parametrize(
    "text", ["5", "10", "6x7", "-6", "6.5", "x", "²", "7" * 5000, "resign", "resgin"]
)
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


def test_after_a_game_a_slip_gets_no_question_and_review_still_shows_that_game(play):
    _, reply, review, _ = play(TWO, "c3x", "resign", "reveiw", "review").split(AGAIN)
    assert reply == "Type review if that is what you meant.\n"
    assert "1. c3x" in review


def test_a_levels_name_and_then_yes_starts_a_game_at_that_level(play):
    output = play("--size 6 --role order --first order", "resign", "easy", "yes")
    _, reply, next_game = output.split(AGAIN)
    assert reply == "Level: easy (1 of 4).\n"
    assert "You move first. Level: easy (1 of 4)." in next_game


@pytest.mark.parametrize("before", [[], ["6"], ["6", "resign"]])
def test_help_level_and_quit_work_at_every_prompt(play, before):
    output = play("--two-players", *before, "HELP", "Level  Easy", "quit", "help")
    assert output.count("show this list") == 1
    assert "Level: easy (1 of 4)." in output
    assert output.endswith("Goodbye.\n")


@pytest.mark.parametrize("text", ["level 2", "Level  Medium", "level2", "level medium (2 of 4)"])
def test_a_level_by_name_or_number(play, text):
    assert "Level: medium (2 of 4).\n" in play("", text)


@pytest.mark.parametrize(
    ("text", "symbol"), [("x", "x"), (" O ", "o"), ("Ｘ", "x"), ("0", "o"), (" ０.", "o")]
)
def test_a_symbol_completes_the_square_before_it(play, text, symbol):
    assert f"--moves c4{symbol}\n" in play(TWO, "c4", text)


def test_a_zero_after_a_square_is_refused_even_while_its_symbol_is_asked_for(play):
    output = play(TWO, "c3", "c30")
    assert "the letter O, not zero" in output
    assert "--moves" not in output


@pytest.mark.parametrize("symbol", ["x", "0"])
@pytest.mark.parametrize("between", ["", "board", "z", "c4x" * 99, "hint d4", "hint d4x"])
def test_any_other_answer_forgets_the_square(play, between, symbol):
    assert "--moves" not in play(TWO, "c4", between, symbol)


def test_a_second_square_replaces_the_first(play):
    assert "--moves d5x\n" in play(TWO, "c4", "d5", "x")


EASY = "--role order --first order --level easy --seed 1"
BEFORE = {"size": [], "first move": ["6"], "later": ["6", "c3x"], "again": ["6", "resign"]}
WORKS_AT = {
    "hint resign": {"first move", "later"},
    "undo board": {"first move", "later", "again"},
    "swap": {"first move", "again"},
    "review retry": {"again"},
    "finish": set(),
    "help level tips quit": set(BEFORE),
}


@pytest.mark.parametrize("prompt", BEFORE)
@pytest.mark.parametrize("name", ["easy", "Medium", " tricky ", "HARD!"])
def test_a_levels_name_alone_does_what_the_command_does(play, prompt, name):
    assert play(EASY, *BEFORE[prompt], name) == play(EASY, *BEFORE[prompt], f"level {name}")


@pytest.mark.parametrize("prompt", BEFORE)
@pytest.mark.parametrize(("alias", "name"), [("?", "help"), ("q", "quit"), ("exit", "quit")])
def test_an_alias_does_what_its_command_does(play, prompt, alias, name):
    assert play(EASY, *BEFORE[prompt], alias) == play(EASY, *BEFORE[prompt], name)


@pytest.mark.parametrize("prompt", BEFORE)
@pytest.mark.parametrize(
    "text", ["quit()", "exit()", "/exit", "exit game", ":q", ":q!", "exit(0)", "exit?"]
)
def test_an_alias_among_marks_or_words_names_its_command_and_does_not_run_it(play, prompt, text):
    output = play(EASY, *BEFORE[prompt], text, "help")
    assert "\nType quit if that is what you meant.\n" in output
    assert "show this list" in output


@pytest.mark.parametrize("prompt", BEFORE)
@pytest.mark.parametrize("text", ["next", "edit", "exist", "text"])
def test_a_word_that_is_only_like_an_alias_gets_no_suggestion(play, prompt, text):
    assert "what you meant" not in play(EASY, *BEFORE[prompt], text)


@pytest.mark.parametrize("prompt", BEFORE)
def test_a_number_alone_is_no_level(play, prompt):
    assert "Level: medium" not in play(EASY, *BEFORE[prompt], "2")


@pytest.mark.parametrize("prompt", BEFORE)
def test_a_command_says_where_it_works_and_is_suggested_only_there(play, prompt):
    assert set(" ".join(WORKS_AT).split()) == set(COMMANDS)
    for names, prompts in WORKS_AT.items():
        for name in names.split():
            works = prompt in prompts
            assert (f"Use {name} " not in play(EASY, *BEFORE[prompt], name)) == works
            after_a_slip = play(EASY, *BEFORE[prompt], name + name[-1])
            assert (f"Type {name} if that is what you meant." in after_a_slip) == works


@pytest.mark.parametrize(
    ("name", "when"),
    [
        ("undo", "during a game, or when asked to play again"),
        ("board", "during a game, or when asked to play again"),
        ("review", "after the game, when asked to play again"),
        ("retry", "after the game, when asked to play again"),
        (
            "swap",
            "against the computer, in a game before your first move or when asked to play again",
        ),
    ],
)
def test_between_games_a_refusal_asks_for_more_than_that_a_game_is_over(play, name, when):
    output = play(EASY, "6", "resign", "yes", name)
    assert f"Use {name} {when}. Type a size" in unwrapped(output)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("quit", "during a game, print a command"),
        ("undo", "a turn, even one that ended the game"),
        ("swap", "with the computer"),
        ("review", "at a game's end"),
        ("retry", "at a game's end"),
    ],
)
def test_help_covers_the_cases_in_which_a_command_differs(play, name, words):
    [row] = [row for row in play(TWO, "help").splitlines() if row.startswith(f"  {name} ")]
    assert words in row
