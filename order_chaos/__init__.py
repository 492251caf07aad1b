"""Order and Chaos: the rules and a computer player. Run `python -m order_chaos` to play."""

import sys

# An older Python cannot import the rest, so this file keeps to syntax that any version reads.
if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("Order and Chaos needs Python 3.10 or later, not " + sys.version.split()[0] + ".")

from order_chaos.ai.levels import Level, choose_move
from order_chaos.board import Board, Move, Square, Symbol
from order_chaos.player import Player, Role

__version__ = "1.3.13"
__all__ = ["Board", "Level", "Move", "Player", "Role", "Square", "Symbol", "choose_move"]
