"""Conditions that hold before anyone has done anything."""

import math
from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.intervals import Interval, PathCondition
from rulesdsl.compiler.language.ir.walk import effects_in, walk
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Reading,
    Uncertainty,
    Wording,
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

TRUE_FROM_START = Rule(
    "true-from-start",
    "warning",
    "An ending, a win, a `first time` or a ban on every route holds from the first turn.",
    "Players begin with cards and tickets but no routes, and `3 cards` means at least 3. Such a game ends before it "
    "has begun, or nobody can make the first claim.",
    SAY_WHICH,
    bad=example("broke: the game ends when you have 3 cards"),
    good=example("broke: the game ends when you have at most 3 cards"),
)
_OPPOSITE_BOUNDS = {"at least": "at most", "at most": "at least", "more than": "fewer than", "fewer than": "more than"}
_SHOW_TICKETS = (
    "this counts the tickets held; completed ones are secret, so to count those, have another clause show each "
    "as it is completed, and count shown tickets"
)


def true_from_the_start(reading: Reading) -> Iterator[Uncertainty]:
    meaning = reading.meaning
    if not isinstance(meaning, c.Ending | c.Victory | c.FirstTime) or not reading.game.has_board:
        return
    test = meaning.test.test if isinstance(meaning.test, e.SomePlayer) else meaning.test
    if not isinstance(meaning, c.FirstTime) and not reading.ranges.can_fail(test):
        return  # whatever the players do, which has a warning of its own
    deal = reading.game.settings.first_tickets
    openings = (_after_taking_cards(reading, test, kept) for kept in (deal.keep, deal.draw + sum(deal.also.values())))
    any_lead = not isinstance(meaning, c.FirstTime) and _is_only_a_lead(test)
    if not any_lead and all(reading.ranges.can_fail(test, None, known) for known in openings):
        return
    node = reading.node_of(meaning.test) or reading.tree
    bare = reading.bare_numbers(node)
    wordings = [
        wording(said, *(before(number, bound) for number in bare))
        for said, bound in (("for that many or fewer", "at most"), ("for just that many", "exactly"))
        if bare
    ]
    wordings += _other_way_round(reading, node)
    words = f"({reading.text(node)})" if node.kind == "junction" else reading.text(node)
    unless = reading.says(reading.tree, "unless")
    later = replacing(node, f"{words} and the number of rounds is at least 5")
    if unless:
        later = replacing(node, f"{words} or the number of rounds is fewer than 5")
    wordings.append(wording("to wait until the game is under way", later))
    why = ", since a bare number means at least that many" * bool(bare)
    when = f"can {'fail' if unless else 'hold'} after the first turn"
    when = "sets no figure to reach, so it holds in the first rounds" if any_lead else when
    held = any(each.things == e.SetExpr("ticket", "you") for each in _measures(test))
    yield Uncertainty(TRUE_FROM_START, node, f"`{reading.text(node)}` {when}{why}", wordings, _SHOW_TICKETS * held)


def _is_only_a_lead(test: e.Condition) -> bool:
    """With no figure to reach, someone is first, or last, at once."""
    match test:
        case e.Ranks(e.Measure(_, things), 1) | e.Compare(e.Measure(_, things), ">" | ">=", e.Extreme()):
            return (
                things.noun in ("route", "card", "ticket", "piece")
                and not things.link
                and all(each in (Status.REMAINING, Status.PLACED) for each in things.traits)
            )
        case e.Ranks(e.GameVariable.SCORE, 1) | e.Compare(e.GameVariable.SCORE, _, e.Extreme()) | e.Ranks(_, -1):
            return True
    return False


def _other_way_round(reading: Reading, node: Node) -> Iterator[Wording]:
    bounds = reading.nodes("bound", within=node)
    if len(bounds) == 1 and (opposite := _OPPOSITE_BOUNDS.get(bounds[0].text)):
        yield wording("for the other way round", replacing(bounds[0], opposite))
    for each in reading.nodes("set", within=node):
        things = reading.set_at(each)
        if things and Status.BUILT in things.traits and not reading.says(each, "built"):
            yield wording("for those still to be built", before(each.parts[1], "unbuilt"))


def no_first_claim(reading: Reading) -> Iterator[Uncertainty]:
    ban = reading.meaning
    if not isinstance(ban, c.Ban) or ban.action.verb is not Verb.CLAIM or ban.test is None or is_static(ban.test):
        return
    if not is_static(ban.action.subject) or not reading.routes or len(reading.routes) < len(reading.game.routes):
        return
    known = PathCondition(facts={each: Interval(0, 0) for each in _measures(ban.test) if _needs_a_claim(each.things)})
    if e.GameVariable.SCORE in reading.parts and not any(map(_scores_without_a_route, reading.others)):
        known = known._replace(facts={**known.facts, e.GameVariable.SCORE: Interval(-math.inf, 0)})
    node = reading.node_of(ban.test) or reading.node_of(e.Not(ban.test))
    if not node or any(reading.ranges.can_fail(ban.test, route, known) for route in reading.routes):
        return
    words = f"({reading.text(node)})" if node.kind == "junction" else reading.text(node)
    permits = reading.says(reading.tree, "unless", "only")
    freed = f"{words} or you have no routes" if permits else f"{words} and you have a route"
    wordings = [wording("to let a first route be anywhere", replacing(node, freed))]
    for link in reading.nodes("link", within=node):
        if link.parts[1].kind == "CITY":
            place = reading.text(link.parts[1])
            there = f"{words} or it is at {place}" if permits else f"{words} and it is not at {place}"
            wordings.append(wording(f"to start at {place}", replacing(node, there)))
    yield Uncertainty(TRUE_FROM_START, node, "this forbids every first route, so nobody can ever claim one", wordings)


def _scores_without_a_route(reading: Reading) -> bool:
    meaning = reading.meaning
    later = isinstance(meaning, c.Reward) and meaning.action.verb in (Verb.CLAIM, Verb.COMPLETE)
    gains = any(isinstance(each, fx.Points) and each.sign > 0 for each in effects_in(meaning))
    return gains and not later and not isinstance(meaning, c.FinalReward)


def _measures(test: e.Condition) -> Iterator[e.Measure]:
    for part in walk(test):
        if isinstance(part, e.Measure | e.Exists):
            yield part if isinstance(part, e.Measure) else e.Measure("count", part.things)


def _needs_a_claim(things: e.SetExpr) -> bool:
    """Whether the set is empty until some route is claimed."""
    owned = things.noun in ("route", "city", "network") and things.owner != "anyone"
    statuses = {Status.CLAIMED, Status.PLACED, Status.COMPLETED, Status.ORDERED, Status.CONNECTED, Status.TWICE_JOINED}
    return owned or not statuses.isdisjoint(things.traits) or bool(things.link and things.link.relation == "joined")


def _after_taking_cards(reading: Reading, test: e.Condition, tickets: int) -> PathCondition:
    """What is known after a first turn of taking cards. Whatever a clause may have changed by then is left out."""
    early = [
        effect
        for other in reading.others
        if isinstance(other.meaning, c.Timed)
        or (isinstance(other.meaning, c.Reward) and other.meaning.action.verb in (Verb.TAKE, Verb.KEEP))
        for effect in effects_in(other.meaning)
    ]
    changed = {each.things.noun for each in early if isinstance(each, fx.Transfer)}
    changed |= {each.subject.noun for each in early if isinstance(each, fx.Perform)}
    changed |= {"card" for each in early if isinstance(each, fx.FreeCards | fx.Payment)}
    counts: dict[e.IntExpr, int | None] = {e.GameVariable.ROUNDS: 0}
    counts[e.GameVariable.SCORE] = None if any(isinstance(each, fx.Points) for each in early) else 0
    for measure in _measures(test):
        if not changed & {"route", measure.things.noun}:
            counts[measure] = _first_count(reading, measure, tickets)
    return PathCondition(facts={each: Interval(count, count) for each, count in counts.items() if count is not None})


def _tokens_laid_out(reading: Reading, sorts: frozenset[int]) -> int | None:
    """How many the map puts on the board; None if that is left to the draw."""
    game, total = reading.game, 0
    for name, count in (
        each for places in (game.cities, game.routes) for place in places for each in place.tokens.items()
    ):
        drawn = {token.id for token in game.tokens if name in (token.name, token.kind)}
        if drawn & sorts and drawn - sorts:
            return None
        total += count * (drawn <= sorts)
    return total


def _first_count(reading: Reading, measure: e.Measure, tickets: int) -> int | None:
    things, game = measure.things, reading.game
    if _needs_a_claim(things) or Status.BUILT in things.traits or Status.SHOWN in things.traits:
        return 0
    if measure.how != "count" or things.link or any(isinstance(each, e.Defined) for each in things.traits):
        return None
    sorts = members(reading.scope, things)
    every_sort = len(sorts) == len(reading.ranges.evaluator.items(things.noun))
    stock = sum(reading.ranges.evaluator.copies(things.noun, each) for each in sorts)
    if Status.UNCLAIMED in things.traits:
        return stock
    if Status.FACE_UP in things.traits and every_sort:
        return sum(game.settings.display.values())
    if things.noun == "token" and things.holder is e.Supply.BOARD:
        return _tokens_laid_out(reading, sorts)
    match things.owner, things.noun:
        case "you", "token":
            return sum(game.tokens[each].each for each in sorts)
        case "you", "building":
            return stock
        case "you", "piece" if Status.REMAINING in things.traits and (every_sort or not game.settings.can_exchange):
            return min(stock, game.settings.kept_pieces)
        case "you", "card" if every_sort:
            return sum(game.settings.hand.values()) + sum(game.settings.first_cards.values()) + game.settings.picks
        case "you", "ticket" if every_sort:
            return tickets
    return None
