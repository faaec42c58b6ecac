"""What the price clauses about one route, kind of building or token come to."""

from typing import Final, Generic, TypeAlias, TypeVar

from .holding_queries import sorts_in
from .parts import Route
from .pricing.quotes import NOTHING, Ask, Counts, Quote, QuoteList, any_of, together
from .pricing.search import Price
from .pricing.terms import NO_LIMIT, Option, in_color
from .state import Player, State
from .tariffs import Charge, Tariff, Term, first_color

It = TypeVar("It")
# What play decides about a price, amounts aside: each term whose test holds, with "", and each that a token colors.
Setting: TypeAlias = tuple[tuple[Term, str], ...]

_MOST_QUOTES_REMEMBERED: Final = 64


class Bill(Generic[It]):
    """A quote that is always the same is `fixed`. If it is nothing but one price in cards, that price is `plain`.

    `cards` is the price in cards, if it is always the same and leaves no choice, whatever else is due. `screen` is the
    same, or the price in any color where a token settles which: whoever can pay the bill can pay that.
    """

    def __init__(self, tariff: Tariff[It], quotes: QuoteList) -> None:
        self._tariff = tariff
        self._quotes = quotes
        self.surcharges = tariff.surcharges
        always = [each.role for each in tariff.charges if each.when is None]
        self._charges = [each for each in tariff.charges if each.role != "plain" or "instead" not in always]
        terms = [each for each in tariff.terms() if not isinstance(each, Charge) or each in self._charges]
        self._tested = [each for each in terms if each.when is not None]
        self._colored = [each for each in self._charges if each.colored_by]
        self.by_city = tariff.by_city != 0
        self.amounts_vary = self.by_city or any(each.varies for each in terms)
        self._by_setting: dict[Setting, Quote] = {}
        # A lone clause in cards, with nothing on top: its quote follows from what it asks.
        self._lone = self._charges[0] if terms == self._charges and len(terms) == 1 else None
        if self._lone is not None and (self._tested or self._colored or self._lone.levies or self._lone.alternatives):
            self._lone = None
        self._by_asks: dict[Option, Quote] = {}
        self.fixed: Quote | None = None
        self.plain: Price | None = None
        self.cards: Price | None = None
        self.screen: Price | None = None
        self.only_cards: Price | None = None  # the same, if no tokens or further pieces go with them

    def fix(self, blank: State, it: It) -> None:
        """Works the quote out once and for all, if play can't change it."""
        uses = self._tariff.piece_uses
        allowed = [*uses, *self.surcharges]  # mypyc crashes on `in [*...]`
        if self.amounts_vary or any(each not in allowed for each in self._tested):
            return
        quote = self.quote_in((), blank, blank.you, it)
        offer = quote.offers[0]
        if len(quote.offers) == 1 and not quote.groups:
            self.screen = offer.price
        if self._colored:
            return
        if self.screen is not None:
            self.cards, self.only_cards = self.screen, quote.only_cards
        if not self._tested:
            self.fixed = quote
            self.plain = None if offer.tokens or offer.pieces or uses else self.cards

    def quote(self, state: State, you: Player, it: It) -> Quote:
        if self._lone is not None:
            asks = self._lone.asks(state, you, it)
            if asks not in self._by_asks:
                if len(self._by_asks) >= _MOST_QUOTES_REMEMBERED:
                    self._by_asks.clear()
                self._by_asks[asks] = self.quote_in((), state, you, it)
            return self._by_asks[asks]
        setting = self._setting(state, you, it)
        if self.amounts_vary:
            return self.quote_in(setting, state, you, it)
        quote = self._by_setting.get(setting)
        if quote is None:
            quote = self._by_setting[setting] = self.quote_in(setting, state, you, it)
        return quote

    def _setting(self, state: State, you: Player, it: It) -> Setting:
        setting: Setting = ()
        for term in self._tested:
            if term.when is not None and term.when(state, you, it):
                setting += term.holding
        for charge in self._colored:
            assert isinstance(it, Route)
            on_it = sorts_in(state.on_route[it.id]) & charge.colored_by
            if on_it:
                setting += ((charge, first_color(state.board, on_it)),)
        return setting

    def quote_in(self, setting: Setting, state: State, you: Player, it: It) -> Quote:
        tariff = self._tariff
        mains: tuple[Ask, ...] = ()
        extras: tuple[Ask, ...] = (NOTHING,)
        for charge in self._charges_in(setting):
            asks = _asks(charge, setting, state, you, it)
            if charge.role == "also":
                extras = together(extras, asks)
            else:
                mains += asks
        discounts = [max(each.amount(state, you, it), 0) for each in tariff.discounts if _applies(each, setting)]
        limits = [max(each.amount(state, you, it), 0) for each in tariff.wild_limits if _applies(each, setting)]
        laying: Counts = ()
        if isinstance(it, Route):
            uses = [max(each.amount(state, you, it), 0) for each in tariff.piece_uses if _applies(each, setting)]
            laying = ((it.kind_id, min(uses) if uses else it.length),)
        return self._quotes.quote(
            mains or (NOTHING,),
            extras,
            sum(discounts),
            min(limits) if limits else NO_LIMIT,
            tuple([each.group for each in tariff.substitutions if _applies(each, setting)]),
            laying,
            sum([1 << at for at, each in enumerate(self.surcharges) if _applies(each, setting)]),
            bool(discounts) and any(each.to_nothing and _applies(each, setting) for each in tariff.discounts),
        )

    def _charges_in(self, setting: Setting) -> list[Charge[It]]:
        """The usual price first."""
        if len(self._charges) == 1 and not self._tested:
            return self._charges
        charges = [each for each in self._charges if _applies(each, setting)]
        usual = [each for each in charges if each.role == "instead"] or [c for c in charges if c.role == "plain"]
        return usual[:1] + [each for each in charges if each.role in ("also", "option")]

    def clauses(self, state: State, you: Player, it: It) -> list[str]:
        """The names of those that make the price as it stands, surcharges aside."""
        tariff, setting = self._tariff, self._setting(state, you, it)
        others: list[Term] = [*tariff.discounts, *tariff.wild_limits, *tariff.substitutions, *tariff.piece_uses]
        charges = [each.name for each in self._charges_in(setting)]
        return charges + [each.name for each in others if _applies(each, setting)]

    def clauses_on_pieces(self, state: State, you: Player, it: It) -> list[str]:
        setting = self._setting(state, you, it)
        charges = [each.name for each in self._charges_in(setting) if any(levy.pieces for levy in each.levies)]
        return charges + [each.name for each in self._tariff.piece_uses if _applies(each, setting)]


def _applies(term: Term, setting: Setting) -> bool:
    return term.when is None or (term, "") in setting


def _asks(charge: Charge[It], setting: Setting, state: State, you: Player, it: It) -> tuple[Ask, ...]:
    cards = charge.asks(state, you, it)
    for term, color in setting:
        if term is charge and color:
            cards = in_color(cards, color)
    asks: tuple[Ask, ...] = ((cards, (), ()),)
    for levy in charge.levies:
        asks = together(asks, any_of(levy.sorts, levy.amount(state, you, it), levy.pieces))
    for alternative in charge.alternatives:
        asks += _asks(alternative, setting, state, you, it)
    return asks
