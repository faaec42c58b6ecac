"""Reads the moves that a scenario plays, allows or refuses."""

from typing import Literal, assert_never

from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.clauses import CustomAction
from rulesdsl.compiler.model.names import fold, quoted
from rulesdsl.compiler.scenarios.choices import read_candidates
from rulesdsl.compiler.scenarios.lookup import TICKETS, NameLookup, counts_by_name
from rulesdsl.compiler.scenarios.mistakes import BAD_MOVE, IMPOSSIBLE_POSITION, NOT_IN_THE_GAME
from rulesdsl.compiler.scenarios.model import Choice, ScenarioMove, ScenarioVerb
from rulesdsl.compiler.scenarios.token_lookup import cards_and_tokens, totals

_ActionKey = Literal["claim", "build", "take", "draw", "exchange", "use", "choose", "pay", "split", "keep", "mix"]

# The key that names each action, with those that may go with it.
_ACTIONS: dict[_ActionKey, tuple[str, ...]] = {
    "claim": ("pay",),
    "build": ("at", "pay"),
    "take": ("refill",),
    "draw": ("split", "keep"),
    "exchange": ("for",),
    "use": ("pay",),
    "choose": ("pay",),
    "pay": (),
    "split": ("keep",),
    "keep": (),
    "mix": (),
}
_PLAIN: dict[str, ScenarioVerb] = {"pass": "pass", "withdraw": "withdraw", "decline": "decline"}


def read_moves(parent: YamlNode, key: str, lookup: NameLookup) -> list[ScenarioMove]:
    """A move with a mistake is reported and left out."""
    moves = []
    for node in parent.items(key):
        move = _plain(node, lookup) if type(node.value) is str else _with_keys(node, lookup)
        by = node.get("by")
        if by is not None and key != "refused":
            lookup.report(BAD_MOVE, by.key_span, '"by" belongs only under "refused"', "move it there, or delete it")
        clause = by and lookup.clause(by.value, by.span)
        if move is not None:
            moves.append(move._replace(by=clause or ""))
    return moves


def _plain(node: YamlNode, lookup: NameLookup) -> ScenarioMove | None:
    word = fold(node.value)
    if word in _PLAIN:
        return ScenarioMove(_PLAIN[word], node.span)
    lookup.report(BAD_MOVE, node.span, f"{quoted(node.value)} is not a move")
    return None


def _with_keys(node: YamlNode, lookup: NameLookup) -> ScenarioMove | None:
    action = next((action for action in _ACTIONS if node.has(action)), None)
    strays = [key for key in node.entries() if key not in (action, "by", *(_ACTIONS[action] if action else ()))]
    if strays:
        key = strays[0]
        homes = listed((quoted(each) for each, others in _ACTIONS.items() if key in others), "or")
        message = f"{quoted(key)} goes with {homes}" if homes else f'one move can\'t both "{action}" and "{key}"'
        help = "write them in one pair of braces" if action is None else "give each move an entry of its own"
        lookup.report(BAD_MOVE, node.value[key].key_span, message, help)
        return None
    if action is None:
        lookup.report(BAD_MOVE, node.span, "this move does not say what to do")
        return None
    match action:
        case "claim":
            return _paid(ScenarioMove("claim", node.span, lookup.lanes(node.value["claim"])), node, lookup)
        case "pay":
            return _paid(ScenarioMove("pay", node.span), node, lookup)
        case "use":
            return _paid(ScenarioMove("use", node.span, action=_action(node.value["use"], lookup)), node, lookup)
        case "choose":
            candidates = read_candidates(node.value["choose"], lookup)
            return _paid(ScenarioMove("choose", node.span, candidates=candidates), node, lookup)
        case "split":
            return ScenarioMove("split", node.span, counts=_split(node, lookup), keep=_keep(node, lookup))
        case "keep":
            return ScenarioMove("keep", node.span, keep=_keep(node, lookup))
        case "mix":
            return ScenarioMove("mix", node.span, counts=counts_by_name(node.value["mix"], lookup.kinds))
        case "build":
            return _build(node, lookup)
        case "take":
            return _take(node, lookup)
        case "draw":
            return _draw(node, lookup)
        case "exchange":
            return _exchange(node, lookup)
        case _:
            assert_never(action)


def _action(node: YamlNode, lookup: NameLookup) -> str:
    name = lookup.clause(node.value, node.span)
    actions = [clause.name for clause in lookup.game.clauses if isinstance(clause.meaning, CustomAction)]
    if name not in actions and any(clause.name == name for clause in lookup.game.clauses):
        help = did_you_mean(node.value, actions, 'name a clause that starts "as your turn" or "before your action"')
        lookup.report(NOT_IN_THE_GAME, node.span, f"the clause {quoted(node.value)} is not an action to use", help)
    return name or ""


def _split(move: YamlNode, lookup: NameLookup) -> dict[str, int]:
    node = move.get("split")
    return counts_by_name(node, lookup.ticket_piles) if node else {}


def _keep(move: YamlNode, lookup: NameLookup) -> int | list[Choice] | None:
    node = move.get("keep")
    if node is not None and type(node.value) is list:
        return [lookup.tickets(ticket) for ticket in node.items()]
    count: int | None = move.value_of("keep")
    return count


def _paid(move: ScenarioMove, written: YamlNode, lookup: NameLookup) -> ScenarioMove:
    node = written.get("pay")
    if node is None:
        return move
    cards, tokens = cards_and_tokens(node, lookup)
    pile = +totals(cards)
    for id, count in pile.items():
        card = lookup.game.cards[id]
        if count > card.copies:
            message = f"this pays {count} of the card {quoted(card.name)}, and the box has {card.copies}"
            lookup.report(IMPOSSIBLE_POSITION, node.span, message)
    return move._replace(payment=pile, paid_tokens=+totals(tokens) if tokens else None)


def _build(node: YamlNode, lookup: NameLookup) -> ScenarioMove | None:
    what, where = node.value["build"], node.get("at")
    kind, move = lookup.buildings.find(what.value, what.span), _paid(ScenarioMove("build", node.span), node, lookup)
    if where is None:
        lookup.report(BAD_MOVE, node.span, "this move does not say where to build", "add at: and a city")
        return None
    city = lookup.city(where)
    return None if kind is None or city is None else move._replace(kind=kind, city=city)


def _take(node: YamlNode, lookup: NameLookup) -> ScenarioMove | None:
    what, refill = node.value["take"], node.get("refill")
    name = fold(what.value)
    if name in lookup.decks_or_tickets.names and not lookup.is_card(name):
        message = f'"take" is for a face-up card, and {quoted(what.value)} is a deck'
        lookup.report(BAD_MOVE, what.span, message, f"write draw: {name}")
        return None
    card, deck = lookup.card(what.value, what.span), refill and lookup.decks.find(refill.value, refill.span)
    return None if card is None else ScenarioMove("take", node.span, card=card, deck=deck or "")


def _draw(node: YamlNode, lookup: NameLookup) -> ScenarioMove | None:
    what, keep, split = node.value["draw"], node.get("keep"), node.get("split")
    name = fold(what.value)
    if name not in lookup.decks_or_tickets.names and lookup.is_card(name):
        message = f'"draw" is for a deck, and {quoted(what.value)} is a card'
        help = f"write take: {name} if it is face up; or put it under top-cards, and draw from its deck"
        lookup.report(BAD_MOVE, what.span, message, help)
        return None
    deck = lookup.decks_or_tickets.find(what.value, what.span)
    if deck == TICKETS:
        return ScenarioMove("draw tickets", node.span, counts=_split(node, lookup), keep=_keep(node, lookup))
    if deck is not None and split is not None:
        lookup.report(BAD_MOVE, split.key_span, '"split" goes with draw: tickets', "delete it")
    if deck is not None and keep is not None:
        lookup.report(BAD_MOVE, keep.key_span, '"keep" goes with draw: tickets', "delete it: a card drawn is kept")
    return None if deck is None else ScenarioMove("draw", node.span, deck=deck)


def _exchange(node: YamlNode, lookup: NameLookup) -> ScenarioMove | None:
    [(written, count)] = node.entries("exchange").items()
    give, named = lookup.kinds.find(written, count.key_span), node.get("for")
    others = [kind for kind in lookup.game.settings.pieces if kind != give]
    get = lookup.kinds.find(named.value, named.span) if named else others[0] if len(others) == 1 else ""
    if give is None or get is None:
        return None
    if get not in others:
        help = "write " + listed((f"for: {kind}" for kind in others), "or") if others else "this game has only one kind"
        lookup.report(BAD_MOVE, (named or node).span, "an exchange needs another kind of piece to take", help)
        return None
    return ScenarioMove("exchange", node.span, kind=give, pieces=count.value, other_kind=get)
