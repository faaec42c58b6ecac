"""What must hold in every game, whatever its rules. `play_checked(engine, players, seed)` checks all of it."""

import json
import random
from collections import Counter

import pytest

from tests.harness import secrets

MOST_MOVES = 20_000
ASKED_OF_EACH_SEAT = (
    "score", "routes", "buildings", "pieces", "boxed", "unbuilt", "hand_sizes", "ticket_count", "borrowed",
    "usable_routes", "shown", "open_cards", "tokens", "token_counts",
)  # fmt: skip
ASKED_OTHERWISE = (
    "blank", "owner", "is_open", "open_routes", "open_sites", "site", "cost", "score_if", "ends_if", "owners", "bans",
    "tokens_on", "spot", "effects_of", "suppose",
)  # fmt: skip


def random_move(moves, rng):
    """Picks the action first, so that the many claims or sites don't crowd out the rest."""
    actions = sorted({move.action for move in moves})
    (action,) = rng.choices(actions, [{"take": 8, "claim": 4}.get(action, 1) for action in actions])
    return rng.choice([move for move in moves if move.action == action])


def play_checked(engine, players, seed, choose=random_move, every=40):
    """Plays a game to its end and returns it.

    The costlier checks run the first time that each seat meets each phase, and then on one move in `every`.
    """
    rng = random.Random(seed)
    game = engine.Game(players=players, seed=seed)
    played, listed, copies, met = [], [], [], set()
    tickets = set(engine.BOARD.tickets)
    while not game.over:
        assert len(played) < MOST_MOVES, "the game doesn't end"
        moves, view = game.legal_moves(), game.view(0)
        assert moves
        assert not game.winners()
        if (game.player, view.phase) not in met or rng.randrange(every) == 0:
            met.add((game.player, view.phase))
            check_listed_moves(game, rng)
            check_refusals(engine, game, rng.sample(listed, min(len(listed), 20)))
            check_view_keeps_secrets(game, rng.randrange(players), rng)
            copies.append((len(played), game.copy()))
            listed += moves

        dealing = view.turns == 0 and view.phase in ("keep", "mix")
        played.append(choose(moves, rng))
        game.play(played[-1])
        check_cards(game)
        check_pieces(game)
        before, tickets = tickets, tickets_in_play(game)
        assert tickets <= before if dealing else tickets == before, "tickets may leave the game only at set-up"

    check_ending(game)
    check_refusals(engine, game, rng.sample(listed, min(len(listed), 20)))
    check_replay(engine, game)
    start, twin = rng.choice(copies)
    for move in played[start:]:
        twin.play(move)
    assert secrets.snapshot(twin) == secrets.snapshot(game), "a copy had other cards to come"
    return game


def views(game):
    return [game.view(seat) for seat in range(game.players)]


def check_cards(game):
    view = game.view(0)
    hidden = secrets.hidden_cards(game)
    cards = [*hidden, *view.display, *view.discards, *view.laid, *view.revealed]
    for own in views(game):
        cards += own.hand
    assert Counter(cards) == Counter({card: card.copies for card in view.board.cards})
    assert len(hidden) == sum(view.deck_sizes.values())


def check_pieces(game):
    board = game.view(0).board
    claimed = []
    for view in views(game):
        routes, pieces, boxed = view.routes(), view.pieces(), view.boxed()
        claimed += routes
        for kind, stock in board.pieces.items():
            assert min(pieces[kind], boxed[kind]) >= 0
            assert pieces[kind] + boxed[kind] + sum(route.length for route in routes if route.kind == kind) == stock
        if view.turns:
            assert sum(pieces.values()) + sum(route.length for route in routes) == board.kept_pieces
        for kind, unbuilt in view.unbuilt().items():
            assert 0 <= unbuilt == board.buildings[kind] - sum(built.kind == kind for built in view.buildings())
    assert len(set(claimed)) == len(claimed), "a route has two owners"


def tickets_in_play(game):
    tickets = secrets.hidden_tickets(game)
    assert len(tickets) == game.view(0).tickets_left
    for view in views(game):
        tickets += view.tickets + view.offered
    assert len(set(tickets)) == len(tickets), "a ticket is in two places"
    return set(tickets)


def check_listed_moves(game, rng):
    """Each is distinct, reads distinctly and plays; and playing on in a copy leaves the original alone."""
    moves = game.legal_moves()
    assert len(set(moves)) == len(moves)
    assert [text for text, count in Counter(map(str, moves)).items() if count > 1 or not text] == []
    before = secrets.snapshot(game)
    for move in moves:
        twin = game.copy()
        twin.play(move)
        assert bool(twin.legal_moves()) != twin.over
    for _ in range(20):
        if not twin.over:
            twin.play(rng.choice(twin.legal_moves()))
    assert secrets.snapshot(game) == before, "playing in a copy changed the original"


def check_refusals(engine, game, candidates):
    """Those of `candidates` that aren't listed are refused with a reason, as are things that are not moves."""
    before = secrets.snapshot(game)
    for move in [*candidates, None, 0, "pass"]:
        if move not in game.legal_moves():
            with pytest.raises(engine.IllegalMove) as refusal:
                game.play(move)
            message = str(refusal.value)
            assert str(move) in message
            assert len(message.replace(str(move), "").split()) >= 4, f"no reason in {message!r}"
            assert all(clause in message for clause in refusal.value.clauses)
    assert secrets.snapshot(game) == before, "a refused move changed the game"


def all_told(view, rng):
    """The answers to every kind of question that a view takes."""
    board = view.board
    told = {}
    for name in dir(view):
        if name in ASKED_OF_EACH_SEAT:
            told[name] = [getattr(view, name)(seat) for seat in (None, *range(view.players))]
        elif not name.startswith("_") and name not in ASKED_OTHERWISE:
            told[name] = getattr(view, name)
            assert not callable(told[name]), f"the harness doesn't yet ask a view for {name}()"

    routes = rng.sample(board.routes, min(len(board.routes), 8))
    sites = [view.site(kind, rng.choice(board.cities)) for kind, stock in board.buildings.items() if stock]
    told["open"] = view.open_routes(), view.open_sites(), [(view.owner(r), view.is_open(r)) for r in routes]
    told["routes in play"] = [(view.owners(route), view.bans(route), view.effects_of(route)) for route in routes]
    told["stores"] = [view.tokens_on(place) for place in (*routes, *board.cities)], list(map(view.spot, board.spots))
    supposed = view.suppose(rounds=1)
    told["supposed"] = supposed.open_routes(), supposed.bank, supposed.score_if()
    costs = [view.cost(target) for target in routes + [site for site in sites if view.unbuilt()[site.kind]]]
    told["costs"] = [(str(c), c.size, c.cards, c.may_rise, c.missing(), c.payments()) for c in costs]
    told["score"] += [view.score_if(), view.ends_if(rounds=2)]
    try:
        told["score"].append(view.score_if(routes[:2], rng.sample(board.tickets, min(len(board.tickets), 3)), sites))
    except ValueError as too_few:
        told["score"].append(str(too_few))
    return told


def check_view_keeps_secrets(game, seat, rng):
    twin = secrets.with_other_secrets(game, seat, rng)
    check_cards(twin)
    before = secrets.snapshot(game)
    questions = rng.random()
    assert all_told(twin.view(seat), random.Random(questions)) == all_told(game.view(seat), random.Random(questions))
    blanks = [all_told(each.view(seat).blank(), random.Random(questions)) for each in (twin, game)]
    assert blanks[0] == blanks[1]
    assert secrets.snapshot(game) == before, "looking at a view changed the game"


def check_ending(game):
    scores = game.scores()
    assert not game.legal_moves()
    assert game.view(0).phase == "over"
    assert [sum(game.score_sheet(seat).values()) for seat in range(game.players)] == scores
    assert {scores[seat] for seat in game.winners()} == {max(scores)}


def check_replay(engine, game):
    replayed = engine.Game.replay(json.loads(json.dumps(game.record())))
    assert secrets.snapshot(replayed) == secrets.snapshot(game)
    assert replayed.record() == game.record()
