"""The payment search against a brute-force reading of the rules."""

import random
from collections import Counter
from itertools import product

import pytest

from rulesdsl.kernel.bits import mask_of
from rulesdsl.kernel.cards import Box, Card
from rulesdsl.kernel.pricing.search import PriceList
from rulesdsl.kernel.pricing.tables import AffordTables
from rulesdsl.kernel.pricing.terms import GRAY, NO_LIMIT, combine, counted, describe, pay, worth

COLORS = ("red", "blue")


def make_box(wild_kinds):
    faces = [(f"{color} {face}", color, value) for color in COLORS for face, value in (("a", 1), ("b", 1), ("c", 2))]
    cards = [Card(id, name, "deck", color, 9, value) for id, (name, color, value) in enumerate(faces)]
    cards += [Card(len(cards) + n, f"wild {n}", "deck", None, 5, wild=True) for n in range(wild_kinds)]
    return Box(cards, COLORS)


def faces(box, letters):
    return mask_of(card.id for card in box.cards if not card.wild and card.name[-1] in letters)


def covers(cards, parts):
    """Tries every color for each part, and every way to share out the cards."""
    for colors in product(*[COLORS if color == GRAY else [color] for color, _ in parts]):
        demands = [(color, *demand) for color, (_, demands) in zip(colors, parts, strict=True) for demand in demands]
        owed = {tuple(amount for _, _, amount, _, _ in demands)}
        for card in cards:
            owed |= {
                (*left[:at], max(left[at] - (card.value if by_value else 1), 0), *left[at + 1 :])
                for left in owed
                for at, (color, members, _, by_value, _) in enumerate(demands)
                if card.wild or (members & card.bit and color in ("", card.color))
            }
        if (0,) * len(demands) in owed:
            return True
    return False


def brute_force(hand, parts, most_wilds):
    counts = Counter(hand)
    handfuls = [Counter(dict(zip(counts, n, strict=True))) for n in product(*[range(c + 1) for c in counts.values()])]
    paying = [+cards for cards in handfuls if covers(list(cards.elements()), parts)]
    return {
        sum(card.unit for card in cards.elements())
        for cards in paying
        if not any(other < cards for other in paying)
        and (most_wilds == NO_LIMIT or sum(card.wild for card in cards.elements()) <= most_wilds)
    }


def random_parts(box, rng):
    """The price as the kernel is given it, and spelt out a space at a time."""
    demands = [
        rng.choice([counted, worth])(rng.randint(1, 3), faces(box, rng.choice(["a", "ab", "bc", "abc", "c", ""])), "x")
        for _ in range(rng.choice([1, 1, 2]))
    ]
    color, times = rng.choice(["", GRAY, GRAY, "red"]), rng.choice([1, 1, 2]) if len(demands) == 1 else 1
    return pay(*demands, color=color, times=times), [(color, demands)] * times


@pytest.mark.parametrize("wild_kinds", [0, 1, 2])
def test_payments_are_those_from_which_no_card_could_be_left_out(wild_kinds):
    rng, box = random.Random(wild_kinds), make_box(wild_kinds)
    payable = 0
    for _ in range(150):
        main, spelt = random_parts(box, rng)
        extras, more = random_parts(box, rng) if rng.random() < 0.25 else ((), [])
        most_wilds = rng.choice([NO_LIMIT, NO_LIMIT, 0, 1])
        price = PriceList(box).price(combine(main, extras, most_wilds=most_wilds))
        hand = rng.sample(box.cards * 3, rng.randint(2, 7))
        pile = sum(card.unit for card in hand)
        expected = brute_force(hand, spelt + more, most_wilds)
        assert sorted(price.payments(pile)) == sorted(expected), (price, hand)
        assert price.can_pay(pile) == (price.short(pile) == 0) == bool(expected), (price, hand)
        payable += bool(expected)
    assert 30 < payable < 120


def test_the_tables_agree_with_each_price():
    rng, box = random.Random(1), make_box(2)
    price_list = PriceList(box)
    terms = {combine(random_parts(box, rng)[0], most_wilds=rng.choice([NO_LIMIT, 1])) for _ in range(150)}
    goods = {price_list.price(each): 1 << bit for bit, each in enumerate(sorted(terms))}
    affording = AffordTables(box, goods)
    known = affording.afford_cache()
    tabled = {price: bit for price, bit in goods.items() if (price, bit) not in affording.others}
    assert any(price.set_needs for price in tabled)
    for _ in range(400):
        pile = sum(card.unit for card in rng.sample(box.cards * 3, rng.randint(0, 10)))
        if rng.random() < 0.5:
            affording.affordable(pile, known)
            gained = rng.choice([card for card in box.cards if not card.wild])
            pile += gained.unit
            assert affording.gain(known, gained) == pile
        assert affording.affordable(pile, known) == sum(bit for price, bit in tabled.items() if price.payments(pile))


@pytest.mark.parametrize(
    ("main", "extras", "discount", "expected"),
    [
        (pay(worth(6, 1, "train"), color="red"), (), 1, "train cards worth 5 in red"),
        (pay(worth(2, 1, "train"), color="red"), (), 5, "train cards worth 1 in red"),
        (pay(counted(1, 0, "wild"), counted(2, 1, "train")), (), 1, "1 train card and 1 wild card"),
        (pay(counted(1, 1, "train")), pay(counted(1, 0, "wild")), 3, "1 wild card"),
        (pay(counted(1, 1, "train"), counted(1, 2, "ship")), (), 1, "1 train card, or 1 ship card"),
        (pay(counted(0, 1, "train")), (), 1, "nothing"),
    ],
)
def test_a_discount_spares_ordinary_cards_first_and_leaves_one_card(main, extras, discount, expected):
    assert describe(combine(main, extras, discount)) == expected
