"""The compiled clauses of a game, filed by when the kernel consults them. Each `name` is a clause's."""

from collections.abc import Callable, Sequence
from typing import Final, Generic, TypeVar

from .cards import Card, CardSet
from .parts import Building, Route
from .pricing.terms import Option
from .state import Player, State

It = TypeVar("It")
POINTS: Final = -1


class Take:
    """A card that is being taken. If it is not face up, rules read only its deck."""

    def __init__(self, card: Card, face_up: bool) -> None:
        self.card = card
        self.face_up = face_up


class RouteBan:
    """Given some routes, `forbids` returns a set that tells which of them are forbidden.

    A ban that only closes the lanes beside a claimed route, for good, is asked when a route is claimed and not on
    every turn. `closes_lanes_to` then says to whom: its "owner", or "everyone".
    """

    def __init__(self, name: str, forbids: Callable[[State, Player, int], int], closes_lanes_to: str = "") -> None:
        self.name = name
        self.forbids = forbids
        self.closes_lanes_to = closes_lanes_to


class BuildingBan:
    """Given a kind of building and some cities, `forbids` returns a set that tells in which it is forbidden."""

    def __init__(self, name: str, forbids: Callable[[State, Player, int, int], int]) -> None:
        self.name = name
        self.forbids = forbids


class Ban(Generic[It]):
    def __init__(self, name: str, forbids: Callable[[State, Player, It], bool]) -> None:
        self.name = name
        self.forbids = forbids


class Reward(Generic[It]):
    """Points, or if it has a `deck`, so many cards from it."""

    def __init__(self, name: str, amount: Callable[[State, Player, It], int], deck: int = POINTS) -> None:
        self.name = name
        self.amount = amount
        self.deck = deck


class Cost(Generic[It]):
    """`on` is a set of routes, or of kinds of building. A cost that `varies` depends on the state of play."""

    def __init__(
        self, name: str, on: int, asks: Callable[[State, Player, It], Option], role: str = "plain", varies: bool = False
    ) -> None:
        self.name = name
        self.on = on
        self.asks = asks
        self.role = role
        self.varies = varies


class Adjustment(Generic[It]):
    """A discount, or a limit on wilds."""

    def __init__(self, name: str, on: int, amount: Callable[[State, Player, It], int], varies: bool = False) -> None:
        self.name = name
        self.on = on
        self.amount = amount
        self.varies = varies


class Surcharge:
    def __init__(self, name: str, on: int, deck: int, reveal: int, each: int, cards: int, matching: bool) -> None:
        self.name = name
        self.on = on
        self.deck = deck
        self.reveal = reveal
        self.each = each
        self.cards = cards
        self.matching = matching


class Tariff(Generic[It]):
    """The price clauses for routes, or for buildings. The kinds of building in `by_city` cost more in some cities."""

    def __init__(
        self,
        costs: Sequence[Cost[It]] = (),
        discounts: Sequence[Adjustment[It]] = (),
        wild_limits: Sequence[Adjustment[It]] = (),
        surcharges: Sequence[Surcharge] = (),
        by_city: int = 0,
    ) -> None:
        self.costs = list(costs)
        self.discounts = list(discounts)
        self.wild_limits = list(wild_limits)
        self.surcharges = list(surcharges)
        self.by_city = by_city


class PickCost:
    """`face_up` is a set of cards, and `blind` a set of decks."""

    def __init__(self, name: str, picks: int, face_up: int = 0, blind: int = 0) -> None:
        self.name = name
        self.picks = picks
        self.face_up = face_up
        self.blind = blind


class FinalReward:
    """One that `compares` players is left aside when borrowed routes are chosen."""

    def __init__(self, name: str, amount: Callable[[State, Player], int], compares: bool = False) -> None:
        self.name = name
        self.amount = amount
        self.compares = compares


class Ending:
    """If it has `most_pieces`, it can't be reached by a player who has more left."""

    def __init__(
        self, name: str, turns: int, reached: Callable[[State, Player], bool], most_pieces: int | None = None
    ) -> None:
        self.name = name
        self.turns = turns
        self.reached = reached
        self.most_pieces = most_pieces


class Rulebook:
    def __init__(
        self,
        sentences: dict[str, str],
        sheet: Sequence[str] = (),
        route_prices: Tariff[Route] | None = None,
        building_prices: Tariff[Building] | None = None,
        pick_costs: Sequence[PickCost] = (),
        claim_bans: Sequence[RouteBan] = (),
        build_bans: Sequence[BuildingBan] = (),
        take_bans: Sequence[Ban[Take]] = (),
        draw_bans: Sequence[Ban[None]] = (),
        exchange_bans: Sequence[Ban[int]] = (),
        claim_rewards: Sequence[Reward[Route]] = (),
        build_rewards: Sequence[Reward[Building]] = (),
        take_rewards: Sequence[Reward[Take]] = (),
        draw_rewards: Sequence[Reward[None]] = (),
        keep_rewards: Sequence[Reward[None]] = (),
        exchange_rewards: Sequence[Reward[int]] = (),
        redeals: Sequence[Callable[[State], bool]] = (),
        redeals_read: CardSet | None = None,
        endings: Sequence[Ending] = (),
        loans: Sequence[Callable[[State, Player], list[int]]] = (),
        final_rewards: Sequence[FinalReward] = (),
        tie_break: Callable[[State, Player], list[int]] | None = None,
    ) -> None:
        self.sentences = sentences
        self.sheet = list(sheet)  # the clauses that can score, as they were written
        self.route_prices: Tariff[Route] = route_prices or Tariff()
        self.building_prices: Tariff[Building] = building_prices or Tariff()
        self.pick_costs = list(pick_costs)
        self.claim_bans = list(claim_bans)
        self.build_bans = list(build_bans)
        self.take_bans = list(take_bans)
        self.draw_bans = list(draw_bans)
        self.exchange_bans = list(exchange_bans)
        self.claim_rewards = list(claim_rewards)
        self.build_rewards = list(build_rewards)
        self.take_rewards = list(take_rewards)
        self.draw_rewards = [*draw_rewards, *keep_rewards]
        self.keep_rewards = list(keep_rewards)
        self.exchange_rewards = list(exchange_rewards)
        self.redeals = list(redeals)
        # If redeals read nothing but these face-up cards, they are asked again only when those change.
        self.redeals_read_only_the_display = redeals_read is not None or not redeals
        self.watched: int = 0 if redeals_read is None else redeals_read.members
        self.endings = list(endings)
        self.loans = list(loans)  # each gives, for every route that may be borrowed, the set to choose it from
        self.final_rewards = list(final_rewards)
        self.tie_break = tie_break
