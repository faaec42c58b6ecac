"""A number that has no effect for want of its tag, and a tag that has none because its number is 0."""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.text import listed
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.wording import city_name, route_name, ticket_name
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import effects_in, subject_of, walk
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model.board import City, Route, Ticket
from rulesdsl.compiler.model.clauses import Check, Clause, Cost, Use
from rulesdsl.compiler.model.expressions import Attribute, Measure, Noun, Subject
from rulesdsl.compiler.model.game import Game

_CROSSING = "from: Edinburgh, to: Kobenhavn, length: 6, color: gray"

UNREAD_NUMBER = Rule(
    "unread-number",
    "warning",
    "Something has a number that clauses read only on other things.",
    "The number has no effect there. Usually the tag that goes with it was left out, so that a ferry, say, can be "
    "claimed like any other route.",
    "add the tag, or remove the number",
    bad=examples.added(routes=[f"{_CROSSING}, numbers: {{locomotives: 2}}"]),
    good=examples.added(routes=[f"{_CROSSING}, tags: [ferry], numbers: {{locomotives: 2}}"]),
    base="europe",
)
NO_WILDS_NEEDED = Rule(
    "no-wilds-needed",
    "warning",
    "A route is tagged for a price in wild cards, but needs none.",
    "A ferry with no locomotives is an ordinary route, though it is drawn as a ferry.",
    "write how many it needs, or remove the tag and the number",
    bad=examples.added(routes=[f"{_CROSSING}, tags: [ferry], numbers: {{locomotives: 0}}"]),
    good=examples.added(routes=[f"{_CROSSING}, tags: [ferry], numbers: {{locomotives: 1}}"]),
    base="europe",
)


def check_idle_numbers(game: Game, ranges: IntervalAnalysis) -> Iterator[Diagnostic]:
    if game.damaged & {"clauses", "settings"}:
        return
    rules = [clause for clause in game.clauses if not isinstance(clause.meaning, Check)]
    parts: dict[Noun, Sequence[City | Route | Ticket]] = {
        "city": game.cities,
        "route": game.routes,
        "ticket": game.tickets,
    }
    for noun, items in parts.items():
        for name in game.settings.numbers.get(noun, ()):
            readers = [clause for clause in rules if Use("number", noun, name) in clause.uses]
            read_on = [_read_on(ranges, clause, noun, name) for clause in readers]
            if readers and None not in read_on:
                unread = [item for item in items if not any(ids and item.id in ids for ids in read_on)]
                yield from _unread(game, unread, noun, name, readers)
    for clause in rules:
        yield from _needing_no_wilds(game, ranges, clause)


def _read_on(ranges: IntervalAnalysis, clause: Clause, noun: Noun, name: str) -> set[int] | None:
    """None unless it is read on the clause's own subject alone."""
    subject = subject_of(clause.meaning)
    rebinds = any(isinstance(effect, fx.ForEach | fx.Choose | fx.Transfer) for effect in effects_in(clause.meaning))
    elsewhere = any(
        (isinstance(node, Measure) and node.attribute == name)
        or (isinstance(node, Attribute) and node.name == name and node.of is not Subject.IT)
        for node in walk(clause.meaning)
    )
    return None if subject is None or subject.noun != noun or rebinds or elsewhere else set(ranges.possible(subject))


def _unread(
    game: Game, items: Sequence[City | Route | Ticket], noun: Noun, name: str, readers: Sequence[Clause]
) -> Iterator[Diagnostic]:
    tags = sorted({use.name for clause in readers for use in clause.uses if (use.what, use.noun) == ("tag", noun)})
    for item in items:
        lacking = [tag for tag in tags if tag not in item.tags]
        if item.numbers.get(name) and lacking and game.owns(span := item.origin.of(f"numbers.{name}")):
            yield UNREAD_NUMBER.at(
                span,
                f"{_named(game, item)} has {name}: {item.numbers[name]}, which no clause reads, "
                f"as it lacks the tag {listed(lacking, 'or')}",
                f"add {lacking[0]} to its tags, or remove the number",
            )


def _needing_no_wilds(game: Game, ranges: IntervalAnalysis, clause: Clause) -> Iterator[Diagnostic]:
    cost = clause.meaning
    tags = [use.name for use in clause.uses if (use.what, use.noun) == ("tag", "route")]
    if not isinstance(cost, Cost) or cost.action.subject.noun != "route" or len(tags) != 1:
        return
    amounts = [demand.amount for demand in cost.demands if not demand.cards]
    for name in (each.name for each in amounts if isinstance(each, Attribute) and each.of is Subject.IT):
        for route in map(game.routes.__getitem__, ranges.possible(cost.action.subject)):
            if route.numbers.get(name) == 0 and game.owns(span := route.origin.of(f"numbers.{name}")):
                message = f"{_named(game, route)} is tagged {tags[0]} but has 0 {name}, so it needs no wild card"
                yield NO_WILDS_NEEDED.at(span, message)


def _named(game: Game, item: City | Route | Ticket) -> str:
    if isinstance(item, City):
        return city_name(game, item.id)
    return route_name(game, item) if isinstance(item, Route) else ticket_name(game, item)
