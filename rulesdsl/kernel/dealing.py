"""The table before the first decision."""

from .bits import mask_of
from .board import MAIN_PILE, Board
from .cards import Pile
from .decks import deal_display, draw_pile, settle_display
from .effects import BANK
from .parts import City, Route, Ticket, Token
from .rulebook import Rulebook
from .state import Player, State
from .stores import add_tokens, lay_out_stores, move_tokens
from .tickets import in_name_order, shuffled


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


def fill_bank(state: State) -> None:
    """The bank and the players get the tokens that they start with."""
    for token in state.board.tokens:
        add_tokens(state, BANK, token.id, token.bank)
        for player in state.players:
            add_tokens(state, player.seat, token.id, token.each)


class Dealer:
    """The order of things here is part of the record format."""

    def __init__(self, board: Board, rules: Rulebook) -> None:
        self._board = board
        self._rules = rules
        self._first_hand: Pile = sum([card.unit * board.first_cards.get(card.name, 0) for card in board.cards])
        self._decks = [cards.ids_among(board.box.pile) for cards in board.deck_cards]
        self._ticket_piles = _first_ticket_piles(board)
        # By name, so that moving a line in map.yaml or tokens.yaml changes no game.
        places: list[City | Route] = [*board.cities, *board.routes]
        self._places = sorted([place for place in places if place.first_tokens], key=_place_name)
        self._tokens = sorted(board.tokens, key=lambda token: token.name)

    def deal(self, players: int, seed: int) -> State:
        state = blank_state(self._board, players, seed)
        self._deal_cards(state)
        for pile, count in self._ticket_piles:
            self._deal_tickets(state, pile, count)
        if self._tokens:
            self._deal_tokens(state)
        return state

    def _deal_cards(self, state: State) -> None:
        board = self._board
        decks = self._decks
        if self._first_hand:
            left = board.box.pile - self._first_hand * len(state.players)
            decks = [cards.ids_among(left) for cards in board.deck_cards]
        state.decks = [state.shuffled(deck.copy()) for deck in decks]
        state.stocked = mask_of([deck for deck, cards in enumerate(state.decks) if cards])
        for player in state.players:
            player.hand = self._first_hand
            for deck, count in enumerate(board.hand_sizes):
                player.hand += draw_pile(state, deck, count)
        deal_display(state)
        settle_display(state, self._rules)

    def _deal_tickets(self, state: State, pile: list[Ticket], count: int) -> None:
        tickets = shuffled(state, pile)
        for player in state.players:
            player.offered = player.offered + tickets[:count]
            tickets = tickets[count:]
        if tickets and tickets[0].bit & self._board.piled_tickets:
            state.ticket_deck = state.ticket_deck + tickets

    def _deal_tokens(self, state: State) -> None:
        fill_bank(state)
        # Named sorts go first, since a random draw could use them up.
        for token in self._tokens:
            for place in self._places:
                if token.name in place.first_tokens:
                    move_tokens(state, token.id, place.first_tokens[token.name], BANK, place)
        for kind in sorted(self._board.token_kinds):
            self._draw_tokens(state, kind, [token for token in self._tokens if token.kind == kind])

    def _draw_tokens(self, state: State, kind: str, sorts: list[Token]) -> None:
        places = [place for place in self._places if kind in place.first_tokens]
        if places and sorts[0].name != kind:
            bag = state.shuffled([token.id for token in sorts for _ in range(state.bank[token.id])])
            for place in places:
                for _ in range(place.first_tokens[kind]):
                    move_tokens(state, bag.pop(), 1, BANK, place)


def _first_ticket_piles(board: Board) -> list[tuple[list[Ticket], int]]:
    """Each pile, with how many a player is dealt from it. With a split, the lasting piles wait for the players."""
    deal = board.first_tickets
    left = in_name_order(list(board.tickets))
    piles: list[tuple[list[Ticket], int]] = []
    for tag, count in sorted(deal.also.items()):
        if tag == MAIN_PILE or tag not in board.ticket_piles:
            piles.append(([ticket for ticket in left if tag in ticket.tags], count))
            left = [ticket for ticket in left if tag not in ticket.tags]
    for name, members in zip(board.ticket_piles, board.pile_tickets, strict=True):
        count = deal.draw if name == MAIN_PILE else deal.also.get(name, 0)
        piles.append(([ticket for ticket in left if ticket.bit & members], 0 if deal.split else count))
    return piles


def _place_name(place: City | Route) -> tuple[list[str], str, str, int, int]:
    if isinstance(place, City):
        return [place.name], "", "", 0, 0
    return sorted([city.name for city in place.cities]), place.kind, place.color, place.length, place.twin
