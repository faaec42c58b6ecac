"""The harness's only reach into an engine's private state: to count what is hidden, and to swap it about."""

from functools import lru_cache

# Filled in when a rule or a view first asks, so two equal games may differ in them.
LAZY_SLOTS = ("afford_cache", "completed", "ordered", "journal", "settled")
KEPT_BY_FAST_PATHS = ("claimable", "takeable", "redeal_checked")


def slots_of(thing, ignoring=()):
    """Every slot of a State, its players' too, or of a Player, as text."""
    found = {}
    for name in sorted(set(thing.__slots__) - {*LAZY_SLOTS, *ignoring}):
        value = getattr(thing, name)
        if name == "players":
            found[name] = [slots_of(player, ignoring) for player in value]
        elif name == "earned":  # a clause that gave nothing may or may not have an entry
            found[name] = str(sorted((clause, points) for clause, points in value.items() if points))
        else:
            found[name] = value.seat if name == "you" else str(value)
    return found


def hidden_cards(game):
    cards = game.view(0).board.cards
    return [cards[card] for deck in game._state.decks for card in deck]


def cards_put_aside(game):
    """Those in spots, and those that have left the game."""
    state = game._state
    return state.board.box.all.among(sum(state.spot_cards) + state.boxed_cards)


def cards_in_spot(game, seat):
    """Those in the seat's first spot, which no view shows."""
    return game._state.board.box.all.among(game._state.spot_cards[game._state.spot(0, seat)])


def token_stores(game):
    """The counts by sort in every place that can hold tokens."""
    state = game._state
    held = [player.tokens for player in state.players]
    return [state.bank, state.boxed_tokens, *held, *tokens_on_the_table(game)]


def tokens_on_the_table(game):
    state = game._state
    return [*state.on_city, *state.on_route, *state.spot_tokens]


def hidden_tickets(game):
    return list(game._state.ticket_deck)


def tickets_with_no_pile(game):
    """Dealt at set-up from a pile that then left the game. One that is discarded follows it."""
    board = game._state.board
    return board.tickets_in(board.all_tickets & ~board.piled_tickets)


def snapshot(game):
    """Everything about a game, secrets included, in a form that later moves can't alter."""
    return slots_of(game._state), game.player, game.over, len(game._history), tuple(game.legal_moves())


@lru_cache(maxsize=1)
def plain_machine(engine):
    return engine.kernel.turns.Machine(engine.BOARD, engine.rules.RULES)


class PlainTwin:
    """A game carried on by the plain machine, which asks `Legality` about every move where engines use tables."""

    def __init__(self, engine, game):
        self.machine, self.state = plain_machine(engine), game._state.copy()
        self.moves = ask_again(self.machine, self.state)

    def follow(self, listed, move):
        assert [each._entry() for each in self.moves] == [each._entry() for each in listed]
        self.moves = self.machine.play(self.state, self.moves[listed.index(move)])

    def compare(self, game):
        assert slots_of(self.state, KEPT_BY_FAST_PATHS) == slots_of(game._state, KEPT_BY_FAST_PATHS)


def ask_again(machine, state):
    return machine.advance(state) if state.phase == "choose" else machine._ask(state, state.phase)


def moves_listed_afresh(game):
    """A copy comes with its moves, so they are listed again to see what its own secrets give."""
    return ask_again(game._machine, game._state.copy())


def with_other_secrets(game, seat, rng):
    """A copy that differs in all that `seat` can't know: what rivals hide, what spots hold, and what is to come."""
    twin = game.copy()
    state, view = twin._state, game.view(seat)
    rivals = [player for player in state.players if player.seat != seat]
    state.seed += 1
    for rival in rivals:
        rival.mix = rival.mix[1:] + rival.mix[:1]
    swap_cards(state, rivals, rng)
    swap_tickets(state, rivals, view, rng)
    swap_tokens(state, rivals, rng)
    return twin


def swap_cards(state, rivals, rng):
    board = state.board
    for index, deck in enumerate(board.deck_cards):
        holders = [] if deck.members & board.open_cards.members else rivals
        hands = [deck.among(pile) for pile in (*state.spot_cards, *(rival.hand for rival in holders))]
        pool = [board.cards[card] for card in state.decks[index]] + [card for hand in hands for card in hand]
        rng.shuffle(pool)
        changes = [sum(pool.pop().unit - card.unit for card in hand) for hand in hands]
        state.spot_cards = [pile + changes.pop(0) for pile in state.spot_cards]
        for rival, change in zip(holders, changes, strict=True):
            rival.hand += change
        state.decks[index] = [card.id for card in pool]


def swap_tickets(state, rivals, view, rng):
    """Each is replaced by one with the same tags, since those decide its pile, whose size is public."""
    shown = [ticket for rival in rivals for ticket in view.shown(rival.seat)]
    known = {*view.tickets, *view.offered, *view.ticket_discards, *shown}
    piles = {}
    for ticket in view.board.tickets:
        if ticket not in known:
            piles.setdefault(frozenset(ticket.tags), []).append(ticket)
    other = {old: new for pile in piles.values() for old, new in zip(pile, rng.sample(pile, len(pile)), strict=True)}
    for rival in rivals:
        rival.hold(sum(other.get(ticket, ticket).bit for ticket in view.board.tickets_in(rival.tickets)))
        rival.offered = [other[ticket] for ticket in rival.offered]
    state.ticket_deck = [other[ticket] for ticket in state.ticket_deck]


def swap_tokens(state, rivals, rng):
    """Secret ones move between the rivals and the bank. Counted ones are dealt again, as many to each rival."""
    tokens = state.board.tokens
    state.bank = state.bank.copy()
    for rival in rivals:
        rival.tokens, rival.seniority = rival.tokens.copy(), rival.seniority.copy()
    for id in [token.id for token in tokens if token.visibility == "secret"]:
        for rival in rivals:
            change = rng.randint(-rival.tokens[id], min(state.bank[id], 20))
            rival.tokens[id] += change
            state.bank[id] -= change
    for kind in sorted({token.kind for token in tokens if token.visibility == "counted"}):
        sorts = [token.id for token in tokens if token.kind == kind]
        held = [(rival, id) for rival in rivals for id in sorts for _ in range(rival.tokens[id])]
        for (rival, old), (_, new) in zip(held, rng.sample(held, len(held)), strict=True):
            rival.tokens[old] -= 1
            rival.tokens[new] += 1
        for rival in rivals:
            for id in sorts:
                rival.seniority[id] = rng.randint(1, len(state.players) * len(tokens)) if rival.tokens[id] else 0
