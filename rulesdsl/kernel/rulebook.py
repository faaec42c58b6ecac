"""The compiled clauses of a game, filed by when the kernel consults them."""

from collections.abc import Callable, Sequence

from .actions import ActionTable
from .bits import CardKindSet, RouteSet
from .cards import CardSet
from .clauses import Ending, FinalReward
from .state import Player, State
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
