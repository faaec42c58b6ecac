"""What the referees of the later boards add to the first: stand-in cards, and questions within a turn."""

from collections import Counter
from typing import NamedTuple

from tests.referee.box import USA, WILD, Route
from tests.referee.paying import handful
from tests.referee.referee import Option, Referee

DECLINE = Option("decline")


def figures(trains=45, tickets=(3, 2, 3), **others):
    """`tickets` is how many are dealt, how many of those must be kept, and how many are drawn later."""
    dealt, kept, drawn = tickets
    usual = {"stock": {"train": trains}, "pieces": trains, "longest_path_bonus": 0}
    return USA._replace(first_tickets=dealt, first_kept=kept, later_tickets=drawn, **usual | others)


class Price(NamedTuple):
    cards: int
    color: str = "gray"
    wilds: int = 0  # how many of the cards must be wild
    wilds_pay: bool = True
    stand_in: int = 0  # any so many cards make up for one

    def ways(self, hand, replaced=0):
        """Each way to pay what is left, once stand-ins have made up for so many cards."""
        due = self.cards - replaced
        suited = [card for card in hand if card != WILD and self.color in ("gray", card.color)]
        for wilds in range(max(self.wilds - replaced, 0), min(due, hand[WILD] * self.wilds_pay) + 1):
            if wilds == due:
                yield (WILD,) * wilds
            else:
                enough = [card for card in suited if hand[card] >= due - wilds]
                yield from (handful((card,) * (due - wilds) + (WILD,) * wilds) for card in enough)

    def can_finish(self, hand, laid=0):
        """Whether `hand` can pay, with so many cards already laid as stand-ins."""
        return any(
            0 <= replaced * self.stand_in - laid <= hand.total() - (self.cards - replaced)
            and next(self.ways(hand, replaced), None) is not None
            for replaced in range(self.cards + 1 if self.stand_in else 1)
        )


class FamilyReferee(Referee):
    """A board's questions are generators, which yield the options and are sent the one chosen."""

    def __init__(self, box, players, luck):
        super().__init__(box, players, luck)
        self.stand_ins = 0
        self.question = self.answers = self.afterwards = None

    def price(self, target):
        return Price(target.length, target.color, target.locomotives)

    def has_trains_for(self, route):
        return self.you.pieces["train"] >= route.length + route.mountains

    def claims(self, hand):
        return self.affordable(route for route in self.box.routes if self.is_open(route))

    def affordable(self, routes):
        prices = [(route, self.price(route)) for route in routes if self.has_trains_for(route)]
        met = {price for price in {price for _, price in prices} if price.can_finish(self.you.hand)}
        return [route for route, price in prices if price in met]

    def options(self):
        return self.answers if self.question else super().options()

    def payments(self, target):
        price, hand = self.price(target), self.you.hand
        replaced, odd = divmod(self.stand_ins, price.stand_in or 1)
        ways = [] if odd else sorted(price.ways(hand, replaced), key=lambda cards: [card.name for card in cards])
        to_lay = [card for card in handful(hand) if price.can_finish(hand - Counter([card]), self.stand_ins + 1)]
        return [Option("pay", target, cards) for cards in ways] + [Option("lay", target, (card,)) for card in to_lay]

    def follow(self, option):
        if option.action == "lay":
            self.you.hand -= Counter(option.cards)
            self.stand_ins += 1
            self.laid += option.cards
        if option.action == "pay" and self.stand_ins:
            paid_for = "a route" if isinstance(option.target, Route) else "a token"
            self.notes.add(f"stand-ins of {self.price(option.target).stand_in} for {paid_for}")
            if not option.cards:
                self.notes.add("only stand-ins")
            self.stand_ins = 0
        if self.question:
            self.notes.add(option.action)
            self.go_on(option)
        else:
            super().follow(option)

    def ask(self, question, afterwards):
        self.question, self.afterwards = question, afterwards
        self.go_on(None)

    def go_on(self, answer):
        try:
            self.answers = self.question.send(answer)
            while len(self.answers) == 1 and self.answers[0].action in ("choose", "decline"):
                self.answers = self.question.send(self.answers[0])
        except StopIteration:
            self.question = None
            self.afterwards()
        else:
            self.phase = "pay" if self.answers[0].action in ("pay", "lay") else "choose"

    def resume_turn(self):
        self.phase = "turn"

    def choose(self, things, optional=False):
        chosen = yield [Option("choose", thing) for thing in things] + [DECLINE] * optional
        return chosen.target

    def pay_for(self, target):
        while (move := (yield self.payments(target))).action == "lay":
            pass
        self.you.hand -= Counter(move.cards)
        self.laid += move.cards

    def discard_paid(self):
        self.market.discards.update(self.laid)
        self.laid = ()

    def after_claim(self, route):
        self.ask(self.claim_questions(route), self.end_turn)

    def claim_questions(self, route):
        yield from ()

    def held(self, token):
        return [player.tokens[token] for player in self.players]
