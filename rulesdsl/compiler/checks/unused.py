"""What a game's own files declare and nothing can use. A base is spared: the games that extend it may."""

from collections.abc import Collection, Iterator
from typing import assert_never

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame, own_file, setting
from rulesdsl.compiler.checks.flows import Flows, are_yours
from rulesdsl.compiler.checks.wording import ticket_name
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import reads_it, subject_of, walk
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model.board import Card
from rulesdsl.compiler.model.expressions import Condition, Measure, Number, SetExpr, Status
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_TABLE = "tables:\n  {}: {{1: 2, 2: 3, 3: 5, 4: 8, 5: 11, 6: 16}}\n"
_DECKS = "decks:\n  train:\n    - {face: train, colors: all, count: 12}\n    - {face: wild, wild: true, count: 14}\n"
_GEMS = {"decks.yaml": _DECKS + "  bonus:\n    - {face: gem, colors: [red], count: 6}\n"}
_BIG = "big: a route is big if its length is at least {}"
_BIG_BONUS = "big-bonus: when you claim a big route, score 2"
_TOUR = examples.added(tours=["cities: [Boston, Chicago, Denver], points: 20, reduced: 14, penalty: 24"])
_SCORE_TOURS = (
    "tours: at the end, for each of your tour tickets, score its points if it is ordered, "
    "otherwise score its reduced if it is completed, otherwise lose its penalty"
)

UNUSED_TAG = Rule(
    "unused-tag",
    "warning",
    "A tag or number is declared, but nothing has it and no clause reads it.",
    "Either it is left over, or it was never put on the things that it was meant for.",
    "use it, or remove it",
    bad=examples.settings("tags: {route: [ice]}"),
    good=examples.settings("tags: {route: [ice]}")
    | examples.added(routes=["from: Calgary, to: Duluth, length: 6, color: gray, tags: [ice]"])
    | examples.clauses("ice: to claim an ice route, also pay 1 wild card"),
)
UNUSED_TABLE = Rule(
    "unused-table",
    "warning",
    "No clause reads a table.",
    "A table replaces an inherited one only if its name is the same, so a misspelt name leaves the old one in force.",
    "correct its name, use it in a clause, or remove it",
    bad={"rules.yaml": _TABLE.format("route-point")},
    good={"rules.yaml": _TABLE.format("route-points")},
)
UNUSED_CARD = Rule(
    "unused-card",
    "warning",
    "A card pays for nothing, and no clause counts it.",
    "It would only clog the players' hands.",
    "use it in a price or a reward, or remove it",
    bad=_GEMS,
    good=_GEMS | examples.clauses("gems: at the end, score the number of your bonus cards"),
)
UNUSED_CLAUSE = Rule(
    "unused-clause",
    "warning",
    "A clause can never have any effect.",
    "Nothing on the board fits it, its condition can never hold, the game lacks the action that it is about, a "
    "stricter clause always overrules it, or it defines a word that no clause uses.",
    "correct the clause, or remove it",
    bad=examples.clauses(_BIG.format(7), _BIG_BONUS),
    good=examples.clauses(_BIG.format(6), _BIG_BONUS),
)
UNSCORED_TICKET = Rule(
    "unscored-ticket",
    "warning",
    "No clause scores a ticket or tour, though others are scored.",
    "It would be dealt like any other, and win or lose nothing. The classic rules score only simple tickets.",
    "add a clause that scores it",
    bad=_TOUR,
    good=_TOUR | examples.clauses(_SCORE_TOURS),
)

_PLURALS = {"city": "cities"}


def check_unused(game: Game, ranges: IntervalAnalysis, flows: Flows, paying: Collection[int]) -> Iterator[Diagnostic]:
    """`paying` has the cards that can pay for something."""
    if not game.routes or "clauses" in game.damaged:
        return
    uses = {use for clause in game.clauses for use in clause.uses}
    if "tables" not in game.damaged:
        yield from _check_tables(game, uses)
    if "settings" not in game.damaged:
        yield from _check_tags(game, uses)
    if game.damaged:
        return
    yield from _check_tickets(game, ranges)
    if paying:
        demands = (each for effect in flows.effects if isinstance(effect, fx.Payment) for each in effect.demands)
        yield from _check_cards(game, ranges, {*paying, *(card for each in demands for card in each.cards)})
    for clause in game.clauses:
        if not game.owns(clause.span):
            continue
        if reason := _why_idle(game, ranges, flows, clause, uses):
            yield UNUSED_CLAUSE.at(clause.name_span, f'"{clause.name}" has no effect: {reason}')
        elif stricter := _overruled_by(game, ranges, clause):
            yield UNUSED_CLAUSE.at(
                clause.name_span,
                f'"{clause.name}" has no effect: "{stricter.name}" is stricter, and the strictest applies',
                "remove one of them" if game.owns(stricter.span) else f'to replace it, name this "{stricter.name}"',
            )


def _check_tables(game: Game, uses: Collection[c.Use]) -> Iterator[Diagnostic]:
    read = [name for name in game.tables if c.Use("table", None, name) in uses]
    inherited = [name for name in read if not game.owns(game.tables[name].origin.span)]
    for name, table in game.tables.items():
        if name not in read and game.owns(table.origin.span):
            guess = nearest(name, inherited)
            advice = f'did you mean "{guess}"?' if guess else ""
            yield UNUSED_TABLE.at(table.origin.span, f'no clause reads the table "{name}"', advice)


def _check_tags(game: Game, uses: Collection[c.Use]) -> Iterator[Diagnostic]:
    settings = game.settings
    read = {(use.noun, use.name) for use in uses if use.what in ("tag", "number")}
    read |= {("ticket", tag) for tag in (*settings.first_tickets.also, *settings.ticket_piles)}
    read |= {("ticket", tag) for deal in (settings.first_tickets, settings.later_tickets) for tag in deal.most_by_tag}
    for noun, items in (
        ("city", game.cities),
        ("route", game.routes),
        ("ticket", game.tickets),
        ("card", game.cards),
        ("token", game.tokens),
        ("region", game.regions),
    ):
        if ("cities" if noun == "region" else _PLURALS.get(noun, noun + "s")) in game.damaged:
            continue
        carried = {name for item in items for name in (*item.tags, *item.numbers)}
        for key, declared in (("tag", settings.tags), ("number", settings.numbers)):
            for name in declared.get(noun, ()):
                span = setting(game, f"{key}s.{noun}.{name}")
                if span and game.owns(span) and name not in carried and (noun, name) not in read:
                    yield UNUSED_TAG.at(span, f'no {noun} has the {key} "{name}", and no clause reads it')


def _check_cards(game: Game, ranges: IntervalAnalysis, paying: Collection[int]) -> Iterator[Diagnostic]:
    useful = set(paying)
    for clause in game.clauses:
        if not isinstance(clause.meaning, c.Check | c.PickCost | c.Definition):
            for node in walk(clause.meaning):
                if isinstance(node, SetExpr) and node.noun == "card":
                    useful.update(ranges.possible(node))
    # One line of decks.yaml makes a card in each color, and a small board needn't use them all.
    entries: dict[Span, list[Card]] = {}
    for card in game.cards:
        entries.setdefault(card.origin.span, []).append(card)
    for span, cards in entries.items():
        if game.owns(span) and useful.isdisjoint(card.id for card in cards):
            name = cards[0].name if len(cards) == 1 else cards[0].face
            yield UNUSED_CARD.at(
                cards[0].origin.of("face"), f'"{name}" cards pay for nothing, and no clause counts them'
            )


def scored_tickets(game: Game, ranges: IntervalAnalysis) -> set[int]:
    scored: set[int] = set()
    for clause in game.clauses:
        if isinstance(reward := clause.meaning, c.FinalReward):
            totals = (node.things for node in walk(reward) if isinstance(node, Measure) and node.how == "total")
            for things in (reward.each, *totals):
                scored.update(ranges.possible(things) if things and things.noun == "ticket" else ())
    return scored


def _check_tickets(game: Game, ranges: IntervalAnalysis) -> Iterator[Diagnostic]:
    scored = scored_tickets(game, ranges)
    unscored = [ticket for ticket in game.tickets if ticket.id not in scored] if scored else []
    for ticket in unscored:
        yield UNSCORED_TICKET.at(
            blame(game, unscored[0].origin.span, own_file(game, "rules")),
            f"no clause scores {ticket_name(game, ticket)}",
            f"add a rule such as `{_SCORE_TOURS}`" if ticket.tour else "",
        )


def why_idle(game: Game, clause: c.Clause) -> str:
    """Why it can have no effect on this board, if so. Lint spares an inherited clause, which does no harm."""
    ranges = IntervalAnalysis(game)
    return _why_idle(game, ranges, Flows(game, ranges), clause, {use for each in game.clauses for use in each.uses})


def _why_idle(game: Game, ranges: IntervalAnalysis, flows: Flows, clause: c.Clause, uses: Collection[c.Use]) -> str:
    meaning = clause.meaning
    if isinstance(meaning, c.Check | c.Ending | c.TieBreak | c.Victory):
        return ""
    if isinstance(meaning, c.Definition):
        used = any(use.what == "definition" and use.name == meaning.word for use in uses)
        return "" if used else f'no clause uses the word "{meaning.word}"'
    action = meaning.action if isinstance(meaning, c.Ban | c.PriceTerm | c.PickCost | c.Reward) else None
    if action is not None and (lack := _lacking(game, flows, action)):
        return lack
    if isinstance(meaning, c.CustomAction) and (lack := _why_never_offered(game, ranges, flows, meaning.effect)):
        return f"it can never be used, as {lack}"
    subject = subject_of(meaning)
    subjects = [None] if subject is None else ranges.subjects(subject)
    if subject is not None and not subjects:
        return f"this game has no such {_PLURALS.get(subject.noun, subject.noun + 's')}"
    if isinstance(meaning, c.Loan | c.SharedRoutes) and not ranges.possible(meaning.routes):
        return "this game has no such routes"
    tests = _conditions(meaning)
    if tests and not any(
        ranges.can_hold(test, it) for test in tests for it in (subjects if reads_it(test) else [None])
    ):
        return "its condition can never hold in this game"
    return ""


def _overruled_by(game: Game, ranges: IntervalAnalysis, clause: c.Clause) -> c.Clause | None:
    """Of costs in picks the highest applies, and of limits on wilds the lowest."""
    strictness, left = _strictness(ranges, clause.meaning)
    for other in game.clauses if left else ():
        theirs, covered = _strictness(ranges, other.meaning)
        if theirs > strictness and not _depends_on_play(other.meaning) and not (left := left - covered):
            return other
    return None


def _depends_on_play(meaning: c.ClauseIR) -> bool:
    return isinstance(meaning, c.PriceTerm) and meaning.test is not None


def _strictness(ranges: IntervalAnalysis, meaning: c.ClauseIR) -> tuple[int, set[tuple[object, int]]]:
    """How strict such a clause is, and the moves that it is about."""
    if isinstance(meaning, c.PickCost):
        subject = meaning.action.subject
        ways = {Status.FACE_UP, Status.BLIND}.intersection(subject.traits) or {Status.FACE_UP, Status.BLIND}
        return meaning.picks, {(way, card) for way in ways for card in ranges.possible(subject)}
    if isinstance(meaning, c.WildLimit) and isinstance(meaning.amount, Number):
        verb, subject = meaning.action
        return -meaning.amount.value, {(verb, target) for target in ranges.possible(subject)}
    return 0, set()


def _why_never_offered(game: Game, ranges: IntervalAnalysis, flows: Flows, effect: fx.Effect) -> str:
    """An action is offered only if what it pays can be paid, and each choice that it requires has an option."""
    if isinstance(effect, fx.Series):
        return _why_never_offered(game, ranges, flows, effect.effects[0])  # which may provide for the rest
    if isinstance(effect, fx.Either):
        lacks = [_why_never_offered(game, ranges, flows, each) for _, each in effect.options]
        return lacks[0] if all(lacks) else ""
    if isinstance(effect, fx.Perform) and effect.verb is Verb.DRAW:
        return "" if game.settings.later_tickets.draw else "tickets can't be drawn on a turn"
    if isinstance(effect, fx.Perform):
        stocks, members = list(game.settings.buildings.values()), flows.members(effect.subject)
        members = frozenset(kind for kind in members if stocks[kind]) if effect.verb is Verb.BUILD else members
        return "" if members else f"there is nothing for it to {effect.verb}"
    if isinstance(effect, fx.Payment):
        for demand in effect.demands:
            fitting = [card for card in game.cards if card.wild or card.id in demand.cards]
            if ranges.bounds(demand.amount).low > sum(card.copies * card.value for card in fitting):
                return "all the cards in the box can't pay for it"
    if isinstance(effect, fx.Transfer) and effect.things.noun == "token" and are_yours(effect.things) and effect.amount:
        most = sum(map(flows.most_held, flows.members(effect.things)))
        if 0 < most < ranges.bounds(effect.amount).low:  # a token that is never held has a warning of its own
            return f"a player can hold at most {most} of the tokens that it costs"
    return ""


def _lacking(game: Game, flows: Flows, action: c.ActionPattern) -> str:
    settings = game.settings
    match action.verb:
        case Verb.EXCHANGE:
            return "" if settings.can_exchange else "players have no pieces in the box to exchange"
        case Verb.DRAW:
            return "" if settings.later_tickets.draw else "tickets can't be drawn on a turn"
        case Verb.BUY:
            on_sale = flows.performed(Verb.BUY) & flows.members(action.subject)
            return (
                ""
                if on_sale
                else "no clause lets a player buy such a token, as `before your action, you may buy` would"
            )
        case Verb.TAKE:
            lacking = Status.FACE_UP in action.subject.traits and not any(settings.display.values())
            return "no cards lie face up" if lacking else ""
        case Verb.CLAIM | Verb.BUILD | Verb.KEEP | Verb.COMPLETE:
            return ""
        case _:
            assert_never(action.verb)


def _conditions(meaning: c.ClauseIR) -> list[Condition]:
    """Those of which one must hold for the clause to do anything; none if it always does."""
    match meaning:
        case c.Ban() | c.Redeal() | c.Ending() | c.Victory() | c.FirstTime() | c.CustomAction():
            return [] if meaning.test is None else [meaning.test]
        case c.Reward(payout=payout) | c.FinalReward(payout=payout) | c.Timed(payout=payout):
            return [] if payout[-1].test is None else [branch.test for branch in payout if branch.test is not None]
        case c.Cost() | c.Discount() | c.WildLimit() | c.Surcharge() | c.Substitution() | c.PieceUse():
            return [] if meaning.test is None else [meaning.test]
        case c.PickCost() | c.SharedRoutes() | c.Definition() | c.Loan() | c.TieBreak() | c.Check():
            return []
        case _:
            assert_never(meaning)
