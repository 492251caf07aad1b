"""Names the idea of each move of a variation, from facts that a player can check on the board."""

from collections.abc import Sequence

from order_chaos import centre, lines
from order_chaos.board import Board, Move, Window
from order_chaos.coach.motifs import Idea, Motif, fours, main_lines
from order_chaos.lines import FOUR, THREE, Line, fed_by, is_among, killed_by, lines_of, through
from order_chaos.player import Role


def ideas_of(
    board: Board, role: Role, variation: Sequence[Move], *, is_by_centre: bool = False
) -> list[Idea]:
    """One for each move. What a move means depends on those that follow, so they come first."""
    if not variation:
        return []
    move, after = variation[0], board.play(variation[0])
    later = ideas_of(after, role.opponent, variation[1:], is_by_centre=is_by_centre)
    if after.has_five():
        idea = Idea(role, move, Motif.FIVE, fed_by(move, board))
    elif role is Role.CHAOS:
        idea = _defence(board, move, later)
    else:
        idea = _attack(board, move, later)
        idea = _for_the_centre(board, idea) if is_by_centre else idea
    return [idea, *later]


def self_harm(board: Board, ideas: Sequence[Idea]) -> Idea | None:
    """For a move that loses: the line that Chaos's builds for Order, or that Order's spoils."""
    (role, move, *_), *later = ideas
    fed, killed = fed_by(move, board), killed_by(move, board)
    if role is Role.CHAOS:
        used = [line for line in fed if line.filled > 1 and is_among(line, main_lines(later))]
        return Idea(role, move, Motif.GIVES, used[:1]) if used else None
    built = fed[0].filled if fed else 0
    if killed and killed[0].filled >= max(THREE, built):
        return _damage(board, role, move)
    return None


def _attack(board: Board, move: Move, later: list[Idea]) -> Idea:
    fed, after = fed_by(move, board), board.play(move)
    if not fed:
        kills = any(line.filled > 1 for line in killed_by(move, board))
        return _damage(board, Role.ORDER, move) if kills else Idea(Role.ORDER, move, Motif.WAITS)
    made = (line for line in through(move, lines_of(after)) if line.track == fed[0].track)
    ways = sorted({s for line in made if line.filled == FOUR for s in line.window if not after[s]})
    block = ways[0] if ways and len(lines.threats(after)) == 1 else None
    if prongs := _prongs(fed, later):
        return Idea(Role.ORDER, move, Motif.FORK, prongs, block=block)
    if len(ways) > 1:
        return Idea(Role.ORDER, move, Motif.OPEN_FOUR, fed[:1], ways)
    is_blocked = block and later and later[0].motif is Motif.BUILDING_BLOCK
    if is_blocked and (built := through(later[0].move, fours(later[1:2]))):
        return Idea(Role.ORDER, move, Motif.CHAIN, [fed[0], built[0]], block=block)
    if fed[0].filled == 1:
        return Idea(Role.ORDER, move, Motif.STARTS, fed)
    return Idea(Role.ORDER, move, Motif.BUILDS, _in_play(fed, later), block=block)


def _prongs(fed: list[Line], later: list[Idea]) -> list[Line]:
    strong = [line for line in fed if line.filled >= THREE]
    answered = later[0].lines if later and later[0].motif is not Motif.GIVES else ()
    killed = [line for line in strong if is_among(line, answered)]
    used = [line for line in strong if line not in killed and is_among(line, fours(later))]
    if killed and used:
        return [killed[0], used[0]]
    return fed[:2] if [line.filled for line in fed[:2]] == [FOUR, FOUR] else []


def _in_play(fed: list[Line], later: list[Idea]) -> list[Line]:
    """A four, and the lines that later moves use. With no later moves, the fullest lines."""
    if not later:
        return [line for line in fed if line.filled >= fed[0].filled - 1]
    used = [line for line in fed if line.filled > 1 and is_among(line, main_lines(later))]
    return [line for line in fed if line.filled == FOUR or line in used] or fed[:1]


def _for_the_centre(board: Board, idea: Idea) -> Idea:
    """Adds what a move does for the centre. A three or a four still comes first."""
    move, filled = idea.move, max((line.filled for line in idea.lines), default=0)
    if taken := centre.answers(board).get(move):
        end = Move(taken, move.symbol.opposite)
        if filled < THREE:
            return Idea(Role.ORDER, move, Motif.ANSWERS_END, end=end)
        return idea._replace(end=end)
    if filled == 1 and (started := through(move, centre.armed_lines(board.play(move)))):
        first, *_, last = centre.squares(board.size)
        return Idea(Role.ORDER, move, Motif.STARTS_IN_CENTRE, started, corners=[first, last])
    return idea


def _defence(board: Board, move: Move, later: list[Idea]) -> Idea:
    fed, killed = fed_by(move, board), killed_by(move, board)
    if lines.threats(board) == {lines.opposite(move)}:
        return _forced_block(move, killed[0], later)
    blocks_a_five = bool(killed) and killed[0].filled == FOUR
    if fed and fed[0].filled == FOUR and (not blocks_a_five or is_among(fed[0], fours(later))):
        return Idea(Role.CHAOS, move, Motif.GIVES, fed[:1])
    if not killed:
        built = [line for line in fed[:1] if line.filled > 1]
        return Idea(Role.CHAOS, move, Motif.GIVES if built else Motif.WAITS, built)
    is_on_the_edge = 0 in move.square or board.size - 1 in move.square
    if is_on_the_edge and board == Board.empty(board.size):
        return Idea(Role.CHAOS, move, Motif.KEEPS_AWAY)
    if blocks_a_five:
        return Idea(Role.CHAOS, move, Motif.FUTILE_BLOCK, killed[:1])
    return _damage(board, Role.CHAOS, move)


def _forced_block(move: Move, blocked: Line, later: list[Idea]) -> Idea:
    if joined := through(move, fours(later)):
        return Idea(Role.CHAOS, move, Motif.BUILDING_BLOCK, [blocked, joined[0]])
    return Idea(Role.CHAOS, move, Motif.FORCED_BLOCK, [blocked])


def _damage(board: Board, role: Role, move: Move) -> Idea:
    """What becomes of the fullest line that the move kills."""
    killed, spoilt = killed_by(move, board), lines.spoilt_by(move, board)
    main = killed[0]
    if spoilt and spoilt[0].filled == main.filled:
        return Idea(role, move, Motif.SPOILS, spoilt)
    if main.filled > 1 and any(main.held <= line.held for line in lines_of(board.play(move))):
        return Idea(role, move, Motif.NARROWS, [main])
    first, *others = (_stretch(board, move, line) for line in killed)
    tracks = [line.track for line in killed]
    stretches = [first, *(stretch for stretch in others if stretch in tracks)]
    return Idea(role, move, Motif.RULES_OUT, killed, stretches=stretches)


def _stretch(board: Board, move: Move, killed: Line) -> Window:
    alike = [line for line in lines_of(board) if line.symbol is killed.symbol]
    windows = [line.window for line in alike if line.track == killed.track]
    lost = [window for window in windows if move.square in window]
    return killed.track if lost == windows else tuple(sorted(set().union(*lost)))
