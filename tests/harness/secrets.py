"""The harness's only reach into an engine's private state: to count what is hidden, and to swap it about."""

# Filled in when a rule or a view first asks, so two equal games may differ in them.
LAZY_SLOTS = ("afford_cache", "completed", "ordered", "journal")


def slots_of(thing, ignoring=()):
    """Every slot of a State, its players' too, or of a Player, as text."""
    found = {}
    for name in sorted(set(thing.__slots__) - {*LAZY_SLOTS, *ignoring}):
        value = getattr(thing, name)
        if name == "players":
            found[name] = [slots_of(player, ignoring) for player in value]
        else:
            found[name] = value.seat if name == "you" else str(value)
    return found


def hidden_cards(game):
    cards = game.view(0).board.cards
    return [cards[card] for deck in game._state.decks for card in deck]


def hidden_tickets(game):
    return list(game._state.ticket_deck)


def snapshot(game):
    """Everything about a game, secrets included, in a form that later moves can't alter."""
    return slots_of(game._state), game.player, game.over, len(game._history), tuple(game.legal_moves())


def with_other_secrets(game, seat, rng):
    """A copy that differs in all that `seat` can't know: rivals' cards, tickets and mixes, and what is to come."""
    twin = game.copy()
    state, board = twin._state, game.view(seat).board
    rivals = [player for player in state.players if player.seat != seat]
    state.seed += 1

    for index, deck in enumerate(board.decks):
        hands = [[card for card in game.view(rival.seat).hand if card.deck == deck] for rival in rivals]
        pool = [board.cards[card] for card in state.decks[index]] + [card for hand in hands for card in hand]
        rng.shuffle(pool)
        for rival, hand in zip(rivals, hands, strict=True):
            rival.hand += sum(pool.pop().unit - card.unit for card in hand)
        state.decks[index] = [card.id for card in pool]

    known = game.view(seat).tickets + game.view(seat).offered
    pool = [ticket for ticket in board.tickets if ticket not in known]
    rng.shuffle(pool)
    for rival in rivals:
        rival.hold(sum(pool.pop().bit for _ in game.view(rival.seat).tickets))
        rival.offered = [pool.pop() for _ in rival.offered]
        rival.mix = rival.mix[1:] + rival.mix[:1]
    state.ticket_deck = [pool.pop() for _ in state.ticket_deck]
    return twin
