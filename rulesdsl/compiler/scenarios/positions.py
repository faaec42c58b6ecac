"""Reads a scenario's position, taking each thing out of the box as it is named."""

from collections import Counter

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.loader import key_errors
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.validation import BAD_VALUE
from rulesdsl.compiler.model.clauses import PieceUse
from rulesdsl.compiler.model.names import quoted
from rulesdsl.compiler.scenarios.lookup import TICKETS, NameLookup
from rulesdsl.compiler.scenarios.mistakes import IMPOSSIBLE_POSITION
from rulesdsl.compiler.scenarios.model import Choice, Contents, Holding, Position
from rulesdsl.compiler.scenarios.token_lookup import cards_and_tokens, spot_named
from rulesdsl.compiler.scenarios.token_positions import TokenPool

_USUAL_PLAYERS = 2
_WITH_SETUP = ("name", "players", "setup", "seed", "moves", "expect")


def read_position(scenario: YamlNode, lookup: NameLookup) -> Position:
    listed = scenario.items("rivals")
    players = _players(scenario, len(listed), lookup)
    tokens = TokenPool(lookup, players)
    box = _ComponentPool(lookup, tokens)
    rivals = [box.holding(rival) for rival in listed]  # they have first choice of lanes
    you = box.holding(scenario.get("you"))
    unlisted = [box.holding(None) for _ in range(players - 1 - len(listed))]
    empty = {lookup.decks_or_tickets.find(deck.value, deck.span) for deck in scenario.items("empty")}
    on_cities, on_routes = tokens.on_board(scenario.items("tokens-on"))
    position = Position(
        players=[you, *rivals, *unlisted],
        round=scenario.value_of("round", 1),
        display=box.display(scenario.get("display")),
        discards=box.cards(scenario.get("discards")) or [],
        top_cards=box.cards(scenario.get("top-cards")) or [],
        top_tickets=box.tickets(scenario.items("top-tickets")),
        empty_decks=frozenset(deck for deck in lookup.game.decks if deck in empty),
        no_more_tickets=TICKETS in empty,
        on_cities=on_cities,
        on_routes=on_routes,
        bank=tokens.bank(scenario.get("bank")),
        spots=box.spots(scenario, own=False),
        seed=_seed(scenario, lookup),
    )
    tokens.check_starting_tokens(scenario.span)
    return position


def _seed(scenario: YamlNode, lookup: NameLookup) -> int | None:
    seed = scenario.get("seed")
    if not scenario.value_of("setup"):
        if seed is not None:
            message = '"seed" shuffles for the set-up, and this scenario starts after that'
            lookup.report(BAD_VALUE, seed.key_span, message, 'add "setup: true", or delete it')
        return None
    for key, node in scenario.entries().items():
        if key not in _WITH_SETUP:
            message = f"the set-up deals everything, so this scenario can't give {quoted(key)} too"
            lookup.report(BAD_VALUE, node.key_span, message, 'delete it, or delete "setup: true"')
    return seed.value if seed else 0


def read_buildings(node: YamlNode | None, lookup: NameLookup) -> list[tuple[str, int]]:
    buildings: list[tuple[str, int]] = []
    for written, cities in node.entries().items() if node else ():
        kind = lookup.buildings.find(written, cities.key_span)
        sites = [lookup.city(city) for city in cities.items()]
        if kind is not None:
            buildings += [(kind, city) for city in sites if city is not None]
            used, stock = sum(each == kind for each, _ in buildings), lookup.game.settings.buildings[kind]
            if used > stock:
                message = f"this makes {used} of the building {quoted(kind)}, and a player has {stock}"
                lookup.report(IMPOSSIBLE_POSITION, cities.span, message)
    return buildings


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
    def __init__(self, lookup: NameLookup, tokens: TokenPool) -> None:
        self._tokens = tokens
        self._lookup = lookup
        self._game = lookup.game
        self._lanes: dict[int, Span] = {}
        self._tickets: dict[int, Span] = {}
        self._cards: Counter[int] = Counter()

    def holding(self, player: YamlNode | None) -> Holding:
        if player is None:
            return Holding([], [], [], [], None, {}, Counter(), {})
        taken = [self._take(self._lookup.lanes(node), node, self._lanes, "lane") for node in player.items("routes")]
        routes = [route for route in taken if route is not None]
        hidden, shown = self.tickets(player.items("tickets")), self.tickets(player.items("shown"))
        return Holding(
            routes=routes,
            tickets=hidden + shown,
            shown=shown,
            hand=self.cards(player.get("hand")),
            buildings=read_buildings(player.get("buildings"), self._lookup),
            pieces=self._pieces(player, routes),
            tokens=self._tokens.held(player.get("tokens")),
            spots=self.spots(player, own=True),
        )

    def spots(self, parent: YamlNode, own: bool) -> dict[str, Contents]:
        spots = {}
        for written, node in parent.entries("spots").items():
            spot = spot_named(written, node.key_span, self._lookup)
            cards, tokens = cards_and_tokens(node, self._lookup)
            if spot is not None and spot.each != own:
                message = f"{'each player has a' if spot.each else 'the players share the'} spot {quoted(spot.name)}"
                help = 'put it under "you" or a rival' if spot.each else 'put it beside "you", not under a player'
                self._lookup.report(IMPOSSIBLE_POSITION, node.key_span, message, help)
            elif spot is not None:
                spots[spot.name] = Contents(self._tokens.take(tokens), self._take_cards(cards))
        return spots

    def tickets(self, nodes: list[YamlNode]) -> list[int]:
        taken = [self._take(self._lookup.tickets(node), node, self._tickets, "ticket") for node in nodes]
        return [ticket for ticket in taken if ticket is not None]

    def cards(self, node: YamlNode | None) -> list[int] | None:
        return None if node is None else self._take_cards(self._lookup.cards(node))

    def _take_cards(self, named: list[tuple[int, int, Span]]) -> list[int]:
        cards: list[int] = []
        for id, count, span in named:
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

    def _pieces(self, player: YamlNode, routes: list[int]) -> dict[str, int]:
        placed: Counter[str] = Counter()
        lengths_decide = not any(isinstance(clause.meaning, PieceUse) for clause in self._game.clauses)
        for route in routes if lengths_decide else ():
            placed[self._game.routes[route].kind] += self._game.routes[route].length
        supply = read_pieces(player.get("pieces"), self._lookup)
        for kind, stock in self._game.settings.pieces.items():
            if placed[kind] > stock:
                message = f"these routes take {placed[kind]} {kind} pieces, and a player has {stock}"
                self._lookup.report(IMPOSSIBLE_POSITION, player.value["routes"].span, message)
            elif kind in supply and supply[kind].value + placed[kind] > stock:
                on_routes = f", and the routes take {placed[kind]}" if placed[kind] else ""
                message = f"a player has {stock} {kind} pieces{on_routes}, so {supply[kind].value} can't be left"
                help = f"write {stock - placed[kind]} or fewer"
                self._lookup.report(IMPOSSIBLE_POSITION, supply[kind].span, message, help)
        return {kind: count.value for kind, count in supply.items()}
