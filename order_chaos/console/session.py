"""One run of the program: the game in hand, the level and the score."""

from enum import Enum, auto
from random import Random

from order_chaos.ai.levels import Level, choose_move
from order_chaos.board import SIZES, Board
from order_chaos.console import wording
from order_chaos.console.drawing import draw_board
from order_chaos.console.options import Options
from order_chaos.console.score import Score
from order_chaos.console.terminal import Terminal
from order_chaos.game import Game, Outcome


class Prompt(Enum):
    SIZE = auto()
    MOVE = auto()
    AGAIN = auto()


class Session:
    game: Game
    """There is none until the first size is known."""

    def __init__(self, options: Options, terminal: Terminal) -> None:
        self.terminal = terminal
        self.say = terminal.say
        self.level = options.level
        self.size = SIZES[0]
        self.prompt = Prompt.SIZE
        self.is_leaving = False
        self._options = options
        self._rng = Random(options.seed)
        self._score = Score()
        self._drawn: Board | None = None
        self._has_offered_finish = False
        self._has_named_easier_levels = False

    def next_game(self) -> None:
        """Start a game if the flags give its size, and otherwise ask for that."""
        self.prompt = Prompt.SIZE
        if self._options.size:
            self.start_game(self._options.size)

    def start_game(self, size: int) -> None:
        self.game = self._options.new_game(size, self._rng)
        self._options = self._options.for_next_game()
        self.size, self.prompt = size, Prompt.MOVE
        self._drawn, self._has_offered_finish = None, False
        self.say(wording.opening(self.game, self.level))

    def play_on(self) -> None:
        """Let the computer move, and show what has changed since the last prompt."""
        game = self.game
        if not game.outcome and not game.to_move.is_human:
            with self.terminal.busy("Thinking..."):
                move = choose_move(game.board, game.to_move.role, self.level, self._rng)
            game.play(move)
            self.say(f"Computer plays {move}.")
        if game.board != self._drawn:
            self.draw()
            self._drawn = game.board
        if game.outcome:
            self._end_game(game.outcome)
            return
        is_decided = not game.board.is_five_possible()
        if is_decided and not self._has_offered_finish:
            self.say(wording.NO_FIVE_LEFT)
        self._has_offered_finish = is_decided

    def draw(self, move_count: int | None = None) -> None:
        """Draw the board, or the board as it was after this many moves."""
        board = self.game.board if move_count is None else self.game.board_after(move_count)
        moves = self.game.moves[:move_count]
        picture = draw_board(board, moves[-1] if moves else None, colour=self.terminal.has_colour)
        self.say(f"\n{picture}\n")

    def _end_game(self, outcome: Outcome) -> None:
        winner = next(player for player in self.game.players if player.role is outcome.winner)
        self.prompt = Prompt.AGAIN
        self._score.add(winner)
        self.say(wording.game_over(self.game, outcome, self._score))
        if not winner.is_human and self.level is Level.HARD and not self._has_named_easier_levels:
            self.say(wording.EASIER_LEVELS)
            self._has_named_easier_levels = True
