"""The compiled clauses of a game, filed by when the kernel consults them."""

from collections.abc import Callable, Sequence

from .actions import ActionTable
from .bits import CardKindSet, RouteSet
from .cards import CardSet
from .clauses import Ending, FinalReward, FirstTime, Reward, Timed
from .state import Player, State
from .steps import Moment
from .tariffs import Substitution


class Rulebook:
    def __init__(
        self,
        sentences: dict[str, str],
        sheet: Sequence[str] = (),
        actions: ActionTable | None = None,
        redeals: Sequence[Callable[[State], bool]] = (),
        redeals_read: CardSet | None = None,
        endings: Sequence[Ending] = (),
        loans: Sequence[Callable[[State, Player], list[RouteSet]]] = (),
        final_rewards: Sequence[FinalReward] = (),
        tie_break: Callable[[State, Player], list[int]] | None = None,
        substitutions: Sequence[Substitution] = (),
        timed: Sequence[Timed] = (),
        first_times: Sequence[FirstTime] = (),
        victories: Sequence[Callable[[State, Player], bool]] = (),
        shared_routes: Sequence[Callable[[State, Player], RouteSet]] = (),
        reads_paid: bool = False,
        events_ignore_cards: bool = False,
    ) -> None:
        self.sentences = sentences
        self.sheet = list(sheet)  # the clauses that can score, in the order written
        self.actions = actions or ActionTable()
        self.substitutions = list(substitutions)  # those that are about every payment
        self.redeals = list(redeals)
        # If redeals read nothing but some face-up cards, they are asked again only when one of those comes or goes.
        self.redeals_read_only_the_display = redeals_read is not None or not redeals
        self.watched: CardKindSet = 0 if redeals_read is None else redeals_read.members
        self.endings = list(endings)
        self.loans = list(loans)  # each gives, for every route that may be borrowed, the set to choose it from
        self.final_rewards = list(final_rewards)
        self.tie_break = tie_break
        self.timed: dict[Moment, list[Timed]] = {}
        for clause in timed:
            self.timed.setdefault(clause.moment, []).append(clause)
        self.first_times = list(first_times)
        self.victories = list(victories)
        self.shared_routes = list(shared_routes)
        self.reads_paid = reads_paid
        self.events_ignore_cards = events_ignore_cards  # and the number of rounds
        self.has_events = bool(first_times or victories or shared_routes or self.actions.complete.rewards)
        with_effects = any(isinstance(reward, Reward) for row in self.actions.rows for reward in row.rewards)
        # Whether one move can trigger clauses more than once.
        self.adds_steps = (
            self.has_events or with_effects or bool(timed or self.actions.custom or self.actions.keep.rewards)
        )
