import re

import pytest
from helpers import BARREN_MOVES, FOUR_TO_BLOCK, start

from order_chaos.ai import levels
from order_chaos.ai.proof import Verdict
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
    output = play(f"{TWO} --moves {','.join(BARREN_MOVES[:32])}", *BARREN_MOVES[32:34], "finish")
    assert output.count("Type finish") == 1
    assert not set(".[") & set(last_board(output))
    assert "\nGame over: Chaos wins" in output


def test_the_end_of_the_last_five_is_told_once_although_finish_was_offered(play):
    output = play(f"{TWO} --moves {','.join(BARREN_MOVES[:29])}", *BARREN_MOVES[29:35])
    assert re.findall("can now stop|No line of five", output) == ["can now stop", "No line of five"]


def test_it_is_told_again_if_a_five_has_become_possible_in_between(play):
    output = play(f"{TWO} --moves {','.join(BARREN_MOVES[:33])}", "undo", BARREN_MOVES[32])
    assert output.count("No line of five") == 2


def test_finish_is_not_offered_while_a_four_waits_and_the_offer_asks_for_best_play(play):
    flags = start(FOUR_TO_BLOCK, "chaos", first="chaos")
    before, after, _ = play(f"{flags} --level easy --seed 1", "c4x").split("Your move (Chaos): ")
    assert "finish" not in before
    assert "\nWith best play, Chaos can now stop every five. Type finish" in after


def test_finish_works_while_a_four_waits(play):
    assert "\nGame over: Chaos wins" in play(start(FOUR_TO_BLOCK, "chaos", first="chaos"), "finish")


def test_finish_works_once_the_win_is_proven_and_one_undo_takes_it_back(play):
    played = "--level easy --moves c5o,c6x,d6x,b5x,e6x,f6o,b6x,a6o,b3x,d3o,b2x,b4o,d4o"
    output = play(f"--role chaos {played}", "finsih", "finish", "undo")
    assert re.search(
        r"(?s)Type finish to.*Type finish if.*Game over: Chaos wins.*back the finish", output
    )
    assert output.count("Type finish to") == 1
    assert resume_flags(output).endswith(played)
    assert "Type finish" not in play(f"--role order {played}")


def test_the_next_game_keeps_the_size_and_the_score_and_nothing_else(play):
    lines = ["9", "i9x", "resign", "y", "", "resign", "y", "6", "i9x", "undo"]
    output = play("--level easy --role order --first order", *lines)
    assert output.count("Grid size, 6 to 9 [9]") == 2
    assert "Score: you 0, computer 2." in output
    assert "Rows are a to f" in output
    assert "nothing to undo" in output
    assert set(last_board(output)) & set("XO") == set()


def test_after_two_losses_running_at_a_level_the_next_one_down_is_named(play):
    flags, gentler = "--size 6 --role order --first order", "try tricky (3 of 4): type level tricky"
    assert "gentler" not in play(flags, "resign")
    assert play(flags, "resign", "y", "resign").count(gentler) == 1
    assert "gentler" not in play(flags, "resign", "level 3", "y", "resign")
    assert "gentler" not in play(flags, "resign", "undo", "resign")
    assert "gentler" not in play(f"{flags} --level easy", "resign", "y", "resign")


def test_after_a_win_the_next_level_up_is_named(play):
    output = play("--role order --level medium --moves a1x,a2x,a3x,a4x", "a5x")
    assert "\nYou win!\nGame over: Order wins, with five Xs on row a.\n" in output
    assert "For a harder game, try tricky (3 of 4): type level tricky." in output


def test_the_five_has_the_name_that_a_hint_gave_its_line(play):
    output = play("--two-players --size 8 --moves b3x,c4x,d5x,e6x,h1o,h8o", "hint", "f7x")
    assert re.findall(r"diagonal (\S+)\.", output) == ["a2-g8"] * 2


@pytest.fixture
def beat(play, monkeypatch):
    """Wins at hard by filling row b, after these lines. The computer keeps to the last rows."""
    monkeypatch.setattr(levels, "choose", lambda board, *_: (board.legal_moves()[-1], Verdict()))

    def run(*lines, flags=""):
        output = play(f"--size 6 --role order --first order {flags}", *lines, "b5x", "b6x")
        return output.rpartition("Your move (Order)")[2]

    return run


def test_beating_hard_unaided_is_hailed_and_the_lower_level_is_explained(beat):
    ending = beat("undo", "hint z9x", "tips", "b2x", "b3x", "b4x")
    assert "You beat hard" in ending
    assert "Next, try Chaos. No Chaos can beat hard, so type level tricky, then swap." in ending


@pytest.mark.parametrize(
    ("lines", "flags", "next_step"),
    [
        (["b2x", "b3x", "b4x", "hint"], "", "without using hint."),
        (["b2x", "b3x", "b4x", "hint b5x"], "", "without using hint."),
        (["b2x", "b3x", "b4x", "a1o", "undo"], "", "without using undo."),
        (["b2x", "b3x", "b4x", "hint", "resign", "undo"], "", "without using hint or undo."),
        (["b2x", "b3x", "b4x", "resign", "retry"], "", "without using retry."),
        (["b2x", "b3x", "b4x", "hint"], "--level easy", "without using hint."),
        (["b3x", "b4x"], "--moves b2x,a1o", "from the empty board."),
        (["b2x", "level hard", "b3x", "b4x"], "--level easy", "from the empty board."),
    ],
)
def test_a_win_with_help_or_a_head_start_is_a_plain_win(beat, lines, flags, next_step):
    ending = beat(*lines, flags=flags)
    assert "\nYou win!\n" in ending
    assert f"{next_step}\nPlay again" in ending


def test_help_in_one_game_is_not_held_against_the_next(beat):
    assert "You beat hard" in beat("b2x", "undo", "resign", "yes", "b2x", "b3x", "b4x")


@pytest.mark.parametrize(
    ("flags", "drawn"),
    [
        ("", ["Your side and the first move were"]),
        ("--role order", ["The first move was"]),
        ("--first order", ["Your side was"]),
        ("--moves c3x", ["Your side was"]),
        ("--two-players", ["The first move was"]),
        ("--role order --first order", []),
    ],
)
def test_the_opening_says_what_was_drawn_by_lot_and_a_swap_draws_nothing(play, flags, drawn):
    output = play(f"--size 6 --level easy --seed 1 {flags}", "swap")
    assert re.findall(r"(?m)^(.*) drawn by lot\.$", output) == drawn


def test_only_a_game_that_cannot_be_won_is_said_to_be(play):
    assert wording.CANNOT_BE_WON in play("--size 6 --role chaos --first chaos")
    for flags in ("--role order", "--role chaos --level tricky", "--two-players"):
        assert "cannot" not in play(f"--size 6 --seed 1 {flags}")


def test_the_size_question_says_who_gains_by_a_larger_grid(play):
    assert "favour Order.\nGrid size" in play("")


@pytest.mark.parametrize(
    ("seed", "role", "starter"),
    [
        (0, "Chaos", "You move"),
        (1, "Order", "You move"),
        (4, "Order", "The computer moves"),
        (7, "Chaos", "The computer moves"),
    ],
)
def test_a_seed_draws_the_same_role_and_turn_in_every_release(play, seed, role, starter):
    output = play(f"--size 6 --level easy --seed {seed}")
    assert f"You are {role}" in output
    assert f"{starter} first" in output


def test_undo_cannot_fish_for_another_reply(play):
    flags, lines = "--size 9 --level easy --role order --first order", ["e5x", "undo"] * 5
    assert len(set(computer_moves(play(flags, *lines)))) == 1
    new_games = ["e5x", "resign", "y"] * 5
    assert len(set(computer_moves(play(f"{flags} --seed 1", *new_games)))) > 1


def test_undo_after_the_game_takes_back_the_losing_move_and_the_loss(play):
    output = play("--role chaos --moves a1x,a2x,a3x,f6o,a4x", "f1o", "undo", "resign")
    assert "Took back f1o and a5x." in output
    assert output.count("You lose.") == output.count("Score: you 0, computer 1.") == 2


def test_undo_takes_back_a_resignation_and_no_move(play):
    output = play(f"{TWO} --moves c3x,d4o", "resign", "undo")
    assert "Took back the resignation." in output
    assert resume_flags(output).endswith("--moves c3x,d4o")


def test_swap_before_the_first_move_starts_afresh_with_no_result(play):
    output = play(f"{QUICK} --role chaos --first order", "swap")
    assert "Score" not in output
    assert resume_flags(output) == "--size 6 --role order --first order --level medium"


def test_swap_after_a_game_is_a_rematch_on_the_same_grid(play):
    output = play("--level easy --role chaos --first order", "8", "resign", "swap", "resign")
    assert output.count("Grid size") == 1
    assert "You are Order: make five alike in a line.\nYou move first" in output
    assert "Score: you 0, computer 2." in output
    assert " h  . " in last_board(output)


@pytest.mark.parametrize(
    ("flags", "said", "unsaid"),
    [
        ("--role chaos --first chaos", "it is the computer's turn", "You move first"),
        ("--role order --first chaos", "it is your turn", "The computer moves first"),
        ("--two-players --first chaos", "it is Order's turn", "moves first"),
    ],
)
def test_a_resumed_game_says_whose_turn_it_is(play, flags, said, unsaid):
    output = play(f"{flags} --level easy --moves c3x")
    assert f"Resumed after 1 move: {said}." in output
    assert unsaid not in output


def test_board_words_lists_the_squares(play):
    output = play(f"{TWO} --moves c3x,a2x", "board words")
    assert "The grid is 6 by 6.\nX: a2, c3.\nO: none.\nLast move: a2x.\n" in output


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
    hinted = play(flags, "hint", "hint c3x", "a1x", "a6o", "f1x")
    assert re.search(r"(?ms)^Hint: [a-f][1-6][xo]\b.*^c3x wins", hinted)
    assert computer_moves(hinted) == computer_moves(play(flags, "a1x", "a6o", "f1x"))


@pytest.mark.parametrize("sides", ["--role chaos", "--role order", "--two-players"])
@pytest.mark.parametrize("first", ["order", "chaos"])
def test_the_resume_line_restores_board_turn_role_and_level(play, sides, first):
    left = play(f"--size 7 --level medium --first {first} {sides}", "a1x", "level easy", "g7o")
    resumed = play(resume_flags(left))
    assert last_board(resumed) == last_board(left)
    assert resumed.splitlines()[-4:] == left.splitlines()[-4:]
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
    assert len(play("--size 9 --role chaos --first order").splitlines()) - 3 <= 24
    _, help_screen, tips, strategy, _ = play("", "help", "tips", "help strategy").split("Grid size")
    assert max(len(screen.splitlines()) + 1 for screen in (help_screen, tips)) <= 24
    assert all(f"\n  {command} " in help_screen for command in COMMANDS)
    assert "As Chaos" in tips == strategy


@pytest.mark.parametrize("columns", [1, 24, 25, 26, 27])
@pytest.mark.parametrize(
    ("flags", "typed", "phrases"),
    [
        (
            "--role order --first chaos",
            ["hint", "resign"],
            [
                "You are Order:",
                r"The computer moves first\.",
                r"Computer plays [a-f][1-6][xo]\.",
                r"Hint: [a-f][1-6][xo]\.",
                "Game over: Chaos wins,",
            ],
        ),
        (
            "--role chaos --first chaos",
            ["resign"],
            ["You are Chaos:", r"You move first\.", "Game over: Order wins,"],
        ),
        ("--role chaos --moves c3x,d4o", [], ["The computer moves first"]),
        ("--role chaos --moves c3x", [], ["You move first"]),
    ],
)
def test_every_fixed_phrase_stays_whole_in_the_narrowest_window(
    play, monkeypatch, columns, flags, typed, phrases
):
    monkeypatch.setenv("COLUMNS", str(columns))
    output = play(f"--size 6 --level easy {flags}", *typed)
    assert [phrase for phrase in phrases if not re.search(f"(?m)^{phrase}", output)] == []
