"""What one player holds, secrets included."""

from typing import Final

from .bits import CitySet, RouteSet, TicketSet
from .cards import Pile
from .networks import reached_from
from .parts import Ticket
from .pricing.quotes import Counts
from .pricing.tables import AffordCache

UNKNOWN: Final = -1
Tokens = list[int]  # a count for each sort, by id; replaced whole
NO_TOKENS: Final[Tokens] = []


class Player:
    """Most lists here are replaced whole, never changed in place, so that a copy can share them."""

    __slots__ = (
        "afford_cache", "beside", "borrowed", "boxed", "built", "can_swap", "cities", "closed", "completed", "earned",
        "fired", "hand", "mix", "networks", "next_seat", "offered", "open", "ordered", "pieces", "rewarded", "routes",
        "score", "seat", "seniority", "shared", "shown", "sites", "supply", "tickets", "tokens", "unbuilt", "unlaid",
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
        self.unlaid: Counts = ()  # by kind: how many more spaces your routes have than pieces on them
        self.score = 0
        self.earned: dict[str, int] = {}
        self.tokens: Tokens = NO_TOKENS
        self.seniority: Tokens = NO_TOKENS  # higher for a sort that was first gained earlier; 0 if it never was
        self.shown: TicketSet = 0  # those turned face up
        self.rewarded: TicketSet = 0  # those whose completion has been rewarded
        self.fired = 0  # a bit for each `the first time` clause that can no longer pay this player
        # Worked out from the above, and kept up to date.
        self.supply = 0  # pieces of all kinds
        self.cities: CitySet = 0
        self.beside: RouteSet = 0  # the lanes beside your routes
        self.networks: list[CitySet] = []
        self.closed: RouteSet = 0  # lanes that are closed to this player alone
        self.open: RouteSet = 0  # the routes that are not closed, and that there are pieces enough for
        self.can_swap = False
        self.shared: RouteSet = 0  # the routes of others that serve your tickets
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
        twin.unlaid = self.unlaid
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
        twin.tokens = self.tokens
        twin.seniority = self.seniority
        twin.shown = self.shown
        twin.rewarded = self.rewarded
        twin.fired = self.fired
        twin.shared = self.shared
        return twin

    @property
    def usable(self) -> RouteSet:
        """The routes that count for your tickets."""
        return self.routes | self.borrowed | self.shared

    def joined_to(self, cities: CitySet) -> CitySet:
        return reached_from(self.networks, cities)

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

    def share(self, routes: RouteSet) -> None:
        if routes != self.shared:
            self.shared = routes
            self.completed = self.ordered = UNKNOWN
