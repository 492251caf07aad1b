"""The news of a game in words, and the phrases that hints and reviews share."""

from collections.abc import Sequence
from textwrap import fill

from order_chaos.ai.levels import Level
from order_chaos.board import ROW_LETTERS, SIZES, WIN_LENGTH, Move, Symbol, Window
from order_chaos.console.score import Score
from order_chaos.game import Ending, Game, Outcome
from order_chaos.player import Player, Role

SCREEN_WIDTH, SCREEN_HEIGHT = 80, 24
NUMBERS = ("no", "one", "two", "three", "four", "five")
LEVELS = list(Level)
GOALS = {Role.ORDER: "make five alike in a line", Role.CHAOS: "stop any line of five"}
LARGER_GRIDS = f"{SIZES[0]} is the classic size. Larger grids favour Order."
NO_FIVE_LEFT = "No line of five is possible any more. Type finish to fill the board."
CANNOT_BE_WON = f"Chaos cannot beat {Level.HARD}. Type level {Level.MEDIUM}, or swap to be Order."
AFTER_A_LOSS = "Type review to see why, undo to take it back, or swap to trade sides."


def opening(game: Game, level: Level) -> str:
    """For a resumed game, "first" means from where it now stands."""
    human, mover = game.lone_human, game.to_move
    resumed = f"Resumed after {count(len(game.moves), 'move')}"
    if human is None:
        turn = (
            f"{resumed}: it is {mover.role}'s turn" if game.moves else f"{mover.role} moves first"
        )
        return f"Two players, one for each side. {resumed if game.outcome else turn}."
    turn = "You move first" if mover.is_human else "The computer moves first"
    if game.moves:
        whose = "your" if mover.is_human else "the computer's"
        turn = f"{resumed}: it is {whose} turn.\n{turn} from here"
    text = f"You are {human.role}: {GOALS[human.role]}.\n{resumed if game.outcome else turn}."
    is_hopeless = human.role is Role.CHAOS and level is Level.HARD and not game.moves
    return f"{text} Level: {rung(level)}." + (f"\n{CANNOT_BE_WON}" if is_hopeless else "")


def rung(level: Level) -> str:
    return f"{level} ({LEVELS.index(level) + 1} of {len(LEVELS)})"


def next_level(level: Level, step: int) -> str | None:
    """Names the level that is one up or one down, if there is one."""
    index = LEVELS.index(level) + step
    if index not in range(len(LEVELS)):
        return None
    other, kind = LEVELS[index], "harder" if step > 0 else "gentler"
    return f"For a {kind} game, try {rung(other)}: type level {other}."


def move_prompt(game: Game) -> str:
    role = game.to_move.role
    return f"Your move ({role}): " if game.lone_human else f"{role} to move: "


def taken_back(moves: Sequence[Move]) -> str:
    return f"Took back {listed([str(move) for move in moves])}."


def move_list_title(game: Game, *, has_marks: bool) -> str:
    odd, even = (name(game, player) for player in game.players)
    key = "; ? threw away a win" if has_marks else ""
    return f"The moves, odd ones by {odd} and even ones by {even}{key}:"


def game_over(game: Game, outcome: Outcome) -> str:
    if outcome.ending is Ending.FIVE:
        reason = f"with {alike(*game.board.fives()[0], WIN_LENGTH)}"
    elif outcome.ending is Ending.FULL_BOARD:
        reason = "because the board is full with no five"
    else:
        reason = f"because {name(game, game.to_move)} resigned"
    return f"Game over: {outcome.winner} wins, {reason}."


def score_line(game: Game, score: Score) -> str:
    if game.lone_human:
        return f"Score: you {score.human_wins()}, computer {score.computer_wins()}."
    return f"Score: {', '.join(f'{role} {score.wins_as(role)}' for role in Role)}."


def name(game: Game, player: Player) -> str:
    if game.lone_human is None:
        return str(player.role)
    return "you" if player.is_human else "the computer"


def paragraph(text: str) -> str:
    return fill(text, SCREEN_WIDTH - 1, break_on_hyphens=False)


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """Such as "a, b and c"."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if items[1:] else items[0]


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def alike(window: Window, symbol: Symbol, length: int) -> str:
    """Such as "four Xs on row c"."""
    return f"{NUMBERS[length]} {symbol.value}{'s' if length > 1 else ''} on {place(window)}"


def place(window: Window) -> str:
    first, last = window[0], window[-1]
    if first.row == last.row:
        return f"row {ROW_LETTERS[first.row]}"
    if first.column == last.column:
        return f"column {first.column + 1}"
    return f"the diagonal {first}-{last}"
