"""`per train` counts a player's stock, though its writer may have the move in mind."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Edit,
    Reading,
    Uncertainty,
    Wording,
    after,
    before,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.secrets import members
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status
from rulesdsl.compiler.model.verbs import Verb

BARE_NOUN = Rule(
    "bare-noun",
    "warning",
    "Pieces or tokens are counted, with no word for which.",
    "With no word for which, they are those that you hold: `per train` counts the trains that you have left, not those "
    "on the route that you claim.",
    SAY_WHICH,
    bad=example("mileage: when you claim a route, score 1 point per train"),
    good=example("mileage: when you claim a route, score 1 point per space"),
)


def counted_stock(reading: Reading) -> Iterator[Uncertainty]:
    meaning = reading.meaning
    action = meaning.action if isinstance(meaning, c.Reward | c.PriceTerm) else None
    for node in reading.nodes("set"):
        things, holder = reading.set_at(node), reading.parent(node)
        if things is None or things.owner != "you" or things.link:
            continue
        counted = holder.kind in ("each", "batch")
        if len(node.parts) > 2:
            if counted and action and action.verb is Verb.CLAIM and _are_just_placed(reading, things, node):
                yield from _pieces_of_a_move(reading, action.verb, things, node)
            continue
        if things.noun == "token" and counted and action and not node.parts[0]:
            yield from _tokens(reading, action, things, node)
        elif things.noun != "piece" or reading.says(node, "remaining", "boxed"):
            continue
        elif counted and action and not node.parts[0]:
            yield from _pieces_of_a_move(reading, action.verb, things, node)
        elif Status.REMAINING in things.traits and (
            _rewards_having_more(reading, things, holder) or (counted and _rewards_a_claim(meaning))
        ):
            words = node.parts[1]
            wordings = [
                wording("for those that you have left", before(words, "remaining")),
                wording("for those on the board", before(words, "placed")),
            ]
            wordings += _per_space(reading, things, node) if counted and _rewards_a_claim(meaning) else []
            message = f"`{reading.text(node)}` counts the pieces that you have left, not those on the board"
            yield Uncertainty(BARE_NOUN, node, message, wordings)


def _rewards_a_claim(meaning: c.ClauseIR) -> bool:
    return isinstance(meaning, c.Reward) and meaning.action.verb is Verb.CLAIM


def _are_just_placed(reading: Reading, things: e.SetExpr, node: Node) -> bool:
    """`for each train you placed`; `you have placed` is plainly about the whole game."""
    return Status.PLACED in things.traits and not node.parts[0] and not reading.says(node, "have", "board", "map")


def _rewards_having_more(reading: Reading, things: e.SetExpr, holder: Node) -> bool:
    """Nobody fines a player for the trains on the board, but either sort may be rewarded."""
    count = e.Measure("count", things)
    keys = reading.meaning.keys if isinstance(reading.meaning, c.TieBreak) else ()
    if e.TieKey(count, True) in keys:
        return True
    points = [each for each in effects_in(reading.meaning) if isinstance(each, fx.Points)]
    in_play = isinstance(reading.meaning, c.Reward) and any(_is_multiple(each.amount, count) for each in points)
    multiplies = holder.kind in ("each", "batch") or in_play
    return bool(points) and all(each.sign > 0 for each in points) and (multiplies or e.Ranks(count, 1) in reading.parts)


def _is_multiple(amount: e.IntExpr, count: e.Measure) -> bool:
    return amount == count or (isinstance(amount, e.Arithmetic) and amount.operator == "*" and amount.right == count)


def _pieces_of_a_move(reading: Reading, verb: Verb, things: e.SetExpr, node: Node) -> Iterator[Uncertainty]:
    each, words, placed = reading.parent(node), reading.text(node), Status.PLACED in things.traits
    owned = "your" if placed else "your remaining"
    held = "all that you have on the board" if placed else "those that you have left"
    wordings = [wording(f"for {held}", *_as_yours(reading, node, owned))]
    if verb is Verb.CLAIM:
        wordings += _per_space(reading, things, node)
    elif verb is Verb.EXCHANGE:
        once = [replacing(each, ""), replacing(reading.nodes("action")[0].parts[1], words)]
        wordings.append(wording("for each one exchanged", *once, replaces="piece"))
    elif placed:
        return
    else:
        wordings.append(wording("for those on the board", *_as_yours(reading, node, "your placed")))
    yield Uncertainty(BARE_NOUN, node, f"`{words}` counts {held}, not those of this move", wordings)


def _as_yours(reading: Reading, node: Node, owned: str) -> list[Edit]:
    each, words = reading.parent(node), reading.text(node.parts[1])
    if len(node.parts) > 2:
        return [replacing(node, f"{words} you have placed")]
    if each.kind == "batch":
        return [before(node, owned)] if owned == "your" else [before(node, owned.removeprefix("your "))]
    return [replacing(each, f"for each of {owned} {words if words.endswith('s') else words + 's'}")]


def _per_space(reading: Reading, things: e.SetExpr, node: Node) -> list[Wording]:
    """If routes of other kinds take none of these pieces, the clause is narrowed to leave them out."""
    kinds = [kind for place, kind in enumerate(reading.game.settings.pieces) if place in members(reading.scope, things)]
    each = reading.parent(node)
    edits = [replacing(node, "spaces" if each.kind == "batch" else "space")]
    if node.parts[0] and each.kind == "each":
        edits = [replacing(each, "per space")]
    if any(route.kind not in kinds for route in reading.routes):
        edits.append(before(reading.nodes("action")[0].parts[1].parts[1].parts[-1], kinds[0]))
    meaning = "for those that this route takes"
    throughout = after(node, "all in its color")
    tries = [edits, [*edits, throughout]] if isinstance(reading.meaning, c.Cost) else [edits]
    return [wording(meaning, *each, replaces=reading.text(node)) for each in tries]


def _tokens(reading: Reading, action: c.ActionPattern, things: e.SetExpr, node: Node) -> Iterator[Uncertainty]:
    words, sorts = reading.text(node), members(reading.scope, things)
    wordings = [wording("for all that you hold", *_as_yours(reading, node, "your"))]
    sites = _where_they_lie(reading, sorts) if action.verb in (Verb.CLAIM, Verb.BUILD) else set()
    if action.verb is Verb.BUY and isinstance(reading.meaning, c.Reward):
        if sorts.isdisjoint(members(reading.scope, action.subject)):
            return
        wordings.append(wording("for just the one bought", replacing(reading.parent(node), ""), replaces=words))
    elif action.verb is Verb.BUILD and "city" in sites:
        wordings.append(wording("for those in its city", after(node, "there")))
    elif action.verb is Verb.CLAIM and "route" in sites:
        wordings.append(wording("for those on the route", after(node, "on it")))
    elif action.verb is Verb.CLAIM and "printed" in sites:
        wordings.append(wording("for those shown on the route", after(node, "shown on it")))
    elif "city" in sites and reading.tree.kind == "reward":
        looped = before(reading.tree.parts[1], "for each of its cities,")
        wordings.append(wording("for those in its cities", looped, after(node, "there")))
    else:
        return
    yield Uncertainty(BARE_NOUN, node, f"`{words}` counts all that you hold, not those of this move", wordings)


def _where_they_lie(reading: Reading, sorts: frozenset[int]) -> set[str]:
    game = reading.game
    names = {name for each in sorts for name in (game.tokens[each].name, game.tokens[each].kind)}
    found = {"city" for city in game.cities if not names.isdisjoint(city.tokens)}
    found |= {"route" for route in game.routes if not names.isdisjoint(route.tokens)}
    found |= {"printed" for route in game.routes if route.shows & sorts}
    for other in (reading, *reading.others):
        for moved in effects_in(other.meaning):
            put = isinstance(moved, fx.Transfer) and isinstance(moved.to, e.On) and moved.things
            if put and put.noun == "token" and not sorts.isdisjoint(members(reading.scope, put)):
                found.add("city" if other.says(other.tree, "city", "cities", "build") else "route")
    return found
