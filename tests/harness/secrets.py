"""The harness's only reach into an engine's private state: to count what is hidden, and to swap it about."""

# All else in the state is worked out from these, some of it only when asked for.
STATE_FIELDS = (
    "seed", "shuffles", "phase", "turns", "turns_left", "passes", "decks", "discards", "face_up", "ticket_deck",
    "claimed", "buildings", "picks", "target", "laid", "revealed", "owed", "swaps",
)  # fmt: skip
PLAYER_FIELDS = (
    "hand", "tickets", "offered", "routes", "borrowed", "mix", "pieces", "boxed", "unbuilt", "score", "earned",
)  # fmt: skip


def hidden_cards(game):
    cards = game.view(0).board.cards
    return [cards[card] for deck in game._state.decks for card in deck]


def hidden_tickets(game):
    return list(game._state.ticket_deck)


def snapshot(game):
    """Everything about a game, secrets included, in a form that later moves can't alter."""
    state = game._state
    return (
        {name: repr(getattr(state, name)) for name in STATE_FIELDS},
        [{name: repr(getattr(player, name)) for name in PLAYER_FIELDS} for player in state.players],
        (state.you.seat, game.player, game.over, len(game._history), tuple(game.legal_moves())),
    )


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
