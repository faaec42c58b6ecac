"""The later boards with things to collect or to put on the map, restated from docs/boards.md."""

from collections import Counter

from tests.referee.box import COLORS, ROUTE_POINTS, Route, classic_cards
from tests.referee.family import FamilyReferee, Price, figures
from tests.referee.referee import Option
from tests.referee.scoring import prizes_by_place
from tests.referee.ticket_pile import ShortAndLong

COIN_PRIZES = {2: (35, 0), 3: (55, 35, 0), 4: (55, 35, 20, 0), 5: (55, 35, 20, 10, 0)}
COMPANIES = {
    "pennsylvania": (15, (30, 21, 14, 9, 6)),
    "baltimore-ohio": (10, (20, 14, 9, 5, 2)),
    "erie": (8, (16, 10, 5, 1)),
    "reading": (7, (14, 9, 5)),
    "lehigh-valley": (6, (12, 7, 3)),
    "new-york-central": (5, (10, 6, 3)),
    "western-maryland": (4, (9, 5)),
    "jersey-central": (3, (8, 5)),
    "buffalo-rochester": (2, (7, 4)),
}
TECHNOLOGIES = {
    "wales-concession": 1, "scotland-concession": 1, "overseas-concession": 1, "mechanical-stoker": 1,
    "superheated-boiler": 2, "propeller": 2, "booster": 2, "boiler-lagging": 2, "steam-turbine": 2,
    "double-heading": 4, "right-of-way": 4,
}  # fmt: skip
CONCESSIONS = {"welsh": "wales-concession", "scottish": "scotland-concession", "overseas": "overseas-concession"}


def totals(rankings):
    return [sum(prizes) for prizes in zip(*rankings, strict=True)]


class Nederland(FamilyReferee):
    FIGURES = figures(40, (5, 3, 4), first_refused="face up", later_refused="face up", lanes_close_with=0)

    def deal(self, seat):
        player = super().deal(seat)
        player.tokens["coin"], player.score = 30, seat
        return player

    def score_route(self, route):
        super().score_route(route)
        short = self.you.tokens["coin"] < route.toll
        self.you.tokens.update({"loan": 1} if short else {"coin": -route.toll})
        first = [seat for lane, seat in self.owners[route.cities, route.kind].items() if lane != route]
        for seat in first:
            self.players[seat].tokens["coin"] += route.toll
        self.notes.add(f"{'loan for' if short else 'paid'} a toll to {'a rival' if first else 'the bank'}")

    def bonuses(self, results):
        loans = self.held("loan")
        coins = [None if owes else count for count, owes in zip(self.held("coin"), loans, strict=True)]
        if any(count is not None and coins.count(count) > 1 for count in coins):
            self.notes.add("tie in coins")
        if 0 in coins:
            self.notes.add("ranked with no coins")
        return totals([prizes_by_place(coins, COIN_PRIZES[len(coins)]), [-5 * count for count in loans]])


class Pennsylvania(FamilyReferee):
    FIGURES = figures(tickets=(5, 3, 4), globetrotter_bonus=15)

    def __init__(self, box, players, luck):
        super().__init__(box, players, luck)
        self.takers = {company: [] for company in COMPANIES}  # the seat that took each numbered share

    def claim_questions(self, route):
        left = [company for company in route.companies if len(self.takers[company]) < COMPANIES[company][0]]
        if len(left) < len(route.companies):
            self.notes.add("company sold out")
        if company := (yield from self.choose(left, optional=True)):
            self.takers[company].append(self.seat)
            self.you.tokens[company] += 1

    def bonuses(self, results):
        rankings = []
        for company, takers in self.takers.items():
            holdings = [(n, -takers.index(seat)) if n else None for seat, n in enumerate(self.held(company))]
            rankings.append(prizes_by_place(holdings, COMPANIES[company][1]))
            if len(set(Counter(takers).values())) < len(set(takers)):
                self.notes.add("tie in shares")
        return totals(rankings)


class OldWest(FamilyReferee):
    FIGURES = figures(40, (5, 3, 4), globetrotter_bonus=15)

    def next_to_set_up(self):
        super().next_to_set_up()
        if not self.setting_up:
            self.ask(self.choose_homes(), self.resume_turn)

    def choose_homes(self):
        for seat in reversed(range(len(self.players))):
            self.seat = seat
            self.you.buildings.append((yield from self.choose(self.unmarked(self.box.cities))))

    def unmarked(self, cities):
        return [city for city in cities if not any(city in player.buildings for player in self.players)]

    def is_open(self, route):
        reached = any(route.cities & own.cities for own in self.you.routes)
        return (reached or route.cities & set(self.you.buildings[:1])) and super().is_open(route)

    def price(self, target):
        return super().price(target) if isinstance(target, Route) else Price(2)

    def score_route(self, route):
        owners = [player for player in self.players for city in player.buildings if city in route.cities]
        for player in owners or [self.you]:
            player.score += ROUTE_POINTS[route.length]
        self.notes.add(f"{len(owners)} markers, {sum(owner is self.you for owner in owners)} of them yours")

    def claim_questions(self, route):
        can_mark = len(self.you.buildings) < 3 and Price(2).can_finish(self.you.hand)
        if city := (yield from self.choose(self.unmarked(route.ends) if can_mark else [], optional=True)):
            yield from self.pay_for(city)
            self.you.buildings.append(city)
            self.notes.add(f"building {len(self.you.buildings)}")


class Germany(FamilyReferee):
    FIGURES = figures(tickets=(0, 2, 4), first_refused="shuffled in", globetrotter_bonus=15)

    def __init__(self, box, players, luck):
        super().__init__(box, players, luck)
        self.pile, self.phase = ShortAndLong(box.tickets, self.notes), "split"
        self.waiting = luck.tokens_on_cities()
        self.colors = sum(self.waiting.values(), Counter())
        assert list(self.colors.values()) == [10] * 6
        assert all(self.waiting[name].total() == city["tokens"]["passenger"] for name, city in box.places.items())

    def options(self):
        if self.phase != "split":
            return super().options()
        short, long = (pile.size() for pile in self.pile.piles)
        due = min(4, short + long)
        if min(short, long) < 4:
            self.notes.add("a pile runs low")
        return [Option("split", (n, due - n)) for n in range(due + 1) if n <= short and due - n <= long]

    def draw_tickets(self):
        self.phase = "split"
        if len(splits := self.options()) == 1:
            self.follow(splits[0])

    def follow(self, option):
        super().follow(option)
        if option.action == "split":
            super().draw_tickets()
            assert sum(ticket.long for ticket in self.you.offered) == option.target[1]

    def next_to_set_up(self):
        super().next_to_set_up()
        if self.setting_up:
            self.phase = "split"

    def claim_questions(self, route):
        for city in sorted(route.ends):
            if color := (yield from self.choose(sorted(+self.waiting[city]), optional=True)):
                self.waiting[city][color] -= 1
                self.you.tokens[color] += 1

    def bonuses(self, results):
        rankings = [prizes_by_place([n or None for n in self.held(color)], (20, 10)) for color in self.colors]
        self.notes.update(f"tie for {prize}" for prizes in rankings for prize in (20, 10) if prizes.count(prize) > 1)
        return totals(rankings)

    def tie_breaks(self, results, longest):
        passengers = [player.tokens.total() for player in self.players]
        return {"completed tickets": [each.completed for each in results], "passengers": passengers}


class UnitedKingdom(FamilyReferee):
    FIGURES = figures(35, (5, 3, 3), cards=classic_cards(wilds=20), first_wilds=1, redeals=False, lanes_close_with=2)

    def __init__(self, box, players, luck):
        super().__init__(box, players, luck)
        self.has_bought = False
        self.needs = {route: self.technologies_for(route) for route in box.routes}

    def technologies_for(self, route):
        if route.cities == {"Southampton", "New York"}:
            return []
        needs = [CONCESSIONS[tag] for city in route.ends for tag in self.box.places[city].get("tags", ())]
        needs += ["mechanical-stoker"] * (route.length == 3) + ["superheated-boiler"] * (route.length > 3)
        return needs + ["propeller"] * (route.locomotives > 0)

    def is_equipped(self, route):
        return all(self.you.tokens[technology] for technology in self.needs[route])

    def is_open(self, route):
        return self.is_equipped(route) and super().is_open(route)

    def price(self, target):
        stand_in = 3 if self.you.tokens["booster"] else 4
        if isinstance(target, Route):
            return Price(target.length, target.color, target.locomotives, stand_in=stand_in)
        return Price(TECHNOLOGIES[target], wilds=TECHNOLOGIES[target], stand_in=stand_in)

    def on_sale(self):
        return [
            name for name in TECHNOLOGIES if not self.you.tokens[name] and self.price(name).can_finish(self.you.hand)
        ]

    def actions(self):
        return super().actions() + [Option("use", "technology")] * bool(not self.has_bought and self.on_sale())

    def follow(self, option):
        if option.action == "use":
            self.ask(self.buy(), self.resume_turn)
        else:
            super().follow(option)

    def buy(self):
        technology = yield from self.choose(self.on_sale())
        yield from self.pay_for(technology)
        self.discard_paid()
        self.you.tokens[technology] += 1
        self.has_bought = True
        self.notes.add(technology)
        if technology == "right-of-way":
            yield from self.take_right_of_way()

    def take_right_of_way(self):
        held = {route for player in self.players for route in player.routes}
        yours = {route.cities for route in self.you.routes}
        lanes = [route for route in self.box.routes if route in held and route.cities not in yours]
        lanes = self.affordable(filter(self.is_equipped, lanes))
        self.notes.add("right of way used" if lanes else "right of way wasted")
        if lanes:
            route = yield from self.choose(lanes)
            yield from self.pay_for(route)
            self.claim(route)
            self.passes, self.afterwards = 0, self.end_turn

    def score_route(self, route):
        self.you.score += 40 if "New York" in route.cities else ROUTE_POINTS[route.length]
        self.you.score += self.you.tokens["boiler-lagging"] + 2 * self.you.tokens["steam-turbine"] * (
            route.locomotives > 0
        )
        if "New York" in route.cities:
            self.notes.add("New York")

    def end_turn(self):
        self.has_bought = False
        del self.you.tokens["right-of-way"]
        super().end_turn()

    def bonuses(self, results):
        return [2 * each.completed * has for each, has in zip(results, self.held("double-heading"), strict=True)]


class France(FamilyReferee):
    FIGURES = figures(40, (5, 3, 4), hand={"train": 8}, longest_path_bonus=10, globetrotter_bonus=15)

    def __init__(self, box, players, luck):
        super().__init__(box, players, luck)
        lengths = {"two": 2, "three": 3, "four": 4, "five": 5}
        self.tracks = {f"{color} {word}-space": (color, n) for color in COLORS for word, n in lengths.items()}
        self.laid_on, self.shut = {}, set()

    def close_around(self, route):
        for other in self.box.routes:
            beside = other.cities == route.cities and other != route and len(self.players) <= 3
            if beside or other.cities in route.crosses or route.cities in other.crosses:
                self.shut.add(other)
                self.notes.add("lane shut" if beside else "crossing shut")

    def is_open(self, route):
        return route not in self.shut and (route in self.laid_on or not route.bed) and super().is_open(route)

    def price(self, route):
        color = self.tracks[self.laid_on[route]][0] if route.bed else route.color
        return Price(route.length, color, route.locomotives)

    def after_cards(self):
        self.ask(self.lay_track(), self.end_turn)

    def lay_track(self):
        beds = [
            route for route in self.box.routes if route.bed and route not in self.shut and route not in self.laid_on
        ]
        lengths, in_use = {bed.length for bed in beds}, Counter(self.laid_on.values())
        tracks = [name for name, (_, length) in self.tracks.items() if length in lengths and in_use[name] < 2]
        if not tracks:
            self.notes.add("no track to lay")
            return
        track = yield from self.choose(tracks)
        bed = yield from self.choose([bed for bed in beds if bed.length == self.tracks[track][1]])
        self.laid_on[bed] = track
        self.close_around(bed)

    def after_claim(self, route):
        self.laid_on.pop(route, None)
        self.shut.add(route)
        self.close_around(route)
        super().after_claim(route)
