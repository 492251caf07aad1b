"""Whatever the coach says in seeded games is true of the board."""

import io
import re
from collections import Counter
from contextlib import redirect_stdout
from random import Random
from unittest.mock import patch

from claims import CLAUSES, Step
from helpers import (
    CHAIN,
    LONG_RUN,
    OPEN_THREE_IGNORED,
    WALKED_IN,
    game_up_to,
    game_with,
    opening,
    start,
)
from reader import ROW, SENTENCES, Reader

from order_chaos import Level, Role, choose_move
from order_chaos.__main__ import main
from order_chaos.ai.budget import Budget
from order_chaos.board import SIZES, Board
from order_chaos.coach.ideas import ideas_of
from order_chaos.console import idea_text

# Games on each grid: those whose pages are read, and those whose moves are only described.
READ_GAMES, DESCRIBED_GAMES = 2, 6
# Either symbol on the last square completes five.
TRAPPED = Board("OOOXOOXOOOOXXX.XXXOOOXXOOXOXXOOXXOOX")
# On 6x6 with Order first. Their sentences are rare, or need a search that is not hurried.
RARE_HINTS = [
    "",
    CHAIN,
    opening(LONG_RUN, 14),
    opening(WALKED_IN, 9),
    "a1x b4o a2x c3o a4x d2o",
    "a1x f1o a2x f2o a3x f3o c4x c5x c6x",
    "e3x b3o a5o e5o c4x",
]
RARE_REVIEWS = [
    "c3x a1o f6x",
    "a1x a2x a3x f6o a4x f1o a5x",
    WALKED_IN,
    OPEN_THREE_IGNORED,
    # Two oversights of one kind, each with a better move of its own.
    "a4x d2o a5x e5o e3o a3x a1x a2o e2o c6x e6o b3x e4o",
]


def printed(game, role, *lines):
    flags = start(text_of(game.moves), role.value, game.board.size, game.players[0].role.value)
    with patch("sys.stdin", io.StringIO("\n".join(lines))), redirect_stdout(io.StringIO()) as out:
        main(flags.split())
    return out.getvalue()


def text_of(moves):
    return " ".join(map(str, moves))


def up_to(game, moment):
    return game_with(text_of(game.moves[:moment]), game.board.size, game.players[0].role)


def seeded_game(size, rng):
    """In some games both sides spoil lines, so that the board fills. All have careless moves."""
    game = game_with("", size, first=rng.choice(list(Role)))
    care, spoiling = rng.choice([0.5, 0.9]), rng.choice([0, 0, 0.6, 1])
    while not game.outcome:
        role = Role.CHAOS if rng.random() < spoiling else game.to_move.role
        chosen = choose_move(game.board, role, level=Level.TRICKY, rng=rng)
        game.play(chosen if rng.random() < care else rng.choice(game.board.legal_moves()))
    return game


def read_hints(game, rng, tally):
    """The hint, a likely move of each side's, and two moves at random."""
    likely = [choose_move(game.board, role, level=Level.EASY, rng=rng) for role in Role]
    tries = [str(each) for each in [*likely, *rng.choices(game.board.legal_moves(), k=2)]]
    output = printed(game, game.to_move.role, "hint", *(f"hint {each}" for each in tries))
    pages = re.split(r"Your move \(\w+\): \n", output)[1:-1]
    for page, tried in zip(pages, [None, *tries], strict=True):
        Reader(game, tally).read(page, tried)


def read_review(game, role, tally):
    page = printed(game, role, "resign", "review").rpartition("The moves, odd")[2]
    if not game.outcome:
        game.resign()
    # Without the titles, the list of moves and the board, what is left is rows and prose.
    titles = "(?: ones|What|How|Where) .*:"
    rest = re.sub(rf"(?m)^({titles}| +\d+\. \w\d[xo].*| \w [ \[(].*| +1  2.*)\n", "", page)
    Reader(game, tally).read(rest.partition("Play again")[0])


def read_a_game(size, rng, tally):
    game = seeded_game(size, rng)
    moments = range(len(game.moves))
    for moment in {*rng.sample(moments, 3), *moments[-6::2], *moments[-3:-2]}:
        read_hints(up_to(game, moment), rng, tally)
    read_review(game, rng.choice(list(Role)), tally)
    resigned = up_to(game, rng.choice(moments[1:]))
    read_review(resigned, resigned.to_move.role, tally)


def describe(board, role, variation, rng, tally):
    """Each move in all three forms. It needs no search, and so can be done for many."""
    ideas = ideas_of(board, role, variation, is_by_centre=rng.random() < 0.5)
    for number, (idea, row) in enumerate(zip(ideas, idea_text.rows(ideas, None), strict=True)):
        step = Step(board, idea.move, tuple(variation[number + 1 :]))
        forms = {idea_text.clause(idea), idea_text.brief(idea), ROW.match(f"{row}\n")[3]}
        Reader(None, tally).check(step, *(form.replace("the diagonal ", "") for form in forms))
        board = step.after


def describe_a_game(size, rng, tally):
    game = seeded_game(size, rng)
    turns = game.turns()
    describe(*turns[0], game.moves, rng, tally)
    for board, _ in turns[:-1]:
        for role in Role:
            describe(board, role, [rng.choice(board.legal_moves())], rng, tally)


def hurried_spend(budget, position, spend=Budget.spend):
    """Searches end soon, for the words must hold however little is proven."""
    budget.positions -= 60
    spend(budget, position)


def audit(seed):
    """How often each kind of claim was checked."""
    rng, tally = Random(seed), Counter()
    with patch.object(Budget, "spend", hurried_spend):
        for size in SIZES:
            for _ in range(READ_GAMES):
                read_a_game(size, rng, tally)
            for _ in range(DESCRIBED_GAMES):
                describe_a_game(size, rng, tally)
    return tally


def test_every_claim_is_true_of_the_board_and_every_kind_of_claim_is_met():
    tally = audit(seed=0)
    for played in RARE_HINTS:
        read_hints(game_with(played), Random(0), tally)
    read_hints(game_up_to(TRAPPED, Role.CHAOS), Random(0), tally)
    for played in RARE_REVIEWS:
        read_review(game_with(played), Role.CHAOS, tally)
    assert tally["moves"] > 3_000
    assert [pattern for pattern in [*CLAUSES, *SENTENCES] if not tally[pattern]] == []
