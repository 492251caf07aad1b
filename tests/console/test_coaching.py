"""Hints, reviews and retries, as the player reads them. Most are worded from hand-built values."""

import re

import pytest
from helpers import BARREN_MOVES, CHAIN, SIX_SLIPS, board_with, game_with, move, moves

from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.ai.levels import Level
from order_chaos.coach.explanation import Explanation, Threat
from order_chaos.coach.findings import Oversight, Slip, passage
from order_chaos.coach.ideas import ideas_of
from order_chaos.coach.review import Lesson, Review, Topic
from order_chaos.console import hint_text, idea_text, review_text, screens
from order_chaos.console.options import parse_options
from order_chaos.console.terminal import Terminal
from order_chaos.console.view import View
from order_chaos.player import Role

ORDER, CHAOS = Role
TWO_XS = board_with(x="c2 c3")
THREE_XS = board_with(x="c2 c3 c4")
OPEN_FOUR = Threat(ideas_of(THREE_XS, ORDER, moves("c5x"))[0], within=2)
CLAIMS = re.compile(r"\b(wins|loses|forces|lost)\b")


def explained(board, role, variation, winner=None, within=None, threat=None):
    advice = Advice(moves(variation), winner, within)
    return Explanation(advice, ideas_of(board, role, advice.variation), threat)


@pytest.mark.parametrize(
    ("board", "role", "text"), [(TWO_XS, ORDER, "c4x"), (THREE_XS, CHAOS, "c5o")]
)
def test_only_what_is_proven_is_claimed(board, role, text):
    for winner, verdict in [(None, "is unclear"), (role, "wins"), (role.opponent, "loses")]:
        explanation = explained(board, role, text, winner, threat=OPEN_FOUR)
        hint, trial = hint_text.hint(explanation), hint_text.trial(explanation, board)
        assert hint.startswith(f"Hint: {text}.")
        assert "c5x, which makes a four with two ways" in hint
        assert trial.startswith(f"{text} {verdict}")
        assert bool(CLAIMS.search(trial)) == bool(winner)
        assert winner or not CLAIMS.search(hint)
        assert winner is not role or CLAIMS.search(hint)


def test_a_quiet_win_says_what_follows_the_block():
    explanation = explained(TWO_XS, ORDER, "c4x c5o d4x", ORDER, threat=OPEN_FOUR)
    assert "c5o, d4x makes two Xs on column 4" in hint_text.hint(explanation)


def test_a_diagonal_keeps_one_name_whichever_of_its_squares_make_the_line():
    ideas = ideas_of(board_with(8, x="b3 c4 d5"), ORDER, moves("e6x a2o f7x"))
    text = " ".join([*idea_text.rows(ideas, ORDER), *map(idea_text.clause, ideas)])
    assert re.findall(r"\w\d-\w\d", text) == ["a2-g8"] * 5


def test_a_losing_move_gets_its_refutation():
    text = hint_text.trial(explained(THREE_XS, CHAOS, "a1o c5x c1o c6x", ORDER, 2), THREE_XS)
    assert text.startswith("a1o loses. Order answers c5x, which makes four Xs on row c")
    assert "within 2 moves" in text


def test_a_move_that_passes_up_a_five_is_told_so():
    board = board_with(x="a1 a2 a3 a4")
    assert "a5x makes five" in hint_text.trial(explained(board, ORDER, "f1o"), board)
    assert "But" not in hint_text.trial(explained(board, ORDER, "a5x", ORDER, 1), board)


AT_THE_CHAIN = f"--role order --level easy --moves {CHAIN.replace(' ', ',')}"


def test_the_plain_look_lists_the_variation_and_leaves_the_board_alone(play):
    output = play(AT_THE_CHAIN, "hint").partition("\nHint: b6o. ")[2]
    assert "\n2. Chaos  f2x  forced; it joins column 2\n3. you " in output
    assert " a  " not in output


@pytest.mark.parametrize(
    "text",
    ["hint b6o", "HINT O B6", "hint b,6,o", "hintb6o", "hint: 'b6o'", "hint b6o?", "hint 6bo"],
)
def test_a_move_to_judge_is_read_in_any_spelling_and_is_not_played(play, text):
    output = play(AT_THE_CHAIN, text)
    assert "\nb6o wins. " in output
    assert output.endswith("d1o,f1o\nGoodbye.\n")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("hint a1o", "a1 is taken"), ("hint g1x", "off the grid"), ("hint b6", "Type hint b6x or")],
)
def test_a_bad_move_to_judge_is_refused_and_no_symbol_then_plays_it(play, text, reason):
    output = play(AT_THE_CHAIN, text, "o")
    assert reason in output
    assert output.endswith("d1o,f1o\nGoodbye.\n")


@pytest.mark.parametrize("picture", screens.TIPS)
def test_each_tip_shows_the_move_that_a_hint_gives(picture):
    board, shown = board_with(), []
    for row in picture.split("|"):
        for column, mark in enumerate(re.findall(r"\[?[.XO]", row), start=1):
            if mark in "XO":
                board = board.play(move(f"{row[0]}{column}{mark}"))
            elif mark != ".":
                shown.append(move(f"{row[0]}{column}{mark[1]}"))
    role = CHAOS if screens.TIPS[picture].startswith("As Chaos") else ORDER
    assert [Analyst().advise(board, role).move] == shown


@pytest.fixture
def page(capsys):
    """The page for a review that is built by hand."""

    def show(game, slips=(), oversights=(), lesson=None, punishment=None, finale=None, winners=()):
        pupil = game.lone_human
        has_won = pupil.role is game.outcome.winner
        parts = dict(winners), list(slips), list(oversights), lesson, punishment, finale
        view = View(Terminal(allow_colour=False, allow_frame=False))
        review_text.show(view, game, Review(pupil, has_won, *parts), Level.MEDIUM)
        view.flush()
        return capsys.readouterr().out

    return show


def lesson_at(game, topic, moment, text, within=0):
    turn = game.turns()[moment]
    return Lesson(topic, moment, explained(*turn, text, turn.mover), within)


def unwrapped(text):
    return " ".join(text.split())


def test_a_loss_shows_the_slip_its_punishment_and_the_better_move_in_that_order(page):
    game = game_with(SIX_SLIPS, humans=[CHAOS])
    slips = [Slip(ORDER, 8, 8), Slip(CHAOS, 9, 9)]
    lesson = lesson_at(game, Topic.SLIP, 9, "e2o")
    text = page(game, slips, lesson=lesson, punishment=passage(game, 10))
    assert re.search(r"move 10, when c6o .* replied e2x, .* but e2o\. It spoils", unwrapped(text))
    assert " e  .  .  .  X [X] X\n" in text
    assert text.endswith("Type retry to play on from move 10.\n")
    assert re.findall(r"(\d+)\. ...\?", text) == ["9", "10"]

    listing = re.match(r"The moves.*\n( +\d.*\n)+", text).group()
    for pasted in (listing, listing.partition("\n")[2], listing.replace("ones ", "ones\n")):
        assert parse_options(["--moves", pasted]).moves == tuple(game.moves)


def test_a_tougher_defence_is_called_that_and_an_unblocked_four_is_said_once(page):
    game = game_with("a1x a2x a3x f6o a4x f1o a5x", humans=[CHAOS])
    lesson = lesson_at(game, Topic.TOUGHER_DEFENCE, 5, "a5o", within=1)
    oversight = Oversight(5, 1, lesson.better.ideas[0])
    winners = dict.fromkeys(range(8), ORDER)
    text = unwrapped(page(game, oversights=[oversight], lesson=lesson, winners=winners))
    assert "A tougher defence was a5o" in text
    assert text.count("blocks four") == 1
    assert not re.search("turning point|chance|unblocked|sure way", text)


def test_a_win_with_an_uncertain_slip_is_dated_once(page):
    game = game_with(SIX_SLIPS, humans=[ORDER])
    text = unwrapped(page(game, [Slip(ORDER, 4, 4), Slip(CHAOS, 5, 9)]))
    assert "at move 5, and the computer gave it back between moves 6 and 10." in text
    assert text.endswith("Type retry to play on from move 5.")


def test_a_move_of_finish_is_not_told_as_the_players_own(page):
    game = game_with(" ".join(BARREN_MOVES[:33]), humans=[CHAOS])
    game.finish(map(move, BARREN_MOVES[33:]))
    for moment, is_told in [(31, True), (33, False)]:
        slip = Slip(ORDER, moment - 1, moment - 1)
        text = unwrapped(page(game, [slip], punishment=passage(game, moment)))
        assert ("you replied" in text) == is_told


def test_a_clean_win_ends_on_the_next_level_and_knows_a_second_try(page):
    game, winners = game_with("a1x a2x a3x a4x a5x", humans=[ORDER]), dict.fromkeys(range(6), ORDER)
    text = page(game, winners=winners)
    assert "from start to finish" in text
    assert text.endswith("type level tricky.\n")
    assert "from start to finish" not in page(game)
    game.rewind(4)
    game.play(move("a5x"))
    assert re.findall("second try|from start to finish", page(game, winners=winners)) == [
        "second try"
    ]


def test_retry_goes_back_takes_the_loss_off_and_gets_a_new_review(play):
    output = play("--role order --moves a1x,a2x,a3x,a4x", "resign", "r", "retry", "a5x", "r")
    assert re.search(r"(?s)a5x would have won.*Back to move 5\..*on a second try", output)
    assert "Score: you 1, computer 0." in output


def test_retry_without_a_better_move_names_a_next_step(play):
    output = play("--role order --level easy --moves a1x,a2x,a3x,a4x,a5x", "retry")
    assert re.search(r"No better move was found for you\.\n.*level medium\.\nPlay again", output)


@pytest.mark.parametrize(("role", "story"), [("order", "You were winning"), ("chaos", "Order was")])
def test_review_of_a_game_with_no_moves(play, role, story):
    assert f"\n{story}" in play(f"--size 6 --role {role} --first {role}", "resign", "review")
