"""That nothing which a seat is told depends on what it can't know."""

import random

from tests.harness import secrets
from tests.harness.stocktaking import check_cards, check_tokens, views

ASKED_OF_EACH_SEAT = (
    "score", "routes", "buildings", "pieces", "boxed", "unbuilt", "hand_sizes", "ticket_count", "borrowed",
    "usable_routes", "shown", "open_cards", "tokens", "token_counts",
)  # fmt: skip
ASKED_OTHERWISE = (
    "blank", "owner", "is_open", "open_routes", "open_sites", "site", "cost", "score_if", "ends_if", "owners", "bans",
    "tokens_on", "spot", "effects_of", "suppose", "preview",
)  # fmt: skip


def suppose_some(view, route, tokens):
    fits = view.pieces()[route.kind] >= route.length and view.owner(route) is None
    return view.suppose([route] * fits, tokens=dict.fromkeys(tokens, 1), rounds=1)


def previewed(view, move, depth=2):
    """What a preview says, and what it says of the first choices that follow."""
    preview = view.preview(move)
    after = preview.view
    further = [previewed(after, choice, depth - 1) for choice in preview.choices[:2] if depth]
    costs = [(str(cost), cost.missing()) for cost in preview.costs]
    return preview.effects, costs, preview.takes_turn, list(map(str, preview.choices)), after.hand, after.bank, further


def all_told(view, rng, depth=0):
    """The answers to every kind of question that a view takes."""
    board = view.board
    told = {}
    for name in dir(view):
        if name in ASKED_OF_EACH_SEAT:
            told[name] = [getattr(view, name)(seat) for seat in (None, *range(view.players))]
        elif not name.startswith("_") and name not in ASKED_OTHERWISE:
            told[name] = getattr(view, name)
            assert not callable(told[name]), f"the harness doesn't yet ask a view for {name}()"

    routes = rng.sample(board.routes, min(len(board.routes), 4))
    sites = [view.site(kind, rng.choice(board.cities)) for kind, stock in board.buildings.items() if stock]
    told["open"] = view.open_routes(), view.open_sites(), [(view.owner(r), view.is_open(r)) for r in routes]
    told["routes in play"] = [(view.owners(route), view.bans(route), view.effects_of(route)) for route in routes]
    told["stores"] = [view.tokens_on(place) for place in (*routes, *board.cities)], list(map(view.spot, board.spots))
    tokens = rng.sample(board.tokens, min(len(board.tokens), 3))
    told["tokens for sale"] = [(view.bans(token), view.effects_of(token)) for token in tokens]
    if depth:
        told["preview"] = previewed(view, routes[1 % len(routes)])
        told["supposed"] = all_told(suppose_some(view, routes[0], tokens), rng, depth - 1)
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
    check_tokens(twin)
    before = secrets.snapshot(game)
    questions = rng.random()
    answers = [all_told(each.view(seat), random.Random(questions), depth=1) for each in (twin, game)]
    assert answers[0] == answers[1]
    if questions < 0.25:
        blanks = [all_told(each.view(seat).blank(), random.Random(questions)) for each in (twin, game)]
        assert blanks[0] == blanks[1]
    assert secrets.snapshot(game) == before, "looking at a view changed the game"


def check_effects_keep_secrets(game):
    """A token that isn't open is named only to those who handled it, unless it lay on the table."""
    for view in views(game):
        for effect in view.last_effects:
            ends = (effect.giver, effect.receiver)
            if getattr(effect.thing, "visibility", "open") != "open":
                assert view.seat in ends or not all(end is None or isinstance(end, int) for end in ends)


def check_move_keeps_secrets(game, move, rng):
    """Whatever the others hide, the mover has the same choice, and is told the same of a move that ends alike."""
    seat = game.player
    twin, original = secrets.with_other_secrets(game, seat, rng), game.copy()
    assert list(map(str, secrets.moves_listed_afresh(twin))) == list(map(str, game.legal_moves()))
    assert twin.view(seat).effects_of(move) == game.view(seat).effects_of(move)
    assert previewed(twin.view(seat), move) == previewed(game.view(seat), move)
    for each in (twin, original):
        each.play(move)
    told = [each.view(seat) for each in (twin, original)]
    if _outcome(twin, seat) == _outcome(original, seat) and not original.over:
        assert told[0].last_effects == told[1].last_effects, (move, told[0].last_effects, told[1].last_effects)


def _outcome(game, seat):
    """Where a move may rightly bring a secret to light: a ticket is shown, a secret bank runs out, a card is stolen."""
    view = game.view(seat)
    shown = list(map(view.shown, range(view.players)))
    held = view.tickets, view.tokens(), view.hand_sizes()
    return view.phase, held, view.revealed, shown, secrets.tokens_on_the_table(game)
