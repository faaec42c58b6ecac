"""All that scenarios need of an engine beyond its public interface: to start anywhere, and to name illegal moves."""

import sys
from collections import Counter
from collections.abc import Iterable
from types import ModuleType
from typing import Any

from rulesdsl.compiler.model.clauses import PriceTerm
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.scenarios.default_layout import lay_out_cards, ticket_deck
from rulesdsl.compiler.scenarios.model import Holding, Position

Objection = tuple[str, list[str]]  # a reason, and the clauses behind it


class EngineAdapter:
    """`play` is always a game of this engine, and a decision is one of its moves."""

    def __init__(self, game: Game, engine: ModuleType) -> None:
        self.game = game
        self.board = engine.BOARD
        self.price_clauses = {clause.name for clause in game.clauses if isinstance(clause.meaning, PriceTerm)}
        self._engine = engine
        self._machine = self._module("game").MACHINE
        self._options = self._machine.options
        self._moves = self._module("kernel.moves")
        self._holdings = self._module("kernel.holdings")
        self._refusals = self._module("kernel.refusals")

    def _module(self, name: str) -> Any:
        return sys.modules[f"{self._engine.__name__}.{name}"]

    # Positions

    def start(self, position: Position) -> Any:
        """A game at the start of seat 0's turn."""
        board = self.board
        state = self._module("kernel.dealing").blank_state(board, len(position.players), 0)
        state.turns = (position.round - 1) * len(position.players)
        state.ticket_deck = [board.tickets[id] for id in ticket_deck(self.game, position)]
        display, decks = lay_out_cards(self.game, position)
        state.face_up = self._pile(display)
        state.shown = sum(board.cards[id].bit for id in set(display))
        state.gaps = sum(board.display_sizes) - len(display)
        state.decks = [decks[deck][::-1] for deck in board.decks]
        self._restock(state)

        seats = list(zip(state.players, position.players, strict=True))
        for player, holding in seats:
            self._hand_out(state, player, holding)
        for player, holding in seats[1:] + seats[:1]:
            state.you = player
            for id in holding.routes:
                self._machine.holdings.add_route(state, player, board.routes[id])
                rewards = self._machine.rules.claim_rewards
                self._holdings.reward(state, player, rewards, [board.routes[id]], with_cards=holding.hand is None)

        # Only now, so that free cards for those routes can't take them.
        for id in reversed(position.top_cards):
            state.decks[board.decks.index(board.cards[id].deck)].append(id)
        state.discards = self._pile(position.discards)
        self._restock(state)
        legal = self._machine.start_turn(state)
        play = self._engine.Game(0, None, state)
        play._legal = legal
        return play

    def ended(self, play: Any) -> Any:
        """The game as it would be if it ended now."""
        if play.over:
            return play
        state = play._state.copy()
        state.players[state.you.seat].hand += state.laid
        state.phase = "over"
        self._module("kernel.scoring").score_the_end(state, self._machine.rules)
        return self._engine.Game(0, None, state)

    def _hand_out(self, state: Any, player: Any, holding: Holding) -> None:
        board = self.board
        player.hand = self._pile(holding.hand or ())
        player.hold(sum(board.tickets[id].bit for id in holding.tickets))
        pieces = [holding.pieces[kind] for kind in board.kinds]
        boxed = [stock - held for stock, held in zip(board.stock, pieces, strict=True)]
        self._machine.holdings.set_pieces(player, pieces, boxed)
        for kind, city in holding.buildings:
            self._holdings.add_building(state, player, self.build(kind, city).target)

    def _restock(self, state: Any) -> None:
        decks = enumerate(self.board.deck_cards)
        state.stocked = sum(1 << deck for deck, cards in decks if state.decks[deck] or state.discards & cards.fields)

    def _pile(self, cards: Iterable[int]) -> int:
        return sum(self.board.cards[id].unit for id in cards)

    # Decisions, legal or not

    def plain(self, action: str) -> Any:
        """`action` is draw, exchange, done, withdraw or pass."""
        return getattr(self._moves, action.upper())

    def claim(self, route: int) -> Any:
        return self._options.claims[route]

    def build(self, kind: str, city: int) -> Any:
        return self._options.builds[self.board.building_kinds.index(kind)][city]

    def pay(self, target: Any, cards: Counter[int]) -> Any:
        return self._moves.paying(self.board.box, target, self._pile(cards.elements()))

    def take(self, card: int) -> Any:
        return self._options.takes[card]

    def draw(self, deck: str) -> Any:
        return self._options.takes[len(self.board.cards) + self.board.decks.index(deck)]

    def refill(self, deck: str) -> Any:
        return self._options.refills[self.board.decks.index(deck)]

    def keep(self, tickets: Iterable[Any]) -> Any:
        kept = list(tickets)
        return self._moves.keeping(kept, [list(range(len(kept)))])[0]

    def swap(self, give: str, get: str, count: int) -> Any:
        kinds = self.board.kinds
        made = self._options.swaps_of(kinds.index(give), kinds.index(get))
        if count <= len(made):
            return made[count - 1]
        return self._moves.Swap(kinds, kinds.index(give), kinds.index(get), count)

    # Reasons

    def objections(self, play: Any, decision: Any) -> list[Objection]:
        """To a decision that is not legal."""
        found: list[Objection] = self._refusals.objections(self._machine, play._state, decision)
        return found or [(str(self._refusals.refusal(self._machine, play._state, decision)), [])]

    def objections_to_payment(self, play: Any, target: Any, cards: Counter[int]) -> list[Objection]:
        """Whether or not the target may be had, or the cards are held."""
        state, lacking = play._state, cards - Counter(card.id for card in play.view(play.player).hand)
        if not isinstance(target, self._engine.Route) and not state.you.unbuilt[target.kind_id]:
            return []  # with none left to build, there may be no price
        if lacking:
            state = state.copy()
            state.you.hand += self._pile(lacking.elements())
        found: list[Objection] = self._refusals.to_payment(self._machine, state, target, self._pile(cards.elements()))
        return [("you don't hold those cards", []), *found] if lacking else found

    def bans_on_exchanging(self, play: Any, kind: str) -> list[str]:
        state, given_up = play._state, self.board.kinds.index(kind)
        return [ban.name for ban in self._machine.rules.exchange_bans if ban.forbids(state, state.you, given_up)]
