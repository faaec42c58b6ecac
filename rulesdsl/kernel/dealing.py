"""The table before the first decision."""

from .bits import mask_of
from .board import Board
from .decks import deal_display, draw_pile, settle_display
from .parts import Ticket
from .rulebook import Rulebook
from .state import Player, State
from .stores import lay_out_stores


def blank_state(board: Board, players: int, seed: int) -> State:
    """Nothing is dealt, and every piece is in the box."""
    state = State(board, seed, [Player() for _ in range(players)])
    state.decks = [[] for _ in board.decks]
    state.sites = [0] * len(board.building_kinds)
    for seat, player in enumerate(state.players):
        player.seat = seat
        player.next_seat = (seat + 1) % players
        player.pieces = [0] * len(board.kinds)
        player.boxed = list(board.stock)
        player.unbuilt = list(board.building_stock)
        player.built = player.sites = state.sites
    lay_out_stores(state)
    return state


class Dealer:
    """The order of things here is part of the record format."""

    def __init__(self, board: Board, rules: Rulebook) -> None:
        self._board = board
        self._rules = rules
        self._decks = [cards.ids_among(board.box.pile) for cards in board.deck_cards]
        # By name, so that moving a line in tickets.yaml changes no game.
        left = sorted(board.tickets, key=lambda ticket: (ticket.stops(), ticket.points, ticket.twin))
        self._side_piles: list[tuple[list[int], int]] = []
        for tag, count in sorted(board.first_tickets.also.items()):
            self._side_piles.append(([ticket.id for ticket in left if tag in ticket.tags], count))
            left = [ticket for ticket in left if tag not in ticket.tags]
        self._tickets = [ticket.id for ticket in left]
        self.in_ticket_deck: int = sum([ticket.bit for ticket in left])

    def deal(self, players: int, seed: int) -> State:
        board = self._board
        state = blank_state(board, players, seed)
        state.decks = [state.shuffled(deck.copy()) for deck in self._decks]
        state.stocked = mask_of([deck for deck, cards in enumerate(state.decks) if cards])
        for player in state.players:
            for deck, count in enumerate(board.hand_sizes):
                player.hand += draw_pile(state, deck, count)
        deal_display(state)
        settle_display(state, self._rules)
        for pile, count in self._side_piles:
            self._deal_tickets(state, pile, count)
        state.ticket_deck = self._deal_tickets(state, self._tickets, board.first_tickets.draw)
        return state

    def _deal_tickets(self, state: State, pile: list[int], count: int) -> list[Ticket]:
        """Returns what is left."""
        tickets = [self._board.tickets[id] for id in state.shuffled(pile.copy())]
        for player in state.players:
            player.offered = player.offered + tickets[:count]
            tickets = tickets[count:]
        return tickets
