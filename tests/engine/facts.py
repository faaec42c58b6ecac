"""A plain reading of a position through the public interface, to hold generated rules against."""

import random
from functools import cached_property


class Seat:
    def __init__(self, game, seat):
        self.view = view = game.view(seat)
        self.game, self.board, self.seat = game, view.board, seat
        self.routes, self.tickets, self.hand = list(view.routes()), list(view.tickets), list(view.hand)
        self.buildings = list(view.buildings())
        self.cities = {city for route in self.routes for city in route.cities}
        self.claimed = [route for route in self.board.routes if view.owner(route) is not None]
        self.completed = [each for each in self.tickets if set(each.cities) <= self.joined(each.cities[0])]

    @cached_property
    def rivals(self):
        return [Seat(self.game, seat) for seat in range(self.game.players) if seat != self.seat]

    def city(self, name):
        return next(city for city in self.board.cities if city.name == name)

    def joined(self, *cities):
        reached = set(cities) & self.cities
        for _ in self.routes:
            reached |= {city for route in self.routes if reached & set(route.cities) for city in route.cities}
        return reached

    def leads(self, figure, place=1):
        return figure(self) > 0 and sum(figure(rival) > figure(self) for rival in self.rivals) == place - 1


def touch(one, other):
    return one is not other and bool(set(one.cities) & set(other.cities))


def beside(one, other):
    return one is not other and set(one.cities) == set(other.cities) and one.kind == other.kind


def play_until(game, done, seed):
    """At random, but building whenever it can."""
    rng = random.Random(seed)
    while not game.over and not done(game):
        moves = game.legal_moves()
        game.play(rng.choice([move for move in moves if move.action == "build"] or moves))
    return game
