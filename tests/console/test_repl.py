import re

import pytest
from helpers import BARREN_MOVES

from order_chaos.console import wording
from order_chaos.console.commands import COMMANDS

QUICK = "--size 6 --level medium --seed 1"
TWO = "--two-players --size 6 --first order"


def resume_flags(output):
    return re.search(r"^python -m order_chaos (.*)$", output, re.MULTILINE).group(1)


def last_board(output):
    return re.findall(r"^    1  2.*\n(?: [a-i] .*\n)+", output, re.MULTILINE)[-1]


def computer_moves(output):
    return re.findall(r"Computer plays (\w+)", output)


def test_role_and_first_move_are_separate_draws(play):
    pattern = r"You are (Order|Chaos).*\n(You move first|The computer moves first)\. Level: easy"
    outputs = [play(f"--size 6 --level easy --seed {seed}") for seed in range(16)]
    assert len({re.search(pattern, output).groups() for output in outputs}) == 4


def test_the_winning_line_and_the_last_move_are_marked(play):
    output = play(TWO, "b2o", "b3o", "b4o", "b6o", "b1x", "b5o")
    assert " b  X (O)(O)(O)[O](O)\n" in output
    assert "\nGame over: Order wins, with five Os on row b.\nScore: Order 1, Chaos 0.\n" in output


def test_the_computer_is_not_asked_to_move_on_a_full_board(play):
    flags = f"{QUICK} --role chaos --moves {','.join(BARREN_MOVES[:-1])}"
    output = play(flags, BARREN_MOVES[-1])
    assert "\nGame over: Chaos wins, because the board is full" in output
    assert "Score: you 1, computer 0." in output
    assert computer_moves(output) == []


def test_finish_is_offered_once_and_fills_the_board(play):
    output = play(TWO, *BARREN_MOVES[:34], "board", "finish")
    assert output.count("Type finish") == 1
    assert "." not in last_board(output)
    assert "\nGame over: Chaos wins" in output


def test_the_next_game_keeps_the_size_and_the_score_and_nothing_else(play):
    lines = ["9", "i9x", "resign", "y", "", "resign", "y", "6", "i9x", "undo"]
    output = play("--level easy --role order --first order", *lines)
    assert output.count("Grid size, 6 to 9 [9]") == 2
    assert "Score: you 0, computer 2." in output
    assert "Rows are a to f" in output
    assert "nothing to undo" in output
    assert set(last_board(output)) & set("XO") == set()


def test_easier_levels_are_named_once_after_a_loss_to_hard(play):
    flags = "--size 6 --role order --first order"
    assert play(flags, "resign", "y", "resign").count(wording.EASIER_LEVELS) == 1
    assert wording.EASIER_LEVELS not in play(flags, "level medium", "resign")


def test_a_change_of_level_reaches_the_computer(play):
    flags, lines = "--size 6 --seed 3 --role order --first order", ["a1x", "a6o", "f1x"]
    switched = computer_moves(play(f"{flags} --level medium", "level easy", *lines))
    assert switched == computer_moves(play(f"{flags} --level easy", *lines))
    assert switched != computer_moves(play(f"{flags} --level medium", *lines))


def test_undo_has_nothing_to_take_back_when_only_the_computer_has_moved(play):
    output = play(f"{QUICK} --role chaos --first order", "undo")
    assert "nothing to undo" in output
    assert resume_flags(output).endswith(f"--moves {computer_moves(output)[0]}")


def test_undo_takes_back_the_move_and_its_answer(play):
    flags = f"{QUICK} --role chaos --first order"
    output = play(flags, "a1x", "undo")
    assert f"Took back a1x and {computer_moves(output)[1]}." in output
    assert last_board(output) == last_board(play(flags))


def test_a_hint_changes_none_of_the_computers_moves(play):
    flags = "--size 6 --level easy --seed 1 --role order --first order"
    hinted = play(flags, "a1x", "hint", "a6o", "f1x")
    assert re.search(r"^Hint: [a-f][1-6][xo], because it ", hinted, re.MULTILINE)
    assert computer_moves(hinted) == computer_moves(play(flags, "a1x", "a6o", "f1x"))


@pytest.mark.parametrize(
    ("role", "moves", "said"),
    [
        ("order", "b1x,c1x,d1x,a1o,e1x,f6o", "f1x, because it completes five Xs on column 1.\n"),
        ("order", "b2o,a6x,c3o,f1x,d4o,f2x", "e5o, because it makes two threats at once.\n"),
        ("chaos", "c2x,c3x,c4x,c6o,c5x", "c1o, because it blocks four Xs on row c.\n"),
        ("chaos", "b2x,c3x,d4x,a6o,e5x", "But the position is lost"),
    ],
)
def test_hints_in_words(play, role, moves, said):
    assert said in play(f"{QUICK} --role {role} --moves {moves}", "hint")


def test_review_shows_the_turning_point_and_returns_to_the_question(play):
    moves = "c4x,e2o,d2o,b2x,e3o,d3x,e1o,e5x,d4x,c3o,a5o,b4x,e4x,a4o,f4x"
    _, review, after = play(f"{QUICK} --role chaos --moves {moves}", "review").split("Play again?")
    assert "  1. c4x   2. e2o" in review
    assert " 15. f4x\n" in review
    assert "The turning point came at move 8, with you to play:" in review
    assert " e [O] O  O  .  .  .\n" in review
    assert "You played e5x, which loses. d4o would have won.\n" in review
    assert after.endswith("Goodbye.\n")


def test_review_says_when_there_was_no_mistake(play):
    output = play(f"{QUICK} --role chaos --moves c3o,b5o,c5o,f5x,c4o,d1o,c2o,c1x,c6o", "review")
    assert "No move of yours was found that turned a proven win into a proven loss." in output
    assert "Chaos could have held out longer at move 6, with you to play:" in output


def test_review_says_when_neither_side_had_a_better_move(play):
    moves = "c6o,c3o,f6x,d3o,c2x,b3o,e3x,b5o,c4x,b4o,b2x,e2x,f2o,a2x,d2o,d5o,d4x,a5o,e1x,c5o,e5x"
    output = play(f"{QUICK} --role order --first chaos --moves {moves}", "e4x", "review")
    assert "Nor was a better move found for the losing side.\nPlay again?" in output


def test_review_of_a_game_with_no_moves(play):
    assert "You resigned. With best play" in play(
        f"{QUICK} --role order --first order", "resign", "r"
    )


@pytest.mark.parametrize("sides", ["--role chaos", "--role order", "--two-players"])
@pytest.mark.parametrize("first", ["order", "chaos"])
def test_the_resume_line_restores_board_turn_role_and_level(play, sides, first):
    left = play(f"--size 7 --level medium --first {first} {sides}", "a1x", "level easy", "g7o")
    resumed = play(resume_flags(left))
    assert resumed.endswith(left[left.rindex(last_board(left)) :])
    assert computer_moves(resumed) == []
    assert sides in resume_flags(resumed)
    assert ("Level: easy" in resumed) == (sides != "--two-players")


@pytest.mark.parametrize(
    "flags",
    [
        "--size 6 --role order --first order --level hard --moves c3x,d4o",
        "--size 9 --role chaos --first chaos --level easy",
        "--size 7 --two-players --first chaos --moves g7o",
    ],
)
def test_resume_lines_of_format_1_still_open(play, flags):
    assert resume_flags(play(flags)) == flags


def test_the_game_after_a_resumed_one_starts_afresh(play):
    output = play(f"{TWO} --moves c3x", "resign", "yes", "8")
    assert re.fullmatch(r"--size 8 --two-players --first \w+", resume_flags(output))


def test_a_finished_game_leaves_no_resume_line(play):
    assert "python -m" not in play(TWO, "resign", "quit")


def test_everything_fits_a_screen_of_24_lines(play):
    assert len(play("--size 9 --level easy --role chaos --first order").splitlines()) - 3 <= 24
    _, help_screen, _ = play("", "help").split("Grid size")
    assert len(help_screen.splitlines()) + 1 <= 24
    assert all(f"\n  {command} " in help_screen for command in COMMANDS)
