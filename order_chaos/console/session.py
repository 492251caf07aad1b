"""One run of the program: the game in hand, the level and the score."""

from enum import Enum, auto
from random import Random

from order_chaos.ai.analyst import Analyst
from order_chaos.ai.levels import Level
from order_chaos.board import SIZES, Board
from order_chaos.coach.review import Review, review
from order_chaos.console import wording
from order_chaos.console.drawing import BOLD
from order_chaos.console.options import Options
from order_chaos.console.score import Score
from order_chaos.console.terminal import Terminal
from order_chaos.console.view import View
from order_chaos.game import Game, Outcome
from order_chaos.lines import threats
from order_chaos.player import Player, Role


class Prompt(Enum):
    SIZE = auto()
    MOVE = auto()
    AGAIN = auto()


class Session:
    game: Game
    """There is none until the first size is known."""

    def __init__(self, options: Options, terminal: Terminal) -> None:
        self.terminal = terminal
        self.view = View(terminal)
        self.say = self.view.say
        self.level = options.level
        self.size = SIZES[0]
        self.score = Score()
        self.prompt = Prompt.SIZE
        self.is_leaving = False
        self.analyst = Analyst()
        self.aids: set[str] = set()
        """The commands that have helped the player in this game."""
        self.next_step = ""
        """What was suggested when the last game ended."""
        self._options = options
        self._rng = Random(options.seed)
        self._game_seed = 0
        self._review: Review | None = None
        self._board_of_offer: Board | None = None
        self._is_all_against_hard = False

    def next_game(self) -> None:
        """Start a game if the flags give its size, and otherwise ask for that."""
        self.prompt = Prompt.SIZE
        if self._options.size:
            self.choose_size(self._options.size)
        else:
            self.say(wording.LARGER_GRIDS)

    def choose_size(self, size: int) -> None:
        game = self._options.new_game(size, self._rng)
        if drawn := self._options.left_to_lot():
            self.say(wording.lots(drawn))
        self._options = self._options.for_next_game()
        self.start(game)

    def start(self, game: Game) -> None:
        self.game, self.size, self.analyst = game, game.board.size, Analyst()
        self._game_seed = self._rng.getrandbits(64)
        self.aids, self._board_of_offer = set(), None
        self._is_all_against_hard = not game.moves
        self.prompt, self._review = Prompt.MOVE, None
        is_chaos = game.lone_human == Player(Role.CHAOS, is_human=True)
        is_hopeless = is_chaos and self.level is Level.HARD and not game.moves
        self.say(wording.opening(game, self.level))
        self.play_on(redraw=True)
        if is_hopeless:
            self.say(wording.CANNOT_BE_WON, BOLD)

    def reopen(self) -> None:
        """Go on with a finished game that has been wound back."""
        self.score.take_back()
        self.prompt, self._review = Prompt.MOVE, None
        self.play_on(redraw=True)

    def play_on(self, *, redraw: bool = False) -> None:
        """Let the computer move, and show what has changed since the last prompt."""
        game = self.game
        if not game.outcome and not game.to_move.is_human:
            # The same board gets the same reply all game, so undo cannot fish for a blunder.
            rng = Random(f"{self._game_seed} {game.board.cells}")
            with self.terminal.busy("Thinking..."):
                move = self.analyst.choose_move(game.board, game.to_move.role, self.level, rng)
            game.play(move)
            self._is_all_against_hard &= self.level is Level.HARD
            self.say(f"Computer plays {move}.")
        if game.outcome:
            self._end_game(game.outcome)
        else:
            self._offer_finish()
        self.view.show_game(game, self.level, self.score, redraw=redraw)

    def is_decided(self) -> bool:
        """Whether Chaos's win is plain to see. Order is left to try while a five is possible."""
        if self.game.to_move.role is Role.ORDER and self.game.board.is_five_possible():
            return False
        return self.analyst.is_decided(self.game.turns())

    def review(self) -> Review:
        """The review of the finished game, which is worked out once."""
        if self._review is None:
            with self.terminal.busy("Reviewing..."):
                self._review = review(self.game, self.analyst)
        return self._review

    def _offer_finish(self) -> None:
        """The offer is made once, and once more when no five is left."""
        board, earlier = self.game.board, self._board_of_offer
        if earlier and earlier.is_five_possible() == board.is_five_possible():
            return
        self._board_of_offer = None
        # While a four waits for its block, a player who relaxed at the news would lose at once.
        if self.is_decided() and not threats(board):
            self._board_of_offer = board
            self.say(wording.CHAOS_CAN_WIN if board.is_five_possible() else wording.NO_FIVE, BOLD)

    def _end_game(self, outcome: Outcome) -> None:
        game, winner = self.game, self.game.player_of(outcome.winner)
        self.prompt = Prompt.AGAIN
        self.score.add(winner, self.level)
        beat_hard = self._is_all_against_hard and self.level is Level.HARD and not self.aids
        if game.lone_human and winner.is_human:
            self.next_step = wording.after_a_win(self.level, self.aids, beat_hard=beat_hard)
        else:
            self.next_step = wording.after_a_loss(self.level, self.score)
        self.view.announce(wording.headline(game, winner, beat_hard=beat_hard))
        self.say(wording.game_over(game, outcome))
        self.say(f"Score: {wording.tally(game, self.score)}.")
        self.say(self.next_step)
