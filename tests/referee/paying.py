"""Every way to pay, found by trying handfuls of cards. A handful is a tuple of cards sorted by name."""

from collections import Counter
from functools import lru_cache

from tests.referee.box import WILD


def handful(cards):
    return tuple(sorted(cards, key=lambda card: card.name))


def handfuls(cards, size):
    """Each different choice of `size` among `cards`."""
    if size == 0:
        yield ()
        return
    for at in range(len(cards) - size + 1):
        card = cards[at]
        if at == 0 or card != cards[at - 1]:
            for rest in handfuls(cards[at + 1 :], size - 1):
                yield (card, *rest)


def suits(hand, deck, color):
    """For each color that may be used, the cards of that color and deck with the wilds."""
    colors = {card.color for card in hand} if color == "gray" else {color}
    return {
        tuple(card for card in hand if card == WILD or (card.color == one and deck in (card.deck, "any")))
        for one in colors
    }


def worth(cards):
    return sum(card.value for card in cards)


@lru_cache(maxsize=4096)
def covering(cards, length):
    """The handfuls that are worth `length`, and would not be without any one of their cards."""
    return {
        paid
        for size in range(1, length + 1)
        for paid in handfuls(cards, size)
        if worth(paid) >= length and all(worth(paid) - card.value < length for card in paid)
    }


@lru_cache(maxsize=1024)
def in_one_color(hand, deck, color, length):
    return {paid for cards in suits(hand, deck, color) for paid in covering(cards, length)}


def in_pairs(hand, spaces):
    """Two train cards of one color for each space: a card left over in its color needs a wild as its partner."""
    for paid in handfuls(tuple(card for card in hand if card.deck == "train"), 2 * spaces):
        colors = Counter(card.color for card in paid if card != WILD)
        if sum(count % 2 for count in colors.values()) <= paid.count(WILD):
            yield paid


def for_route(hand, route):
    if route.pair:
        assert route.color == "gray"
        return in_pairs(hand, route.length)
    ways = in_one_color(hand, route.kind, route.color, route.length)
    return {paid for paid in ways if paid.count(WILD) >= route.locomotives} if route.locomotives else ways


def can_pay(hand, route):
    return any(for_route(hand, route))


def for_harbor(hand):
    found = set()
    for cards in suits(tuple(card for card in hand if card.anchor or card == WILD), "any", "gray"):
        for paid in handfuls(cards, 4):
            decks = Counter(card.deck for card in paid if card != WILD)
            if decks["train"] <= 2 and decks["ship"] <= 2:
                found.add(paid)
    return found


def for_station(hand, already_built):
    return in_one_color(hand, "train", "gray", already_built + 1)


def tunnel_matches(laid, cards):
    """Those of `cards` that match what was laid: revealed, they raise the price, and from the hand they pay it."""
    return tuple(card for card in cards if card == WILD or card.color in {one.color for one in laid})
