"""The later boards that have no tokens, restated from docs/boards.md."""

from tests.referee.box import WILD, classic_cards
from tests.referee.family import FamilyReferee, Price, figures
from tests.referee.scoring import joined, leaders, longest_path, networks

SMALL_TABLE = {"first_refused": "box", "later_refused": "box", "lanes_close_with": 2, "wild_picks": 1}


def city_figures(pieces, sixth_color):
    cards = classic_cards(("purple", "blue", "orange", "black", "green", sixth_color), each=6, wilds=8)
    return figures(pieces, (2, 1, 2), cards=cards, hand={"train": 2}, lanes_close_with=2)


class Usa1910(FamilyReferee):
    FIGURES = figures(tickets=(5, 3, 4), longest_path_bonus=10, globetrotter_bonus=15)


class WildsAsOnePick(FamilyReferee):
    def take(self, deck, face_up):
        if face_up == (WILD,) and self.picks == 1:
            self.notes.add("face-up wild second")
        super().take(deck, face_up)


class NordicCountries(WildsAsOnePick):
    FIGURES = figures(40, (5, 2, 3), globetrotter_bonus=10, redeals=False, **SMALL_TABLE)

    def price(self, route):
        if route.cities == {"Murmansk", "Lieksa"}:
            return Price(9, wilds_pay=False, stand_in=4)
        if route.locomotives:
            return Price(route.length, route.color, route.locomotives, stand_in=3)
        return Price(route.length, route.color, wilds_pay=route.tunnel)

    def tie_breaks(self, results, longest):
        paths = [longest_path(player.routes) for player in self.players]
        return {"completed tickets": [each.completed for each in results], "longest path": paths}


class Switzerland(WildsAsOnePick):
    FIGURES = figures(40, (5, 2, 3), longest_path_bonus=10, **SMALL_TABLE)

    def price(self, route):
        return Price(route.length, route.color, wilds_pay=route.tunnel)

    def after_claim(self, route):
        if not route.double and len(self.owners[route.cities, route.kind]) == 2:
            self.notes.add("both routes that are no double")
        super().after_claim(route)


class India(FamilyReferee):
    FIGURES = figures(tickets=(4, 2, 3), longest_path_bonus=10)

    def bonuses(self, results):
        counts = [sum(self.is_mandala(each.routes, ticket) for ticket in each.tickets) for each in self.players]
        self.notes.update(f"{min(count, 2)} mandalas" for count in counts)
        return [(0, 5, 10, 20, 30, 40)[min(count, 5)] for count in counts]

    @staticmethod
    def is_mandala(routes, ticket):
        """Two paths share no route just if no one route's loss would part the cities (Menger's theorem)."""
        return all(joined([route for route in routes if route != lost], ticket.cities) for lost in (None, *routes))


class LegendaryAsia(FamilyReferee):
    FIGURES = figures(tickets=(4, 2, 3), first_long=1, first_refused="box")

    def has_trains_for(self, route):
        if 0 <= self.you.pieces["train"] - route.length < route.mountains:
            self.notes.add("no trains for the mountains")
        return super().has_trains_for(route)

    def score_route(self, route):
        super().score_route(route)
        self.you.pieces["train"] -= route.mountains
        self.you.score += 2 * route.mountains
        self.notes.add(f"{route.mountains} mountains")

    def bonuses(self, results):
        largest = [max(map(len, networks(player.routes)), default=0) for player in self.players]
        return [10 * leads for leads in leaders(largest)]

    def tie_breaks(self, results, longest):
        climbs = [sum(route.mountains > 0 for route in player.routes) for player in self.players]
        return {"completed tickets": [each.completed for each in results], "mountain routes": climbs}


class NewYork(FamilyReferee):
    FIGURES = city_figures(15, "red")

    def bonuses(self, results):
        sights = {name for name, place in self.box.places.items() if "attraction" in place.get("tags", ())}
        return [len(sights & set().union(*networks(player.routes))) for player in self.players]


class London(FamilyReferee):
    FIGURES = city_figures(17, "yellow")

    def bonuses(self, results):
        districts = {}
        for name, place in self.box.places.items():
            districts.setdefault(int(place["region"].removeprefix("District ")), []).append(name)
        points = [sum(n for n, places in districts.items() if joined(each.routes, places)) for each in self.players]
        self.notes.update("district joined" for won in points if won)
        return points
