"""Everything about a game in progress, secrets included, and the questions that rules ask of it."""

from typing import Final, TypeVar

from .bits import CardKindSet, CitySet, DeckSet, KindSet, RouteSet, TicketSet, ids
from .board import Board, TicketDeal
from .cards import Pile
from .journal import Journal
from .networks import completed_by, extended
from .parts import NOBODY, NOWHERE, Building, City, Ticket
from .player import NO_TOKENS, Tokens
from .player import UNKNOWN as UNKNOWN
from .player import Player as Player
from .pricing.quotes import Tab
from .shuffle import shuffle
from .steps import Decision, DecisionPhase, Phase, Question, Steps
from .targets import Target

T = TypeVar("T")

_NO_STORES: Final[list[Tokens]] = []


class State:
    """`you` face a decision of the kind that `phase` names. `steps` are what is still to come in this turn."""

    __slots__ = (
        "bank",
        "beside",
        "board",
        "boxed_cards",
        "boxed_tokens",
        "buildings",
        "cities_with",
        "claimable",
        "claimed",
        "decks",
        "discards",
        "face_up",
        "gaps",
        "journal",
        "laid",
        "laying",
        "mover",
        "on_city",
        "on_route",
        "open",
        "paid",
        "passed",
        "passes",
        "phase",
        "picks",
        "players",
        "question",
        "redeal_checked",
        "revealed",
        "routes_with",
        "routes_with_any",
        "seed",
        "settled",
        "shown",
        "shuffles",
        "sites",
        "spot_cards",
        "spot_tokens",
        "steps",
        "stocked",
        "swaps",
        "tab",
        "takeable",
        "target",
        "ticket_deck",
        "ticket_discards",
        "turns",
        "turns_left",
        "unswappable",
        "used",
        "winner",
        "you",
    )  # fmt: skip

    def __init__(self, board: Board, seed: int, players: list[Player]) -> None:
        self.board = board
        self.seed = seed
        self.players = players
        self.you = players[0]
        self.phase: Phase = "keep"
        self.steps: Steps = ()  # the next one first
        self.mover = 0  # whose turn it is; a step may be another seat's to decide
        self.shuffles = 0
        self.turns = UNKNOWN  # how many are finished; UNKNOWN during set-up
        self.turns_left = UNKNOWN
        self.passes = 0  # turns in a row
        self.winner = NOBODY  # the seat that has won outright
        self.journal: Journal | None = None  # only a real game keeps one, so a copy has none
        # A bit for each seat that had no event due when last asked, if only cards have moved since. A copy has none.
        self.settled = 0

        self.decks: list[list[int]] = []  # card ids, the top one last
        self.discards: Pile = 0  # one pile: a card knows its deck
        self.stocked: DeckSet = 0  # the decks that can give a card
        self.face_up: Pile = 0
        self.shown: CardKindSet = 0  # the kinds of card that are face up
        self.gaps = 0  # empty places in the display
        self.redeal_checked = False  # no redeal is due, and none can be until a watched card comes or goes
        self.ticket_deck: list[Ticket] = []  # of every pile, the top one first; replaced whole
        self.ticket_discards: TicketSet = 0
        self.boxed_cards: Pile = 0

        # Only `stores` changes these. Each is replaced whole, and is empty in a game that has no use for it.
        self.bank: Tokens = NO_TOKENS
        self.boxed_tokens: Tokens = NO_TOKENS
        self.on_city: list[Tokens] = _NO_STORES
        self.on_route: list[Tokens] = _NO_STORES
        self.cities_with: list[CitySet] = NO_TOKENS  # by token, as is `routes_with`
        self.routes_with: list[RouteSet] = NO_TOKENS
        self.routes_with_any: RouteSet = 0
        self.spot_tokens: list[Tokens] = _NO_STORES  # by `spot()`, as is `spot_cards`
        self.spot_cards: list[Pile] = NO_TOKENS

        self.claimed: RouteSet = 0
        self.open: RouteSet = board.all_routes  # unclaimed, and not closed to everyone
        self.beside: RouteSet = 0  # the lanes beside claimed routes
        self.buildings: list[Building] = []  # replaced whole, as is `sites`
        self.sites: list[CitySet] = []

        # The turn under way.
        self.claimable: RouteSet = 0  # the routes on offer at its start
        self.takeable = 0  # the takes on offer for this pick
        self.picks = 0
        self.passed = False
        self.used = 0  # a bit for each of the designer's once-a-turn actions that has been used
        self.question: Question | None = None  # what the `choose` phase is about
        self.target: Target | None = None
        self.tab: Tab | None = None  # once cards are laid
        self.paid: Pile = 0  # for the move that is being rewarded
        self.laid: Pile = 0
        self.revealed: Pile = 0
        self.laying = UNKNOWN  # the pieces that go on the route just paid for, as its price had them
        self.swaps: list[tuple[int, int, int]] = []  # given up, taken, how many; replaced whole
        self.unswappable: KindSet = 0  # the kinds that were banned when the exchange began

    def copy(self) -> "State":
        twin = State(self.board, self.seed, [player.copy() for player in self.players])
        twin.you = twin.players[self.you.seat]
        twin.phase = self.phase
        twin.steps = self.steps
        twin.mover = self.mover
        twin.shuffles = self.shuffles
        twin.turns = self.turns
        twin.turns_left = self.turns_left
        twin.passes = self.passes
        twin.decks = [deck.copy() for deck in self.decks]
        twin.discards = self.discards
        twin.stocked = self.stocked
        twin.face_up = self.face_up
        twin.shown = self.shown
        twin.gaps = self.gaps
        twin.redeal_checked = self.redeal_checked
        twin.ticket_deck = self.ticket_deck
        twin.claimed = self.claimed
        twin.open = self.open
        twin.beside = self.beside
        twin.buildings = self.buildings
        twin.sites = self.sites
        twin.claimable = self.claimable
        twin.takeable = self.takeable
        twin.picks = self.picks
        twin.target = self.target
        twin.laid = self.laid
        twin.revealed = self.revealed
        twin.laying = self.laying
        twin.passed = self.passed
        twin.swaps = self.swaps
        twin.unswappable = self.unswappable
        twin.winner = self.winner
        twin.boxed_cards = self.boxed_cards
        twin.ticket_discards = self.ticket_discards
        twin.bank = self.bank
        twin.boxed_tokens = self.boxed_tokens
        twin.on_city = self.on_city
        twin.on_route = self.on_route
        twin.cities_with = self.cities_with
        twin.routes_with = self.routes_with
        twin.routes_with_any = self.routes_with_any
        twin.spot_tokens = self.spot_tokens
        twin.spot_cards = self.spot_cards
        twin.paid = self.paid
        twin.tab = self.tab
        twin.used = self.used
        twin.question = self.question
        return twin

    def ask(self, phase: DecisionPhase) -> None:
        """Makes this the next step, for the player who is deciding now."""
        self.steps = (Decision(phase, self.you.seat), *self.steps)

    @property
    def setting_up(self) -> bool:
        return self.turns == UNKNOWN

    @property
    def ticket_deal(self) -> TicketDeal:
        return self.board.first_tickets if self.turns == UNKNOWN else self.board.later_tickets

    @property
    def unclaimed(self) -> RouteSet:
        return self.board.all_routes ^ self.claimed

    def shuffled(self, items: list[T]) -> list[T]:
        shuffle(items, self.seed, self.shuffles)
        self.shuffles += 1
        return items

    def rounds(self) -> int:
        return max(self.turns, 0) // len(self.players)

    def rivals(self, you: Player) -> list[Player]:
        return [player for player in self.players if player is not you]

    def owners(self, routes: RouteSet) -> list[Player]:
        return [player for player in self.players if player.routes & routes]

    def spot(self, spot: int, seat: int = 0) -> int:
        """Its place in `spot_tokens` and `spot_cards`. A spot that the table shares is at seat 0."""
        return spot * len(self.players) + seat

    def on_board(self) -> Tokens:
        """The tokens on all cities and routes."""
        return [
            sum([self.on_city[city][id] for city in ids(self.cities_with[id])])
            + sum([self.on_route[route][id] for route in ids(self.routes_with[id])])
            for id in range(len(self.bank))
        ]

    def ticket_networks(self, you: Player) -> list[CitySet]:
        """With the routes that are borrowed or shared."""
        return extended(you.networks, self.board.routes_in(you.borrowed | you.shared), self.board.dead_ends)

    def completed(self, you: Player) -> TicketSet:
        if you.completed == UNKNOWN:
            you.completed = completed_by(self.ticket_networks(you), self.board.tickets_in(you.tickets))
        return you.completed

    def unfinished(self, you: Player) -> TicketSet:
        return you.tickets & ~self.completed(you)

    def ordered(self, you: Player) -> TicketSet:
        if you.ordered == UNKNOWN:
            you.ordered = 0
            for ticket in self.board.tickets_in(self.completed(you)):
                if not ticket.tour or self.board.in_order(you.usable, ticket):
                    you.ordered |= ticket.bit
        return you.ordered

    def placed(self, you: Player) -> list[int]:
        pieces = [0] * len(you.pieces)
        for route in self.board.routes_in(you.routes):
            pieces[route.kind_id] += route.length
        for kind, count in you.unlaid:
            pieces[kind] -= count
        return pieces

    def unbuilt(self, you: Player) -> list[Building]:
        found: list[Building] = []
        for kind, count in enumerate(you.unbuilt):
            found += [Building(kind, self.board.building_kinds[kind], NOWHERE, you.seat)] * count
        return found

    def built(self, you: Player) -> list[Building]:
        return [building for building in self.buildings if building.owner == you.seat]

    def new_buildings(self, you: Player) -> list[Building]:
        """Every one that you might build, bans aside."""
        kinds = [kind for kind, left in enumerate(you.unbuilt) if left]
        return [self.site(you, kind, city) for kind in kinds for city in self.board.cities]

    def site(self, you: Player, kind: int, city: City) -> Building:
        """The building that you would have, for a rule to look at before it is built."""
        return Building(kind, self.board.building_kinds[kind], city, you.seat)


def changed(counts: list[int], at: int, by: int) -> list[int]:
    counts = counts.copy()
    counts[at] += by
    return counts


def one_each(counts: list[int]) -> list[int]:
    """Each kind, once for every piece of it."""
    return [kind for kind, count in enumerate(counts) for _ in range(count)]
