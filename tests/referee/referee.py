"""A second implementation of the four games, which shares nothing with the compiler or the kernel.

It says what may be done and what comes of it. Only luck is taken from the engine's game: see `Luck` in match.py.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from tests.referee import paying
from tests.referee.box import BUILDINGS_EACH, ROUTE_POINTS, WILD, Route
from tests.referee.market import Market
from tests.referee.paying import handful


class Option(NamedTuple):
    action: str
    target: object = None
    cards: tuple = ()


@dataclass
class Player:
    hand: Counter
    pieces: Counter
    boxed: Counter
    offered: list
    tickets: list = field(default_factory=list)
    routes: list = field(default_factory=list)
    buildings: list = field(default_factory=list)
    score: int = 0


class Referee:
    def __init__(self, box, players, luck):
        self.box, self.figures, self.luck = box, box.figures, luck
        self.notes = set()  # the rarer things that happened
        self.market = Market(self.figures, self.notes)
        self.ticket_layers = [{ticket for ticket in box.tickets if not ticket.long}]  # top first, each in unknown order
        self.players = [self.deal(seat) for seat in range(players)]
        self.market.set_up(luck.table())
        self.owners = {}  # for each (cities, kind), the lanes claimed and by whom
        self.seat, self.phase, self.setting_up = 0, "keep", True
        self.turns_left, self.passes, self.picks = None, 0, 0
        self.target, self.laid, self.revealed = None, (), ()

    @property
    def you(self):
        return self.players[self.seat]

    def deal(self, seat):
        hand, offered = self.luck.hand(seat), self.luck.offered(seat)
        for deck, count in self.figures.hand.items():
            cards = [card for card in hand.elements() if card.deck == deck]
            assert len(cards) == count
            self.market.draw(deck, cards)
        short = [ticket for ticket in offered if not ticket.long]
        assert (len(offered), len(offered) - len(short)) == (self.figures.first_tickets, self.box.name == "europe")
        self.remove_top_tickets(short)
        return Player(hand, Counter(), Counter(self.figures.stock), offered)

    def remove_top_tickets(self, tickets):
        tickets = set(tickets)
        while tickets:
            top = self.ticket_layers[0]
            assert tickets <= top or top <= tickets, "a ticket came from below the top of the deck"
            top, tickets = top - tickets, tickets - top
            self.ticket_layers[:1] = [top] if top else []

    def tickets_left(self):
        return sum(map(len, self.ticket_layers))

    # What may be done

    def options(self):
        match self.phase:
            case "keep":
                least = self.figures.first_kept if self.setting_up else 1
                sizes = range(least, len(self.you.offered) + 1)
                return [Option("keep", frozenset(kept)) for n in sizes for kept in combinations(self.you.offered, n)]
            case "mix":
                stock, total = self.figures.stock, self.figures.pieces
                return [Option("mix", (n, total - n)) for n in range(stock["train"] + 1) if total - n <= stock["ship"]]
            case "turn":
                return self.actions()
            case "take":
                return self.takes(second=True)
            case "refill":
                return [Option("refill", deck) for deck in self.market.stocked()]
            case "pay":
                return self.payments(self.target)
            case "surcharge":
                matching = paying.tunnel_matches(self.laid, handful(self.you.hand.elements()))
                extras = paying.handfuls(matching, len(paying.tunnel_matches(self.laid, self.revealed)))
                return [*(Option("pay", self.target, cards) for cards in extras), Option("withdraw")]
            case "swap":
                return self.swaps()
        return []

    def actions(self):
        hand = handful(self.you.hand.elements())
        found = self.takes(second=False)
        affordable = {}  # the cities make no difference
        for route in self.box.routes:
            if self.is_open(route) and self.you.pieces[route.kind] >= route.length:
                price = (route.kind, route.color, route.length, route.pair, route.locomotives)
                if price not in affordable:
                    affordable[price] = paying.can_pay(hand, route)
                if affordable[price]:
                    found.append(Option("claim", route))
        if self.building_payments(hand):
            found += [Option("build", city) for city in self.sites()]
        if self.tickets_left():
            found.append(Option("draw"))
        return (found or [Option("pass")]) + ([Option("exchange")] if self.swaps() else [])

    def takes(self, second):
        face_up = [card for card in handful(self.market.display) if not (second and card == WILD)]
        blind = [Option("take", deck) for deck in self.market.stocked()]
        return blind + [Option("take", card.deck, (card,)) for card in face_up]

    def is_open(self, route):
        lanes = self.owners.get((route.cities, route.kind))
        return not lanes or (len(self.players) > 3 and route not in lanes and self.seat not in lanes.values())

    def sites(self):
        taken = {city for player in self.players for city in player.buildings}
        free = [city for city in self.box.cities if city not in taken]
        if self.figures.building == "station":
            return free
        reached = {city for route in self.you.routes for city in route.cities}
        return [city for city in free if city in self.box.ports and city in reached]

    def building_payments(self, hand):
        if not self.figures.building or len(self.you.buildings) == BUILDINGS_EACH:
            return set()
        if self.figures.building == "harbor":
            return paying.for_harbor(hand)
        return paying.for_station(hand, len(self.you.buildings))

    def payments(self, target):
        hand = handful(self.you.hand.elements())
        ways = paying.for_route(hand, target) if isinstance(target, Route) else self.building_payments(hand)
        return [Option("pay", target, cards) for cards in sorted(ways, key=lambda cards: [c.name for c in cards])]

    def swaps(self):
        """Each is the change in (trains, ships)."""
        pieces, boxed = self.you.pieces, self.you.boxed
        fewest, most = -min(pieces["train"], boxed["ship"]), min(pieces["ship"], boxed["train"])
        return [Option("swap", (n, -n)) for n in range(fewest, most + 1) if n]

    # What comes of it

    def follow(self, option):
        """Makes a move that the engine has just made."""
        if self.phase == "turn":
            self.passes = self.passes + 1 if option.action == "pass" else 0
            self.picks = 2
        self.notes.add(option.action)
        match option.action:
            case "keep":
                self.keep(option.target)
            case "mix":
                self.move_pieces(*option.target)
                self.next_to_set_up()
            case "take":
                self.take(option.target, option.cards)
            case "refill":
                self.market.turn_up([option.target], self.luck.table())
                self.after_card()
            case "claim" | "build":
                self.phase, self.target = "pay", option.target
            case "pay":
                self.pay(option.cards)
            case "withdraw":
                self.you.hand += Counter(self.laid)
                self.laid = ()
                self.end_turn()
            case "draw":
                self.draw_tickets()
            case "exchange":
                self.phase = "swap"
            case "swap":
                self.move_pieces(*option.target)
                self.you.score -= abs(option.target[0])
                self.end_turn()
            case "pass":
                self.end_turn()

    def draw_tickets(self):
        self.you.offered = self.luck.offered(self.seat)
        assert len(self.you.offered) == min(self.figures.later_tickets, self.tickets_left())
        if len(self.you.offered) < self.figures.later_tickets:
            self.notes.add("last few tickets")
        self.remove_top_tickets(self.you.offered)
        self.phase = "keep"

    def keep(self, kept):
        returned = set(self.you.offered) - kept
        self.you.tickets += [ticket for ticket in self.you.offered if ticket in kept]
        self.you.offered = []
        if returned and not (self.setting_up and self.box.name == "europe"):
            self.ticket_layers.append(returned)
        if self.setting_up:
            self.next_to_set_up()
        else:
            self.end_turn()

    def next_to_set_up(self):
        self.seat = (self.seat + 1) % len(self.players)
        if self.seat:
            return
        if self.phase == "keep" and "ship" in self.figures.stock:
            self.phase = "mix"
            return
        if self.phase == "keep":
            for player in self.players:
                player.pieces, player.boxed = player.boxed, Counter()
        self.phase, self.setting_up = "turn", False

    def move_pieces(self, trains, ships):
        self.you.pieces.update(train=trains, ship=ships)
        self.you.boxed.subtract(train=trains, ship=ships)

    def take(self, deck, face_up):
        self.picks -= 2 if face_up == (WILD,) else 1
        cards = Counter(face_up) or self.luck.hand(self.seat) - self.you.hand
        assert cards.total() == 1
        self.you.hand += cards
        if not face_up:
            self.market.draw(deck, cards)
            if WILD in cards and self.picks:
                self.notes.add("blind wild first")
        else:
            self.market.display -= cards
            decks = self.market.stocked()
            if len(decks) > 1:
                self.phase = "refill"
                return
            if decks:
                self.market.turn_up(decks, self.luck.table())
        self.after_card()

    def after_card(self):
        if self.picks and self.takes(second=True):
            self.phase = "take"
            return
        if self.picks:
            self.notes.add("only wilds for a second card" if self.market.display else "no second card")
        self.end_turn()

    def pay(self, cards):
        self.you.hand -= Counter(cards)
        self.laid += cards
        if not isinstance(self.target, Route):
            self.you.buildings.append(self.target)
            self.notes.add(f"building {len(self.you.buildings)}")
        elif self.target.tunnel and self.phase == "pay" and self.reveal():
            self.phase = "surcharge"
            return
        else:
            self.claim(self.target)
        self.end_turn()

    def reveal(self):
        """Reveals cards for a tunnel, and tells whether any raise its price."""
        left = self.market.piles.total() + self.market.discards.total()
        if left:
            reshuffles = self.market.piles.total() < 3
            self.revealed = self.luck.revealed(Counter(self.laid) + (Counter() if reshuffles else self.market.discards))
        assert len(self.revealed) == min(3, left)
        self.market.draw("train", self.revealed)
        matches = len(paying.tunnel_matches(self.laid, self.revealed))
        self.notes.add(f"tunnel with {matches} matches" if left >= 3 else "tunnel with few cards to reveal")
        if matches and set(self.laid) == {WILD}:
            self.notes.add("tunnel of wilds with a match")
        return matches > 0

    def claim(self, route):
        lanes = self.owners.setdefault((route.cities, route.kind), {})
        lanes[route] = self.seat
        self.you.routes.append(route)
        self.you.pieces[route.kind] -= route.length
        self.you.score += ROUTE_POINTS[route.length]
        rarities = {
            "second lane": len(lanes) > 1,
            "both kinds between two cities": all((route.cities, kind) in self.owners for kind in ("train", "ship")),
            "pair route in two colors": route.pair and len({card.color for card in self.laid if card != WILD}) > 1,
            "half a double ship unused": route.kind == "ship" and paying.worth(self.laid) > route.length,
            "ferry": route.locomotives,
            "surcharge paid": self.phase == "surcharge",
        }
        self.notes.update(note for note, happened in rarities.items() if happened)

    def end_turn(self):
        self.market.discards.update(self.laid + self.revealed)
        self.target, self.laid, self.revealed = None, (), ()
        if self.turns_left is not None:
            self.turns_left -= 1
        elif self.you.pieces.total() <= self.figures.few_pieces:
            self.turns_left = self.figures.last_turns * len(self.players)
        if self.turns_left == 0 or self.passes == len(self.players):
            self.notes.add("ended by pieces" if self.turns_left == 0 else "ended by passes")
            self.phase = "over"
            return
        self.seat = (self.seat + 1) % len(self.players)
        self.phase = "turn"
        self.market.fill_gaps(self.luck.table())
