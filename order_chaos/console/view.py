"""Lays out what comes before each prompt: a board, what stands beside it, and then the news."""

from collections.abc import Sequence

from order_chaos.ai.levels import Level
from order_chaos.board import Board
from order_chaos.coach.motifs import Idea
from order_chaos.console import drawing
from order_chaos.console.diagram import FRAMES, PLAIN_LAYOUTS, Diagram, Layout, draw_board
from order_chaos.console.drawing import BOLD, QUIET, REVERSED, Row, Span, wrapped
from order_chaos.console.panel import panel
from order_chaos.console.score import Score
from order_chaos.console.terminal import USUAL_COLUMNS, Terminal
from order_chaos.game import Game

# The longest of the manual's fixed phrases, each of which starts a line and must stay whole.
NARROWEST_TEXT = len("The computer moves first.")
# Under a ruled board, so that a refusal or two does not push it off the screen.
SPARE_ROWS = 8
BANNER_WIDTH = 62
# A player cannot follow more on one board. The list beside it may go on.
MOST_NUMBERED = 7


class View:
    """Holds its output back until `flush`, for the board must leave room for the news."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._news: list[Row] = []
        self._diagram: Diagram | None = None
        self._panel: Sequence[Row] = ()
        self._caption: Sequence[str] = ()
        self._shown: tuple[Board, list[Row]] | None = None

    @property
    def text_width(self) -> int:
        return max(NARROWEST_TEXT, min(self._terminal.size()[0], USUAL_COLUMNS) - 1)

    def say(self, text: str, style: str = "") -> None:
        self._news += wrapped(text, self.text_width, style)

    def add(self, rows: Sequence[Row]) -> None:
        self._news += rows

    def announce(self, text: str) -> None:
        if self._terminal.is_framed:
            self.say(f"  {text}  ".center(min(self.text_width, BANNER_WIDTH), "═"), BOLD)
        else:
            self.say(text, f"{BOLD};{REVERSED}")

    def show_game(self, game: Game, level: Level, score: Score, *, redraw: bool) -> None:
        """Unless told to redraw, it shows the board only if that or its panel has changed."""
        rows = panel(game, level, score) if self._terminal.is_framed else []
        if redraw or self._shown != (game.board, rows):
            self._shown = game.board, rows
            has_last_move = game.moves and game.finished_at is None
            self.show(Diagram(game.board, game.moves[-1] if has_last_move else None))
            self._panel = rows

    def show(self, diagram: Diagram, caption: Sequence[str] = ()) -> None:
        """Without room beside the board, a caption goes under it, and a panel is dropped."""
        if not self._terminal.is_framed:
            diagram = diagram._replace(variation=())
        self._diagram, self._panel, self._caption = diagram, [], caption

    def illustrate(self, diagram: Diagram, caption: Sequence[str]) -> None:
        """Adds a variation to the news: on the board when framed, and otherwise as a list."""
        if self._terminal.is_framed:
            self.show(diagram, caption)
        elif len(caption) > 1:
            self.say("\n".join(caption))

    def fits(self) -> bool:
        """Whether all that is held back can be seen at once, with the prompt."""
        return len(self._rows()) < self._terminal.size()[1]

    def flush(self) -> None:
        rows = self._rows()
        self._diagram, self._news = None, []
        for row in rows:
            self._terminal.say(drawing.render(row, colour=self._terminal.has_colour))

    def _rows(self) -> list[Row]:
        return (self._picture(self._diagram) if self._diagram else []) + self._news

    def _picture(self, diagram: Diagram) -> list[Row]:
        """In the roomiest layout that fits, or else the smallest."""
        columns, lines = self._terminal.size()
        for layout in (FRAMES if self._terminal.is_framed else []) + PLAIN_LAYOUTS:
            board = draw_board(diagram, layout)
            rows = [*self._with_side(board, layout, columns), []]
            height = max(len(board) + SPARE_ROWS, len(rows) + len(self._news) + 1)
            if drawing.width(board) <= columns and (height <= lines or not layout.has_rules):
                break
        if layout.has_frame and len(rows) + len(self._news) == lines:
            # The gap under the frame would push the column numbers off the screen.
            rows.pop()
        return [[], *rows]

    def _with_side(self, board: list[Row], layout: Layout, columns: int) -> list[Row]:
        side = [[], *self._panel, *([Span(row)] for row in self._caption)]
        if (spare := len(board) - len(side)) > 0:
            side += [*[Row()] * (spare - 1), [Span(f"{layout.centre} marks a central 4x4", QUIET)]]
        if layout.has_frame and drawing.width(rows := drawing.beside(board, side)) < columns:
            return rows
        return board + wrapped("".join(f"\n{row}" for row in self._caption), self.text_width)


def diagram_of(game: Game, moment: int, ideas: Sequence[Idea], first_number: int = 1) -> Diagram:
    last_move = game.moves[moment - 1] if moment else None
    numbered = [idea.move for idea in ideas[:MOST_NUMBERED]]
    return Diagram(game.board_after(moment), last_move, numbered, first_number)
