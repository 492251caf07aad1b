"""The news of a game in words, and the phrases that hints and reviews share."""

from collections.abc import Sequence

from order_chaos.ai.levels import Level
from order_chaos.board import ROW_LETTERS, SIZES, WIN_LENGTH, Symbol, Window
from order_chaos.console.score import Score
from order_chaos.game import Ending, Game, Outcome
from order_chaos.player import Player, Role

NUMBERS = ("no", "one", "two", "three", "four", "five")
LEVELS = list(Level)
GOALS = {Role.ORDER: "make five alike in a line", Role.CHAOS: "stop any line of five"}
LARGER_GRIDS = f"{SIZES[0]} is the classic size. Larger grids favour Order."
CANNOT_BE_WON = f"Chaos cannot beat {Level.HARD}. Type level {Level.MEDIUM}, or swap to be Order."


def opening(game: Game, level: Level) -> str:
    """For a resumed game, "first" means from where it now stands."""
    human, mover = game.lone_human, game.to_move
    resumed = f"Resumed after {count(len(game.moves), 'move')}"
    if human is None:
        turn = f"{resumed}: it is {mover.role}'s turn"
        turn = turn if game.moves else f"{mover.role} moves first"
        return f"Two players, one for each side. {resumed if game.outcome else turn}."
    turn = "You move first" if mover.is_human else "The computer moves first"
    if game.moves:
        whose = "your" if mover.is_human else "the computer's"
        turn = resumed if game.outcome else f"{resumed}: it is {whose} turn.\n{turn} from here"
    return f"You are {human.role}: {GOALS[human.role]}.\n{turn}. Level: {rung(level)}."


def rung(level: Level) -> str:
    return f"{level} ({LEVELS.index(level) + 1} of {len(LEVELS)})"


def move_prompt(game: Game) -> str:
    role = game.to_move.role
    return f"Your move ({role}): " if game.lone_human else f"{role} to move: "


def finish_offer(game: Game) -> str:
    if game.board.is_five_possible():
        return "Chaos can now stop every five. Type finish to have the rest played out."
    return "No line of five is possible any more. Type finish to fill the board."


def headline(game: Game, winner: Player, *, was_hard: bool) -> str:
    if not game.lone_human:
        return f"Well played, {winner.role}!"
    if winner.is_human:
        return f"You beat {Level.HARD}, the computer at full strength!" if was_hard else "You win!"
    return "You lose."


def game_over(game: Game, outcome: Outcome) -> str:
    if outcome.ending is Ending.FIVE:
        reason = f"with {alike(*game.board.fives()[0], WIN_LENGTH)}"
    elif outcome.ending is Ending.FULL_BOARD:
        reason = "because the board is full with no five"
    else:
        reason = f"because {name(game, game.to_move)} resigned"
    return f"Game over: {outcome.winner} wins, {reason}."


def tally(game: Game, score: Score) -> str:
    if game.lone_human:
        return f"you {score.human_wins()}, computer {score.computer_wins()}"
    return ", ".join(f"{role} {score.wins_as(role)}" for role in Role)


def next_step(game: Game, winner: Player, level: Level, score: Score) -> str:
    if game.lone_human and winner.is_human and level is not Level.HARD:
        return step_up(level)
    if score.has_lost_twice_running(level) and level is not Level.EASY:
        return _other_level("gentler", LEVELS[LEVELS.index(level) - 1])
    return "Type review to see how the game was decided."


def step_up(level: Level) -> str:
    if level is Level.HARD:
        return f"For a new challenge, type level {Level.TRICKY}, and swap to play the other side."
    return _other_level("harder", LEVELS[LEVELS.index(level) + 1])


def _other_level(kind: str, level: Level) -> str:
    return f"For a {kind} game, try {rung(level)}: type level {level}."


def describe_board(game: Game) -> str:
    """The position as lists of squares, for a screen reader."""
    lines = [f"The grid is {game.board.size} by {game.board.size}."]
    for symbol in Symbol:
        held = sorted(move.square for move in game.moves if move.symbol is symbol)
        lines.append(f"{symbol.value}: {', '.join(map(str, held)) or 'none'}.")
    return "\n".join([*lines, *(f"Last move: {move}." for move in game.moves[-1:])])


def name(game: Game, player: Player) -> str:
    if game.lone_human is None:
        return str(player.role)
    return "you" if player.is_human else "the computer"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """Such as "a, b and c"."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if items[1:] else items[0]


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def alike(window: Window, symbol: Symbol, filled: int) -> str:
    """Such as "four Xs on row c"."""
    return f"{NUMBERS[filled]} {symbol.value}{'s' if filled > 1 else ''} on {place(window)}"


def place(window: Window) -> str:
    first, last = window[0], window[-1]
    if first.row == last.row:
        return f"row {ROW_LETTERS[first.row]}"
    if first.column == last.column:
        return f"column {first.column + 1}"
    return f"the diagonal {first}-{last}"
