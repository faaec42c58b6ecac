"""Everything about a game in progress, secrets included, and the questions that rules ask of it."""

from typing import Final

from .bits import CardKindSet, CitySet, DeckSet, KindSet, RouteSet, TicketSet, ids, union
from .board import Board, TicketDeal
from .cards import Pile
from .parts import NOWHERE, Building, City, Route, Ticket
from .pricing.search import Price
from .pricing.tables import AffordCache
from .shuffle import shuffle
from .steps import Decision, DecisionPhase, Phase, Steps

UNKNOWN: Final = -1


class Player:
    """Most lists here are replaced whole, never changed in place, so that a copy can share them."""

    __slots__ = (
        "afford_cache",
        "beside",
        "borrowed",
        "boxed",
        "built",
        "can_swap",
        "cities",
        "closed",
        "completed",
        "earned",
        "hand",
        "mix",
        "networks",
        "next_seat",
        "offered",
        "open",
        "ordered",
        "pieces",
        "routes",
        "score",
        "seat",
        "sites",
        "supply",
        "tickets",
        "unbuilt",
    )  # fmt: skip

    def __init__(self) -> None:
        self.seat = 0
        self.next_seat = 0
        self.hand: Pile = 0
        self.tickets: TicketSet = 0
        self.offered: list[Ticket] = []
        self.routes: RouteSet = 0
        self.borrowed: RouteSet = 0
        self.mix: list[int] = []  # the pieces chosen, while that is a secret
        self.pieces: list[int] = []  # by kind, as is `boxed`
        self.boxed: list[int] = []
        self.unbuilt: list[int] = []  # by kind of building, as are `built` and `sites`
        self.built: list[int] = []
        self.sites: list[CitySet] = []
        self.score = 0
        self.earned: dict[str, int] = {}
        # Worked out from the above, and kept up to date.
        self.supply = 0  # pieces of all kinds
        self.cities: CitySet = 0
        self.beside: RouteSet = 0  # the lanes beside your routes
        self.networks: list[CitySet] = []
        self.closed: RouteSet = 0  # lanes that are closed to this player alone
        self.open: RouteSet = 0  # the routes that are not closed, and that there are pieces enough for
        self.can_swap = False
        self.afford_cache: AffordCache | None = None  # changed in place, so a copy starts its own
        self.completed: TicketSet = UNKNOWN  # worked out when asked for, as is `ordered`
        self.ordered: TicketSet = UNKNOWN

    def copy(self) -> "Player":
        twin = Player.__new__(Player)
        twin.seat = self.seat
        twin.next_seat = self.next_seat
        twin.hand = self.hand
        twin.tickets = self.tickets
        twin.offered = self.offered
        twin.routes = self.routes
        twin.borrowed = self.borrowed
        twin.mix = self.mix
        twin.pieces = self.pieces.copy()
        twin.boxed = self.boxed
        twin.unbuilt = self.unbuilt
        twin.built = self.built
        twin.sites = self.sites
        twin.score = self.score
        twin.earned = self.earned.copy()
        twin.supply = self.supply
        twin.cities = self.cities
        twin.beside = self.beside
        twin.networks = self.networks
        twin.closed = self.closed
        twin.open = self.open
        twin.can_swap = self.can_swap
        twin.afford_cache = None
        twin.completed = self.completed
        twin.ordered = self.ordered
        return twin

    def joined_to(self, cities: CitySet) -> CitySet:
        found = 0
        for network in self.networks:
            if network & cities:
                found |= network
        return found

    def largest_group(self, cities: CitySet) -> int:
        return max([(network & cities).bit_count() for network in self.networks], default=0)

    def earn(self, clause: str, points: int) -> None:
        self.score += points
        self.earned[clause] = self.earned.get(clause, 0) + points

    def hold(self, tickets: TicketSet) -> None:
        self.tickets = tickets
        self.completed = self.ordered = UNKNOWN

    def borrow(self, routes: RouteSet) -> None:
        self.borrowed = routes
        self.completed = self.ordered = UNKNOWN


class State:
    """`you` face a decision of the kind that `phase` names. `steps` are what is still to come in this turn."""

    __slots__ = (
        "beside",
        "board",
        "buildings",
        "claimable",
        "claimed",
        "decks",
        "discards",
        "face_up",
        "gaps",
        "laid",
        "mover",
        "open",
        "passed",
        "passes",
        "phase",
        "picks",
        "players",
        "redeal_checked",
        "revealed",
        "seed",
        "shown",
        "shuffles",
        "sites",
        "steps",
        "stocked",
        "surcharge",
        "swaps",
        "takeable",
        "target",
        "ticket_deck",
        "turns",
        "turns_left",
        "unswappable",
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

        self.decks: list[list[int]] = []  # card ids, the top one last
        self.discards: Pile = 0  # one pile: a card knows its deck
        self.stocked: DeckSet = 0  # the decks that can give a card
        self.face_up: Pile = 0
        self.shown: CardKindSet = 0  # the kinds of card that are face up
        self.gaps = 0  # empty places in the display
        self.redeal_checked = False  # no redeal is due, and none can be until a watched card comes or goes
        self.ticket_deck: list[Ticket] = []  # the top one first; replaced whole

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
        self.target: Route | Building | None = None
        self.laid: Pile = 0
        self.revealed: Pile = 0
        self.surcharge: Price | None = None  # what the revealed cards add to the price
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
        twin.surcharge = self.surcharge
        twin.passed = self.passed
        twin.swaps = self.swaps
        twin.unswappable = self.unswappable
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

    def shuffled(self, items: list[int]) -> list[int]:
        shuffle(items, self.seed, self.shuffles)
        self.shuffles += 1
        return items

    def rounds(self) -> int:
        return max(self.turns, 0) // len(self.players)

    def rivals(self, you: Player) -> list[Player]:
        return [player for player in self.players if player is not you]

    def completed(self, you: Player) -> TicketSet:
        if you.completed == UNKNOWN:
            networks = you.networks
            for route in self.board.routes_in(you.borrowed):
                networks = joined(networks, route.places)
            you.completed = completed_by(networks, self.board.tickets_in(you.tickets))
        return you.completed

    def unfinished(self, you: Player) -> TicketSet:
        return you.tickets & ~self.completed(you)

    def ordered(self, you: Player) -> TicketSet:
        if you.ordered == UNKNOWN:
            you.ordered = 0
            for ticket in self.board.tickets_in(self.completed(you)):
                if not ticket.tour or self.board.in_order(you.routes | you.borrowed, ticket):
                    you.ordered |= ticket.bit
        return you.ordered

    def lanes_beside(self, routes: RouteSet) -> RouteSet:
        return union([self.board.routes[id].beside for id in ids(routes)])

    def placed(self, you: Player) -> list[int]:
        pieces = [0] * len(you.pieces)
        for route in self.board.routes_in(you.routes):
            pieces[route.kind_id] += route.length
        return pieces

    def unbuilt(self, you: Player) -> list[Building]:
        found: list[Building] = []
        for kind, count in enumerate(you.unbuilt):
            found += [Building(kind, self.board.building_kinds[kind], NOWHERE, you.seat)] * count
        return found

    def built(self, you: Player) -> list[Building]:
        return [building for building in self.buildings if building.owner == you.seat]

    def site(self, you: Player, kind: int, city: City) -> Building:
        """The building that you would have, for a rule to look at before it is built."""
        return Building(kind, self.board.building_kinds[kind], city, you.seat)


def joined(networks: list[CitySet], cities: CitySet) -> list[CitySet]:
    """The networks, once a route joins these cities."""
    apart: list[int] = []
    merged = cities
    for network in networks:
        if network & cities:
            merged |= network
        else:
            apart.append(network)
    apart.append(merged)
    return apart


def completed_by(networks: list[CitySet], tickets: list[Ticket]) -> TicketSet:
    completed = 0
    for ticket in tickets:
        places = ticket.places
        for network in networks:
            if network & places:
                if network & places == places:
                    completed |= ticket.bit
                break
    return completed


def changed(counts: list[int], at: int, by: int) -> list[int]:
    counts = counts.copy()
    counts[at] += by
    return counts


def one_each(counts: list[int]) -> list[int]:
    """Each kind, once for every piece of it."""
    return [kind for kind, count in enumerate(counts) for _ in range(count)]


def is_placed(you: Player, figures: list[int], place: int) -> bool:
    """Whether your figure has this place, counted from 1. Ties share a place, and nobody is placed with 0."""
    yours = figures[you.seat]
    return yours > 0 and len([figure for figure in figures if figure > yours]) == place - 1


def is_last(you: Player, figures: list[int]) -> bool:
    return figures[you.seat] == min(figures)
