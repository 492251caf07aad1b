"""The dialogue: asks, plays and reports, game after game."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import TypeVar

from order_chaos.ai.levels import Level, choose_move
from order_chaos.board import SIZES, Board, IllegalMoveError, Move
from order_chaos.coach.hint import give_hint
from order_chaos.coach.review import review
from order_chaos.console import coaching, parsing, wording
from order_chaos.console.drawing import draw_board, draw_moves
from order_chaos.console.options import Options, resume_line
from order_chaos.console.parsing import InputError
from order_chaos.console.terminal import Terminal
from order_chaos.game import Game, Outcome

Answer = TypeVar("Answer")


class Repl:
    def __init__(self, options: Options, terminal: Terminal) -> None:
        self._options = options
        self._terminal = terminal
        self._rng = Random(options.seed)
        self._level = options.level
        self._game: Game | None = None
        self._wins: Counter[str] = Counter()
        self._has_named_easier_levels = False

    def run(self) -> None:
        """Play until the player leaves. Ctrl-C gets the same goodbye, and is then passed on."""
        try:
            with suppress(EOFError):
                self._play_games()
        finally:
            if self._game and not self._game.outcome:
                self._terminal.say("To resume this game, run:")
                self._terminal.say(resume_line(self._game, self._level))
            self._terminal.say("Goodbye.")

    def _play_games(self) -> None:
        self._terminal.say(wording.INSTRUCTIONS)
        size = SIZES[0]
        while True:
            size = self._options.size or self._ask_size(size)
            game = self._game = self._options.new_game(size, self._rng)
            self._report(game, self._play(game))
            if not self._ask_again(game):
                return
            self._options = self._options.for_next_game()

    def _play(self, game: Game) -> Outcome:
        self._terminal.say(wording.opening(game, self._level))
        drawn, has_offered_finish = None, False
        while game.outcome is None:
            if not game.to_move.is_human:
                self._computer_turn(game)
                continue
            if game.board != drawn:
                self._draw(game.board, game.moves)
                drawn = game.board
            is_decided = not game.board.is_five_possible()
            if is_decided and not has_offered_finish:
                self._terminal.say(wording.NO_FIVE_LEFT)
            has_offered_finish = is_decided
            self._ask(wording.move_prompt(game), lambda text: self._human_turn(game, text))
        if game.board != drawn:
            self._draw(game.board, game.moves)
        return game.outcome

    def _computer_turn(self, game: Game) -> None:
        with self._terminal.busy("Thinking..."):
            move = choose_move(game.board, game.to_move.role, self._level, self._rng)
        game.play(move)
        self._terminal.say(f"Computer plays {move}.")

    def _human_turn(self, game: Game, text: str) -> None:
        match text:
            case "":
                pass
            case "resign":
                game.resign()
            case "board":
                self._draw(game.board, game.moves)
            case "undo":
                self._terminal.say(wording.taken_back(game.undo()))
            case "hint":
                with self._terminal.busy("Thinking..."):
                    hint = give_hint(game.board, game.to_move.role)
                self._terminal.say(coaching.describe_hint(hint, game.to_move.role))
            case "finish":
                try:
                    game.finish()
                except IllegalMoveError as error:
                    raise InputError(f"You cannot finish yet: {error}.") from error
            case "review":
                raise InputError("The review comes after the game. For help now, type hint.")
            case _:
                game.play(parsing.parse_move(text, game.board))

    def _report(self, game: Game, outcome: Outcome) -> None:
        winner = next(player for player in game.players if player.role is outcome.winner)
        self._wins[wording.name(game, winner)] += 1
        self._terminal.say(wording.game_over(game, outcome, self._wins))
        if not winner.is_human and self._level is Level.HARD and not self._has_named_easier_levels:
            self._terminal.say(wording.EASIER_LEVELS)
            self._has_named_easier_levels = True

    def _review(self, game: Game) -> None:
        self._terminal.say(f"{wording.move_list_title(game)}\n{draw_moves(game.moves)}")
        with self._terminal.busy("Reviewing..."):
            finding = review(game, lambda done: self._terminal.status(f"Reviewing... {done:.0%}"))
        self._terminal.say(coaching.headline(game, finding))
        if finding:
            self._draw(game.board_after(finding.move_count), game.moves[: finding.move_count])
            self._terminal.say(coaching.moral(game, finding))

    def _draw(self, board: Board, moves: list[Move]) -> None:
        picture = draw_board(board, moves[-1] if moves else None, colour=self._terminal.has_colour)
        self._terminal.say(f"\n{picture}\n")

    def _ask_size(self, default: int) -> int:
        return self._ask(
            f"Grid size, {SIZES[0]} to {SIZES[-1]} [{default}]: ",
            lambda text: parsing.parse_size(text) if text else default,
            advice=parsing.SIZE_ADVICE,
        )

    def _ask_again(self, game: Game) -> bool:
        prompt = "Play again? (yes, no or review): "
        while (answer := self._ask(prompt, parsing.parse_again)) == "review":
            self._review(game)
        return answer == "yes"

    def _ask(self, prompt: str, accept: Callable[[str], Answer], advice: str = "") -> Answer:
        """Ask until `accept` takes the answer. `help`, `level` and `quit` work at every prompt."""
        while True:
            text = ""
            try:
                text = parsing.tidy(self._terminal.ask(prompt), advice)
                match parsing.words_of(text):
                    case ["quit"]:
                        raise EOFError
                    case ["help", *_]:
                        self._terminal.say(wording.HELP)
                    case ["level"]:
                        self._terminal.say(f"Level: {self._level}. {parsing.LEVEL_ADVICE}")
                    case ["level", *name]:
                        self._level = parsing.parse_level(" ".join(name))
                        self._terminal.say(f"Level: {self._level}.")
                    case _:
                        return accept(text)
            except InputError as error:
                self._terminal.say(parsing.suggestion(text) or str(error))
