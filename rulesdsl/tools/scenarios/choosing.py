"""Answers the engine's questions for a scenario: `choose`, `decline`, and the designer's own actions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, assert_never

from rulesdsl.common.text import listed
from rulesdsl.compiler.scenarios.model import Candidate, ScenarioMove, seat_name
from rulesdsl.tools.scenarios.engine_adapter import EngineAdapter
from rulesdsl.tools.scenarios.refusal import OutOfPlace, Refused

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame

_MOST_LISTED = 12


def could_answer(adapter: EngineAdapter, play: BaseGame, move: ScenarioMove) -> bool:
    """Whether it is the right sort of move for the open question."""
    options = [each.target for each in play.legal_moves() if each.action == "choose"]
    if move.verb == "claim":
        return all(isinstance(option, type(adapter.board.routes[0])) for option in options)
    if move.verb == "build":
        return all(isinstance(option, type(adapter.stage.build(move.kind, move.city).target)) for option in options)
    return move.verb in ("choose", "decline")


def use(play: BaseGame, move: ScenarioMove) -> None:
    for decision in play.legal_moves():
        if decision.action == "use" and decision.target == move.action:
            play.play(decision)
            return
    raise Refused([("that action is not on offer", [move.action])])


def decline(play: BaseGame) -> None:
    asker = _asker(play)
    for decision in play.legal_moves():
        if decision.action == "decline":
            play.play(decision)
            return
    raise Refused([(f"a choice must be made: {_on_offer(play)}", [asker])])


def choose(adapter: EngineAdapter, play: BaseGame, candidates: tuple[Candidate, ...]) -> None:
    asker = _asker(play)
    offered = [each for each in play.legal_moves() if each.action == "choose"]
    fitting = [each for candidate in candidates for each in offered if _is(adapter, each.target, candidate)]
    if len(fitting) > 1 and len({_token_name(adapter, each.target) for each in fitting} - {""}) > 1:
        raise OutOfPlace(f"a choice that could mean {listed((str(each.target) for each in fitting), 'or')}")
    if fitting:
        play.play(fitting[0])
        return
    raise Refused([*_objections(adapter, play, candidates), (_on_offer(play), [asker])])


def choose_site(adapter: EngineAdapter, play: BaseGame, move: ScenarioMove) -> None:
    site = play.view(play.player).site(move.kind, adapter.board.cities[move.city])
    for decision in play.legal_moves():
        target = decision.target
        if isinstance(target, type(site)) and (target.kind, target.city) == (site.kind, site.city):
            play.play(decision)
            return
    raise Refused([*adapter.stage.objections_to_choosing(play, site), (_on_offer(play), [_asker(play)])])


def _asker(play: BaseGame) -> str:
    """The clause whose question is open."""
    question = play.view(play.player).question
    if question is None:
        raise OutOfPlace("nothing to choose: the game does not ask where there is only one option, or none")
    return question.clause


def _on_offer(play: BaseGame) -> str:
    names = [_name(each) for each in play.legal_moves()]
    more = [f"{len(names) - _MOST_LISTED} more"] if len(names) > _MOST_LISTED else []
    return "the options are " + listed([*names[:_MOST_LISTED], *more])


def _name(decision: Any) -> str:
    if decision.action == "decline":
        return "to decline"
    target = decision.target
    return "yes" if target is True else seat_name(target) if isinstance(target, int) else str(target)


def _token_name(adapter: EngineAdapter, target: Any) -> str:
    return target.name if target in adapter.board.tokens else ""


def _is(adapter: EngineAdapter, target: Any, candidate: Candidate) -> bool:
    board, (sort, key) = adapter.board, candidate
    if isinstance(key, str):
        return isinstance(target, str) and target == key
    match sort:
        case "yes":
            return target is True
        case "seat":
            return type(target) is int and target == key
        case "city":  # a building goes by its city
            return getattr(target, "city", target) is board.cities[key]
        case "route":
            return target is board.routes[key]
        case "token":
            return target is board.tokens[key]
        case "ticket":
            return target is board.tickets[key]
        case "card":
            return target is board.cards[key]
        case "region":
            return target is board.regions[key]
        case "words":
            return False
        case _:
            assert_never(sort)


def _objections(adapter: EngineAdapter, play: BaseGame, candidates: tuple[Candidate, ...]) -> list[Any]:
    """The bans and prices that keep a route, building or token off the list."""
    board, things = adapter.board, list[Any]()
    for sort, key in candidates:
        if sort == "route" and isinstance(key, int):
            things.append(board.routes[key])
        elif sort == "token" and isinstance(key, int):
            things.append(board.tokens[key])
        elif sort == "city" and isinstance(key, int):
            things += [adapter.stage.build(kind, key).target for kind in board.building_kinds]
    return [objection for thing in things for objection in adapter.stage.objections_to_choosing(play, thing)]
