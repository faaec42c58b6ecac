"""Folds a game and its bases into one model."""

import gc
import os
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.loader.board_tokens import TokenIndex
from rulesdsl.compiler.loader.cities import Gazetteer
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.deals import check_first_cards, check_side_decks, check_ticket_piles
from rulesdsl.compiler.loader.decks import MergedDecks, resolve_cards
from rulesdsl.compiler.loader.edits import Entries
from rulesdsl.compiler.loader.key_errors import MISSING_KEY
from rulesdsl.compiler.loader.layers import Layer, read_lineage
from rulesdsl.compiler.loader.regions import resolve_regions
from rulesdsl.compiler.loader.routes import resolve_routes
from rulesdsl.compiler.loader.sentences import MergedRules
from rulesdsl.compiler.loader.settings import MergedSettings
from rulesdsl.compiler.loader.tickets import resolve_tickets
from rulesdsl.compiler.loader.tokens import MergedTokens, resolve_spots, resolve_tokens
from rulesdsl.compiler.loader.vocabulary import UNKNOWN_DECK, UNKNOWN_KIND, DeclaredNames
from rulesdsl.compiler.model.board import City, Region, Route, Ticket, Token
from rulesdsl.compiler.model.game import Allowance, Game, Part, StandIn
from rulesdsl.compiler.model.names import fold, tidy

_TICKET = "add:\n  tickets: [{from: Boston, to: New York, points: 2}]\n"
TICKETS_WITHOUT_MAP = Rule(
    "tickets-without-map",
    "warning",
    "A game has tickets but no map.",
    "With no map it is only a base for other games: it is not built, and its tickets can't be checked.",
    "add a map.yaml, or extend a game that has one",
    bad={"tickets.yaml": _TICKET},
    good={"tickets.yaml": _TICKET, "game.yaml": "format: 1\nname: Example\nextends: usa\n"},
    base="classic",
)


class _BoardParts(NamedTuple):
    cities: tuple[City, ...] = ()
    routes: tuple[Route, ...] = ()
    tickets: tuple[Ticket, ...] = ()
    stand_ins: tuple[StandIn, ...] | None = ()
    lost_tickets: int | None = 0
    regions: tuple[Region, ...] = ()


def load_game(folder: Path) -> tuple[Game | None, list[Diagnostic]]:
    """The game, without whatever was wrong in it; None if its game.yaml or a base could not be read."""
    found: list[Diagnostic] = []
    # Reading makes many objects and no garbage, so looking for garbage would take half the time on a large board.
    collecting = gc.isenabled()
    gc.disable()
    try:
        game = _load(Path(os.path.abspath(folder)), found)
    finally:
        if collecting:
            gc.enable()
    return game, list(dict.fromkeys(found))  # an anchor's mistake is found again at each alias


def _load(folder: Path, found: list[Diagnostic]) -> Game | None:
    layers, complete = read_lineage(folder, found)
    damaged: set[Part] = set() if complete else {"clauses", "tables"}
    merged, decks, rules = MergedSettings(found), MergedDecks(found), MergedRules(found, damaged)
    kinds_of_token = MergedTokens(found)
    if not complete:
        merged.doubt_everything()
        decks.unsure = kinds_of_token.unsure = True
    sole_kinds = _merge(layers, merged, decks, kinds_of_token, rules)

    own = layers[-1]["game"].root
    has_board = any("map" in layer for layer in layers)
    deck_spans = {name: deck.key_span for name, deck in decks.decks.items()}
    settings = merged.settings(own, deck_spans, playable=has_board)
    context = Context(settings, merged.unsure, found, damaged)
    context.sole_kinds = sole_kinds
    _check_deals(merged, decks, has_board, context)
    cards = resolve_cards(decks.decks, context)
    tokens = resolve_tokens(kinds_of_token, context)
    board = _board(layers, complete, tokens, context)
    context.report_unknown_words()
    if merged.unsure:
        damaged.add("settings")
    check_first_cards(cards, context)
    check_side_decks(context)
    check_ticket_piles(board.tickets, context)
    if not complete:
        return None
    return Game(
        name=tidy(own.value_of("name", folder.name)),
        folder=folder,
        settings=settings,
        decks=tuple(decks.decks),
        cards=cards,
        has_board=has_board,
        cities=board.cities,
        routes=board.routes,
        tickets=board.tickets,
        tables=rules.tables,
        sentences=rules.sentences(),
        allowances=_allowances(layers),
        sources=tuple(document.source for layer in layers for document in layer.values()),
        damaged=frozenset(damaged),
        stand_ins=board.stand_ins,
        lost_tickets=board.lost_tickets,
        unpriced_tickets=tuple(context.unpriced_tickets),
        tokens=tokens,
        spots=resolve_spots(kinds_of_token),
        regions=board.regions,
        prizes=rules.prizes,
    )


def _merge(
    layers: list[Layer], settings: MergedSettings, decks: MergedDecks, tokens: MergedTokens, rules: MergedRules
) -> dict[Source, str]:
    """Applies each layer in turn. Gives the kind of route of each map whose own game had only one."""
    sole_kinds = {}
    for layer in layers:
        for deck in decks.apply(layer["decks"].root) if "decks" in layer else ():
            settings.forget_deck(deck)
        colors = set(settings.words("colors"))
        settings.apply(layer["game"].root)
        if "tokens" in layer:
            tokens.apply(layer["tokens"].root)
        for kind in ("decks", "tokens", "map", "tickets"):
            # `colors: all` follows the game's colors, so they too change what is in the box.
            if kind in layer or (kind in ("decks", "tokens") and colors != set(settings.words("colors"))):
                rules.drop_checks(kind)
        rules.apply(layer)
        if "map" in layer and len(settings.words("pieces")) == 1:
            sole_kinds[layer["map"].source] = next(iter(settings.words("pieces")))
    return sole_kinds


def _check_deals(merged: MergedSettings, decks: MergedDecks, has_board: bool, context: Context) -> None:
    """That the decks, tags and buildings which the settings name exist."""
    if not decks.decks and not decks.unsure and has_board and "colors" not in merged.unsure:
        help = "add a decks.yaml, or extend a base that has one"
        context.found.append(MISSING_KEY.at(context.settings.origin.span, "this game has no deck of cards", help))
    names = DeclaredNames(UNKNOWN_DECK, "deck", decks.decks)
    if decks.unsure or not decks.decks:
        names.lost.append("")
        context.damaged.add("cards")
    buildings = DeclaredNames(
        UNKNOWN_KIND, "kind of building", context.settings.buildings, fix="add it under buildings: in game.yaml"
    )
    buildings.lost = merged.unsure.get("buildings", [])
    for path, known in (
        ("decks", names),
        ("turn.build", buildings),
        ("setup.hand", names),
        ("setup.display", names),
        ("setup.tickets.also", context.tags["ticket"]),
        ("setup.tickets.most", context.tags["ticket"]),
        ("turn.tickets.also", context.tags["ticket"]),
        ("turn.tickets.most", context.tags["ticket"]),
    ):
        for word, node in merged.words(path).items():
            if known.find(word, node.key_span) is None:
                context.damaged.add("settings")
    names.report(context.found)
    buildings.report(context.found)


def _board(layers: list[Layer], complete: bool, tokens: tuple[Token, ...], context: Context) -> _BoardParts:
    board, deck = Entries("map", context), Entries("tickets", context)
    if not complete:
        board.lose_inherited()
        deck.lose_inherited()
    ticket_files: list[Source] = []
    inherited: set[Source] = set()
    for layer in layers:
        if "map" in layer:
            board.apply(layer["map"].root)
            inherited.update(ticket_files)
        if "tickets" in layer:
            deck.apply(layer["tickets"].root)
            ticket_files.append(layer["tickets"].source)
    if not board.present:
        if complete and "tickets" in layers[-1] and not layers[-1]["tickets"].root.broken:
            span = Span(layers[-1]["tickets"].source, 0, 0)
            context.found.append(
                TICKETS_WITHOUT_MAP.at(span, "this game has tickets, but no map.yaml of its own or inherited")
            )
        return _BoardParts()
    context.damaged |= board.parts_damaged() | deck.parts_damaged()
    root = next(layer["map"].root for layer in reversed(layers) if "map" in layer)
    index = TokenIndex(tokens, context)
    gazetteer = Gazetteer(board.sections["cities"], board.lost["cities"], index, context)
    if not gazetteer.cities and not gazetteer.names.lost:
        help = "list them under cities:, or extend a game that has a map"
        context.report(MISSING_KEY.at(root.span._replace(end=root.start), "this map has no cities", help), "cities")
        gazetteer.names.lost.append("")
    regions = resolve_regions(board.sections["regions"], root.source, gazetteer, context)
    routes, stand_ins = resolve_routes(board.sections["routes"], root.source, gazetteer, index, context)
    index.names.report(context.found)
    index.check_bank([*gazetteer.cities, *routes])
    tickets = resolve_tickets(deck, board, inherited, gazetteer, context)
    gazetteer.names.report(context.found)
    written = sum(entry.value_of("copies", 1) for entries in deck.sections.values() for entry in entries)
    return _BoardParts(
        tuple(gazetteer.cities),
        routes,
        tickets,
        None if board.unsure or gazetteer.names.lost else stand_ins,
        None if deck.unsure else written - len(tickets),
        regions,
    )


def _allowances(layers: list[Layer]) -> tuple[Allowance, ...]:
    allowances: list[Allowance] = []
    for layer in layers:
        allowances += (Allowance(fold(code.value), code.span, None) for code in layer["game"].root.items("allow"))
        allowances += (allowance for document in layer.values() for allowance in document.allowances)
    return tuple(allowances)
