"""The state of play, as the rows that stand beside a framed board."""

from order_chaos.ai.levels import Level
from order_chaos.console import wording
from order_chaos.console.drawing import BOLD, QUIET, Row, Span, draw_moves
from order_chaos.console.score import Score
from order_chaos.game import Game
from order_chaos.player import Role

AIMS = {Role.ORDER: "make five alike", Role.CHAOS: "stop every five"}
MOVE_ROWS = 2


def panel(game: Game, level: Level, score: Score) -> list[Row]:
    if human := game.lone_human:
        facts = {
            "You": f"{human.role}: {AIMS[human.role]}",
            "Computer": f"{human.role.opponent}, {wording.rung(level)}",
        }
    else:
        facts = {str(role): aim for role, aim in AIMS.items()}
    facts["Score"] = wording.tally(game, score)
    moves = draw_moves(game.chosen_moves, per_row=2)[-MOVE_ROWS:]
    moves += [""] * (MOVE_ROWS - len(moves))
    commands = "review  retry  undo  help" if game.outcome else "hint  undo  tips  help  resign"
    return [
        *([Span(f"{label:<10}", BOLD), Span(fact)] for label, fact in facts.items()),
        [],
        *([Span(row[1:])] for row in moves),
        [],
        [] if game.outcome else [Span("c4o puts O on c4", QUIET)],
        [Span(commands, QUIET)],
    ]
