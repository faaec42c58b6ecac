"""The set-up and the actions of a turn, from the settings."""

from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from rulesdsl.common.text import counted, listed
from rulesdsl.compiler.emit.prose.blocks import amounts
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.game import Game, TicketDeal
from rulesdsl.compiler.model.verbs import Verb


def setup_steps(game: Game) -> Iterator[str]:
    settings = game.settings
    if named := amounts({f"{name} card": count for name, count in settings.first_cards.items()}):
        yield f"Give each player {named}."
    hand = amounts({f"{deck} card": count for deck, count in settings.hand.items()})
    yield "Shuffle each deck" + (f", and deal each player {hand}." if hand else ".")
    if display := amounts({f"{deck} card": count for deck, count in settings.display.items()}):
        yield f"Turn {display} face up, as the display."
    yield from _token_steps(game)
    if game.tickets:
        yield from _ticket_steps(game)
    if settings.kept_pieces < sum(settings.pieces.values()):
        mix = ", in a mix chosen in secret and then shown" if settings.can_exchange else ""
        yield f"Each player keeps {counted(settings.kept_pieces, 'piece')}{mix}. The rest stay in the box."


def _token_steps(game: Game) -> Iterator[str]:
    if own := amounts({token.name: token.each for token in game.tokens}):
        yield f"Give each player {own}."
    sorts = Counter(token.kind for token in game.tokens)
    placed: Counter[str] = Counter()
    for tokens in [*(city.tokens for city in game.cities), *(route.tokens for route in game.routes)]:
        placed.update(tokens)
    if laid := amounts(placed):
        drawn = ", drawn at random" if any(sorts[name] > 1 for name in placed) else ""
        yield f"From the bank, put {laid} on the board, as it shows{drawn}."


def _ticket_steps(game: Game) -> Iterator[str]:
    settings, deal = game.settings, game.settings.first_tickets
    if settings.ticket_piles:
        yield f"Shuffle the {listed(settings.ticket_piles)} tickets apart: they have piles of their own all game."
    if dealt := _dealt(deal):
        spare = [tag for tag in deal.also if tag not in settings.ticket_piles]
        spares = f" Spare {listed(spare)} tickets leave the game." if spare else ""
        yield f"Deal each player {dealt}. {_keeping(deal)}{spares}"


def actions(game: Game) -> dict[str, str]:
    """How to do each thing that a turn offers, by heading. Cards and routes come first, as in a rulebook."""
    verbs = dict.fromkeys([Verb.TAKE, Verb.CLAIM, Verb.DRAW, *Verb])
    return {verb.signature.heading: how for verb in verbs if (how := _how_to(game, verb))}


def _how_to(game: Game, verb: Verb) -> str:
    """Empty if a turn in this game doesn't offer it."""
    settings = game.settings
    match verb:
        case Verb.TAKE:
            return _how_to_take(game) if settings.picks else ""
        case Verb.CLAIM:
            return _how_to_claim(game)
        case Verb.DRAW:
            deal = settings.later_tickets
            dealt = _dealt(deal)
            return f"Draw {dealt}, or as many as are left. {_keeping(deal)}" if game.tickets and dealt else ""
        case Verb.KEEP:
            return ""  # a part of drawing
        case Verb.BUILD:
            stocked = [kind for kind, stock in settings.buildings.items() if stock]
            offered = [kind for kind in stocked if settings.turn_buildings is None or kind in settings.turn_buildings]
            only = f" This action builds only: {listed(offered)}." * (offered != stocked)
            return f"Choose a city, discard the cards that the building costs, and put it there.{only}" * bool(offered)
        case Verb.EXCHANGE:
            how = "Swap one or more of your pieces, one for one, for pieces of another kind from your box."
            return how if settings.can_exchange else ""
        case Verb.BUY | Verb.COMPLETE:
            return ""
        case _:
            assert_never(verb)


def _how_to_take(game: Game) -> str:
    options = game.settings.deck_options
    several = len(game.decks) > 1
    choice = sum(deck not in options or options[deck].refill == "any" for deck in game.decks) > 1
    blind = f"the top of {'any' if several else 'the'} deck"
    refill = f" A face-up card is replaced at once{', from the deck that you choose' if choice else ''}."
    return (
        f"You have {counted(game.settings.picks, 'pick')}, and use all that you can. A pick takes a card from "
        + (f"the display or from {blind}.{refill}" if any(game.settings.display.values()) else f"{blind}.")
        + " An empty deck is reshuffled from its discards."
        + "".join(_side_decks(game))
    )


def _side_decks(game: Game) -> Iterator[str]:
    for deck, options in game.settings.deck_options.items():
        match options.refill:
            case "own":
                yield f" Face-up {deck} cards are replaced from their own deck, which replaces no others."
            case "none":
                yield f" The {deck} deck stays off the display."
            case "any":
                pass
            case _:
                assert_never(options.refill)
        if options.open:
            yield f" Keep your {deck} cards face up."


def _how_to_claim(game: Game) -> str:
    return (
        "Choose a free route, discard the cards that it costs, and put one piece of its kind on each space. "
        + ("A gray route takes cards of any one color. " if any(route.color == GRAY for route in game.routes) else "")
        + ("A wild stands for any one card, and is worth 1. " if any(card.wild for card in game.cards) else "")
        + "You may not pay a card that could be left out."
    )


def _dealt(deal: TicketDeal) -> str:
    special = amounts({f"{tag} ticket": count for tag, count in deal.also.items()})
    return listed(filter(None, [special, amounts({"other ticket" if special else "ticket": deal.draw})]))


def _keeping(deal: TicketDeal) -> str:
    split = "Say how many you want from each pile before you see any. " * deal.split
    limits = [f"at least {deal.keep}"] * bool(deal.keep) + [f"at most {deal.most}"] * (deal.most is not None)
    limits += [f"at most {counted(most, f'{tag} ticket')}" for tag, most in deal.most_by_tag.items()]
    if deal.keep >= deal.draw + sum(deal.also.values()):
        return f"{split}Keep them all."
    return f"{split}Keep {listed(limits) or 'as many as you like'}; the rest {_fate(deal)}."


def _fate(deal: TicketDeal) -> str:
    match deal.rest:
        case "deck":
            return "go under the deck"
        case "box":
            return "leave the game"
        case "shuffle":
            return "are shuffled back in"
        case "shuffle-under":
            return "are shuffled together and go under the deck"
        case "discard":
            return "go on a face-up pile, which is shuffled in when the deck runs out"
        case _:
            assert_never(deal.rest)
