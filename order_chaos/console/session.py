"""One run of the program: the game in hand, the level and the score."""

from enum import Enum, auto
from random import Random

from order_chaos.ai.analyst import Analyst
from order_chaos.board import SIZES, Board
from order_chaos.coach.review import Review, review
from order_chaos.console import wording
from order_chaos.console.drawing import draw_board, highlight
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
        self.analyst = Analyst()
        self._options = options
        self._rng = Random(options.seed)
        self._game_seed = 0
        self._score = Score()
        self._review: Review | None = None
        self._drawn: Board | None = None
        self._has_offered_finish = False

    def next_game(self) -> None:
        """Start a game if the flags give its size, and otherwise ask for that."""
        self.prompt = Prompt.SIZE
        if self._options.size:
            self.choose_size(self._options.size)
        else:
            self.say(wording.LARGER_GRIDS)

    def choose_size(self, size: int) -> None:
        game = self._options.new_game(size, self._rng)
        self._options = self._options.for_next_game()
        self.start(game)

    def start(self, game: Game) -> None:
        self.game, self.size, self.analyst = game, game.board.size, Analyst()
        self._game_seed = self._rng.getrandbits(64)
        self._enter_game()
        self.say(wording.opening(game, self.level))

    def reopen(self) -> None:
        """Go on with a finished game that has been wound back."""
        self._score.take_back()
        self._enter_game()

    def play_on(self) -> None:
        """Let the computer move, and show what has changed since the last prompt."""
        game = self.game
        if not game.outcome and not game.to_move.is_human:
            # The same board gets the same reply all game, so undo cannot fish for a blunder.
            rng = Random(f"{self._game_seed} {game.board.cells}")
            with self.terminal.busy("Thinking..."):
                move = self.analyst.choose_move(game.board, game.to_move.role, self.level, rng)
            game.play(move)
            self.say(f"Computer plays {move}.")
        if game.board != self._drawn:
            self.say(self.picture())
            self._drawn = game.board
        if game.outcome:
            self._end_game(game.outcome)
            return
        is_decided = not game.board.is_five_possible()
        if is_decided and not self._has_offered_finish:
            self.say(wording.NO_FIVE_LEFT)
        self._has_offered_finish = is_decided

    def picture(self, moment: int | None = None) -> str:
        """The board, or the board as it was after this many moves."""
        board = self.game.board if moment is None else self.game.board_after(moment)
        moves = self.game.moves[:moment]
        last_move = moves[-1] if moves else None
        return f"\n{draw_board(board, last_move, colour=self.terminal.has_colour)}\n"

    def review(self) -> Review:
        """The review of the finished game, which is worked out once."""
        if self._review is None:
            with self.terminal.busy("Reviewing..."):
                self._review = review(self.game, self.analyst, self._show_progress)
        return self._review

    def _show_progress(self, done: float) -> None:
        self.terminal.status(f"Reviewing... {done:.0%}")

    def _enter_game(self) -> None:
        self.prompt = Prompt.MOVE
        self._review, self._drawn, self._has_offered_finish = None, None, False

    def _end_game(self, outcome: Outcome) -> None:
        game, winner = self.game, self.game.player_of(outcome.winner)
        self.prompt = Prompt.AGAIN
        self._score.add(winner, self.level)
        result, advice = wording.game_over(game, outcome), []
        if game.lone_human:
            verdict = "You win!" if winner.is_human else "You lose."
            result += f" {highlight(verdict, colour=self.terminal.has_colour)}"
            if winner.is_human:
                advice.append(wording.next_level(self.level, +1))
            else:
                advice.append(wording.AFTER_A_LOSS)
            if self._score.has_lost_twice_running(self.level):
                advice.append(wording.next_level(self.level, -1))
        self.say("\n".join([result, wording.score_line(game, self._score), *filter(None, advice)]))
