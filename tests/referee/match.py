"""Plays an engine and the referee side by side, through the engine's public interface, and compares them."""

import random
from collections import Counter

from tests.harness.secrets import cards_in_spot
from tests.referee.market import Seen
from tests.referee.paying import handful
from tests.referee.referee import Option, Referee


class Names:
    """The referee's own cards, routes and tickets, by the engine's ids."""

    def __init__(self, board, box):
        by_name = {card.name: card for card in box.figures.cards}
        self.cards = [by_name[card.name] for card in board.cards]
        self.routes = box.routes
        for theirs, ours in zip(board.routes, box.routes, strict=True):
            assert (set(names(theirs.cities)), theirs.kind, theirs.color) == (ours.cities, ours.kind, ours.color)
        assert len(set(box.routes)) == len(box.routes)
        self.tickets = box.tickets
        for theirs, ours in zip(board.tickets, box.tickets, strict=True):
            assert (names(theirs.cities), theirs.points) == (ours.cities, ours.points)

    def count(self, cards):
        return Counter([self.cards[card.id] for card in cards])

    def thing(self, target):
        """A route, a seat or yes; or the name of a building's city or of a token."""
        if isinstance(target, int):
            return target
        if hasattr(target, "city"):
            return target.city.name
        return self.routes[target.id] if hasattr(target, "length") else sort_of(target)

    def option(self, move):
        target = move.target
        if move.action == "keep":
            target = frozenset(self.tickets[ticket.id] for ticket in target)
        elif move.action in ("mix", "swap"):
            target = (target["train"], target["ship"])
        elif move.action == "split":
            target = (target.get("short", 0), target.get("long", 0))
        elif move.action in ("claim", "build", "pay", "lay", "choose"):
            target = self.thing(target)
        elif move.action in ("withdraw", "decline"):
            target = None
        return Option(move.action, target, handful([self.cards[card.id] for card in move.cards]))


def sort_of(token):
    return token.name.removesuffix(f" {token.kind}")


def count_tokens(tokens):
    return Counter({sort_of(token): count for token, count in tokens.items()})


def names(cities):
    return tuple(city.name for city in cities)


class Luck:
    """What the shuffles decided, which is all that the referee takes on trust."""

    def __init__(self, game, known):
        self.game, self.known = game, known

    def hand(self, seat):
        return self.known.count(self.game.view(seat).hand)

    def offered(self, seat):
        offered = [self.known.tickets[ticket.id] for ticket in self.game.view(seat).offered]
        return sorted(offered, key=lambda ticket: (ticket.cities, ticket.copy))

    def tickets(self, seat):
        return [self.known.tickets[ticket.id] for ticket in self.game.view(seat).tickets]

    def warehouse(self, seat):
        return self.known.count(cards_in_spot(self.game, seat))

    def tokens_on_cities(self):
        view = self.game.view(0)
        return {city.name: count_tokens(view.tokens_on(city)) for city in view.board.cities}

    def table(self):
        view = self.game.view(0)
        return Seen(self.known.count(view.display), self.known.count(view.discards), dict(view.deck_sizes))

    def revealed(self, other_discards):
        """A tunnel's cards: still on the table or, if they raised no price, already among the discards."""
        on_table = self.known.count(self.game.view(0).revealed)
        return handful((on_table or self.table().discards - other_discards).elements())


class Match:
    def __init__(self, engine, box, players, seed, referee=Referee):
        self.game = engine.Game(players=players, seed=seed)
        self.known = Names(engine.BOARD, box)
        self.luck = Luck(self.game, self.known)
        self.referee = referee(box, players, self.luck)
        self.rng = random.Random(seed)
        self.compared = Counter()

    def play(self, choosers, thoroughness):
        """Plays to the end, and returns the referee's notes.

        In a share of the turns, `thoroughness`, the payments of every claim and building are compared, chosen or not.
        """
        game, referee = self.game, self.referee
        inspections = random.Random(0)
        while referee.phase != "over":
            assert (game.over, game.player, game.view(0).phase) == (False, referee.seat, referee.phase)
            options = referee.options()
            moves = self.compare_moves(game, options)
            if referee.phase == "turn":
                self.compare_position()
                if inspections.random() < thoroughness:
                    self.compare_payments(moves)
            option = choosers[referee.seat](referee, options, self.rng)
            game.play(moves[option])
            while game.view(0).phase == "choose" and len(game.legal_moves()) == 1:  # asked only to keep a secret
                game.play(game.legal_moves()[0])
            referee.follow(option)
            assert self.compared["moves"] < 500_000, "the game doesn't end"

        assert game.over
        scores, winners, notes = referee.standing()
        assert (list(game.scores()), list(game.winners())) == (scores, winners)
        return referee.notes | notes

    def compare_moves(self, game, options):
        moves = {self.known.option(move): move for move in game.legal_moves()}
        assert moves.keys() == set(options)
        assert len(game.legal_moves()) == len(options)
        self.compared["moves"] += len(options)
        return moves

    def compare_payments(self, moves):
        for option, move in moves.items():
            if option.action in ("claim", "build"):
                trial = self.game.copy()
                trial.play(move)
                self.compare_moves(trial, self.referee.payments(option.target))

    def compare_position(self):
        referee, view = self.referee, self.game.view(0)
        assert list(self.game.scores()) == [player.score for player in referee.players]
        assert (view.turns_left, view.tickets_left) == (referee.turns_left, referee.tickets_left())
        assert self.luck.table()[:2] == (referee.market.display, referee.market.discards)
        for seat in (referee.seat, (referee.seat - 1) % len(referee.players)):
            player = referee.players[seat]
            assert self.luck.hand(seat) == player.hand
            assert (Counter(view.pieces(seat)), Counter(view.boxed(seat))) == (player.pieces, player.boxed)
            assert {self.known.routes[route.id] for route in view.routes(seat)} == set(player.routes)
            assert sorted(building.city.name for building in view.buildings(seat)) == sorted(referee.buildings_of(seat))
            assert count_tokens(self.game.view(seat).tokens()) == player.tokens


def play_all(engine, box, games, referee=Referee):
    met = set()
    for seed, choosers in games:
        try:
            met |= Match(engine, box, len(choosers), seed, referee).play(choosers, thoroughness=0.05)
        except AssertionError as disagreement:
            disagreement.add_note(f"{box.name}, seed {seed}, played by {[chooser.__name__ for chooser in choosers]}")
            raise
    return met
