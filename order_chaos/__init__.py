"""Order and Chaos: the rules and a computer player. Run `python -m order_chaos` to play."""

from order_chaos.ai.levels import Level, choose_move
from order_chaos.board import Board, Move, Square, Symbol
from order_chaos.player import Player, Role

__version__ = "1.3.0"
__all__ = ["Board", "Level", "Move", "Player", "Role", "Square", "Symbol", "choose_move"]
