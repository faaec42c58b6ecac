"""Where the cards and tickets go that a scenario does not name. There is no chance in it."""

from collections import Counter
from itertools import zip_longest

from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.scenarios.model import Position


def lay_out_cards(game: Game, position: Position) -> tuple[list[int], dict[str, list[int]]]:
    """The display, and each deck from the top down, without the scenario's own top cards."""
    used = Counter([*(position.display or ()), *position.discards, *position.top_cards])
    for player in position.players:
        used.update(player.hand or ())
    for spots in (position.spots, *(player.spots for player in position.players)):
        used.update(card for contents in spots.values() for card in contents.cards)
    decks = {deck: _stack(game, deck, used) for deck in game.decks}

    display = list(position.display or ())
    sizes = game.settings.display
    sources = [deck for deck in game.decks if position.display is None or deck not in position.empty_decks]
    while len(display) < sum(sizes.values()):
        shown = Counter(game.cards[card].deck for card in display)
        fillers = [deck for deck in sources if decks[deck] and _has_room(game, deck, shown)]
        if not fillers:
            break
        shortest = min(fillers, key=lambda deck: shown[deck] - sizes.get(deck, 0))
        display.append(decks[shortest].pop(0))
    return display, {deck: [] if deck in position.empty_decks else cards for deck, cards in decks.items()}


def _has_room(game: Game, deck: str, shown: Counter[str]) -> bool:
    """A side deck has its own places on the display, or none. The other decks share the rest."""
    apart = {name for name, options in game.settings.deck_options.items() if options.refill != "any"}
    sharing = [deck] if deck in apart else [each for each in game.decks if each not in apart]
    return sum(shown[each] - game.settings.display.get(each, 0) for each in sharing) < 0


def _stack(game: Game, deck: str, used: Counter[int]) -> list[int]:
    """One of each card in turn, and the wilds last, so that no scenario meets a redeal by accident."""
    cards = [card for card in game.cards if card.deck == deck]
    copies = [[card.id] * (card.copies - used[card.id]) for card in cards]
    in_turn = [id for layer in zip_longest(*copies) for id in layer if id is not None]
    return sorted(in_turn, key=lambda id: game.cards[id].wild)


def ticket_deck(game: Game, position: Position) -> list[int]:
    """From the top down. Tickets that are dealt only at set-up are not in it."""
    if position.no_more_tickets:
        return position.top_tickets
    used = {*position.top_tickets, *(ticket for player in position.players for ticket in player.tickets)}
    apart = game.settings.first_tickets.also.keys() - game.settings.ticket_piles
    left = [ticket for ticket in game.tickets if ticket.id not in used and ticket.tags.isdisjoint(apart)]
    left.sort(key=lambda ticket: (sorted(game.cities[city].name for city in ticket.cities), ticket.points))
    return [*position.top_tickets, *(ticket.id for ticket in left)]
