"""Why a move is not legal. None of this runs unless a move is refused."""

from typing import Final

from .bits import has
from .moves import DRAW, EXCHANGE, PASS, Build, Claim, Keep, Mix, Move, Pay, Refill, Swap, TakeCard
from .parts import Building, Route
from .state import UNKNOWN, State
from .turns import Machine

Objection = tuple[str, list[str]]  # a reason, and the clauses behind it

_WAITING_FOR: Final = {
    "keep": "choose which tickets to keep",
    "mix": "choose a mix of pieces",
    "turn": "start a turn",
    "take": "take another card",
    "refill": "choose a deck to refill the display from",
    "pay": "choose the cards to pay with",
    "surcharge": "pay the extra cards or take the cards back",
    "swap": "choose the pieces to exchange",
}


class IllegalMove(ValueError):
    """A move was refused. `clauses` names each clause against it; none, if it broke only the basic rules."""

    def __init__(self, message: str, clauses: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.clauses = clauses


def refusal(machine: Machine, state: State, move: object) -> IllegalMove:
    if not isinstance(move, Move):
        return IllegalMove(f"{move!r} is not a move of this game: pick one from legal_moves()")
    found = objections(machine, state, move) or [(f"you must now {_WAITING_FOR[state.phase]}", [])]
    sentences = machine.rules.sentences
    reasons = [" ".join([reason, *[f"[{name}: {sentences[name]}]" for name in names]]) for reason, names in found]
    clauses = tuple(dict.fromkeys([name for _, names in found for name in names]))
    return IllegalMove(f"cannot {move}: {'; '.join(reasons)}", clauses)


def objections(machine: Machine, state: State, move: Move) -> list[Objection]:
    """Empty if the move is legal, or belongs to another kind of decision."""
    phase = state.phase
    if phase == "over":
        return [("the game is over", [])]
    if isinstance(move, TakeCard) and phase in ("turn", "take"):
        return _to_taking(machine, state, move)
    if isinstance(move, Refill) and phase == "refill":
        return [] if has(state.stocked, move._deck) else [("that deck is empty", [])]
    if isinstance(move, Pay) and phase in ("pay", "surcharge") and move._for is state.target:
        return to_payment(machine, state, move._for, move._pile)
    if isinstance(move, Keep) and phase == "keep":
        return _to_keeping(state, move)
    if isinstance(move, Swap) and phase == "swap":
        return _to_swapping(machine, state, move)
    if isinstance(move, Mix) and phase == "mix":
        return [(f"you keep {state.board.kept_pieces} pieces in all, out of {dict(state.board.pieces)}", [])]
    return _to_action(machine, state, move) if phase == "turn" else []


def _to_action(machine: Machine, state: State, move: Move) -> list[Objection]:
    you, rules = state.you, machine.rules
    if isinstance(move, Claim):
        return _to_claiming(machine, state, move._route)
    if isinstance(move, Build):
        return _to_building(machine, state, move._site)
    if move is DRAW:
        found = _forbidden([ban.name for ban in rules.draw_bans if ban.forbids(state, you, None)])
        if not state.board.later_tickets.draw:
            return [("tickets are not drawn in this game", []), *found]
        return found if state.ticket_deck else [("the ticket deck is empty", []), *found]
    if move is EXCHANGE:
        if not you.can_swap:
            return [("you have no pieces that could be exchanged", [])]
        if machine.options.swaps(state, machine.options.unswappable(state)):
            return []
        kinds = range(len(you.pieces))
        return _forbidden([ban.name for ban in rules.exchange_bans if any(ban.forbids(state, you, k) for k in kinds)])
    if move is PASS and PASS not in machine.options.actions(state):
        return [("you may pass only when you can't take a card, claim, draw tickets or build", [])]
    return []


def _forbidden(clauses: list[str]) -> list[Objection]:
    return [("it is forbidden", clauses)] if clauses else []


def _to_taking(machine: Machine, state: State, move: TakeCard) -> list[Objection]:
    take, rules = move._take, machine.rules
    if take.face_up and not state.shown & take.card.bit:
        return [("no such card is face up", [])]
    if not take.face_up and not has(state.stocked, move._deck):
        return [("that deck is empty", [])]
    found = _forbidden([ban.name for ban in rules.take_bans if ban.forbids(state, state.you, take)])
    if move._picks > state.picks:
        costs = [
            cost.name
            for cost in rules.pick_costs
            if cost.picks > state.picks
            and (has(cost.face_up, take.card.id) if take.face_up else has(cost.blind, move._deck))
        ]
        found.append((f"it takes {move._picks} picks, and you have {state.picks} left", costs))
    return found


def _to_claiming(machine: Machine, state: State, route: Route) -> list[Objection]:
    you = state.you
    if state.claimed & route.bit:
        return [("it is already claimed", [])]
    found = _forbidden([ban.name for ban in machine.rules.claim_bans if ban.forbids(state, you, route.bit) & route.bit])
    if you.pieces[route.kind_id] < route.length:
        found.append((f"it takes {route.length} {route.kind} pieces, and you have {you.pieces[route.kind_id]}", []))
    return found + _to_price(machine, state, route)


def _to_building(machine: Machine, state: State, site: Building) -> list[Objection]:
    you, city = state.you, site.places
    if not you.unbuilt[site.kind_id]:
        return [(f"you have no {site.kind} left to build", [])]
    bans = [ban.name for ban in machine.rules.build_bans if ban.forbids(state, you, site.kind_id, city) & city]
    return _forbidden(bans) + _to_price(machine, state, site)


def _to_price(machine: Machine, state: State, target: Route | Building) -> list[Objection]:
    price = machine.market.price(state, state.you, target)
    if price.can_pay(state.you.hand):
        return []
    return [(f"your cards can't pay its price of {price}", machine.market.bill(target).clauses)]


def to_payment(machine: Machine, state: State, target: Route | Building, pile: int) -> list[Objection]:
    """What is wrong with paying these cards, whether or not the target may be had."""
    you = state.you
    if any(card.count(pile) > card.count(you.hand) for card in state.board.cards):
        return [("you don't hold those cards", [])]
    if state.phase == "surcharge":
        before = state.copy()
        before.you.hand += state.laid
        price = machine.market.surcharge_price(state, machine.market.price(before, before.you, target))
        clauses = [surcharge.name for surcharge in machine.market.bill(target).surcharges]
    else:
        price = machine.market.price(state, you, target)
        clauses = machine.market.bill(target).clauses
    if pile in price.payments(pile):
        return []
    if price.can_pay(pile):
        return [(f"a card could be left out, as the price is {price}", clauses)]
    return [(f"the price is {price}", clauses)]


def _to_keeping(state: State, move: Keep) -> list[Objection]:
    offered = state.you.offered
    deal = state.board.first_tickets if state.turns == UNKNOWN else state.board.later_tickets
    if any(ticket not in offered for ticket in move._tickets):
        return [("those are not the tickets on offer", [])]
    at_least = min(deal.keep, len(offered))
    return [(f"you must keep at least {at_least}", [])] if len(move._tickets) < at_least else []


def _to_swapping(machine: Machine, state: State, move: Swap) -> list[Objection]:
    you, kinds = state.you, state.board.kinds
    found: list[Objection] = []
    if has(state.unswappable, move._give):
        bans = [ban.name for ban in machine.rules.exchange_bans if ban.forbids(state, you, move._give)]
        found.append(("it is forbidden", bans))
    if move._count > you.pieces[move._give]:
        found.append((f"you have only {you.pieces[move._give]} {kinds[move._give]} pieces", []))
    if move._count > you.boxed[move._get]:
        found.append((f"you have only {you.boxed[move._get]} {kinds[move._get]} pieces in the box", []))
    if not found and move not in machine.options.swaps(state, state.unswappable):
        found.append(("it would undo or repeat a part of this exchange", []))
    return found
