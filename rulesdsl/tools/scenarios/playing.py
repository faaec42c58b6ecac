"""Plays a designer's move as the engine's decisions."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, assert_never

from rulesdsl.common.text import counted
from rulesdsl.compiler.scenarios.model import Choice, ScenarioMove
from rulesdsl.tools.scenarios.engine_adapter import EngineAdapter

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.legality import Objection
    from rulesdsl.kernel.parts import Ticket


class Refused(Exception):
    """The rules do not allow a move. The game may be left part of the way through it."""

    def __init__(self, objections: list[Objection]) -> None:
        super().__init__()
        self.objections = objections
        self.clauses = {clause for _, clauses in objections for clause in clauses}


class OutOfPlace(Exception):
    """A move answers a question that the game has not asked, so it is neither allowed nor refused."""


def make_move(adapter: EngineAdapter, play: BaseGame, move: ScenarioMove) -> None:
    if play.over:
        raise OutOfPlace("the game is already over")
    view, stage = play.view(play.player), adapter.stage
    match move.verb:
        case "claim":
            free = [id for id in move.lanes if view.owner(adapter.board.routes[id]) is None]
            _buy(adapter, play, stage.claim((free or move.lanes)[0]), move)
        case "build":
            _buy(adapter, play, stage.build(move.kind, move.city), move)
        case "pay" | "withdraw":
            if view.phase != "surcharge" or view.target is None:
                raise OutOfPlace("no extra cards are owed")
            answer = (
                stage.plain("withdraw") if move.payment is None else stage.pay(view.target, move.payment.elements())
            )
            _decide(adapter, play, answer)
        case "take":
            _take(adapter, play, move)
        case "draw":
            _decide(adapter, play, stage.take_blind(move.deck))
        case "draw tickets":
            _decide(adapter, play, stage.plain("draw"))
            _decide(adapter, play, stage.keep(_kept(view.offered, move.keep)))
        case "exchange":
            _exchange(adapter, play, move)
        case "pass":
            _decide(adapter, play, stage.plain("pass"))
        case _:
            assert_never(move.verb)


def match_up(choices: Sequence[Choice], ids: Collection[int]) -> list[int]:
    """A maximum bipartite matching: gives as many choices as possible a different one of `ids` each."""
    holders: dict[int, Choice] = {}

    def place(choice: Choice, tried: set[int]) -> bool:
        for id in sorted(choice, key=lambda id: id in holders):
            if id in ids and id not in tried:
                tried.add(id)
                if id not in holders or place(holders[id], tried):
                    holders[id] = choice
                    return True
        return False

    for choice in choices:
        place(choice, set())
    return list(holders)


def _decide(adapter: EngineAdapter, play: BaseGame, decision: Any) -> None:
    if decision not in play.legal_moves():
        raise Refused(adapter.stage.objections(play, decision))
    play.play(decision)


def _buy(adapter: EngineAdapter, play: BaseGame, decision: Any, move: ScenarioMove) -> None:
    objections = [] if decision in play.legal_moves() else adapter.stage.objections(play, decision)
    if move.payment is not None and play.view(play.player).phase == "turn":
        # The engine objects if the hand can't pay. With `pay` given, a price objects only to the cards named.
        objections = [each for each in objections if adapter.price_clauses.isdisjoint(each[1])]
        objections += adapter.stage.objections_to_payment(play, decision.target, move.payment.elements())
    if objections:
        raise Refused(objections)
    _decide(adapter, play, decision)
    _decide(
        adapter,
        play,
        play.legal_moves()[0] if move.payment is None else adapter.stage.pay(decision.target, move.payment.elements()),
    )


def _take(adapter: EngineAdapter, play: BaseGame, move: ScenarioMove) -> None:
    view = play.view(play.player)
    # The engine skips the refill decision when only one deck has cards, so an empty deck is refused here.
    cannot_refill = move.deck in view.empty_decks
    _decide(adapter, play, adapter.stage.take_face_up(move.card))
    if cannot_refill:
        raise Refused([(f"the {move.deck} deck is empty", [])])
    if view.phase == "refill":
        deck = move.deck or adapter.board.cards[move.card].deck
        _decide(
            adapter,
            play,
            adapter.stage.refill(deck) if move.deck or deck not in view.empty_decks else play.legal_moves()[0],
        )


def _kept(offered: Sequence[Ticket], keep: int | list[Choice] | None) -> Sequence[Ticket]:
    if keep is None:
        return offered
    if isinstance(keep, int):
        if keep > len(offered):
            raise Refused([(f"the draw gave only {counted(len(offered), 'ticket')}", [])])
        return offered[:keep]
    kept = match_up(keep, [ticket.id for ticket in offered])
    if len(kept) < len(keep):
        raise Refused([(f"the tickets drawn are {', '.join(map(str, offered))}", [])])
    return [ticket for ticket in offered if ticket.id in kept]


def _exchange(adapter: EngineAdapter, play: BaseGame, move: ScenarioMove) -> None:
    view, opening = play.view(play.player), adapter.stage.plain("exchange")
    if view.phase == "turn" and opening not in play.legal_moves():
        # The engine's refusal covers all kinds of piece at once, so work out the reasons for this kind.
        bans = adapter.stage.bans_on_exchanging(play, move.kind)
        objections: list[Objection] = [("it is forbidden", bans)] if bans else []
        if not view.boxed()[move.other_kind]:
            objections.append((f'you have no {move.other_kind} pieces in the box: give "pieces" to leave some', []))
        if not view.pieces()[move.kind]:
            objections.append((f"you have no {move.kind} pieces", []))
        raise Refused(objections or adapter.stage.objections(play, opening))
    _decide(adapter, play, opening)
    _decide(adapter, play, adapter.stage.swap(move.kind, move.other_kind, move.pieces))
    if view.phase == "swap":
        _decide(adapter, play, adapter.stage.plain("done"))
