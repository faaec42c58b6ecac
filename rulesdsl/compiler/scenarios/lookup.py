"""From the names in a scenario to the things in a game."""

from collections import Counter
from functools import cached_property

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.context import color_word
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.vocabulary import UNKNOWN_CITY, UNKNOWN_DECK, UNKNOWN_KIND, DeclaredNames
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import fold, loose, quoted, tidy
from rulesdsl.compiler.scenarios.mistakes import NOT_IN_THE_GAME
from rulesdsl.compiler.scenarios.model import Choice

TICKETS = "tickets"  # stands for the ticket deck wherever a deck is named
_MOST_LISTED = 8


class NameLookup:
    """An unknown name gives None or an empty result. It is reported, unless an earlier error could explain it."""

    def __init__(self, game: Game, found: list[Diagnostic]) -> None:
        self.game = game
        self._found = found
        self._city_ids = {city.name: city.id for city in game.cities}
        self._card_ids = {fold(card.name): card.id for card in game.cards}
        self._clause_names = {loose(each.name): each.name for each in game.sentences if not each.under_checks}
        settings = game.settings
        self._cities = DeclaredNames(UNKNOWN_CITY, "city", self._city_ids, tidy, "name a city of the map")
        self._cards = DeclaredNames(
            NOT_IN_THE_GAME,
            "card",
            self._card_ids,
            fix=f"name it by color and face, as in {quoted(game.cards[0].name)}",
        )
        self.kinds = DeclaredNames(UNKNOWN_KIND, "kind of piece", settings.pieces)
        self.buildings = DeclaredNames(
            NOT_IN_THE_GAME, "building", settings.buildings, fix="add it under buildings: in game.yaml"
        )
        self.decks = DeclaredNames(UNKNOWN_DECK, "deck", game.decks)
        self.decks_or_tickets = DeclaredNames(UNKNOWN_DECK, "deck", [*game.decks, TICKETS])
        self.ticket_piles = DeclaredNames(
            NOT_IN_THE_GAME, "pile of tickets", [*settings.ticket_piles, TICKETS], fix="see ticket-piles: in game.yaml"
        )
        self.ticket_tags = DeclaredNames(
            NOT_IN_THE_GAME, "tag of tickets", settings.tags.get("ticket", ()), fix="see tags: in game.yaml"
        )
        self._vocabularies = (
            self._cities, self._cards, self.kinds, self.buildings, self.decks, self.decks_or_tickets,
            self.ticket_piles, self.ticket_tags,
        )  # fmt: skip
        for vocabulary in self._vocabularies:
            # Mark the game's spellings as used, so that a near miss is blamed on the scenario.
            for name in vocabulary.names:
                vocabulary.find(name, settings.origin.span)
        if "cities" in game.damaged:
            self._cities.lost.append("")
        for vocabulary in (self._cards, self.decks, self.decks_or_tickets) if "cards" in game.damaged else ():
            vocabulary.lost.append("")

    def report(self, rule: Rule, span: Span, message: str, help: str = "") -> None:
        self._found.append(rule.at(span, message, help))

    def report_unknown_names(self) -> None:
        for vocabulary in self._vocabularies:
            vocabulary.report(self._found)

    def city(self, node: YamlNode) -> int | None:
        name = self._cities.find(node.value, node.span)
        return None if name is None else self._city_ids[name]

    def is_card(self, name: str) -> bool:
        return name in self._card_ids

    def card(self, written: str, span: Span) -> int | None:
        name = self._cards.find(written, span)
        return None if name is None else self._card_ids[name]

    def counts(self, node: YamlNode) -> list[tuple[str, int, Span]]:
        """Each name in `{a: 2}` or `[a, a]`, with how many of it, and where."""
        if type(node.value) is dict:
            return [(name, count.value, count.key_span) for name, count in node.entries().items()]
        return [(item.value, 1, item.span) for item in node.items()]

    def cards(self, node: YamlNode) -> list[tuple[int, int, Span]]:
        """Each card as written, with how many of it, and where."""
        if "cards" in self.game.damaged:
            return []
        named = self.counts(node)
        return [(card, count, span) for name, count, span in named if (card := self.card(name, span)) is not None]

    def pile(self, node: YamlNode) -> Counter[int]:
        pile: Counter[int] = Counter()
        for card, count, _ in self.cards(node):
            pile[card] += count
        return +pile

    def clause(self, written: str, span: Span) -> str | None:
        name = self._clause_names.get(loose(written))
        if name is None and "clauses" not in self.game.damaged:
            help = did_you_mean(written, self._clause_names.values())
            self.report(NOT_IN_THE_GAME, span, f"no clause is named {quoted(written)}", help)
        return name

    def lanes(self, node: YamlNode) -> Choice:
        first, second, *words = node.items()
        start, end = self.city(first), self.city(second)
        if start is None or end is None or "routes" in self.game.damaged:
            return ()
        lanes = self._lanes.get(start, {}).get(end, [])
        if not lanes:
            message = f"no route runs between {self._cities_text([start, end], 'and')}"
            near = list(self._lanes.get(start, ()))[:_MOST_LISTED]
            help = f"from {self._cities_text([start])} you can go to {self._cities_text(near, 'or')}" if near else ""
            self.report(NOT_IN_THE_GAME, node.span, message, help)
            return ()
        for word in words:
            fitting = [lane for lane in lanes if color_word(word.value) in _words_for(lane)]
            if not fitting:
                message = f"no lane between {self._cities_text([start, end], 'and')} is {quoted(word.value)}"
                known = dict.fromkeys([lane.color for lane in lanes] + [lane.kind for lane in lanes])
                help = did_you_mean(word.value, known)
                if tidy(word.value) in self._city_ids:
                    help = "a route has two cities: list each route in brackets of its own"
                self.report(NOT_IN_THE_GAME, word.span, message, help)
                return ()
            lanes = fitting
        return tuple(lane.id for lane in lanes)

    def tickets(self, node: YamlNode) -> Choice:
        """A tour's cities may be written in any order, though a tour with exactly that order is preferred.

        A ticket with a choice of ends goes by its fixed end and then any of the others.
        """
        named = [self.city(item) for item in node.items()]
        cities = tuple(city for city in named if city is not None)
        if len(cities) < len(named) or "tickets" in self.game.damaged:
            return ()
        tickets = self.game.tickets
        fitting = self._tickets.get(tuple(sorted(cities))) or [
            each.id
            for each in tickets
            if each.options and each.cities[0] == cities[0] and set(cities[1:]) <= set(each.cities[1:])
        ]
        if not fitting:
            near = [ticket for ticket in tickets if cities[0] in ticket.cities][:_MOST_LISTED]
            others = listed(f"[{', '.join(self.game.cities[city].name for city in each.cities)}]" for each in near)
            help = f"those that name {self._cities_text(cities[:1])} include {others}" if near else "see tickets.yaml"
            self.report(NOT_IN_THE_GAME, node.span, f"no ticket is for {self._cities_text(cities, 'and')}", help)
        same_order = [id for id in fitting if tickets[id].tour and tickets[id].cities == cities]
        return tuple(same_order or fitting)

    @cached_property
    def _lanes(self) -> dict[int, dict[int, list[Route]]]:
        lanes: dict[int, dict[int, list[Route]]] = {}
        for route in self.game.routes:
            for start, end in (route.cities, route.cities[::-1]):
                lanes.setdefault(start, {}).setdefault(end, []).append(route)
        return lanes

    @cached_property
    def _tickets(self) -> dict[tuple[int, ...], list[int]]:
        tickets: dict[tuple[int, ...], list[int]] = {}
        for ticket in self.game.tickets:
            if not ticket.options:
                tickets.setdefault(tuple(sorted(ticket.cities)), []).append(ticket.id)
        return tickets

    def _cities_text(self, cities: list[int] | tuple[int, ...], last: str = "and") -> str:
        return listed((quoted(self.game.cities[city].name) for city in cities), last)


def counts_by_name(node: YamlNode, names: DeclaredNames) -> dict[str, int]:
    found = [(names.find(written, count.key_span), count.value) for written, count in node.entries().items()]
    return {name: count for name, count in found if name is not None}


def _words_for(lane: Route) -> tuple[str, ...]:
    """A tag or the length tells apart parallel lanes of one color."""
    return lane.color, lane.kind, *lane.tags, str(lane.length)
