"""What makes a move legal: that nothing here objects to it. Listing and refusals both rest on this."""

from typing import Any, assert_never

from .actions import Action, ActionTable
from .bits import has
from .catalog import MoveCatalog, mixes
from .choices import Acquire, Later, May, evaluate
from .moves import AnyMove, Build, Choose, Claim, Keep, Lay, Mix, Pay, Plain, Refill, Split, Swap, TakeCard, Use
from .offers import Offers
from .parts import Building, Route, Token
from .payments import Cashier
from .payments import Objection as Objection
from .state import State
from .steps import Pending
from .tickets import can_draw, keepable, may_keep, splits


class Legality:
    def __init__(self, actions: ActionTable, catalog: MoveCatalog, cashier: Cashier, offers: Offers) -> None:
        self._offers = offers
        self._actions = actions
        self._catalog = catalog
        self._cashier = cashier

    def legal_openings(self, state: State, actions: list[Action[Any, Any]]) -> list[AnyMove]:
        candidates = [move for action in actions for move in self._catalog.opening(action.targets)]
        return [move for move in candidates if not self.objections(state, move)]

    def objections(self, state: State, move: AnyMove) -> list[Objection]:
        """Empty if the move is legal, or belongs to another phase."""
        phase = state.phase
        if phase == "over":
            return [("the game is over", [])]
        if isinstance(move, TakeCard):
            return self._to_taking(state, move) if phase in ("turn", "take") else []
        if isinstance(move, Refill):
            if phase != "refill" or state.stocked & move._bit:
                return []
            return [("that deck is empty" if move._bit else "that deck never refills these places", [])]
        if isinstance(move, Claim):
            return self._to_claiming(state, move._route) if phase == "turn" else []
        if isinstance(move, Build):
            return self._to_building(state, move._site) if phase == "turn" else []
        if isinstance(move, Pay):
            return self._cashier.to_payment(state, move) if move._for == state.target else []
        if isinstance(move, Keep):
            return _to_keeping(state, move) if phase == "keep" else []
        if isinstance(move, Swap):
            return self.to_swapping(state, move) if phase == "swap" else []
        if isinstance(move, Mix):
            rule = f"you keep {state.board.kept_pieces} pieces in all, out of {dict(state.board.pieces)}"
            return [(rule, [])] if phase == "mix" and move not in mixes(state.board, state.you.mix) else []
        if isinstance(move, Plain):
            if phase == "choose" and move._action == "decline" and not isinstance(state.steps[0], May):
                return [("this choice must be made", [state.question.clause] if state.question else [])]
            return self._to_plain(state, move) if phase == "turn" else []
        if isinstance(move, Lay):
            return self._cashier.to_laying(state, move) if move._for == state.target else []
        if isinstance(move, Split):
            rule = f"you draw {state.ticket_deal.draw} tickets in all, from what the piles have left"
            return [(rule, [])] if phase == "split" and move._counts not in splits(state, state.ticket_deal) else []
        if isinstance(move, Use):
            return self._to_using(state, move) if phase == "turn" else []
        if isinstance(move, Choose):
            return self._to_choosing(state, move) if phase == "choose" else []
        assert_never(move)

    def _to_plain(self, state: State, move: Plain) -> list[Objection]:
        name = move._action
        match name:
            case "draw":
                return self._to_drawing(state)
            case "exchange":
                return self._to_exchanging(state)
            case "pass":
                rule = "you may pass only when you can't take a card, claim, draw tickets or build"
                return [(rule, [])] if self.legal_openings(state, self._actions.timed("turn")) else []
            case "done" | "withdraw" | "decline":
                return []
            case _:
                assert_never(name)

    def _to_using(self, state: State, move: Use) -> list[Objection]:
        action = self._actions.custom[move._id]
        if action.timing == "free" and has(state.used, move._id):
            return [("you have already done that in this turn", [action.name])]
        return [] if self._offers.can_use(state, action) else [("it can't be done as things stand", [action.name])]

    def _to_choosing(self, state: State, move: Choose) -> list[Objection]:
        """Asked only of a move that is not on offer."""
        step, chosen = state.steps[0], move._chosen
        assert isinstance(step, Pending)
        clause = step.clause
        while isinstance(step, May | Later) and (effects := evaluate(state, step)):
            if not isinstance(effects[0], Pending):
                break
            step = effects[0]
        found: list[Objection] = []
        if isinstance(step, Acquire) and isinstance(chosen, Route | Building | Token):
            found = self._offers.objections(state, state.you, chosen, step.free)
        return found or [("that is not among the options", [clause])]

    def _to_taking(self, state: State, move: TakeCard) -> list[Objection]:
        take, action = move._take, self._actions.take
        if take.face_up and not state.shown & take.card.bit:
            return [("no such card is face up", [])]
        if not take.face_up and not has(state.stocked, move._deck):
            return [("that deck is empty", [])]
        found = _forbidden(action.banned_by(state, state.you, take))
        if move._picks > state.picks:
            costs = [
                cost.name
                for cost in action.price.picks
                if cost.picks > state.picks
                and (has(cost.face_up, take.card.id) if take.face_up else has(cost.blind, move._deck))
            ]
            found.append((f"it takes {move._picks} picks, and you have {state.picks} left", costs))
        return found

    def _to_claiming(self, state: State, route: Route) -> list[Objection]:
        if state.claimed & route.bit:
            return [("it is already claimed", [])]
        found = _forbidden(self._actions.claim.banned_by(state, state.you, route))
        return found + self._cashier.objections(state, state.you, route)

    def _to_building(self, state: State, site: Building) -> list[Objection]:
        if not state.you.unbuilt[site.kind_id]:
            return [(f"you have no {site.kind} left to build", [])]
        if site.kind not in state.board.turn_buildings:
            return [(f"building a {site.kind} is not a turn's action", [])]
        found = _forbidden(self._actions.build.banned_by(state, state.you, site))
        return found + self._cashier.objections(state, state.you, site)

    def _to_drawing(self, state: State) -> list[Objection]:
        found = _forbidden(self._actions.draw.banned_by(state, state.you, None))
        if not state.board.later_tickets.draw and not state.board.later_tickets.also:
            return [("tickets are not drawn in this game", []), *found]
        return found if can_draw(state) else [("the ticket deck is empty", []), *found]

    def _to_exchanging(self, state: State) -> list[Objection]:
        you, action = state.you, self._actions.exchange
        kinds = range(len(you.pieces))
        spare = [give for give in kinds if you.pieces[give] and sum(you.boxed) > you.boxed[give]]
        if not spare:
            return [("you have no pieces that could be exchanged", [])]
        if not all(action.banned_by(state, you, kind) for kind in spare):
            return []
        return _forbidden([ban.name for ban in action.bans if any(ban.applies(state, you, kind) for kind in kinds)])

    def to_swapping(self, state: State, move: Swap) -> list[Objection]:
        you, kinds, give, get = state.you, state.board.kinds, move._give, move._get
        found: list[Objection] = []
        if has(state.unswappable, give):
            found.append(("it is forbidden", self._actions.exchange.banned_by(state, you, give)))
        if move._count > you.pieces[give]:
            found.append((f"you have only {you.pieces[give]} {kinds[give]} pieces", []))
        if move._count > you.boxed[get]:
            found.append((f"you have only {you.boxed[get]} {kinds[get]} pieces in the box", []))
        if not found and (give == get or (state.swaps and _undoes_or_repeats(give, get, state.swaps))):
            found.append(("it would undo or repeat a part of this exchange", []))
        return found


def _forbidden(clauses: list[str]) -> list[Objection]:
    return [("it is forbidden", clauses)] if clauses else []


def _to_keeping(state: State, move: Keep) -> list[Objection]:
    offered = state.you.offered
    if any(ticket not in offered for ticket in move._tickets):
        return [("those are not the tickets on offer", [])]
    deal = state.ticket_deal
    fewest, most = keepable(deal, offered)
    if len(move._tickets) < fewest:
        return [(f"you must keep at least {fewest}", [])]
    if may_keep(deal, offered, sum([ticket.bit for ticket in move._tickets])):
        return []
    limits = [f"{limit} {tag}" for tag, limit in deal.most_by_tag.items()]
    return [(f"you may keep at most {' and '.join([f'{most} in all', *limits])}", [])]


def _undoes_or_repeats(give: int, get: int, swaps: list[tuple[int, int, int]]) -> bool:
    """Within one exchange, no kind is both given up and taken, and no two kinds are swapped twice."""
    return any(give == got or get == gave or (give, get) == (gave, got) for gave, got, _ in swaps)
