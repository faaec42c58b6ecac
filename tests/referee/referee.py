"""A second implementation of the first four games, which shares nothing with the compiler or the kernel.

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
from tests.referee.scoring import final_standing
from tests.referee.ticket_pile import TicketPile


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
    tokens: Counter = field(default_factory=Counter)
    score: int = 0


class Referee:
    def __init__(self, box, players, luck):
        self.box, self.figures, self.luck = box, box.figures, luck
        self.notes = set()  # the rarer things that happened
        self.market = Market(self.figures, self.notes)
        self.market.piles[WILD] -= players * self.figures.first_wilds
        self.pile = TicketPile([ticket for ticket in box.tickets if not ticket.long], self.notes)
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
        assert hand[WILD] >= self.figures.first_wilds
        shuffled = hand - Counter({WILD: self.figures.first_wilds})
        for deck, count in self.figures.hand.items():
            cards = [card for card in shuffled.elements() if card.deck == deck]
            assert len(cards) == count
            self.market.draw(deck, cards)
        short = [ticket for ticket in offered if not ticket.long]
        assert (len(offered), len(offered) - len(short)) == (self.figures.first_tickets, self.figures.first_long)
        self.pile.draw(short)
        return Player(hand, Counter(), Counter(self.figures.stock), offered)

    def tickets_left(self):
        return self.pile.size()

    def table(self):
        return self.luck.table()

    def buildings_of(self, seat):
        return self.players[seat].buildings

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
        found = self.takes(second=False) + [Option("claim", route) for route in self.claims(hand)]
        if self.building_payments(hand):
            found += [Option("build", city) for city in self.sites()]
        if self.figures.later_tickets and self.pile.available():
            found.append(Option("draw"))
        return (found or [Option("pass")]) + ([Option("exchange")] if self.swaps() else [])

    def claims(self, hand):
        affordable = {}  # the cities make no difference
        for route in self.box.routes:
            if self.is_open(route) and self.you.pieces[route.kind] >= route.length:
                price = (route.kind, route.color, route.length, route.pair, route.locomotives)
                if price not in affordable:
                    affordable[price] = paying.can_pay(hand, route)
                if affordable[price]:
                    yield route

    def takes(self, second):
        no_wilds = second and self.figures.wild_picks == 2
        face_up = [card for card in handful(self.market.display) if not (no_wilds and card == WILD)]
        blind = [Option("take", deck) for deck in self.market.stocked()]
        return blind + [Option("take", card.deck, (card,)) for card in face_up]

    def is_open(self, route):
        lanes = self.owners.get((route.cities, route.kind))
        if not lanes or route in lanes:
            return not lanes
        lanes_close = len(self.players) <= self.figures.lanes_close_with
        return not route.double or not (lanes_close or any(lane in self.you.routes for lane in lanes))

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
                self.market.turn_up([option.target], self.table())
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
        assert len(self.you.offered) == min(self.figures.later_tickets, self.pile.available())
        if len(self.you.offered) < self.figures.later_tickets:
            self.notes.add("last few tickets")
        self.pile.draw(self.you.offered)
        self.phase = "keep"

    def keep(self, kept):
        returned = set(self.you.offered) - kept
        self.you.tickets += [ticket for ticket in self.you.offered if ticket in kept]
        self.you.offered = []
        self.pile.take_back(returned, self.figures.first_refused if self.setting_up else self.figures.later_refused)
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
        self.picks -= self.figures.wild_picks if face_up == (WILD,) else 1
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
            # If the turn ends with other gaps to fill, the new cards are all seen together.
            if decks and (self.picks or self.market.display.total() + 1 == sum(self.figures.display.values())):
                self.market.turn_up(decks, self.table())
        self.after_card()

    def after_card(self):
        if self.picks and self.takes(second=True):
            self.phase = "take"
            return
        if self.picks:
            self.notes.add("only wilds for a second card" if self.market.display else "no second card")
        self.after_cards()

    def after_cards(self):
        self.end_turn()

    def pay(self, cards):
        self.you.hand -= Counter(cards)
        self.laid += cards
        if not isinstance(self.target, Route):
            self.you.buildings.append(self.target)
            self.notes.add(f"building {len(self.you.buildings)}")
            self.end_turn()
        elif self.target.tunnel and self.phase == "pay" and self.reveal():
            self.phase = "surcharge"
        else:
            self.claim(self.target)
            self.after_claim(self.target)

    def reveal(self):
        """Reveals cards for a tunnel, and tells whether any raise its price."""
        left = self.market.piles.total() + self.market.discards.total()
        if left <= 3:
            self.revealed = handful((self.market.piles + self.market.discards).elements())
        else:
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
        self.score_route(route)
        rarities = {
            "second lane": len(lanes) > 1,
            "both kinds between two cities": all((route.cities, kind) in self.owners for kind in ("train", "ship")),
            "pair route in two colors": route.pair and len({card.color for card in self.laid if card != WILD}) > 1,
            "half a double ship unused": route.kind == "ship" and paying.worth(self.laid) > route.length,
            "ferry": route.locomotives,
            "surcharge paid": self.phase == "surcharge",
        }
        self.notes.update(note for note, happened in rarities.items() if happened)

    def score_route(self, route):
        self.you.score += ROUTE_POINTS[route.length]

    def after_claim(self, route):
        self.end_turn()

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
        self.start_turn()

    def start_turn(self):
        self.phase = "turn"
        self.market.fill_gaps(self.table())

    # The final score

    def standing(self):
        return final_standing(self)

    def bonuses(self, results):
        """Each seat's points at the end, besides tickets, buildings, the longest path and the most tickets."""
        return [0] * len(self.players)

    def tie_breaks(self, results, longest):
        """In order, what each seat has of the things that settle a tie. `longest` is who has the longest path."""
        if self.figures.building == "harbor":
            return {}
        stations = [-len(player.buildings) * (self.figures.building == "station") for player in self.players]
        completed = [each.completed for each in results]
        return {"completed tickets": completed, "fewest stations": stations, "longest path": longest}
