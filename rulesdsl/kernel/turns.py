"""The turn machine. Each step takes a legal move, changes the state, and returns the next legal moves."""

from .bills import Market, colors_laid
from .bits import has
from .board import Board
from .cards import NO_SUIT
from .dealing import Dealer, blank_state
from .decks import discard, draw, draw_pile, fill_gaps, settle_display, turn_up
from .holdings import Holdings, add_building, reward, reward_for
from .movegen import MoveGenerator
from .moves import DONE, DRAW, EXCHANGE, WITHDRAW, Build, Keep, Mix, Move, Moves, Swap, TakeCard
from .parts import Building, Route
from .rulebook import Rulebook, Surcharge
from .scoring import score_the_end
from .state import UNKNOWN, State


class Machine:
    """One board and its rules, with the tables worked out from them. Every game of it shares this."""

    def __init__(self, board: Board, rules: Rulebook) -> None:
        self.board = board
        self.rules = rules
        self.dealer = Dealer(board, rules)
        self.holdings = Holdings(board, rules)
        self.market = Market(board, rules, blank_state(board, board.min_players, 0))
        self.options = MoveGenerator(board, rules, self.market)
        self._affording = self.market.affording
        self._watched = rules.watched
        self._refills_from = self.options.refills_from
        self._has_take_rewards = bool(rules.take_rewards)
        self._has_surcharges = bool(rules.route_prices.surcharges or rules.building_prices.surcharges)
        self._pieces_to_end = max(
            [sum(board.stock) if each.most_pieces is None else each.most_pieces for each in rules.endings], default=0
        )
        self._has_mix = len(board.kinds) > 1 and board.kept_pieces < sum(board.stock)

    def other_move(self, state: State, move: Move) -> Moves:
        """Any but `take`, `refill`, `claim` and `pay`, which are so common that the game calls them directly."""
        if type(move) is Keep:
            return self._keep(state, move)
        if type(move) is Swap:
            return self._swap(state, move)
        if type(move) is Build:
            return self._build(state, move._site)
        if type(move) is Mix:
            return self._mix(state, move)
        if move is DRAW:
            return self._draw_tickets(state)
        if move is EXCHANGE:
            state.phase = "swap"
            state.unswappable = self.options.unswappable(state)
            return self.options.swaps(state, state.unswappable)
        if move is DONE:
            return self._end_exchange(state)
        if move is WITHDRAW:
            state.you.hand += state.laid
            self._clear_table(state, state.revealed)
            return self._end_turn(state)
        return self._end_turn(state, state.passes + 1)

    def set_up(self, state: State) -> Moves:
        """The next decision of the set-up: everyone's tickets, then everyone's pieces."""
        board = self.board
        for player in state.players:
            if player.offered:
                state.you = player
                return self.options.keeps(player, board.first_tickets.keep)
        for player in state.players:
            if not self._has_mix:
                player.mix = [min(stock, board.kept_pieces) for stock in board.stock]
            if len(player.mix) < len(board.kinds):
                state.you = player
                state.phase = "mix"
                return self.options.mixes(player)
        for player in state.players:
            boxed = [stock - kept for stock, kept in zip(board.stock, player.mix, strict=True)]
            self.holdings.set_pieces(player, player.mix.copy(), boxed)
            player.mix = []
        state.turns = 0
        state.you = state.players[0]
        for player in state.players:
            reward_for(state, player, self.rules.keep_rewards, None, player.tickets.bit_count())
        return self.start_turn(state)

    def _mix(self, state: State, move: Mix) -> Moves:
        state.you.mix = state.you.mix + list(move._counts.values())
        return self.set_up(state)

    def start_turn(self, state: State) -> Moves:
        if state.gaps and state.stocked:
            fill_gaps(state, self.rules)
        state.phase = "turn"
        state.picks = self.board.picks
        return self.options.actions(state)

    def _end_turn(self, state: State, passes: int = 0) -> Moves:
        state.passes = passes
        state.turns += 1
        if (state.you.supply <= self._pieces_to_end or state.turns_left > 0 or passes) and self._is_over(state):
            state.phase = "over"
            score_the_end(state, self.rules)
            return ()
        state.you = state.players[state.you.next_seat]
        if state.gaps and state.stocked:
            return self.start_turn(state)
        state.phase = "turn"  # as `start_turn`, less a call on every turn
        state.picks = self.board.picks
        return self.options.actions(state)

    def _is_over(self, state: State) -> bool:
        """Counts down the last turns, once an ending has been reached."""
        if state.turns_left > 0:
            state.turns_left -= 1
        for ending in self.rules.endings:
            if ending.reached(state, state.you):
                turns = ending.turns * len(state.players)
                state.turns_left = turns if state.turns_left == UNKNOWN else min(state.turns_left, turns)
        return not state.turns_left or state.passes == len(state.players)

    def take(self, state: State, move: TakeCard) -> Moves:
        you, card = state.you, move._card
        state.picks -= move._picks
        if card is None:
            card = draw(state, move._deck)
        else:
            state.gaps += 1
            face_up = state.face_up = state.face_up - card.unit
            if not face_up & card.field:
                state.shown ^= card.bit
            if card.bit & self._watched:
                state.redeal_checked = False
        hand, known = you.hand + card.unit, you.afford_cache
        if known is not None and known.hand == you.hand and card.suit != NO_SUIT:
            self._affording.gain(known, card, hand)
        you.hand = hand
        if self._has_take_rewards:
            reward_for(state, you, self.rules.take_rewards, move._take, 1)
        if move._card is not None and state.stocked:
            state.phase = "refill"
            return self._refills_from[state.stocked] or self.refill(state, state.stocked.bit_length() - 1)
        if not state.picks:
            return self._end_turn(state)
        state.phase = "take"
        return self.options.cards_to_take(state) or self._end_turn(state)

    def refill(self, state: State, deck: int) -> Moves:
        if turn_up(state, deck).bit & self._watched or not state.redeal_checked:
            settle_display(state, self.rules)
        if not state.picks:
            return self._end_turn(state)
        state.phase = "take"
        return self.options.cards_to_take(state) or self._end_turn(state)

    def claim(self, state: State, route: Route) -> Moves:
        state.phase = "pay"
        state.target = route
        return self.options.route_payments(state, route)

    def _build(self, state: State, site: Building) -> Moves:
        state.phase = "pay"
        state.target = site
        return self.options.payments(self.market.price(state, state.you, site), site, state.you.hand)

    def pay(self, state: State, target: Route | Building, pile: int) -> Moves:
        you = state.you
        if self._has_surcharges and state.phase == "pay":
            surcharges = self.market.bill(target).surcharges
            if surcharges:
                return self._reveal(state, target, pile, surcharges)
        you.hand -= pile
        state.target = None
        discard(state, pile)
        if state.phase == "surcharge":
            self._clear_table(state, state.laid + state.revealed)
        if isinstance(target, Route):
            self.holdings.add_route(state, you, target)
            reward_for(state, you, self.rules.claim_rewards, target, 1)
        else:
            reward_for(state, you, self.rules.build_rewards, add_building(state, you, target), 1)
        return self._end_turn(state)

    def _reveal(self, state: State, target: Route | Building, laid: int, surcharges: list[Surcharge]) -> Moves:
        price = self.market.price(state, state.you, target)  # while the hand is whole, as a price may read it
        state.phase = "surcharge"
        state.you.hand -= laid
        state.laid = laid
        colors = colors_laid(state)
        for surcharge in surcharges:
            revealed = draw_pile(state, surcharge.deck, surcharge.reveal)
            state.revealed += revealed
            for card in self.board.box.all.among(revealed):
                if has(surcharge.cards, card.id) and (card.wild or card.color in colors or not surcharge.matching):
                    state.owed += surcharge.each
        if not state.owed:
            return self.pay(state, target, 0)
        return (*self.options.payments(self.market.surcharge_price(state, price), target, state.you.hand), WITHDRAW)

    def _clear_table(self, state: State, discarded: int) -> None:
        discard(state, discarded)
        state.target = None
        state.laid = state.revealed = state.owed = 0

    def _draw_tickets(self, state: State) -> Moves:
        deal = self.board.later_tickets
        state.phase = "keep"
        state.you.offered = state.ticket_deck[: deal.draw]
        state.ticket_deck = state.ticket_deck[deal.draw :]
        return self.options.keeps(state.you, deal.keep)

    def _keep(self, state: State, move: Keep) -> Moves:
        you = state.you
        setting_up = state.turns == UNKNOWN
        held = you.tickets
        for place in move._places:
            held |= move._offered[place].bit
        you.hold(held)
        if (self.board.first_tickets if setting_up else self.board.later_tickets).returned:
            returning = self.dealer.in_ticket_deck & ~held
            state.ticket_deck = state.ticket_deck + [ticket for ticket in you.offered if ticket.bit & returning]
        you.offered = []
        if setting_up:
            return self.set_up(state)
        if self.rules.draw_rewards:
            reward_for(state, you, self.rules.draw_rewards, None, len(move._places))
        return self._end_turn(state)

    def _swap(self, state: State, move: Swap) -> Moves:
        you, give, get, count = state.you, move._give, move._get, move._count
        self.holdings.swap(you, give, get, count)
        if len(you.pieces) == 2:  # a second swap could only undo or repeat this one
            reward_for(state, you, self.rules.exchange_rewards, give, count)
            return self._end_turn(state)
        state.swaps = [*state.swaps, (give, get, count)]
        return self.options.swaps(state, state.unswappable) or self._end_exchange(state)

    def _end_exchange(self, state: State) -> Moves:
        given_up: list[int] = []
        for give, _, count in state.swaps:
            given_up += [give] * count
        state.swaps = []
        reward(state, state.you, self.rules.exchange_rewards, given_up)
        return self._end_turn(state)
