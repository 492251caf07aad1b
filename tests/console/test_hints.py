"""Hints as the player reads them: first from hand-built values, and then from real games."""

import re

import pytest
from helpers import CHAIN, LONG_RUN, board_with, game_with, move, moves, opening, start

from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.coach.explanation import Explanation, Threat, explain
from order_chaos.coach.ideas import ideas_of
from order_chaos.console import hint_text, idea_text, screens
from order_chaos.lines import fullest, lines_of
from order_chaos.player import Role

ORDER, CHAOS = Role
TWO_XS = board_with(x="c2 c3")
THREE_XS = board_with(x="c2 c3 c4")
OPEN_FOUR = Threat(ideas_of(THREE_XS, ORDER, moves("c5x"))[0], within=2)
CLAIMS = re.compile(r"\b(wins|loses|forces|lost)\b")


def explained(board, role, variation, winner=None, within=None, threat=None, **more):
    advice = Advice(moves(variation), winner, within, **more)
    return Explanation(advice, ideas_of(board, role, advice.variation), threat)


@pytest.mark.parametrize(
    ("board", "role", "text", "verb"),
    [(TWO_XS, ORDER, "c4x", "threatens"), (THREE_XS, CHAOS, "c5o", "stops")],
)
def test_only_what_is_proven_is_claimed(board, role, text, verb):
    for winner, verdict in [(None, "is unclear"), (role, "wins"), (role.opponent, "loses")]:
        explanation = explained(board, role, text, winner, threat=OPEN_FOUR)
        hint, trial = hint_text.hint(explanation, board), hint_text.trial(explanation, board)
        assert hint.startswith(f"Hint: {text}.")
        assert f"That {verb} c5x, an open four there." in hint
        assert trial.startswith(f"{text} {verdict}")
        assert len(CLAIMS.findall(trial)) == len(CLAIMS.findall(hint)) == bool(winner)


@pytest.mark.parametrize(
    ("role", "winner", "more", "outlook"),
    [
        (ORDER, None, {}, "That is a best guess: no sure win is in sight."),
        (CHAOS, None, {}, ""),
        (ORDER, ORDER, {}, "That wins with best play."),
        (CHAOS, CHAOS, {}, "That wins with best play."),
        (ORDER, ORDER, {"within": 3}, "That forces five within 3 moves of yours."),
        (CHAOS, ORDER, {"within": 3}, "Even so, Order forces five within 3 moves."),
        (
            ORDER,
            CHAOS,
            {"was_lost": True},
            "Chaos wins with best play, but this is your best chance.",
        ),
        (CHAOS, ORDER, {}, "It loses to best play, but no better move was found."),
    ],
)
def test_a_hint_ends_on_what_is_proven(role, winner, more, outlook):
    text = hint_text.hint(explained(TWO_XS, role, "c4o", winner, **more), TWO_XS)
    assert text.endswith(f".\n{outlook}")


@pytest.mark.parametrize(("role", "verdict"), [(ORDER, "wins"), (CHAOS, "loses")])
def test_a_five_needs_no_more_words(role, verdict):
    board, words = board_with(x="a1 a2 a3 a4"), "It completes five Xs on row a."
    explanation = explained(board, role, "a5x", ORDER, within=int(role is ORDER))
    assert hint_text.trial(explanation, board) == f"a5x {verdict}. {words}"
    rest = "" if role is ORDER else "Every move that is left does so."
    assert hint_text.hint(explanation, board) == f"Hint: a5x. {words}\n{rest}"


def test_a_quiet_win_says_what_follows_the_block_and_an_open_four_does_not():
    quiet = hint_text.hint(explained(TWO_XS, ORDER, "c4x c5o d4x", ORDER), TWO_XS)
    assert " If Chaos plays c5o, d4x makes two Xs on column 4.\n" in quiet
    for role, variation in [(ORDER, "c5x c1o c6x"), (CHAOS, "a1o c5x c1o c6x")]:
        text = hint_text.hint(explained(THREE_XS, role, variation, ORDER, 2), THREE_XS)
        assert "If Chaos" not in text


def test_a_later_move_is_told_with_its_threes_only():
    idea = ideas_of(board_with(x="c2 c3 d4"), ORDER, moves("c4x"))[0]
    assert idea_text.clause(idea) == "makes three Xs on row c and two on column 4"
    assert idea_text.brief(idea) == "makes three Xs on row c"
    idea = ideas_of(board_with(x="c2 c3 d4 e4"), ORDER, moves("c4x"))[0]
    assert idea_text.brief(idea) == "makes three Xs on row c and three on column 4"


def test_a_slow_threat_is_counted_unless_the_move_is_a_proven_win_for_order():
    threat = Threat(ideas_of(TWO_XS, ORDER, moves("c4x"))[0], within=4)
    told = {
        (role, winner): hint_text.reasons(explained(TWO_XS, role, "c5o", winner, threat=threat))
        for role, winner in [(ORDER, None), (ORDER, ORDER), (CHAOS, ORDER)]
    }
    assert told[ORDER, None].endswith("threatens c4x, which would force five within 4 moves.")
    assert told[CHAOS, ORDER].endswith("hinders c4x, which would force five within 4 moves.")
    assert "c4x" not in told[ORDER, ORDER]


def test_a_move_off_the_threats_own_lines_is_said_to_take_a_square_that_it_needs():
    fork = ideas_of(board_with(x="c2 c3 d4 e4"), ORDER, moves("c4x c5o b4x"))[0]
    on_it, off_it = (
        hint_text.reasons(explained(TWO_XS, CHAOS, text, threat=Threat(fork, within=4)))
        for text in ("b4o", "e2o")
    )
    assert on_it.endswith("That hinders c4x, a fork on row c and column 4.")
    assert off_it.endswith("That hinders c4x, which would use e2 to force five within 4 moves.")
    as_order = hint_text.reasons(explained(TWO_XS, ORDER, "e2o", threat=Threat(fork, within=4)))
    assert as_order.endswith("That threatens c4x, a fork on row c and column 4.")


@pytest.mark.parametrize("size", [6, 9])
def test_chaos_is_told_why_it_opens_on_the_edge(answers, size):
    flags = start("", "chaos", size, first="chaos")
    hint, inside = answers(flags, "hint", "hint c3x")
    assert ". It keeps to the edge, where it gives Order little to build on." in hint
    assert "edge" not in inside


def test_a_threat_that_a_review_has_just_described_is_only_named():
    explanation = explained(THREE_XS, CHAOS, "c5o", threat=OPEN_FOUR)
    assert hint_text.reasons(explanation, known=moves("c5x")).endswith("That stops c5x.")


def test_a_three_is_not_excused_when_the_five_is_near():
    three = fullest(lines_of(THREE_XS))[0]
    near, far = (
        hint_text.reasons(explained(THREE_XS, CHAOS, "a1o", ORDER, within)._replace(threes=[three]))
        for within in (2, None)
    )
    assert near.endswith("It leaves three Xs on row c.")
    assert far.endswith("It leaves three Xs on row c, where a fourth can still be blocked.")


def test_a_hint_names_two_threes_at_most():
    board = board_with(x="a1 a2 a3 f1 f2 f3", o="c1 c2 c3")
    explanation = explain(Analyst(), board, CHAOS, Advice(moves("e6o"), None, None))
    assert len(explanation.threes) == 3
    assert len(re.findall("three [XO]s on row", hint_text.hint(explanation, board))) == 2


def test_a_diagonal_keeps_one_name_whichever_of_its_squares_make_the_line():
    ideas = ideas_of(board_with(8, x="b3 c4 d5"), ORDER, moves("e6x a2o f7x"))
    text = " ".join([*idea_text.rows(ideas, ORDER), *map(idea_text.clause, ideas)])
    assert re.findall(r"\w\d-\w\d", text) == ["a2-g8"] * 5


def test_a_losing_move_gets_its_refutation():
    text = hint_text.trial(explained(THREE_XS, CHAOS, "a1o c5x c1o c6x", ORDER, 2), THREE_XS)
    assert text == (
        "a1o loses. Order replies c5x, which makes an open four on row c.\n"
        "That forces five within 2 moves."
    )
    four = board_with(x="a1 a2 a3 a4")
    text = hint_text.trial(explained(four, CHAOS, "f1o a5x", ORDER, 1), four)
    assert text == "f1o loses. Order replies a5x, which completes five Xs on row a."


@pytest.mark.parametrize(
    ("was_lost", "words"), [(True, "is your best chance"), (False, "no better move was found")]
)
def test_a_losing_hint_is_called_the_best_chance_only_if_every_move_loses(was_lost, words):
    explanation = explained(TWO_XS, CHAOS, "c4o", ORDER, is_best=True, was_lost=was_lost)
    assert hint_text.trial(explanation, TWO_XS).startswith(f"c4o loses to best play, but {words}.")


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
    ["hint b6o", "HINT O B6", "hint b,6,o", "hintb6o", "hint: 'b6o'", "hint b6o?", "hint 6bo"]
    + ["hint, 'b6o'", "hint; 'b6o'", "hint ('b6o')", "hint - “b6o”", "hint b6o!?", "hint (b6o?)"],
)
def test_a_move_to_judge_is_read_in_any_spelling_and_is_not_played(play, text):
    output = play(AT_THE_CHAIN, text)
    assert "\nb6o wins within 3 moves. " in output
    assert output.endswith("d1o,f1o\nGoodbye.\n")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("hint a1o", "a1 is taken"), ("hint g1x", "off the grid"), ("hint b6", "Type hint b6x or")],
)
@pytest.mark.parametrize("symbol", ["o", "0"])
def test_a_bad_move_to_judge_is_refused_and_no_symbol_then_plays_it(play, text, reason, symbol):
    output = play(AT_THE_CHAIN, text, symbol)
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


CROWDED_COLUMN = (
    "d6x f6o h8x f5x c1x h1o d5o f7o f4o c6x d4x b4o b3x g5o c7o a8o a5o e7x d3o e6o e1o d2x f3x"
    " c2o h4x c4x e5x b5x a6x h7x h5o f1x g4x a4o g1x d8x c5o b8x g7o b2o b7x c3o h2o f2x f8x"
)
THREE_ON_THE_DIAGONAL = "e5x e2o c4o c2x f1o"
CHAOS_WINS = f"{THREE_ON_THE_DIAGONAL} f5o d3o b5x f4o b2o f3o f2x c5x a5o d4o"


@pytest.mark.parametrize(
    ("flags", "refuted"),
    [
        (start(THREE_ON_THE_DIAGONAL, "chaos"), "f5o"),
        (start("e5x c1o c4x f3o e4o c2x c3o e2x b5o e6x b3x", "order", first="chaos"), "a2x"),
    ],
)
def test_a_hint_passes_over_the_favourite_of_hard_if_that_is_refuted(answers, flags, refuted):
    hint, trial = answers(flags, "hint", f"hint {refuted}")
    assert trial.startswith(f"{refuted} loses to best play. ")
    assert not CLAIMS.search(hint)
    advised = hint[len("Hint: ") :][:3]
    assert answers(flags, f"hint {advised}")[0].startswith(f"{advised} is unclear")


@pytest.mark.parametrize(("size", "played"), [(6, "c3x"), (7, "d4o"), (9, "e5x")])
def test_a_proven_loss_is_owned_up_to_on_every_grid(answers, size, played):
    flags = start(played, "chaos", size)
    (hint,) = answers(flags, "hint")
    assert hint.endswith(" Order wins with best play, but this is your best chance.")
    advised = hint[len("Hint: ") :][:3]
    best, other = answers(flags, f"hint {advised}", "hint a2x")
    assert best.startswith(f"{advised} loses to best play, but is your best chance. It ")
    assert other.startswith("a2x loses to best play, as every move does.")


@pytest.mark.parametrize(
    ("played", "role", "typed", "words"),
    [
        (
            CHAOS_WINS,
            "chaos",
            "hint d2o",
            "d2o loses. It gives Order three Os on row d. Order replies d5o, which makes an open"
            " four there. That forces five within 2 moves.",
        ),
        (
            CHAOS_WINS,
            "chaos",
            "hint a1x",
            "a1x wins with best play. It rules out five Os from a1 to a5. It leaves three Os on"
            " column 4, where a fourth can still be blocked.",
        ),
        (
            THREE_ON_THE_DIAGONAL,
            "chaos",
            "hint f5o",
            "f5o loses to best play. It leaves three Os on the diagonal a6-f1. Order replies d3o,"
            " which makes four Os there, forcing the block on b5.",
        ),
        (
            opening(LONG_RUN, 6),
            "order",
            "hint f1o",
            "f1o wins with best play. It answers the X on a6, and makes four Os on the diagonal"
            " a6-f1, forcing the block on c4. Then e5o makes three Os on row e.",
        ),
        (
            opening(LONG_RUN, 14),
            "order",
            "hint d1o",
            "d1o wins within 4 moves. It makes four Os on row d, forcing the block on d4. Then b2o"
            " makes three Os on column 2.",
        ),
        (
            opening(LONG_RUN, 16),
            "order",
            "hint b2o",
            "b2o wins within 3 moves. It makes three Os on column 2. That threatens c2o, an open"
            " four there. If Chaos plays c2x, c3x makes an open four on row c.",
        ),
        (
            "",
            "order",
            "hint",
            "Hint: b5o. It starts three lines of the 4x4 from b2 to e5, where four alike are"
            " enough. That wins with best play.",
        ),
        (
            "c3x",
            "chaos",
            "hint a1o",
            "a1o loses to best play, as every move does. Order replies f6x, which answers the O on"
            " a1: any four alike between the two now make five.",
        ),
        ("a1x a2x a3x a4x", "order", "hint a5x", "a5x wins. It completes five Xs on row a."),
    ],
)
def test_a_hint_gives_the_reason_that_decides_and_gives_it_once(
    answers, played, role, typed, words
):
    (answer,) = answers(start(played, role), typed)
    assert answer.partition(" 1. you")[0] == words


@pytest.mark.parametrize(
    ("flags", "tried", "said", "unsaid"),
    [
        (start("d5x f2x e5x a1o f3x", "chaos"), "f5o", "It spoils two Xs on row f.", "column 5"),
        (start("c4o h8x c5o", "chaos", 8), "c3x", "closes one side of two Os on row c.", "spoils"),
        (
            start("c1x a6o c2x b6o c3x d6o f1x e6o", "order"),
            "c4x",
            "It makes four Xs on row c.",
            "two ways|open four",
        ),
        (
            start("e2o a2o b2x f3o c4o b5o b3x e5o c3x f5o a5x c2o", "chaos", first="chaos"),
            "d3x",
            "It makes three Xs on column 3 and leaves three Os on column 5.",
            "leaves three Xs",
        ),
        (
            start("c5x e1x b1x f5o c6x b6o d2x b5x a5x d5o", "order"),
            "d1o",
            "It spoils two Xs on column 1.",
            "waits",
        ),
        (
            start("b5o b2x d3o d5x c4o e2x d2x c2o c5o c6x c1o c3x e5x f6o", "order"),
            "a1x",
            "forcing the block on d4. Then e1x makes three Xs",
            "chain|next four",
        ),
        (start(CROWDED_COLUMN, "order", 8, "chaos"), "g8o", "three Xs on column 8.", "there"),
    ],
)
def test_a_word_is_not_used_where_it_only_nearly_holds(answers, flags, tried, said, unsaid):
    (answer,) = answers(flags, f"hint {tried}")
    assert said in answer
    assert not re.search(unsaid, answer)


def test_there_never_points_back_to_a_part_of_a_track():
    played = (
        "e5x e8x c4o e7x f9o b4o e6o e9o b3x a3x b5o c8o c6x d6x d5o e3o c7o e4o d4x i3o b2o c9o"
        " i6o a1x b9x f7o g8x d8o f5x i9o"
    )
    board = game_with(played, 9, first=CHAOS).board
    text = hint_text.reasons(explain(Analyst(), board, CHAOS, Advice(moves("d9x"))))
    assert "from c9 to h9. That stops g9o, an open four on column 9." in text


def test_a_hint_spoils_the_fullest_line_if_that_is_proven_to_win(answers):
    (hint,) = answers(start("b4o e4x b3o e2o f2o e3x b2o b5x d2o c2x f5x", "chaos"), "hint")
    assert hint == "Hint: b1o. It spoils three Xs on the diagonal b1-f5. That wins with best play."


def test_a_hint_that_passes_over_the_fullest_line_says_if_spoiling_it_loses(answers):
    flags = start("b5x c4o b2x b3o e5x e2o f6x d4o a5x", "chaos")
    hint, trial = answers(flags, "hint", "hint c5o")
    assert hint.endswith(" That wins with best play. The obvious c5o loses.")
    assert trial.startswith("c5o loses")


NO_FIVE_LEFT = (
    "d6o e6o d5x b6o a6x f6o c6x a5x a4o e3o c5o f2o d4x e2o c2x e5o e4x f3o b4o f4o f5x b1x d3o"
    " c3o b3x f1x c1o a2x"
)


@pytest.mark.parametrize(("role", "verdict"), [("chaos", "wins"), ("order", "loses")])
def test_with_no_five_possible_a_hint_says_that_any_move_will_do(answers, role, verdict):
    hint, trial = answers(start(NO_FIVE_LEFT, role, first=role), "hint", "hint a1x")
    words = "No five is possible any more, so any move will do, or type finish."
    assert re.fullmatch(rf"Hint: [a-f][1-6][xo]\. {words}", hint)
    assert trial == f"a1x {verdict}. {words}"


def test_symbols_are_spoilt_if_no_five_can_hold_them_all(play):
    trial = play("--size 7 --two-players --moves d1x,d3x,d4x", "hint d2o")
    assert "d2o  spoils three Xs on row d\n" in trial
    lines = lines_of(board_with(7, x="d1 d3 d4", o="d2"))
    assert max(line.filled for line in lines) == 2
