"""Plays a designer's move as the engine's decisions."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, assert_never

from rulesdsl.common.text import counted, listed
from rulesdsl.compiler.scenarios.model import Candidate, Choice, ScenarioMove
from rulesdsl.tools.scenarios import choosing
from rulesdsl.tools.scenarios.engine_adapter import EngineAdapter
from rulesdsl.tools.scenarios.paying import pay
from rulesdsl.tools.scenarios.refusal import OutOfPlace, Refused

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.legality import Objection
    from rulesdsl.kernel.parts import Ticket


def make_move(
    adapter: EngineAdapter, play: BaseGame, move: ScenarioMove, following: ScenarioMove | None = None
) -> None:
    """A move sees its payment or its draw of tickets through, unless the one `following` says how."""
    if play.over:
        raise OutOfPlace("the game is already over")
    view, stage, then = play.view(play.player), adapter.stage, following.verb if following else None
    _check_phase(adapter, play, move)
    match move.verb:
        case "claim" if view.phase == "choose":
            choosing.choose(adapter, play, tuple(Candidate("route", id) for id in move.lanes))
            _settle(adapter, play, move)
        case "claim":
            _buy(adapter, play, _claim(adapter, play, move.lanes), move)
        case "build" if view.phase == "choose":
            choosing.choose_site(adapter, play, move)
            _settle(adapter, play, move)
        case "build":
            _buy(adapter, play, stage.build(move.kind, move.city), move)
        case "use" | "choose":
            if move.verb == "use":
                choosing.use(play, move)
            else:
                choosing.choose(adapter, play, move.candidates)
            if move.payment is not None or then != "pay":
                _settle(adapter, play, move)
        case "decline":
            choosing.decline(play)
        case "pay":
            pay(adapter, play, move)
        case "withdraw":
            _decide(adapter, play, stage.plain("withdraw"))
        case "take":
            _take(adapter, play, move)
        case "draw":
            _decide(adapter, play, stage.take_blind(move.deck))
        case "draw tickets":
            _decide(adapter, play, stage.plain("draw"))
            if move.counts or (view.phase == "split" and then != "split"):
                _split(play, move.counts)
            if move.keep is not None or then not in ("split", "keep"):
                _decide(adapter, play, stage.keep(_kept(play, move.keep)))
        case "split" | "keep":
            if move.verb == "split":
                _split(play, move.counts)
            if move.keep is not None:
                _decide(adapter, play, stage.keep(_kept(play, move.keep)))
        case "mix":
            _mix(play, move.counts)
        case "exchange":
            _exchange(adapter, play, move)
        case "pass":
            _decide(adapter, play, stage.plain("pass"))
        case _:
            assert_never(move.verb)


def _check_phase(adapter: EngineAdapter, play: BaseGame, move: ScenarioMove) -> None:
    """Otherwise a move under `refused` would pass just because the game is waiting for something else."""
    view = play.view(play.player)
    if move.verb in ("pay", "withdraw") and view.phase not in ("surcharge", move.verb):
        raise OutOfPlace("no extra cards are owed")
    if move.verb in ("keep", "split", "mix") and view.phase != move.verb:
        raise OutOfPlace(f'no question for "{move.verb}" to answer: the game is in its phase "{view.phase}"')
    if view.question is not None and not choosing.could_answer(adapter, play, move):
        raise OutOfPlace(f'{view.question.clause} is still waiting for "choose" or "decline"')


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


def _claim(adapter: EngineAdapter, play: BaseGame, lanes: Choice) -> Any:
    """The first free lane; or its like, if only that can be claimed, as when tokens tell them apart."""
    view, routes = play.view(play.player), adapter.game.routes
    free = [routes[id] for id in lanes if view.owner(adapter.board.routes[id]) is None] or [routes[lanes[0]]]
    looks = [(lane.kind, lane.color, lane.length, lane.tags) for lane in free]
    claims = [adapter.stage.claim(lane.id) for lane, look in zip(free, looks, strict=True) if look == looks[0]]
    return next((claim for claim in claims if claim in play.legal_moves()), claims[0])


def _buy(adapter: EngineAdapter, play: BaseGame, decision: Any, move: ScenarioMove) -> None:
    if decision not in play.legal_moves():
        objections = adapter.stage.objections(play, decision)
        if move.payment is not None and play.view(play.player).phase == "turn":
            # The engine objects if the hand can't pay. With `pay` given, a price objects only to the cards named.
            named = adapter.stage.objections_to_payment(play, decision.target, move.payment.elements())
            if named:
                objections = [each for each in objections if adapter.price_clauses.isdisjoint(each[1])] + named
        raise Refused(objections)
    play.play(decision)
    _settle(adapter, play, move)


def _settle(adapter: EngineAdapter, play: BaseGame, move: ScenarioMove) -> None:
    if not play.over and play.view(play.player).phase == "pay":
        pay(adapter, play, move)
    elif move.payment or move.paid_tokens:
        raise OutOfPlace("nothing to pay for this move")


def _split(play: BaseGame, counts: Mapping[str, int]) -> None:
    """With no counts, the first split that is legal."""
    splits: list[Any] = [each for each in play.legal_moves() if each.action == "split"]
    if not splits:
        raise OutOfPlace("no split of tickets to choose")
    for split in splits:
        if not counts or all(split.target.get(pile, 0) == counts.get(pile, 0) for pile in {*counts, *split.target}):
            play.play(split)
            return
    raise Refused([(f"the player could {listed(map(str, splits), 'or')}", [])])


def _mix(play: BaseGame, counts: Mapping[str, int]) -> None:
    """With three kinds or more, the engine asks for one at a time."""
    seat = play.player
    while play.player == seat and play.view(seat).phase == "mix":
        mixes: Any = play.legal_moves()
        fitting = [mix for mix in mixes if all(counts.get(kind, 0) == count for kind, count in mix.target.items())]
        if not fitting:
            raise Refused([(f"the player could {mixes[0]}, and so on up to {mixes[-1]}", [])])
        play.play(fitting[0])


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


def _kept(play: BaseGame, keep: int | list[Choice] | None) -> Sequence[Ticket]:
    """So many from the top; or, if a limit by tag forbids those, the first so many that it allows."""
    offered = play.view(play.player).offered
    if keep is None:
        return offered
    if isinstance(keep, int):
        if keep > len(offered):
            raise Refused([(f"the draw gave only {counted(len(offered), 'ticket')}", [])])
        allowed = [each.target for each in play.legal_moves() if each.action == "keep" and len(each.target) == keep]
        places = {ticket: place for place, ticket in enumerate(offered)}
        first: Sequence[Ticket] = min(allowed, key=lambda kept: sorted(map(places.__getitem__, kept)), default=())
        return first or offered[:keep]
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
