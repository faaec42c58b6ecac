"""Reads a scenario's position, taking each thing out of the box as it is named."""

from collections import Counter

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.loader import key_errors
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.names import quoted
from rulesdsl.compiler.scenarios.lookup import TICKETS, NameLookup
from rulesdsl.compiler.scenarios.mistakes import IMPOSSIBLE_POSITION
from rulesdsl.compiler.scenarios.model import Choice, Holding, Position

_USUAL_PLAYERS = 2


def read_position(scenario: YamlNode, lookup: NameLookup) -> Position:
    box = _ComponentPool(lookup)
    listed = scenario.items("rivals")
    rivals = [box.holding(rival) for rival in listed]  # they have first choice of lanes
    you = box.holding(scenario.get("you"))
    unlisted = [box.holding(None) for _ in range(_players(scenario, len(listed), lookup) - 1 - len(listed))]
    empty = {lookup.decks_or_tickets.find(deck.value, deck.span) for deck in scenario.items("empty")}
    return Position(
        players=[you, *rivals, *unlisted],
        round=scenario.value_of("round", 1),
        display=box.display(scenario.get("display")),
        discards=box.cards(scenario.get("discards")) or [],
        top_cards=box.cards(scenario.get("top-cards")) or [],
        top_tickets=box.tickets(scenario.items("top-tickets")),
        empty_decks=frozenset(deck for deck in lookup.game.decks if deck in empty),
        no_more_tickets=TICKETS in empty,
    )


def read_pieces(node: YamlNode | None, lookup: NameLookup) -> dict[str, YamlNode]:
    pieces: dict[str, YamlNode] = {}
    for written, count in node.entries().items() if node else ():
        kind = lookup.kinds.find(written, count.key_span)
        if kind in pieces:
            lookup.report(key_errors.REPEATED_KEY, count.key_span, f"{quoted(written)} is already given")
        elif kind is not None:
            pieces[kind] = count
    return pieces


def _players(scenario: YamlNode, rivals: int, lookup: NameLookup) -> int:
    least, most = lookup.game.settings.min_players, lookup.game.settings.max_players
    given = scenario.get("players")
    players: int = given.value if given else min(max(_USUAL_PLAYERS, least, rivals + 1), most)
    if given and not least <= players <= most:
        message = f"this game is for {least if least == most else f'{least} to {most}'} players, not {players}"
        lookup.report(IMPOSSIBLE_POSITION, given.span, message, "change it, here or in game.yaml")
    elif rivals >= players:
        message = f"you and these rivals make {rivals + 1} players, but there are seats for {players}"
        help = f"write players: {rivals + 1}" if rivals < most else "list fewer rivals"
        lookup.report(IMPOSSIBLE_POSITION, scenario.value["rivals"].key_span, message, help)
    return players


class _ComponentPool:
    def __init__(self, lookup: NameLookup) -> None:
        self._lookup = lookup
        self._game = lookup.game
        self._lanes: dict[int, Span] = {}
        self._tickets: dict[int, Span] = {}
        self._cards: Counter[int] = Counter()

    def holding(self, player: YamlNode | None) -> Holding:
        if player is None:
            return Holding([], [], [], None, self._game.settings.pieces)
        taken = [self._take(self._lookup.lanes(node), node, self._lanes, "lane") for node in player.items("routes")]
        routes = [route for route in taken if route is not None]
        tickets = self.tickets(player.items("tickets"))
        hand = self.cards(player.get("hand"))
        return Holding(routes, tickets, self._buildings(player), hand, self._pieces(player, routes))

    def tickets(self, nodes: list[YamlNode]) -> list[int]:
        taken = [self._take(self._lookup.tickets(node), node, self._tickets, "ticket") for node in nodes]
        return [ticket for ticket in taken if ticket is not None]

    def cards(self, node: YamlNode | None) -> list[int] | None:
        if node is None:
            return None
        cards: list[int] = []
        for id, count, span in self._lookup.cards(node):
            card, before = self._game.cards[id], self._cards[id]
            self._cards[id] += count
            if before + count <= card.copies:
                cards += [id] * count
            elif before <= card.copies:
                message = f"this makes {before + count} of the card {quoted(card.name)}, and the box has {card.copies}"
                self._lookup.report(IMPOSSIBLE_POSITION, span, message)
        return cards

    def display(self, node: YamlNode | None) -> list[int] | None:
        cards, places = self.cards(node), sum(self._game.settings.display.values())
        if node is not None and cards is not None and len(cards) > places:
            message = f"the display has room for {places} cards, not {len(cards)}"
            self._lookup.report(IMPOSSIBLE_POSITION, node.span, message, "list fewer")
        return cards

    def _take(self, choice: Choice, node: YamlNode, taken: dict[int, Span], noun: str) -> int | None:
        for id in choice:
            if id not in taken:
                taken[id] = node.span
                return id
        if choice:
            subject = f"this {noun}" if len(choice) == 1 else f"every such {noun}"
            message = f"{subject} is already used, on line {taken[choice[-1]].line}"
            self._lookup.report(IMPOSSIBLE_POSITION, node.span, message, f"use each {noun} once")
        return None

    def _buildings(self, player: YamlNode) -> list[tuple[str, int]]:
        buildings: list[tuple[str, int]] = []
        for written, cities in player.entries("buildings").items():
            kind = self._lookup.buildings.find(written, cities.key_span)
            sites = [self._lookup.city(city) for city in cities.items()]
            if kind is not None:
                buildings += [(kind, city) for city in sites if city is not None]
                used, stock = sum(each == kind for each, _ in buildings), self._game.settings.buildings[kind]
                if used > stock:
                    message = f"this makes {used} of the building {quoted(kind)}, and a player has {stock}"
                    self._lookup.report(IMPOSSIBLE_POSITION, cities.span, message)
        return buildings

    def _pieces(self, player: YamlNode, routes: list[int]) -> dict[str, int]:
        placed: Counter[str] = Counter()
        for route in routes:
            placed[self._game.routes[route].kind] += self._game.routes[route].length
        supply = read_pieces(player.get("pieces"), self._lookup)
        pieces = dict(self._game.settings.pieces)
        for kind, stock in self._game.settings.pieces.items():
            if placed[kind] > stock:
                message = f"these routes take {placed[kind]} {kind} pieces, and a player has {stock}"
                self._lookup.report(IMPOSSIBLE_POSITION, player.value["routes"].span, message)
            elif kind in supply:
                pieces[kind] = supply[kind].value + placed[kind]
                if pieces[kind] > stock:
                    on_routes = f", and the routes take {placed[kind]}" if placed[kind] else ""
                    message = f"a player has {stock} {kind} pieces{on_routes}, so {supply[kind].value} can't be left"
                    help = f"write {stock - placed[kind]} or fewer"
                    self._lookup.report(IMPOSSIBLE_POSITION, supply[kind].span, message, help)
        return pieces
