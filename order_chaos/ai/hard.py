"""Full strength: plays by proof where it has one, and otherwise by its best estimate."""

from random import Random

from order_chaos.ai.budget import Budget
from order_chaos.ai.heuristic import rank_moves
from order_chaos.ai.position import CODES, Code, Position, code_of, move_of, opposites
from order_chaos.ai.proof import NEAR, Prover, Verdict
from order_chaos.ai.tactics import prefer, sound_moves
from order_chaos.ai.traps import rank_traps
from order_chaos.board import Board, Move
from order_chaos.player import Role

# In positions: for a whole move, and for its parts. They are set for at most 1.5 seconds a move.
MOVE_BUDGET = 12_500
PLAIN_WIN_BUDGET = 250
TRAP_BUDGET = 1_300
LASTING_BUDGET = 600
NEAR_BUDGET = 1_000
# By size of grid. On the larger ones a search that does not end soon seldom ends at all.
REFUTATION_BUDGET = {6: 6_500, 7: 2_000, 8: 2_000, 9: 2_000}
TRAP_CANDIDATES = 6
# So that no game can be learnt by heart, Chaos draws its first move from this many of the best.
OPENING_CHOICES = 10
# Later, a trap is as good as the best if its chance falls short by no more than a margin, which
# shrinks with each symbol on the board. A wider margin costs Chaos many of its wins.
MARGIN, MARGIN_DECAY, LEAST_MARGIN = 0.1, 0.6, 0.005
# In a lost position, chances within this share of the best are about equal, and so are all that
# are hopeless.
ABOUT_EQUAL, HOPELESS = 0.9, 0.005


def choose(board: Board, role: Role, rng: Random) -> tuple[Move, Verdict]:
    # With four in a line on the board, there is nothing for a search to decide.
    if Position.of(board).threats():
        return move_of(ranked_moves(board, role, rng)[0], board), Verdict()
    return analyse(board, role, rng, Budget(MOVE_BUDGET))


def analyse(board: Board, role: Role, rng: Random, budget: Budget) -> tuple[Move, Verdict]:
    """The move to play, and what was proven of the board on the way."""
    if role is Role.CHAOS:
        return _as_chaos(board, rng, budget)
    verdict = Prover(rng.sample(CODES, len(CODES))).attack(board, budget)
    return verdict.winning_move or move_of(ranked_moves(board, role, rng)[0], board), verdict


def _as_chaos(board: Board, rng: Random, budget: Budget) -> tuple[Move, Verdict]:
    """A plain win, or the best trap that is not refuted, or else the one that lasts longest."""
    prover = Prover()
    verdict = prover.solve(board, Role.CHAOS, budget.share(PLAIN_WIN_BUDGET))
    if verdict.winning_move:
        return verdict.winning_move, verdict

    position, moves = Position.of(board), ranked_moves(board, Role.CHAOS, rng)
    chances = _chances(board, moves, budget.share(TRAP_BUDGET))
    best = max(chances.values())
    margin = max(LEAST_MARGIN, MARGIN * MARGIN_DECAY ** (board.size**2 - position.empties))
    favourites = [move for move, chance in chances.items() if chance >= best * (1 - margin)]
    rng.shuffle(favourites)
    defences = list(dict.fromkeys([*favourites, *chances, *moves]))

    move, verdict = prover.defend(board, defences, budget.share(REFUTATION_BUDGET[board.size]))
    if move is None:
        equal = [m for m in defences if best <= HOPELESS or chances.get(m, 0) >= ABOUT_EQUAL * best]
        move = prover.longest_defence(board, equal, budget.share(LASTING_BUDGET))
    if prover.short_win(board.play(move), budget.share(NEAR_BUDGET), NEAR):
        defences.insert(0, code_of(move))
        move = prover.longest_defence(board, defences, budget.share(2 * NEAR_BUDGET), NEAR)
    return move, verdict


def _chances(board: Board, moves: list[Code], budget: Budget) -> dict[Code, float]:
    """The best-looking moves that spoil a line, each with its chance. First moves count alike."""
    position = Position.of(board)
    if position.empties >= board.size**2 - 1:
        return dict.fromkeys(moves[:OPENING_CHOICES], 1)
    spoilers = opposites(position.needed())
    candidates = prefer(moves, lambda move: spoilers >> move & 1)[:TRAP_CANDIDATES]
    return rank_traps(position, candidates, board.size, budget)


def ranked_moves(board: Board, role: Role, rng: Random) -> list[Code]:
    """The sound moves, best first by the heuristic."""
    return rank_moves(Position.of(board), role, sound_moves(board, role, rng))
