"""Holds what game.yaml says of decks, first hands and ticket piles to the cards and tickets that there are."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.validation import BAD_VALUE
from rulesdsl.compiler.loader.vocabulary import DeclaredNames
from rulesdsl.compiler.model.board import Card, Ticket
from rulesdsl.compiler.model.game import MAIN_PILE, Settings, TicketDeal
from rulesdsl.compiler.model.names import quoted

_GAME = "format: 1\nname: Example\nextends: %s\n"
UNKNOWN_CARD = Rule(
    "unknown-card",
    "error",
    "A first hand is given a card that the game does not have.",
    "A card is named by its color and face, as in `red train`, or by its face alone if it has no color.",
    "name a card of decks.yaml",
    bad={"game.yaml": _GAME % "usa" + "setup:\n  cards: {locomotive: 1}\n"},
    good={"game.yaml": _GAME % "usa" + "setup:\n  cards: {wild: 1}\n"},
)
BAD_PILE = Rule(
    "bad-pile",
    "error",
    "A deal of tickets doesn't fit the game's piles, or a ticket belongs to two piles.",
    "Each ticket lies in one pile, and a deal must say which piles it draws from.",
    "list the piles under ticket-piles: in game.yaml, and give each ticket the tag of at most one",
    bad={"game.yaml": _GAME % "europe" + "turn:\n  tickets: {split: true}\n"},
    good={"game.yaml": _GAME % "europe" + "ticket-piles: [long]\nturn:\n  tickets: {split: true}\n"},
)


def check_first_cards(cards: tuple[Card, ...], context: Context) -> None:
    settings = context.settings
    by_name = {card.name: card for card in cards}
    names = DeclaredNames(UNKNOWN_CARD, "card", by_name)
    names.lost = [""] if "cards" in context.damaged else []
    for name, count in settings.first_cards.items():
        if names.find(name, settings.origin.of(f"setup.cards.{name}.key")) is None:
            context.damaged.add("settings")
        elif (wanted := count * settings.max_players) > by_name[name].copies:
            message = (
                f"{settings.max_players} players need {wanted} of {quoted(name)}, but there are {by_name[name].copies}"
            )
            span = settings.origin.of(f"setup.cards.{name}")
            context.report(BAD_VALUE.at(span, message, "deal fewer, or add copies in decks.yaml"), "settings")
    names.report(context.found)


def check_side_decks(context: Context) -> None:
    settings = context.settings
    for deck, options in settings.deck_options.items():
        if options.refill == "none" and settings.display.get(deck):
            message = f"the deck {quoted(deck)} is never face up, but setup.display turns up {settings.display[deck]}"
            help = f"write refill: own, or display: {{{deck}: 0}}"
            context.report(BAD_VALUE.at(settings.origin.of(f"decks.{deck}.refill"), message, help), "settings")


def check_ticket_piles(tickets: tuple[Ticket, ...], context: Context) -> None:
    """With no tickets, as in a base, only what game.yaml settles by itself."""
    settings = context.settings
    if "settings" in context.damaged:
        return
    found = [*_deal_mistakes("setup.tickets", settings), *_deal_mistakes("turn.tickets", settings)]
    if tickets and settings.ticket_piles and "tickets" not in context.damaged:
        found += _pile_mistakes(tickets, settings)
    for diagnostic in found:
        context.report(diagnostic, "settings")


def _deal(path: str, settings: Settings) -> TicketDeal:
    return settings.first_tickets if path == "setup.tickets" else settings.later_tickets


def _deal_mistakes(path: str, settings: Settings) -> Iterator[Diagnostic]:
    deal, where = _deal(path, settings), settings.origin.of
    if deal.split and not settings.ticket_piles:
        help = "name the piles by their tags, as in ticket-piles: [short, long]"
        yield BAD_PILE.at(where(f"{path}.split"), "there is only one pile of tickets, so no split to choose", help)
    if deal.most is not None and deal.most < deal.keep:
        message = f"a player must keep at least {deal.keep}, but may keep at most {deal.most}"
        yield BAD_VALUE.at(where(f"{path}.most"), message, 'raise "most", or lower "keep"')
    for tag in deal.also if path == "turn.tickets" else ():
        if tag not in settings.ticket_piles:
            message = f"a turn can't draw from {quoted(tag)}: it is not a pile that lasts the whole game"
            help = did_you_mean(tag, settings.ticket_piles, f"add ticket-piles: [{tag}]")
            yield BAD_PILE.at(where(f"{path}.also.{tag}.key"), message, help)


def _pile_mistakes(tickets: tuple[Ticket, ...], settings: Settings) -> Iterator[Diagnostic]:
    piles, where = settings.ticket_piles, settings.origin.of
    every_pile = list(dict.fromkeys([*piles, *settings.first_tickets.also]))
    used = {tag for ticket in tickets for tag in ticket.tags}
    for tag in piles:
        if tag not in used:
            help = did_you_mean(tag, sorted(used - set(piles)), f"give its tickets tags: [{tag}], or delete it here")
            yield BAD_PILE.at(where(f"ticket-piles.{tag}"), f"no ticket is in the pile {quoted(tag)}", help)
    for ticket in tickets:
        if len(homes := [tag for tag in every_pile if tag in ticket.tags]) > 1 and set(homes) & set(piles):
            message = f"this ticket is in {len(homes)} piles: {listed(map(quoted, homes))}"
            yield BAD_PILE.at(ticket.origin.of("tags"), message, "keep one of these tags")
    if all(ticket.tags.intersection(every_pile) for ticket in tickets):
        for path in ("setup.tickets", "turn.tickets"):
            deal = _deal(path, settings)
            if deal.draw and not deal.split:
                message = f"{path} draws from the pile {quoted(MAIN_PILE)}, but every ticket is in another"
                help = f"add split: true to let the player choose; or write draw: 0, also: {{{piles[0]}: {deal.draw}}}"
                yield BAD_PILE.at(where("ticket-piles"), message, help)
