"""Bots as a designer would write them from the release's docs/bots.md."""

from designer_notes import move_in_words


class Witness:
    """Plays at random, by the generator that it is given, and prints what it is offered."""

    def __init__(self, view, rng):
        self.view = view
        self.rng = rng
        self.wanted = ()
        print(f"witness: seat {view.seat} of {view.players} sits down after {view.turns} turns")

    def choose(self, moves):
        print("witness:", self.view.phase, *map(move_in_words, moves))
        cities = {city.id for ticket in self.view.tickets for city in ticket.cities}
        claims = [move for move in moves if move.action == "claim"]
        near = [move for move in claims if any(city.id in cities for city in move.target.cities)]
        self.wanted = [route for route in self.view.open_routes() if route.cities[0].id in cities]
        options = near or [move for move in moves if move.action in ("take", "claim", "build")] or moves
        if self.rng.random() < 0.05:
            options = moves
        return options[int(self.rng.random() * len(options))]


class Cheat:
    """Fails its game, with a move that it was not offered."""

    def __init__(self, view, rng):
        self.view = view

    def choose(self, moves):
        return moves[0] if self.view.turns < 6 else None


class Idler:
    """Stalls a game of idlers, if there are exchanges to make."""

    def __init__(self, view, rng):
        pass

    def choose(self, moves):
        return next((move for move in moves if move.action == "exchange"), moves[0])


class Interrupted(Idler):
    """Stands for a press of Ctrl+C."""

    def choose(self, moves):
        raise KeyboardInterrupt
