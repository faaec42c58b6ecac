"""Plays a designer's move as the engine's decisions."""

from collections.abc import Collection, Sequence
from typing import Any, assert_never

from rulesdsl.common.text import counted
from rulesdsl.compiler.scenarios.model import Choice, ScenarioMove
from rulesdsl.tools.scenarios.engine_adapter import EngineAdapter, Objection


class Refused(Exception):
    """The rules do not allow a move. The game may be left part of the way through it."""

    def __init__(self, objections: list[Objection]) -> None:
        super().__init__()
        self.objections = objections
        self.clauses = {clause for _, clauses in objections for clause in clauses}


class OutOfPlace(Exception):
    """A move answers a question that the game has not asked, so it is neither allowed nor refused."""


def make_move(stage: EngineAdapter, play: Any, move: ScenarioMove) -> None:
    if play.over:
        raise OutOfPlace("the game is already over")
    view = play.view(play.player)
    match move.verb:
        case "claim":
            free = [id for id in move.lanes if view.owner(stage.board.routes[id]) is None]
            _buy(stage, play, stage.claim((free or move.lanes)[0]), move)
        case "build":
            _buy(stage, play, stage.build(move.kind, move.city), move)
        case "pay" | "withdraw":
            if view.phase != "surcharge":
                raise OutOfPlace("no extra cards are owed")
            answer = stage.plain("withdraw") if move.payment is None else stage.pay(view.target, move.payment)
            _decide(stage, play, answer)
        case "take":
            _take(stage, play, move)
        case "draw":
            _decide(stage, play, stage.draw(move.deck))
        case "draw tickets":
            _decide(stage, play, stage.plain("draw"))
            _decide(stage, play, stage.keep(_kept(view.offered, move.keep)))
        case "exchange":
            _exchange(stage, play, move)
        case "pass":
            _decide(stage, play, stage.plain("pass"))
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


def _decide(stage: EngineAdapter, play: Any, decision: Any) -> None:
    if decision not in play.legal_moves():
        raise Refused(stage.objections(play, decision))
    play.play(decision)


def _buy(stage: EngineAdapter, play: Any, decision: Any, move: ScenarioMove) -> None:
    objections = [] if decision in play.legal_moves() else stage.objections(play, decision)
    if move.payment is not None and play.view(play.player).phase == "turn":
        # The engine objects if the hand can't pay. With `pay` given, a price objects only to the cards named.
        objections = [each for each in objections if stage.price_clauses.isdisjoint(each[1])]
        objections += stage.objections_to_payment(play, decision.target, move.payment)
    if objections:
        raise Refused(objections)
    _decide(stage, play, decision)
    _decide(stage, play, play.legal_moves()[0] if move.payment is None else stage.pay(decision.target, move.payment))


def _take(stage: EngineAdapter, play: Any, move: ScenarioMove) -> None:
    view = play.view(play.player)
    # The engine skips the refill decision when only one deck has cards, so an empty deck is refused here.
    cannot_refill = move.deck in view.empty_decks
    _decide(stage, play, stage.take(move.card))
    if cannot_refill:
        raise Refused([(f"the {move.deck} deck is empty", [])])
    if view.phase == "refill":
        deck = move.deck or stage.board.cards[move.card].deck
        _decide(stage, play, stage.refill(deck) if move.deck or deck not in view.empty_decks else play.legal_moves()[0])


def _kept(offered: Sequence[Any], keep: int | list[Choice] | None) -> Sequence[Any]:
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


def _exchange(stage: EngineAdapter, play: Any, move: ScenarioMove) -> None:
    view, opening = play.view(play.player), stage.plain("exchange")
    if view.phase == "turn" and opening not in play.legal_moves():
        # The engine's refusal covers all kinds of piece at once, so work out the reasons for this kind.
        bans = stage.bans_on_exchanging(play, move.kind)
        objections: list[Objection] = [("it is forbidden", bans)] if bans else []
        if not view.boxed()[move.other_kind]:
            objections.append((f'you have no {move.other_kind} pieces in the box: give "pieces" to leave some', []))
        if not view.pieces()[move.kind]:
            objections.append((f"you have no {move.kind} pieces", []))
        raise Refused(objections or stage.objections(play, opening))
    _decide(stage, play, opening)
    _decide(stage, play, stage.swap(move.kind, move.other_kind, move.pieces))
    if view.phase == "swap":
        _decide(stage, play, stage.plain("done"))
