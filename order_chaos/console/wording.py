"""The news of a game in words, and the phrases that hints and reviews share."""

from collections.abc import Collection, Sequence

from order_chaos.ai.levels import Level
from order_chaos.board import ROW_LETTERS, SIZES, Symbol, Window
from order_chaos.console.score import Score
from order_chaos.game import Ending, Game, Outcome
from order_chaos.lines import Line, fed_by
from order_chaos.player import Player, Role

NUMBERS = ("no", "one", "two", "three", "four", "five")
LEVELS = list(Level)
GOALS = {Role.ORDER: "make five alike in a line", Role.CHAOS: "stop any line of five"}
LARGER_GRIDS = f"{SIZES[0]} is the classic size. Larger grids favour Order."
TRY_REVIEW = "Type review to see how the game was decided."
CANNOT_BE_WON = f"Chaos cannot beat {Level.HARD}. Type level {Level.MEDIUM}, or swap to be Order."
CHAOS_CAN_WIN = "With best play, Chaos can now stop every five. Type finish to play it out."
NO_FIVE = "No line of five is possible any more. Type finish to fill the board."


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


def lots(drawn: Sequence[str]) -> str:
    return f"{listed(drawn).capitalize()} {'were' if drawn[1:] else 'was'} drawn by lot."


def rung(level: Level) -> str:
    return f"{level} ({LEVELS.index(level) + 1} of {len(LEVELS)})"


def move_prompt(game: Game) -> str:
    role = game.to_move.role
    return f"Your move ({role}): " if game.lone_human else f"{role} to move: "


def headline(game: Game, winner: Player, *, beat_hard: bool) -> str:
    if not game.lone_human:
        return f"Well played, {winner.role}!"
    if winner.is_human:
        return f"You beat {Level.HARD}, the computer at full strength!" if beat_hard else "You win!"
    return "You lose."


def game_over(game: Game, outcome: Outcome) -> str:
    if outcome.ending is Ending.FIVE:
        five = fed_by(game.moves[-1], game.board_after(len(game.moves) - 1))[0]
        reason = f"with {alike(five)} on {place(five.track)}"
    elif outcome.ending is Ending.FULL_BOARD:
        reason = "because the board is full with no five"
    else:
        reason = f"because {name(game, game.to_move)} resigned"
    return f"Game over: {outcome.winner} wins, {reason}."


def tally(game: Game, score: Score) -> str:
    if game.lone_human:
        return f"you {score.human_wins()}, computer {score.computer_wins()}"
    return ", ".join(f"{role} {score.wins_as(role)}" for role in Role)


def after_a_loss(level: Level, score: Score) -> str:
    if score.has_lost_twice_running(level) and level is not Level.EASY:
        return _other_level("gentler", LEVELS[LEVELS.index(level) - 1])
    return TRY_REVIEW


def after_a_win(level: Level, aids: Collection[str], *, beat_hard: bool) -> str:
    """The next challenge. The `aids` are the commands that helped."""
    if aids:
        return f"Next, try to win without using {listed(sorted(aids), 'or')}."
    if level is not Level.HARD:
        return _other_level("harder", LEVELS[LEVELS.index(level) + 1])
    if not beat_hard:
        return f"Next, try to beat {level} as Order, in a whole game from the empty board."
    return f"Next, try Chaos. No Chaos can beat {level}, so type level {Level.TRICKY}, then swap."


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


def alike(line: Line) -> str:
    """Such as "four Xs"."""
    return f"{NUMBERS[line.filled]} {line.symbol.value}{'s' if line.filled > 1 else ''}"


def place(track: Window, *, is_short: bool = False) -> str:
    """A line is always named by its whole track, so that it has one name."""
    first, last = track[0], track[-1]
    if first.row == last.row:
        return f"row {ROW_LETTERS[first.row]}"
    if first.column == last.column:
        return f"column {first.column + 1}"
    return f"{first}-{last}" if is_short else f"the diagonal {first}-{last}"
