"""Whether the game can be set up, and a turn taken, with what is in the box."""

from collections import Counter
from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.text import counted
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame, override, own_file, setting
from rulesdsl.compiler.model.clauses import PickCost
from rulesdsl.compiler.model.game import Game

KEEP_TOO_MANY = Rule(
    "keep-too-many",
    "error",
    "A player must keep more tickets than are dealt.",
    "The choice could never be made. Often `keep` is inherited and only `draw` was changed.",
    "lower `keep` or raise `draw`",
    bad=examples.settings("setup:", "  tickets: {draw: 1}"),
    good=examples.settings("setup:", "  tickets: {draw: 1, keep: 1}"),
)
MIX_TOO_LARGE = Rule(
    "mix-too-large",
    "error",
    "A player keeps more pieces than their stock holds.",
    "At set-up each player keeps `setup.pieces` pieces, chosen from the stock under `pieces`.",
    "lower `setup.pieces`, or raise the stock",
    bad=examples.settings("pieces: {train: 25, ship: 30}", base="world"),
    good=examples.settings("pieces: {train: 25, ship: 30}", "setup: {pieces: 50}", base="world"),
)
TOO_FEW_CARDS = Rule(
    "too-few-cards",
    "error",
    "A deck has too few cards to deal.",
    "Each deck must hold a starting hand for the most players, and its share of the display.",
    "add cards, deal fewer, or lower `players.max`",
    bad=examples.settings("setup:", "  hand: {train: 25}"),
    good=examples.settings("setup:", "  hand: {train: 6}"),
)
TOO_FEW_TICKETS = Rule(
    "too-few-tickets",
    "error",
    "There are too few tickets to deal.",
    "At set-up every player is dealt their tickets before anyone puts one back, so there must be enough for the most "
    "players. A small board often inherits a deal that was meant for a large one.",
    "add tickets, deal fewer, or lower `players.max`",
    bad=examples.settings("setup:", "  tickets: {draw: 7}"),
    good=examples.settings("players: {max: 4}", "setup:", "  tickets: {draw: 7}"),
)
TOO_MANY_PICKS = Rule(
    "too-many-picks",
    "error",
    "A card costs more picks than a turn has.",
    "Nobody could ever take it. If that is the intent, a ban says so plainly: `you cannot take a face-up wild card`.",
    "lower the cost, or raise `turn.picks`",
    bad=examples.clauses("wild-pick: to take a face-up wild card, spend 3 picks"),
    good=examples.clauses("wild-pick: to take a face-up wild card, spend 1 pick"),
)


def check_setup(game: Game) -> Iterator[Diagnostic]:
    if "settings" in game.damaged:
        return
    yield from _check_mix(game)
    yield from _check_keeping(game)
    yield from _check_picks(game)
    if "cards" not in game.damaged:
        yield from _check_cards(game)
    if game.has_board and game.lost_tickets is not None:
        yield from _check_tickets(game, game.lost_tickets)


def _check_mix(game: Game) -> Iterator[Diagnostic]:
    settings = game.settings
    stock = sum(settings.pieces.values())
    if settings.kept_pieces > stock:
        stocks = (setting(game, f"pieces.{kind}") for kind in settings.pieces)
        yield MIX_TOO_LARGE.at(
            blame(game, setting(game, "setup.pieces"), *stocks),
            f"each player keeps {counted(settings.kept_pieces, 'piece')}, but their stock is only {stock}",
            f"{override('setup.pieces', stock)}, or raise the stock under `pieces`",
        )


def _check_keeping(game: Game) -> Iterator[Diagnostic]:
    deals = {"setup.tickets": game.settings.first_tickets, "turn.tickets": game.settings.later_tickets}
    for path, deal in deals.items():
        dealt = deal.draw + sum(deal.also.values())
        if deal.keep > dealt:
            yield KEEP_TOO_MANY.at(
                blame(game, setting(game, f"{path}.keep"), setting(game, f"{path}.draw")),
                f"a player must keep {counted(deal.keep, 'ticket')}, but is dealt only {dealt}",
                f"{override(path, {'draw': deal.draw, 'keep': dealt})}, or deal more",
            )


def _check_picks(game: Game) -> Iterator[Diagnostic]:
    picks = game.settings.picks
    for clause in game.clauses:
        if isinstance(clause.meaning, PickCost) and clause.meaning.picks > picks:
            yield TOO_MANY_PICKS.at(
                blame(game, clause.span, setting(game, "turn.picks")),
                f'"{clause.name}" asks for {clause.meaning.picks} picks, but a turn has only {picks}',
                f'{override("turn.picks", clause.meaning.picks)}, or change or remove "{clause.name}" in rules.yaml',
            )


def _check_cards(game: Game) -> Iterator[Diagnostic]:
    settings, players = game.settings, game.settings.max_players
    sizes = Counter[str]()
    for card in game.cards:
        sizes[card.deck] += card.copies
    for deck in game.decks:
        hand, display, size = settings.hand.get(deck, 0), settings.display.get(deck, 0), sizes[deck]
        named = sum(settings.first_cards.get(card.name, 0) for card in game.cards if card.deck == deck)
        size -= named * players
        if (needed := hand * players + display) <= size or size < 0:  # the loader reports too few of a named card
            continue
        besides = " besides those in `setup.cards`" if named else ""
        hand_path, display_path = f"setup.hand.{deck}", f"setup.display.{deck}"
        paths = [hand_path, display_path] if hand * players > display else [display_path, hand_path]
        count = next((card.origin.of("count") for card in game.cards if card.deck == deck), None)
        fix = override(hand_path, (size - display) // players) if display < size else override(display_path, size // 2)
        yield TOO_FEW_CARDS.at(
            blame(game, *(setting(game, path) for path in [*paths, "players.max"]), count, own_file(game, "decks")),
            f"the {deck} deck has {counted(size, 'card')}{besides}, but set-up needs {needed}: "
            f"{hand} for each of {players} players, and {display} face up",
            f"add cards to the deck, or {fix}",
        )


def _check_tickets(game: Game, lost: int) -> Iterator[Diagnostic]:
    deal, players = game.settings.first_tickets, game.settings.max_players
    tags = (*game.settings.ticket_piles, *deal.also)
    piles = Counter(next((tag for tag in tags if tag in ticket.tags), "") for ticket in game.tickets)
    if deal.split:  # `draw` comes from any of the piles that stay in the game
        piles[""] += sum(max(piles[tag] - deal.also.get(tag, 0) * players, 0) for tag in game.settings.ticket_piles)
    for tag, each in {"": deal.draw, **deal.also}.items():
        size = piles[tag] + lost  # a ticket with a mistake may belong to any pile
        if size >= each * players:
            continue
        path = f"setup.tickets.also.{tag}" if tag else "setup.tickets.draw"
        fewer = size // players
        keep = min(deal.keep, deal.draw + sum(deal.also.values()) - each + fewer)
        smaller: Value = {"also": {tag: fewer}, "keep": keep} if tag else {"draw": fewer, "keep": keep}
        advice = f"add tickets, or {override('setup.tickets', smaller)}"
        if size // each >= game.settings.min_players:
            advice += f", or `players: {{max: {size // each}}}`"
        unsplit = bool(game.settings.ticket_piles) and not deal.split
        if unsplit and not tag:
            advice += "; to deal from the `ticket-piles`, use `split: true` or `also`"
        noun = f"{tag} ticket" if tag else "other ticket" if deal.also or unsplit else "ticket"
        causes = setting(game, path), own_file(game, "tickets"), setting(game, "players.max"), own_file(game, "map")
        yield TOO_FEW_TICKETS.at(
            blame(game, *causes),
            f"the game has {counted(size, noun)}, but dealing {each} each to {players} players takes {each * players}",
            advice,
        )
