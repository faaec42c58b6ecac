"""Stand-in cards against a brute-force reading of the rules: every handful, split into groups in every way."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from rulesdsl.kernel.bits import mask_of
from rulesdsl.kernel.cards import Box, Card
from rulesdsl.kernel.pricing.quotes import QuoteList
from rulesdsl.kernel.pricing.shelves import Shelf
from rulesdsl.kernel.pricing.terms import GRAY, NO_LIMIT, counted, pay, worth

COLORS = ("red", "blue")
MADE_WILD, MADE_CARD, JOKER = -1, -2, -3  # what a group counts as, and a wild beyond any limit


def make_box(wild_kinds):
    faces = [("red", 1), ("red", 2), ("blue", 1), (None, 2)]
    cards = [Card(id, f"{color} {value}", "deck", color, 12, value) for id, (color, value) in enumerate(faces)]
    cards += [Card(len(cards) + n, f"wild {n}", "deck", None, 12, wild=True) for n in range(wild_kinds)]
    return Box(cards, COLORS)


class Rules:
    """Cards are sorted tuples of ids. Only the card with id 3 has no color."""

    def __init__(self, box, parts, most_wilds, groups):
        self.box, self.parts, self.most_wilds, self.groups = box, parts, most_wilds, groups
        self.covers, self.made_of = cache(self._covers), cache(self._made_of)

    def _worth(self, id, color, members, by_value, any_group):
        if id < 0:
            return id != MADE_CARD or members or any_group
        card = self.box.cards[id]
        if not card.wild and not (members & card.bit and (color in ("", card.color) or members == 1 << 3)):
            return 0
        return card.value if by_value else 1

    def _covers(self, cards, any_group=False):
        for colors in product(*[COLORS if color == GRAY else [color] for color, _ in self.parts]):
            asked = [(color, *each) for color, (_, part) in zip(colors, self.parts, strict=True) for each in part]
            owed = {tuple(amount for _, _, amount, _, _ in asked)}
            for id in cards:
                worths = [self._worth(id, color, members, value, any_group) for color, members, _, value, _ in asked]
                worths = [min(each, 1) if id < 0 else each for each in worths]
                owed |= {
                    (*left[:at], max(left[at] - n, 0), *left[at + 1 :]) for left in owed for at, n in enumerate(worths)
                }
            if (0,) * len(asked) in owed:
                return True
        return False

    def _made_of(self, cards):
        """What the cards may count as, if every one of them goes into a group."""
        found = set() if cards else {()}
        for count, members, as_wild in self.groups:
            for group in set(combinations(cards, count)):
                if all(members >> id & 1 for id in group):
                    made = MADE_WILD if as_wild else MADE_CARD
                    found |= {tuple(sorted((made, *more))) for more in self.made_of(without(cards, group))}
        return found

    def pays(self, cards):
        wilds = sum(id == MADE_WILD or (id >= 0 and self.box.cards[id].wild) for id in cards)
        return (self.most_wilds == NO_LIMIT or wilds <= self.most_wilds) and self.covers(cards)

    def splits(self, hand):
        for laid in handfuls(hand):
            for made in self.made_of(laid):
                yield from ((laid, made, rest) for rest in handfuls(without(hand, laid)))

    def payments(self, hand):
        """Each (laid, rest) that pays, and from which no card or group could be left out."""
        return {
            (laid, rest)
            for laid, made, rest in self.splits(hand)
            if self.pays(made + rest) and not any(self.covers(without(made + rest, [id]), True) for id in made + rest)
        }

    def missing(self, hand):
        whole = {made + rest for _, made, rest in self.splits(hand)}
        return next(n for n in range(20) if any(self.pays((JOKER,) * n + cards) for cards in whole))


def without(cards, some):
    return tuple(sorted((Counter(cards) - Counter(some)).elements()))


def handfuls(cards):
    return {some for size in range(len(cards) + 1) for some in combinations(cards, size)}


def random_price(box, rng):
    members = [0b0111, 0b0111, 0b0101, 0b1111]
    demands = [rng.choice([counted, worth])(rng.randint(1, 3), rng.choice(members), "x")]
    demands += rng.choice([[], [], [counted(1, 0, "wild")], [worth(rng.randint(1, 3), 1 << 3, "ferry")]])
    parts = [(rng.choice(["", GRAY, GRAY, "red"]), demands)] * rng.choice([1, 1, 1, 1, 2] if len(demands) == 1 else [1])
    every = mask_of(card.id for card in box.cards)
    # Groups of one sort never outdo each other here, as the engine would then offer only the better.
    choices = [(rng.randint(2, 3), every), (rng.randint(1, 2), rng.choice([0b0100, 0b10101]) & every)]
    groups = [(*rng.choice(choices), rng.random() < 0.6)]
    if rng.random() < 0.3:
        groups = [(3, every, rng.random() < 0.5), (*choices[1], rng.random() < 0.5)]
    return Rules(box, parts, rng.choice([NO_LIMIT, NO_LIMIT, 0, 1]), tuple(groups))


def quote_of(quotes, rules):
    option = tuple(part for color, demands in rules.parts for part in pay(*demands, color=color))
    return quotes.quote(((option, (), ()),), most_wilds=rules.most_wilds, groups=rules.groups)


def pile_of(box, cards):
    return sum(box.cards[id].unit for id in cards)


@pytest.mark.parametrize("wild_kinds", [1, 2])
def test_laying_a_card_at_a_time_reaches_every_payment_and_no_dead_end(wild_kinds):
    rng, box = random.Random(wild_kinds), make_box(wild_kinds)
    only_by_stand_ins = 0
    for _ in range(200):
        rules = random_price(box, rng)
        (offer,) = quote_of(QuoteList(box), rules).offers
        hand = tuple(sorted(rng.choices([0, 0, 2, 2, *range(len(box.cards))], k=rng.randint(2, 6))))
        expected, pile = rules.payments(hand), pile_of(box, hand)
        about = (offer.price, rules.groups, hand)
        assert offer.can_pay(pile) == bool(expected), about
        assert offer.short(pile) == rules.missing(hand), about
        for laid in {()} | {some for whole, _ in expected for some in handfuls(whole)}:
            left, table = pile - pile_of(box, laid), pile_of(box, laid)
            next_cards = {id for whole, _ in expected if not without(laid, whole) for id in without(whole, laid)}
            piles, spare = offer.going_on(left, table)
            assert {card.id for card in box.all.among(spare)} == next_cards, (about, laid)
            rests = {pile_of(box, rest) for whole, rest in expected if whole == laid}
            assert sorted(piles) == sorted(rests), (about, laid)
            assert piles == offer.payments(left, table), (about, laid)
        if expected and all(laid for laid, _ in expected):
            only_by_stand_ins += 1
            piles = {(pile_of(box, laid), pile_of(box, laid + rest)) for laid, rest in expected}
            examples = offer.standing_in.examples(pile)
            assert examples and all((offer.to_lay(each), each) in piles for each in examples), about
    assert only_by_stand_ins > 10


def test_a_shelf_agrees_with_each_offer():
    rng, box = random.Random(3), make_box(2)
    quotes = QuoteList(box)
    priced = [quote_of(quotes, random_price(box, rng)) for _ in range(60)]
    priced += [
        quotes.quote(((pay(counted(n, 0b101, "x"), color=GRAY), (), ()), ((), ((0, n),), ((0, 1),)))) for n in (2, 3)
    ]
    routes = {quote: 1 << bit for bit, quote in enumerate(dict.fromkeys(priced))}
    shelf = Shelf(box, routes)
    for _ in range(150):
        hand = pile_of(box, rng.choices(range(len(box.cards)), k=rng.randint(0, 7)))
        tokens, pieces = [rng.randint(0, 4)], [rng.randint(0, 1)]
        expected = sum(
            bit
            for quote, bit in routes.items()
            if any(quote.within_means(offer, tokens, pieces) and offer.can_pay(hand) for offer in quote.offers)
        )
        assert shelf.affordable(hand, tokens, pieces, sum(routes.values())) == expected
