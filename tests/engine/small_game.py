"""A five-city game to try clauses in. Every card is red and every route gray, so any route can be claimed at once."""

import json
import random

from tests.harness.invariants import random_move
from tests.harness.secrets import PlainTwin
from tests.support.games import engine_of, write_game

SETTINGS = {
    "format": 1,
    "name": "Small",
    "players": {"min": 2, "max": 3},
    "colors": ["red"],
    "pieces": {"train": 9},
    "setup": {"hand": {"train": 8}, "display": {"train": 2}, "tickets": {"draw": 1, "keep": 1}},
    "turn": {"picks": 2, "tickets": {"draw": 1, "keep": 1}},
}
CITIES = ("Ash", "Birch", "Cedar", "Dale", "Elm")
ROUTES = {0: ("Ash", "Birch", 2), 2: ("Birch", "Cedar", 3), 3: ("Cedar", "Dale", 1), 4: ("Dale", "Elm", 2)}  # by id
RULES = {
    "price": "to claim a route, pay train cards worth its length in its color",
    "end": "the game ends once the number of rounds is at least 8",
}


def small_engine(
    folder, rules, tokens=None, spots=None, prizes=None, cities=None, routes=None, tickets=None, **settings
):
    """`cities` and `routes` add keys, by a city's name and by a route's id."""
    files = {
        "game": SETTINGS | settings,
        "decks": {"decks": {"train": [{"face": "train", "colors": "all", "count": 40}]}},
        "map": {
            "cities": [{"name": name} | (cities or {}).get(name, {}) for name in CITIES],
            "routes": [_route(place) | (routes or {}).get(place, {}) for place in ROUTES],
        },
        "tickets": {"tickets": tickets or [{"from": "Ash", "to": "Elm", "points": 8, "copies": 8}]},
        "rules": {"rules": RULES | rules} | ({"prizes": prizes} if prizes else {}),
    }
    if tokens or spots:
        files["tokens"] = ({"tokens": tokens} if tokens else {}) | ({"spots": spots} if spots else {})
    return engine_of(write_game(folder, **{name: json.dumps(data) for name, data in files.items()}))


def _route(id):
    """The first is a double, whose other lane is route 1."""
    start, end, length = ROUTES[id]
    return {"from": start, "to": end, "length": length} | ({} if id else {"color": ["gray", "gray"]})


class Table:
    """A game, played by words. It starts once the first tickets are kept."""

    def __init__(self, engine, players=3, seed=1):
        self.engine, self.board = engine, engine.BOARD
        self.game = engine.Game(players, seed)
        while self.view.phase == "keep":
            self.game.play(self.game.legal_moves()[-1])

    @property
    def view(self):
        return self.game.view(self.game.player)

    def offered(self, *actions):
        """The targets of such moves, as text; `decline` stands for itself."""
        moves = [move for move in self.game.legal_moves() if move.action in (actions or ("choose", "decline"))]
        return [move.action if move.target is None else str(move.target) for move in moves]

    def move(self, action, target=None):
        moves = [move for move in self.game.legal_moves() if move.action == action]
        return next(
            move for move in moves if target is None or move.target is target or str(move.target) == str(target)
        )

    def play(self, action, target=None):
        self.game.play(self.move(action, target))

    def claim(self, route):
        self.play("claim", self.board.routes[route])
        self.play("pay")

    def take_cards(self, turns=1):
        for _ in range(2 * turns):
            self.play("take")

    def tokens(self, seat):
        return named(self.game.view(seat).tokens())

    def tokens_on(self, place):
        board = self.board
        return named(self.view.tokens_on(board.routes[place] if isinstance(place, int) else self.city(place)))

    def city(self, name):
        return self.board.cities[CITIES.index(name)]

    def token(self, name):
        return next(token for token in self.board.tokens if token.name == name)


def named(tokens):
    return {token.name: count for token, count in tokens.items()}


def plain(effects):
    """Without their clauses, in a fixed order."""
    return sorted(((str(each.thing), each.amount, each.giver, each.receiver) for each in effects), key=str)


def assert_random_play_is_sound(engine, seeds=3):
    """Tokens and cards are conserved, the game ends, and it replays: from its record, a copy and the plain machine."""
    board = engine.BOARD
    for seed in range(seeds):
        game, rng, played = engine.Game(2 + seed % 2, seed), random.Random(seed), []
        state, twin, copied_at = game._state, game.copy(), 0
        plain = PlainTwin(engine, game)
        while not game.over:
            assert len(played) < 2000
            if game.view(0).phase == "choose" and rng.random() < 0.3:
                twin, copied_at = game.copy(), len(played)
            played.append(random_move(game.legal_moves(), rng))
            game.view(game.player).effects_of(played[-1])
            plain.follow(game.legal_moves(), played[-1])
            game.play(played[-1])
            stores = [state.bank, state.boxed_tokens, *state.on_city, *state.on_route, *state.spot_tokens]
            stores += [player.tokens for player in state.players]
            assert all(count >= 0 for store in stores for count in store)
            assert list(map(sum, zip(*stores, strict=True))) == [token.copies(game.players) for token in board.tokens]
            piles = [state.discards, state.face_up, state.laid, state.boxed_cards, *state.spot_cards]
            piles += [player.hand for player in state.players]
            assert sum(map(board.box.all.count, piles)) + len(state.decks[0]) == 40
        plain.compare(game)
        for move in played[copied_at:]:
            twin.play(move)
        replayed = engine.Game.replay(json.loads(json.dumps(game.record())))
        assert twin.over and replayed.over
        assert twin.scores() == replayed.scores() == game.scores()
