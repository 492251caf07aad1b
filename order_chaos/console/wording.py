"""What the game says: the instructions, the help, and the news of a game."""

from collections.abc import Iterable, Sequence

from order_chaos.ai.levels import Level
from order_chaos.board import ROW_LETTERS, Move, Symbol, Window
from order_chaos.console.score import Score
from order_chaos.game import Ending, Game, Outcome
from order_chaos.player import Player, Role

INSTRUCTIONS = """\
ORDER AND CHAOS

Take turns to fill a square. Both sides may place X or O, on any turn.
  Order wins with five or more alike in a row, a column or a diagonal.
  Chaos wins if the board fills up without that.
Order wins with perfect play, so as Chaos you can beat only the easier levels.
Type a move as row, column and symbol, like c4o. Type help for the commands.
"""

_HELP = """\
Order wants five or more alike in a line. Chaos wants a full board without one.
Both sides may place X or O. A five wins for Order, whoever completes it.

  c4o          put O on row c, column 4; c4x puts X there
{commands}

On the board, [X] is the last move and (X) is part of the winning line."""

NO_FIVE_LEFT = "No line of five is possible any more. Type finish to fill the board."
EASIER_LEVELS = "That was the hard level. For a gentler game, type level easy or level medium."
GOALS = {Role.ORDER: "make five alike in a line", Role.CHAOS: "stop any line of five"}


def help_screen(commands: Iterable[tuple[str, str]]) -> str:
    return _HELP.format(commands="\n".join(f"  {usage:<13}{text}" for usage, text in commands))


def opening(game: Game, level: Level) -> str:
    first, human = game.players[0], game.lone_human
    if human is None:
        text = f"Two players, one for each side. {first.role} moves first."
    else:
        starter = "You move first" if first.is_human else "The computer moves first"
        text = f"You are {human.role}: {GOALS[human.role]}.\n{starter}. Level: {level}."
    return f"{text} Resumed after {count(len(game.moves), 'move')}." if game.moves else text


def move_prompt(game: Game) -> str:
    role = game.to_move.role
    return f"Your move ({role}): " if game.lone_human else f"{role} to move: "


def taken_back(moves: Sequence[Move]) -> str:
    if not moves:
        return "There is nothing to undo."
    return f"Took back {' and '.join(map(str, moves))}."


def move_list_title(game: Game) -> str:
    odd, even = (name(game, player) for player in game.players)
    return f"The moves, odd ones by {odd} and even ones by {even}:"


def game_over(game: Game, outcome: Outcome, score: Score) -> str:
    if outcome.ending is Ending.FIVE:
        window, symbol = game.board.fives()[0]
        reason = f"with {alike('five', symbol, window)}"
    elif outcome.ending is Ending.FULL_BOARD:
        reason = "because the board is full with no five in a line"
    else:
        reason = f"because {name(game, game.to_move)} resigned"
    if game.lone_human:
        wins = f"you {score.human_wins()}, computer {score.computer_wins()}"
    else:
        wins = ", ".join(f"{role} {score.wins_as(role)}" for role in Role)
    return f"Game over: {outcome.winner} wins, {reason}.\nScore: {wins}."


def name(game: Game, player: Player) -> str:
    if game.lone_human is None:
        return str(player.role)
    return "you" if player.is_human else "the computer"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """Such as "a, b and c"."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if items[1:] else items[0]


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def alike(number: str, symbol: Symbol, window: Window) -> str:
    """Such as "four Xs on row c"."""
    first, last = window[0], window[-1]
    if first.row == last.row:
        place = f"row {ROW_LETTERS[first.row]}"
    elif first.column == last.column:
        place = f"column {first.column + 1}"
    else:
        place = f"the diagonal from {first} to {last}"
    return f"{number} {symbol.value}s on {place}"
