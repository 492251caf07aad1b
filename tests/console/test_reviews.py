"""Reviews and retries as the player reads them: first from hand-built values, then in full."""

import re

import pytest
from helpers import (
    LONG_RUN,
    SIX_SLIPS,
    WALKED_IN,
    game_with,
    move,
    moves,
    opening,
    start,
    unwrapped,
)

from order_chaos.ai.analyst import Advice
from order_chaos.ai.levels import Level
from order_chaos.coach.explanation import Explanation, Threat
from order_chaos.coach.findings import Fault, Oversight, Slip, passage
from order_chaos.coach.ideas import ideas_of
from order_chaos.coach.lessons import Lesson, MissedWin
from order_chaos.coach.review import Review
from order_chaos.console import review_text
from order_chaos.console.options import parse_options
from order_chaos.console.terminal import Terminal
from order_chaos.console.view import View
from order_chaos.player import Role

ORDER, CHAOS = Role
CHALLENGE = "Try a harder game."
LETS_IN = "It lets in a5x, which completes five Xs on row a."


@pytest.fixture
def page(capsys):
    """The page for a review that is built by hand."""

    def show(game, slips=(), oversights=(), lesson=None, punishment=None, winners=(), **more):
        pupil = game.lone_human or game.player_of(game.outcome.winner.opponent)
        has_won = pupil.role is game.outcome.winner
        parts = dict(winners), list(slips), list(oversights), lesson, punishment
        review = Review(pupil, has_won, *parts, **{"finale": None} | more)
        view = View(Terminal(allow_colour=False, allow_frame=False))
        review_text.show(view, game, review, Level.HARD, CHALLENGE)
        view.flush()
        return capsys.readouterr().out

    return show


def lesson_at(game, moment, text, is_won=True):
    board, mover = game.turns()[moment]
    advice = Advice(moves(text), mover if is_won else None)
    return Lesson(moment, Explanation(advice, ideas_of(board, mover, moves(text))))


def defence_at(game, moment, text, within):
    """The moves that were played stand for the refutation."""
    refutation = Advice(tuple(game.moves[moment:]), ORDER, within)
    mistake = Explanation(refutation, passage(game, moment).ideas)
    return lesson_at(game, moment, text, is_won=False)._replace(mistake=mistake)


def test_a_loss_shows_the_slip_its_punishment_and_the_better_move_in_that_order(page):
    game = game_with(SIX_SLIPS, humans=[CHAOS])
    slips = [Slip(ORDER, 8, 8), Slip(CHAOS, 9, 9)]
    lesson = lesson_at(game, 9, "e2o")
    text = page(game, slips, lesson=lesson, punishment=passage(game, 10))
    assert re.search(r"move 10, when c6o .* replied e2x, .* was e2o\. It spoils", unwrapped(text))
    assert " e  .  .  .  X [X] X\n" in text
    assert text.endswith("Type retry to play on from move 10.\n")
    assert re.findall(r"(\d+)\. ...\?", text) == ["9", "10"]

    listing = re.match(r"The moves.*\n( +\d.*\n)+", text).group()
    for pasted in (listing, listing.partition("\n")[2], listing.replace("ones ", "ones\n")):
        assert parse_options(["--moves", pasted]).moves == tuple(game.moves)


def test_a_tougher_defence_is_called_that_and_an_unblocked_four_is_said_once(page):
    game = game_with("a1x a2x a3x f6o a4x f1o a5x", humans=[CHAOS])
    lesson = defence_at(game, 5, "a5o", within=1)
    oversight = Oversight(5, Fault.LEFT_FOUR, lesson.better.ideas[0])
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


def test_the_last_of_several_slips_is_the_one_to_retry(page):
    game = game_with(SIX_SLIPS, humans=[ORDER])
    text = page(game, [Slip(role, n, n) for n, role in enumerate([*Role] * 2, start=4)])
    assert text.endswith("Type retry to play on from move 7.\n")


@pytest.mark.parametrize(
    ("slip", "winners", "words", "marks"),
    [
        (Slip(ORDER, 4, 4), range(5), "You were winning until move 5, when c2x let it go.", ["5"]),
        (Slip(ORDER, 4, 4), range(4), "You were winning at move 5, when c2x let it go.", ["5"]),
        (Slip(ORDER, 2, 6), range(3), "You were winning at move 3, and let it slip by move 7.", []),
    ],
)
def test_a_slip_is_dated_and_marked_no_more_exactly_than_is_proven(
    page, slip, winners, words, marks
):
    game = game_with(opening(SIX_SLIPS, 8), humans=[ORDER])
    game.resign()
    text = page(game, [slip], winners=dict.fromkeys(winners, ORDER))
    assert words in unwrapped(text)
    assert re.findall(r"(\d+)\. ...\?", text) == marks


@pytest.mark.parametrize(
    ("is_won", "words"),
    [
        (True, "You were winning when you resigned. c4x would have won."),
        (False, "You resigned with no sure result in sight. c4x was worth a try."),
    ],
)
def test_a_resigned_game_is_called_won_only_if_that_is_proven(page, is_won, words):
    game = game_with("c3x b2o", humans=[ORDER])
    game.resign()
    lesson = lesson_at(game, 2, "c4x", is_won=is_won)
    assert words in unwrapped(page(game, lesson=lesson))


def test_a_move_that_may_not_be_the_slip_is_not_denied_a_win(page):
    game = game_with(SIX_SLIPS, humans=[ORDER])
    text = page(game, [Slip(ORDER, 4, 6), Slip(CHAOS, 9, 9)], lesson=lesson_at(game, 4, "e2x"))
    assert "\nInstead of c2x at move 5, a sure way to win was e2x." in text


def test_order_led_throughout_only_if_every_moment_is_proven(page):
    game = game_with("a1x a2x a3x a4x a5x")
    whole, holed = (page(game, winners=dict.fromkeys(range(n), ORDER)) for n in (6, 5))
    assert "Order was winning throughout" in whole
    assert "Order began with the upper hand, and no win was found for Chaos." in holed
    assert holed.endswith("Type yes to play again.\n")


@pytest.mark.parametrize(
    ("within", "words"),
    [
        (0, "f1o completed five. A tougher defence was"),
        (2, f"f1o allowed a win in two. {LETS_IN} A tougher defence was"),
        (3, f"f1o allowed five within 3 moves. {LETS_IN} A tougher defence looks to be"),
    ],
)
def test_a_tougher_defence_is_sure_only_where_the_counts_are_exact(page, within, words):
    game = game_with("a1x a2x a3x f6o a4x f1o a5x", humans=[CHAOS])
    lesson = defence_at(game, 5, "a5o", within)
    assert words in unwrapped(page(game, lesson=lesson))


def test_a_long_list_of_oversights_is_given_whole(page):
    game = game_with(LONG_RUN, humans=[ORDER])
    five = passage(game, 20).ideas[0]
    missed = [Oversight(n, Fault.MISSED_FIVE, five) for n in range(0, 10, 2)]
    text = unwrapped(page(game, oversights=missed))
    assert "You missed a five at moves 1, 3, 5, 7 and 9. Better at 1 was c1x: it completes" in text


@pytest.mark.parametrize(("humans", "who"), [([ORDER], "You"), ([CHAOS], "You"), (Role, "Chaos")])
def test_every_kind_of_oversight_is_followed_by_its_own_better_move(page, humans, who):
    game = game_with(LONG_RUN, humans=humans)
    ideas = passage(game, 0).ideas
    found = [Oversight(n, fault, ideas[n]) for n, fault in enumerate(Fault)]
    text = unwrapped(page(game, oversights=found))
    for moment, fault, better in found:
        words = review_text.FAULTS[fault]
        assert f"{who} {words} at move {moment + 1}. Better was {better.move}: it " in text


def test_a_win_shows_its_finale_and_a_loss_its_lesson(page):
    for role, moment, title in [
        (ORDER, 4, "How the five came:"),
        (CHAOS, 5, "What to play instead:"),
    ]:
        game = game_with(LONG_RUN, humans=[role])
        lesson, slips = lesson_at(game, moment, "a1o"), [Slip(CHAOS, 5, 5)]
        assert f"\n{title}\n" in page(game, slips, lesson=lesson, finale=passage(game, 18))


@pytest.mark.parametrize(
    ("moment", "words"),
    [
        (18, "The five came from move 19: c3x makes four Xs on row c with two ways to finish"),
        (16, "The run of threats began at move 17, with b2o. Type"),
        (14, None),
    ],
)
def test_the_five_is_traced_back_unless_the_punishment_has_told_of_it(page, moment, words):
    game = game_with(LONG_RUN, humans=[CHAOS])
    slips, punishment = [Slip(CHAOS, 13, 13)], passage(game, 14)
    text = unwrapped(page(game, slips, punishment=punishment, finale=passage(game, moment)))
    after = text.partition("forcing the block on d4. ")[2]
    assert after.startswith(words or "Type retry")


def test_a_run_that_starts_with_a_named_idea_names_it(page):
    game = game_with("c2x f1o c3x f6o b4x a1o d4x a6o c4x c5o e4x f4o a4x", humans=[ORDER])
    text = unwrapped(page(game, finale=passage(game, 8)))
    assert "began at move 9, with c4x, a fork on row c and column 4." in text


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (Slip(ORDER, 8, 8), "at move 9, where e5x would have kept its win. You were"),
        (Slip(ORDER, 8, 10), "between moves 9 and 11: at move 9, e5x would have kept its win. You"),
    ],
)
def test_a_loss_starts_with_the_chance_that_the_computer_gave(page, slip, words):
    game = game_with(SIX_SLIPS, humans=[CHAOS])
    miss = MissedWin(8, lesson_at(game, 8, "e5x").better)
    text = page(game, [slip, Slip(CHAOS, 11, 11)], computers_miss=miss)
    assert f"The computer went wrong {words}" in unwrapped(text)


def test_a_clean_win_ends_on_the_next_challenge_and_knows_a_second_try(page):
    game, winners = game_with("a1x a2x a3x a4x a5x", humans=[ORDER]), dict.fromkeys(range(6), ORDER)
    text = page(game, winners=winners)
    assert "from start to finish" in text
    assert text.endswith(f"\n{CHALLENGE}\n")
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


@pytest.mark.parametrize(
    ("played", "number", "lesson"),
    [
        (
            WALKED_IN,
            10,
            "d4x allowed five within 4 moves. It gives Order two Xs on the diagonal a1-f6. A"
            " tougher defence looks to be b3o.",
        ),
        (
            "c3o c4x b2o e5x b3o d3x b4o b5x e2x a6o f1x",
            6,
            "d3x allowed five within 4 moves. It gives Order two Xs on the diagonal a6-f1.",
        ),
        # Chaos resigns where every move loses within a count.
        (opening(WALKED_IN, 11), 10, "d4x allowed five within 4 moves."),
    ],
)
def test_retry_goes_back_to_before_the_counted_win_was_allowed(play, played, number, lesson):
    output = unwrapped(play(start(played, "chaos"), "resign", "review", "retry", "hint"))
    review, hint = output.split(f"Back to move {number}, ")
    assert f"At move {number}, {lesson}" in review
    assert "Hint: " in hint
    assert "Even so" not in hint


def test_a_second_unblocked_four_is_told_although_the_lesson_is_about_the_first(play):
    output = play(start("c2o c3o a1x a2x a3x f6x a4x f1x c4o e1x a5x", "chaos"), "review")
    assert "At move 8, f1x allowed five within 1 move." in output
    told = "You left a four unblocked at move 10. Better was a5o: it blocks four Xs on row a."
    assert "\nYou left a four unblocked" in output
    assert f"{told} Type retry" in unwrapped(output)


def test_each_kind_of_oversight_that_repeats_is_bettered_at_its_own_first_move(play):
    played = "f4x e5x b5x e3x e2x b4o d4o b1o e4x e6o c4o c5o f6x c3o a2x d1o e1x"
    text = unwrapped(play(start(played, "chaos"), "review"))
    assert "You allowed a win in two at moves 6 and 8. Better at 6 was e4o: " in text
    assert "You left a four unblocked at moves 12 and 16. Better at 12 was e1o: " in text


def test_an_unblocked_four_on_a_lost_board_is_no_place_for_a_retry(page):
    game = game_with("a1x a2x a3x f6o a4x f1o a5x", humans=[CHAOS])
    oversight = Oversight(5, Fault.LEFT_FOUR, lesson_at(game, 5, "a5o").better.ideas[0])
    assert "retry" not in page(game, oversights=[oversight])


def test_retry_without_a_better_move_names_a_next_step(play):
    output = play("--role order --level easy --moves a1x,a2x,a3x,a4x,a5x", "retry")
    assert re.search(r"No turning point was found for you\.\n.*level medium\.\nPlay again", output)


@pytest.mark.parametrize(("role", "story"), [("order", "You were winning"), ("chaos", "Order was")])
def test_review_of_a_game_with_no_moves(play, role, story):
    assert f"\n{story}" in play(f"--size 6 --role {role} --first {role}", "resign", "review")


def test_retry_says_which_move_it_takes_back(play):
    assert "Back to move 10, where you played c6o." in play(start(SIX_SLIPS, "chaos"), "retry")


def test_no_move_of_finish_is_the_players_and_the_computers_better_move_is_named(play):
    output = play(start(opening(SIX_SLIPS, 5), "chaos"), "finish", "review")
    story = unwrapped(output.partition("(finish from 6)")[2])
    assert "What the computer missed: 5. Order e2x" in story
    assert "went wrong at move 5, where e2x would have kept its win. Next," in story
    assert "you" not in story


def test_a_long_run_of_threats_is_shown_as_far_as_it_fits(play, monkeypatch):
    for lines, number in [(24, 13), (40, 5), (10, 17)]:
        monkeypatch.setenv("LINES", str(lines))
        page = play(start(LONG_RUN, "order"), "review").partition("21. c1x\n")[2]
        assert re.search(rf"How the five came:\n ?{number}\. you ", page)
        assert "The run of threats began at move 5, with e2o." in unwrapped(page)
        assert len(page.partition("Play again")[0].splitlines()) < max(lines, 24)


def test_a_long_list_of_moves_does_not_push_the_story_off_the_screen(play):
    filling = [
        f"{'abcdefghi'[r]}{c + 1}{'xo'[(c // 2 + r) % 2]}" for r in range(2, 9) for c in range(9)
    ]
    played = " ".join(["a1x a2x a3x a4x", *filling, "b9o"])
    output = play(start(played, "order", size=9), "resign", "review")
    story = output.partition("68. b9o?\n")[2].partition("Play again")[0]
    assert "a5x would have won" in story
    assert len(story.splitlines()) < 24


def test_the_question_mark_is_explained_only_if_there_is_one(page):
    game = game_with(SIX_SLIPS)
    assert "; ? threw away a win:\n" in page(game, [Slip(CHAOS, 9, 9)])
    assert "?" not in page(game, [Slip(CHAOS, 7, 9)])


def test_between_two_people_a_review_names_the_sides_and_says_you_to_neither(page):
    game = game_with(SIX_SLIPS)
    text = page(game, [Slip(CHAOS, 9, 9)], lesson=lesson_at(game, 9, "e2o"))
    assert "Chaos was winning at move 10" in text
    assert "\n10. Chaos  e2o" in text
    assert "you" not in text.lower()


@pytest.mark.parametrize(
    ("role", "first_try", "second_try"),
    [
        (ORDER, "Well played! You won.", "Well played! You won on a second try."),
        (CHAOS, "\nOrder began with", "\nOn this second try, Order began with"),
    ],
)
def test_a_second_try_is_called_that(page, role, first_try, second_try):
    game = game_with(LONG_RUN, humans=[role])
    assert first_try in page(game)
    for again in game.rewind(18):
        game.play(again)
    assert second_try in page(game)


def test_a_single_oversight_gets_its_move_unless_the_lesson_has_given_that(page):
    game = game_with(LONG_RUN, humans=[ORDER])
    missed = [Oversight(4, Fault.MISSED_FIVE, passage(game, 20).ideas[0])]
    alone = unwrapped(page(game, oversights=missed))
    assert "You missed a five at move 5. Better was c1x: it completes" in alone
    lesson = lesson_at(game, 4, "a1o")
    text = page(game, oversights=missed, lesson=lesson)
    assert "Instead of e2o at move 5, which missed a five, a sure way to win was a1o." in text
    assert text.count("missed a five") == 1


def test_a_win_tells_of_the_reply_to_the_computers_slip_only_if_it_has_no_finale(page):
    game = game_with(LONG_RUN, humans=[ORDER])
    story = {"slips": [Slip(CHAOS, 13, 13)], "punishment": passage(game, 14)}
    alone = unwrapped(page(game, **story))
    assert "Where the win was sure: 15. you d1o" in alone
    assert "At move 15 you replied d1o" in alone
    assert "replied" not in page(game, **story, finale=passage(game, 16))


@pytest.mark.parametrize(("role", "words"), [(CHAOS, "c3x."), (ORDER, "c3x, an open four")])
def test_a_lesson_describes_its_threat_unless_the_punishment_has_done_so(page, role, words):
    game = game_with(LONG_RUN, humans=[role])
    punishment, lesson = passage(game, 18), lesson_at(game, 17, "c3o")
    better = lesson.better._replace(threat=Threat(punishment.ideas[0], within=2))
    text = page(game, lesson=lesson._replace(better=better), punishment=punishment)
    assert f"That stops {words}" in unwrapped(text)


def test_with_nothing_to_retry_a_winner_gets_a_challenge_and_a_loser_the_other_side(page):
    won, lost = (page(game_with(LONG_RUN, humans=[role])) for role in Role)
    assert won.endswith(f"{CHALLENGE}\n")
    assert lost.endswith("Type swap to try the other side.\n")
