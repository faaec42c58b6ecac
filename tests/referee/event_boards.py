"""The later boards in which things happen between moves, restated from docs/boards.md."""

from collections import Counter

from tests.referee.box import Route, classic_cards
from tests.referee.family import FamilyReferee, Price, figures
from tests.referee.referee import Option
from tests.referee.scoring import joined, leaders, networks


class Europa1912(FamilyReferee):
    FIGURES = figures(tickets=(7, 3, 3), first_long=2, first_refused="box", building="station", longest_path_bonus=10)

    def __init__(self, box, players, luck):
        super().__init__(box, players, luck)
        self.depots = {}  # whose stands on each city
        self.spare = [5] * players
        self.warehouses = [Counter() for _ in range(players)]

    def buildings_of(self, seat):
        return self.players[seat].buildings + [city for city, owner in self.depots.items() if owner == seat]

    def table(self):
        """The engine may be a step ahead, with the warehouses already among its discards."""
        seen = super().table()
        if any(self.luck.warehouse(seat) for seat in range(len(self.players))):
            return seen
        return seen._replace(discards=seen.discards - sum(self.warehouses, Counter()))

    def options(self):
        options = super().options()
        if self.phase == "keep":
            return [option for option in options if sum(ticket.long for ticket in option.target) <= 1]
        return options

    def price(self, target):
        if isinstance(target, Route):
            return super().price(target)
        return Price(0 if self.question else len(self.you.buildings) + 1)

    def actions(self):
        return super().actions() + [Option("use", "depots")] * (self.spare[self.seat] > 0)

    def next_to_set_up(self):
        super().next_to_set_up()
        if not self.setting_up:
            self.ask(self.first_depots(), self.resume_turn)

    def first_depots(self):
        for seat in reversed(range(len(self.players))):
            self.seat = seat
            yield from self.place_depot(free=True)

    def place_depot(self, free):
        city = yield from self.choose([city for city in self.box.cities if city not in self.depots])
        if not free:
            yield from self.pay_for(city)
        self.depots[city] = self.seat
        self.spare[self.seat] -= 1

    def follow(self, option):
        if option.action == "use":
            self.notes.add("depot placed")
            self.ask(self.place_depot(free=False), self.resume_turn)
        elif option.action == "take" and self.phase == "turn":
            self.passes, self.picks = 0, 2
            self.ask(self.stock_a_warehouse(), lambda: self.take_after_all(option))
        else:
            super().follow(option)

    def stock_a_warehouse(self):
        if self.market.stocked():
            owner = yield from self.choose(range(len(self.players)))
            card = self.luck.warehouse(owner) - self.warehouses[owner] or self.table().discards
            self.warehouses[owner] += card
            assert card.total() == 1
            self.market.draw("train", card)

    def take_after_all(self, option):
        if option.cards or self.market.stocked():
            self.take(option.target, option.cards)
        else:
            self.notes.add("the warehouse got the last card")
            self.phase = "take"
            if not self.takes(second=False):
                self.end_turn()

    def takes(self, second):
        return super().takes(second and self.picks < 2)

    def claim_questions(self, route):
        for city in sorted(route.cities & self.depots.keys()):
            if self.spare[self.seat] and (yield from self.choose([True], optional=True)):
                owner = self.depots[city]
                self.notes.add("own warehouse emptied" if owner == self.seat else "rival's warehouse emptied")
                self.spare[self.seat] -= 1
                self.you.hand += self.warehouses[owner]
                self.warehouses[owner] = Counter()

    def after_claim(self, route):
        self.discard_paid()
        super().after_claim(route)

    def start_turn(self):
        super().start_turn()
        if not self.market.stocked() and 0 in self.spare and any(self.warehouses):
            self.notes.add("warehouses turned out")
            self.market.discards += sum(self.warehouses, Counter())
            self.warehouses = [Counter() for _ in self.players]

    def bonuses(self, results):
        return [10 * leads for leads in leaders(self.spare)]


class FirstJourney(FamilyReferee):
    FIGURES = figures(
        20,
        (2, 2, 0),
        cards=classic_cards(("white", "blue", "yellow", "black", "red", "green"), each=10, wilds=12),
        display={"train": 0},
        lanes_close_with=0,
        few_pieces=0,
        last_turns=0,
    )

    def __init__(self, box, players, luck):
        super().__init__(box, players, luck)
        self.shown = [set() for _ in range(players)]
        tagged = [(tag, name) for name, place in box.places.items() for tag in place.get("tags", ())]
        self.coasts = [{name for tag, name in tagged if tag == coast} for coast in ("eastern", "western")]

    def count(self, seat):
        return len(self.shown[seat]) + self.players[seat].tokens["bonus"]

    def actions(self):
        return [*super().actions(), Option("use", "swap-tickets")]

    def follow(self, option):
        super().follow(option)
        if option.action == "use":
            unfinished = set(self.you.tickets) - self.shown[self.seat]
            self.you.tickets = [ticket for ticket in self.you.tickets if ticket not in unfinished]
            self.pile.take_back(unfinished, "under")
            self.show_and_replace(due=2)

    def score_route(self, route):
        pass

    def after_claim(self, route):
        if not self.you.tokens and any(
            all(cities & coast for coast in self.coasts) for cities in networks(self.you.routes)
        ):
            self.you.tokens["bonus"] = 1
            self.notes.add("coast to coast")
        self.show_and_replace(due=0)

    def show_and_replace(self, due):
        drawn = [ticket for ticket in self.luck.tickets(self.seat) if ticket not in self.you.tickets]
        self.you.tickets += drawn
        completed = {ticket for ticket in self.you.tickets if joined(self.you.routes, ticket.cities)}
        assert len(drawn) == min(due + len(completed - self.shown[self.seat]), self.pile.size())
        if completed.intersection(drawn):
            self.notes.add("drawn already complete")
        self.pile.draw(drawn)
        self.shown[self.seat] = completed
        if self.count(self.seat) >= 6:
            self.notes.add("won by six")
            self.phase = "over"
        else:
            self.end_turn()

    def standing(self):
        counts = [self.count(seat) for seat in range(len(self.players))]
        return counts, [seat for seat, count in enumerate(counts) if count == max(counts)], set()
