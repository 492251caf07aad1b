"""Finds the moment of a finished game that there is most to learn from, and a board to retry."""

from math import inf
from typing import NamedTuple

from order_chaos.ai.analyst import Advice, Analyst
from order_chaos.coach.explanation import Explanation, explain, without_shared_faults
from order_chaos.coach.findings import find_slips
from order_chaos.game import Game
from order_chaos.lines import threats
from order_chaos.player import Role


class Lesson(NamedTuple):
    """The hint at the pupil's resignation, at a slip, or at a weak defence."""

    moment: int
    better: Explanation
    mistake: Explanation | None = None
    """For a defence: the move played, if a trial shows it to be worse than the hint."""


class MissedWin(NamedTuple):
    moment: int
    better: Explanation


def find_lesson(game: Game, analyst: Analyst, pupil: Role) -> Lesson | None:
    turns = game.turns()
    winners = analyst.winners(turns)
    if game.was_resigned and winners.get(len(game.moves)) is not pupil.opponent:
        hint = analyst.advise(*turns[-1])
        if pupil is Role.ORDER or hint.within is None:
            return Lesson(len(game.moves), explain(analyst, *turns[-1], hint))
    has_slipped = any(slip.role is pupil for slip in find_slips(game, winners))
    has_won = winners.get(len(turns) - 1) is pupil
    needs_defence = pupil is Role.CHAOS and not has_slipped and not has_won
    # It is sought first, for one of its hints may prove a win, which makes the better lesson.
    defence = tougher_defence(game, analyst) if needs_defence else None
    miss = missed_win(game, analyst, pupil)
    return Lesson(miss.moment, miss.better) if miss else defence


def missed_win(game: Game, analyst: Analyst, role: Role) -> MissedWin | None:
    """The last win that this side let go, if the hint there bears that out."""
    turns = game.turns()
    slips = [slip for slip in find_slips(game, analyst.winners(turns)) if slip.role is role]
    if not slips:
        return None
    moment = slips[-1].first
    hint = analyst.advise(*turns[moment])
    if hint.winner is not role:
        return None
    if hint.move == game.moves[moment]:
        # The hint has just proved that move sound, so the slip is now known to be later.
        return missed_win(game, analyst, role)
    return MissedWin(moment, explain(analyst, *turns[moment], hint))


def tougher_defence(game: Game, analyst: Analyst) -> Lesson | None:
    """Where Chaos did worse than a hint that has no count, or else its last weak defence."""
    latest = None
    for moment in reversed(game.moments_of(Role.CHAOS)):
        was_doomed = analyst.advise(game.board_after(moment), Role.CHAOS).within is not None
        if was_doomed and latest:
            continue
        lesson = _weak_defence(game, analyst, moment)
        if lesson and lesson.mistake and not was_doomed:
            return lesson
        latest = latest or lesson
        if latest and _is_a_chance(game, analyst, moment):
            break
    return latest


def _weak_defence(game: Game, analyst: Analyst, moment: int) -> Lesson | None:
    turn, move = game.turns()[moment], game.moves[moment]
    hint = analyst.advise(*turn)
    if hint.move == move:
        return None
    # A trial counts further than a hint does, and may show that the hint lasts no longer.
    best, played = analyst.assess(*turn, hint.move), analyst.assess(*turn, move)
    if _toughness(best) > _toughness(played):
        mistake = without_shared_faults(explain(analyst, *turn, played), turn.board, hint.move)
        return Lesson(moment, explain(analyst, *turn, hint), mistake)
    if _toughness(best) == _toughness(played) and best.within is None:
        return Lesson(moment, explain(analyst, *turn, hint))
    return None


def _toughness(defence: Advice) -> tuple[int, float]:
    """A win is best, then a move that is not refuted, and then the slowest loss."""
    by_winner = [Role.ORDER, None, Role.CHAOS].index(defence.winner)
    return by_winner, inf if defence.within is None else defence.within


def last_chance(game: Game, analyst: Analyst) -> int | None:
    moments = reversed(game.moments_of(Role.CHAOS))
    return next((moment for moment in moments if _is_a_chance(game, analyst, moment)), None)


def _is_a_chance(game: Game, analyst: Analyst, moment: int) -> bool:
    """Whether Chaos had a choice, and no counted loss."""
    board = game.board_after(moment)
    return not threats(board) and analyst.advise(board, Role.CHAOS).within is None


def played_only_hints(game: Game, analyst: Analyst) -> bool:
    """For Chaos. It goes backwards, as the search for a lesson did, and so needs no new hint."""
    moments = reversed(game.moments_of(Role.CHAOS))
    return all(played_the_hint(game, analyst, moment) for moment in moments)


def played_the_hint(game: Game, analyst: Analyst, moment: int) -> bool:
    """At the moment of a resignation, nothing was played."""
    hint = analyst.advise(*game.turns()[moment])
    return moment < len(game.moves) and game.moves[moment] == hint.move
