"""That no card, token, ticket, piece or building appears or vanishes, and that each change is reported."""

from collections import Counter

from tests.harness import secrets


class Stocktaker:
    """Plays a game's moves, and counts everything after each."""

    def __init__(self, game):
        self.game, self.views = game, views(game)
        self.tickets = tickets_in_play(game)
        self.holdings = list(map(holdings_of, self.views))
        self.spent = [Counter() for _ in self.views]  # the pieces and unbuilt buildings that have left the game
        self.unlaid = [Counter() for _ in self.views]  # the spaces of claimed routes that took no piece
        self.routes = [set(view.routes()) for view in self.views]
        self.claim = None
        self.tokens_due = {}  # taken only once any surcharge is paid

    def play(self, move):
        game, mover = self.game, self.views[self.game.player]
        may_leave = {*mover.offered, *secrets.tickets_with_no_pile(game)}
        assert move.action != "claim" or not mover.owners(move.target), "a claimed route was on offer"
        if mover.phase == "pay" and move.action == "pay":
            self.note_price(mover, move)
            self.tokens_due = move.tokens
        game.play(move)

        check_cards(game)
        check_tokens(game)
        before, self.tickets = self.tickets, tickets_in_play(game)
        assert before - may_leave <= self.tickets <= before, "a ticket appeared or vanished"
        for view in self.views:
            self.check_effects(view, move if view is mover else None)
            self.check_pieces(view)

    def note_price(self, view, move):
        if hasattr(route := move.target, "length"):
            price = view.cost(route)
            laid = price.pieces.get(route.kind, 0) - dict(price.options[0].pieces).get(route.kind, 0)
            self.claim = (view.seat, route, route.length - laid, move.pieces)
        else:
            self.spent[view.seat].update(move.pieces)

    def check_effects(self, view, move):
        """A seat's points and tokens change by just what it paid and what `last_effects` says."""
        expected, self.holdings[view.seat] = self.holdings[view.seat], holdings_of(view)
        if move is not None and move.action == "pay" and view.phase != "surcharge":
            expected.subtract(self.tokens_due)
        for effect in view.last_effects:
            gained = effect.amount * ((effect.receiver == view.seat) - (effect.giver == view.seat))
            if effect.thing in expected or hasattr(effect.thing, "visibility"):
                expected[effect.thing] += gained
            elif effect.thing in view.board.buildings:
                self.spent[view.seat][effect.thing] -= gained
            elif effect.thing.endswith(" piece"):
                self.spent[view.seat][effect.thing.removesuffix(" piece")] -= gained
        if self.game.over:
            expected["points"] = view.score()
        assert expected == self.holdings[view.seat]

    def check_pieces(self, view):
        board, spent, unlaid = view.board, self.spent[view.seat], self.unlaid[view.seat]
        routes, pieces, boxed = view.routes(), view.pieces(), view.boxed()
        if self.claim and self.claim[0] == view.seat and self.claim[1] in routes:
            _, route, spaces, extra = self.claim
            unlaid[route.kind] += spaces
            spent.update(extra)
            self.routes[view.seat].add(route)
            self.claim = None
        used = {kind: spent[kind] - unlaid[kind] for kind in board.pieces}
        for route in routes:
            used[route.kind] += route.length
        for route in set(routes) - self.routes[view.seat]:  # free, so no price said whether it takes pieces
            self.routes[view.seat].add(route)
            if pieces[route.kind] + boxed[route.kind] + used[route.kind] - route.length >= board.pieces[route.kind]:
                unlaid[route.kind] += route.length
                used[route.kind] -= route.length
        for kind, stock in board.pieces.items():
            assert min(pieces[kind], boxed[kind]) >= 0
            assert pieces[kind] + boxed[kind] + used[kind] == stock
        if view.turns:
            assert sum(pieces.values()) + sum(used.values()) == board.kept_pieces
        for kind, unbuilt in view.unbuilt().items():
            built = sum(building.kind == kind for building in view.buildings())
            assert 0 <= unbuilt == board.buildings[kind] - built - spent[kind]


def views(game):
    return [game.view(seat) for seat in range(game.players)]


def holdings_of(view):
    return Counter({"points": view.score(), **view.tokens()})


def check_cards(game):
    view = game.view(0)
    hidden = secrets.hidden_cards(game)
    cards = [*hidden, *secrets.cards_put_aside(game), *view.display, *view.discards, *view.laid, *view.revealed]
    for own in views(game):
        cards += own.hand
    assert dict(Counter(cards)) == {card: card.copies for card in view.board.cards}
    assert len(hidden) == sum(view.deck_sizes.values())


def check_tokens(game):
    if tokens := game.view(0).board.tokens:
        stores = list(filter(any, secrets.token_stores(game)))
        assert min(map(min, stores)) >= 0
        assert list(map(sum, zip(*stores, strict=True))) == [token.copies(game.players) for token in tokens]


def tickets_in_play(game):
    tickets = secrets.hidden_tickets(game)
    assert len(tickets) == game.view(0).tickets_left
    tickets += game.view(0).ticket_discards
    for view in views(game):
        tickets += view.tickets + view.offered
    assert len(set(tickets)) == len(tickets), "a ticket is in two places"
    return set(tickets)
