"""The cards that nobody holds. The referee can't know the shuffle: it sees what turns up, and checks that it could."""

from collections import Counter
from typing import NamedTuple

from tests.referee.box import WILD


class Seen(NamedTuple):
    """The table after a move."""

    display: Counter
    discards: Counter
    deck_sizes: dict


def of_deck(cards, deck):
    return Counter({card: count for card, count in cards.items() if card.deck == deck})


class Sizes:
    """How many cards of each deck are where: enough to follow redeals, whose cards come and go unseen."""

    def __init__(self, market):
        self.quota = market.quota
        self.pile, self.discards, self.display = (
            {deck: of_deck(cards, deck).total() for deck in self.quota}
            for cards in (market.piles, market.discards, market.display)
        )

    def stocked(self):
        return [deck for deck in self.quota if self.pile[deck] + self.discards[deck]]

    def turn_up(self, deck):
        if not self.pile[deck]:
            self.pile[deck], self.discards[deck] = self.discards[deck], 0
        self.pile[deck] -= 1
        self.display[deck] += 1

    def has_fillable_gap(self):
        return sum(self.display.values()) < sum(self.quota.values()) and self.stocked()

    def redeal(self):
        for deck in self.quota:
            self.discards[deck] += self.display[deck]
            self.display[deck] = 0
        for deck, count in self.quota.items():
            for _ in range(min(count, self.pile[deck] + self.discards[deck])):
                self.turn_up(deck)
        while self.has_fillable_gap():
            self.turn_up(self.stocked()[0])

    def match(self, seen):
        return self.pile == seen.deck_sizes and all(
            self.display[deck] == of_deck(seen.display, deck).total() for deck in self.quota
        )


class Market:
    def __init__(self, figures, notes):
        self.quota, self.redeals = figures.display, figures.redeals
        self.piles = Counter(figures.cards)
        self.discards = Counter()
        self.display = Counter()
        self.notes = notes

    def stocked(self):
        return [deck for deck in self.quota if any(card.deck == deck for card in (*self.piles, *self.discards))]

    def draw(self, deck, cards):
        """Takes `cards`, in whatever order they came, from the top of a deck."""
        cards = Counter(cards)
        pile = of_deck(self.piles, deck)
        if cards.total() > pile.total():
            assert pile <= cards, "the discards were shuffled in before the deck ran out"
            self.notes.add("reshuffle")
            self.piles += of_deck(self.discards, deck)
            self.discards -= of_deck(self.discards, deck)
        assert cards <= of_deck(self.piles, deck), f"{cards} can't have come from the {deck} deck"
        self.piles -= cards

    def set_up(self, seen):
        self.turn_up([deck for deck, count in self.quota.items() for _ in range(count)], seen)

    def fill_gaps(self, seen):
        if self.display.total() == sum(self.quota.values()):
            return
        sizes, decks = Sizes(self), []
        while sizes.has_fillable_gap():
            decks.append(min(sizes.stocked(), key=sizes.display.get))
            sizes.turn_up(decks[-1])
        if decks:
            self.notes.add("gap filled")
            self.turn_up(decks, seen)

    def turn_up(self, decks, seen):
        """Turns up a card of each of `decks`, with any redeals that this sets off."""
        sizes = Sizes(self)
        for deck in decks:
            sizes.turn_up(deck)
        nothing_discarded = seen.discards <= self.discards and seen.display >= self.display
        if sizes.match(seen) and nothing_discarded and (seen.display[WILD] < 3 or not self.redeals):
            if seen.display[WILD] >= 3:
                self.notes.add("three wilds stay")
            new = seen.display - self.display
            for deck in self.quota:
                self.draw(deck, of_deck(new, deck))
            self.display += new
            return

        assert self.redeals, "the display changed in a game with no redeals"
        spare_wilds = min(decks.count(WILD.deck), (self.piles + self.discards)[WILD])
        assert self.display[WILD] + spare_wilds >= 3, "the display changed, though three wilds can't have been face up"
        possible = []
        for redeals in (1, 2, 3):
            sizes.redeal()
            if sizes.match(seen) and (redeals == 3 or seen.display[WILD] < 3):
                possible.append(redeals)
        assert possible, f"no number of redeals leaves {seen}"
        self.notes.add("redeal" if seen.display[WILD] < 3 else "redeals given up")
        if any(of_deck(seen.display, deck).total() > count for deck, count in self.quota.items()):
            self.notes.add("redeal short of a deck")

        cards = self.piles + self.discards + self.display
        assert seen.display + seen.discards <= cards
        self.piles = cards - seen.display - seen.discards
        self.display, self.discards = Counter(seen.display), Counter(seen.discards)
