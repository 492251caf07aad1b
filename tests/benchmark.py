"""Measures strength, speed and memory: `python tests/benchmark.py`. Progress goes to stderr."""

import argparse
import re
import subprocess
import sys
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, median
from time import perf_counter

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from helpers import LONG_LOSS, SLOW_HINTS, game_with  # noqa: E402

from order_chaos import Level, Player, Role, choose_move  # noqa: E402
from order_chaos.ai.analyst import Analyst  # noqa: E402
from order_chaos.board import SIZES  # noqa: E402
from order_chaos.coach.review import review  # noqa: E402
from order_chaos.game import Game  # noqa: E402

MEMORY_GAMES = 10
# Size, starter, the side that is reviewed, and moves. That side resigns if the game is not over.
# In most the centre is slow to refute, or every budget is spent in full. The last is a long loss.
AWKWARD_GAMES = [
    (6, Role.CHAOS, Role.ORDER, "a4o f1x f2o f3o f5o"),
    (9, Role.CHAOS, Role.ORDER, "b5o g2x g3o g4o g6o"),
    (6, Role.CHAOS, Role.CHAOS, "a4o f1x f2o f3o f5o f4o"),
    (9, Role.CHAOS, Role.CHAOS, "b5o g2x g3o g4o g6o g5o"),
    (6, Role.ORDER, Role.ORDER, "c3x b2o c4x d3o b4x c5o"),
    (9, Role.ORDER, Role.ORDER, "e1x f1o e6x e5o f4o f5x c5o g8o h3x h8x g4x d7o i2x"),
    (9, Role.ORDER, Role.CHAOS, LONG_LOSS),
]
# Long losses in which every move was the hint. A review must find each hint again to know that.
LOSSES_BY_HINTS = [
    (9, Role.CHAOS, Role.CHAOS, SLOW_HINTS),
    (
        6,
        Role.CHAOS,
        Role.CHAOS,
        "d6o e6o d5x b6o a6x f6o c6x f2o b5o b2o b4x e2o e5x c4x e4o c3x d2x c2x c5o e1x a5o d3x"
        " d1o d4o e3x b3x a3o f3x",
    ),
    (
        9,
        Role.ORDER,
        Role.CHAOS,
        "i7x i4o h2x g3o a4x g6x d8o f3x b3o e4o f8x h6o f1o h4x a3x e3x g1o e1x h3o c5o h9x c4x"
        " c7o e5x i2x f6o d6o b6x c2x",
    ),
]


def play(size, levels, seed, times):
    """One game. The sides take turns to start, and each move's seconds go into `times`."""
    rng, first = Random(seed), list(Role)[seed % 2]
    game = Game(size, Player(first, is_human=False), Player(first.opponent, is_human=False))
    while not game.outcome:
        role, start = game.to_move.role, perf_counter()
        move = choose_move(game.board, role, levels[role], rng)
        times[levels[role], role].append(perf_counter() - start)
        game.play(move)
    print(".", end="", file=sys.stderr, flush=True)
    return game


def games_of(table):
    for size, first, pupil, moves in table:
        game = game_with(moves, size, first, humans=[pupil])
        if not game.outcome:
            game.resign()
        yield game


def seconds_for(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start


def report(text):
    print(file=sys.stderr)
    print(text, flush=True)


def measure_memory():
    """Runs first, because a process's peak never falls."""
    if sys.platform == "win32":
        report("Peak memory is not measured on Windows.")
        return
    import resource

    def peak():
        per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // per_megabyte

    peaks = []
    for seed in range(MEMORY_GAMES):
        order = Level.HARD if seed % 4 < 2 else Level.EASY
        review(
            play(9, {Role.ORDER: order, Role.CHAOS: Level.HARD}, seed, defaultdict(list)), Analyst()
        )
        peaks.append(peak())
    report(f"Peak MB after each of {MEMORY_GAMES} reviewed games on 9x9: {peaks}")
    for game in games_of(AWKWARD_GAMES + LOSSES_BY_HINTS):
        review(game, Analyst())
    report(f"Peak MB after the reviews of the awkward games: {peak()}")


def measure_awkward_positions():
    boards = [game.board for game in games_of(AWKWARD_GAMES) if not game.board.has_five()]
    cases = list(product(boards, Role))
    move = max(seconds_for(choose_move, *case, Level.HARD, Random(0)) for case in cases)
    hint = max(seconds_for(Analyst().advise, *case) for case in cases)
    report(f"Awkward positions: a move took at most {move:.2f} s, and a hint {hint:.2f} s")


def measure_start():
    seconds = []
    for _ in range(11):
        start = perf_counter()
        command = [sys.executable, "-m", "order_chaos"]
        subprocess.run(command, input=b"", capture_output=True, cwd=ROOT, check=True)
        seconds.append(perf_counter() - start)
    report(f"Start to first prompt and exit: {1000 * median(seconds):.0f} ms")


def run_review(checkout, game):
    """Seconds and marked slips, for a whole process that knows only the game's moves."""
    side = f"--role {game.lone_human.role.value}" if game.lone_human else "--two-players"
    flags = f"{side} --first {game.players[0].role.value} --size {game.board.size} --seed 0"
    moves = ",".join(map(str, game.moves))
    command = [sys.executable, "-m", "order_chaos", *flags.split(), "--moves", moves]
    typed = "resign\nreview" if game.was_resigned else "review"
    start = perf_counter()
    page = subprocess.check_output(command, input=typed, text=True, cwd=checkout)
    return perf_counter() - start, len(re.findall(r"\d\. \w+\?", page))


def measure_reviews(title, games, checkouts):
    """The checkouts take turns, so that a change in the machine's speed affects them alike."""
    runs = [[run_review(checkout, game) for checkout in checkouts] for game in games]
    for checkout, results in zip(checkouts, zip(*runs, strict=True), strict=True):
        seconds, slips = zip(*results, strict=True)
        print(
            f"{title}: {len(games)} reviews in {checkout} took {mean(seconds):.2f} s,"
            f" at most {max(seconds):.2f} s, and marked {sum(slips)} slips"
        )


def measure_levels(size, games):
    """Returns two games, or fewer, for each pair of levels."""
    times, samples = defaultdict(list), []
    for order, chaos in product(Level, Level):
        levels = {Role.ORDER: order, Role.CHAOS: chaos}
        played = [play(size, levels, seed, times) for seed in range(games)]
        wins = sum(game.outcome.winner is Role.ORDER for game in played)
        report(f"{size}x{size}: {order} Order won {wins} of {games} against {chaos} Chaos")
        samples += played[:2]
    for level, role in product(Level, Role):
        spent = times[level, role]
        print(f"{size}x{size}: {level} {role} took {mean(spent):.3f} s, at most {max(spent):.3f} s")
    return samples


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each pair of levels")
    parser.add_argument("--sizes", type=int, nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument(
        "--beside", type=Path, nargs="+", default=[], help="other checkouts, to compare reviews"
    )
    flags = parser.parse_args()
    measure_memory()
    measure_awkward_positions()
    measure_start()
    checkouts = [ROOT, *flags.beside]
    measure_reviews("Awkward games", list(games_of(AWKWARD_GAMES)), checkouts)
    for game in games_of(LOSSES_BY_HINTS):
        size = game.board.size
        measure_reviews(f"Only hints, {len(game.moves)} moves on {size}x{size}", [game], checkouts)
    for size in flags.sizes:
        measure_reviews(f"{size}x{size}", measure_levels(size, flags.games), checkouts)


if __name__ == "__main__":
    main()
