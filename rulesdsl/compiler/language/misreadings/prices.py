"""Prices that read as an option, and discounts that take off less than they seem to."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.evaluator import It, id_of, is_static
from rulesdsl.compiler.language.ir.intervals import PathCondition
from rulesdsl.compiler.language.misreadings.colors import plain_prices
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Edit,
    Reading,
    Uncertainty,
    after,
    replacing,
    wording,
)
from rulesdsl.compiler.language.misreadings.words import EVERYDAY_WORD
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Route

OPTIONAL_PRICE = Rule(
    "optional-price",
    "warning",
    "A price says `may`, but must be paid.",
    "Only a price that says `instead` can be an option. Nobody would choose to pay more for the same thing.",
    SAY_WHICH,
    bad=example("toll: to claim a red route, you may pay 2 extra wild cards"),
    good=example("toll: to claim a red route, you may instead pay 2 wild cards"),
)
DISCOUNT_FLOOR = Rule(
    "discount-floor",
    "warning",
    "A discount can be as large as some price, and doesn't say whether that is then free.",
    "Unless it says `down to no cards`, a discount leaves one card to pay.",
    SAY_WHICH,
    bad=example("subsidy: to claim a gray route, pay 1 less"),
    good=example("subsidy: to claim a gray route, pay 1 less, down to no cards"),
)


def optional_extra(reading: Reading) -> Iterator[Uncertainty]:
    if not isinstance(reading.meaning, c.Cost) or reading.meaning.role != "also":
        return
    for term in reading.nodes("cost"):
        opener = term._replace(after=term.parts[1].first)
        if reading.says(opener, "may", "can"):
            plain = [replacing(each, "") for each in reading.nodes("more", within=term)]
            wordings = [
                wording("to require it on top of the usual price", replacing(opener, "also pay"), *plain),
                wording("to offer it in place of the usual price", replacing(opener, "you may instead pay"), *plain),
            ]
            message = f"in spite of `{reading.text(opener)}`, this must be paid, on top of the usual price"
            yield Uncertainty(OPTIONAL_PRICE, opener, message, wordings)


def optional_plain(reading: Reading) -> Iterator[Uncertainty]:
    """A second plain price is an error, whose mend would otherwise drop the `may`."""
    if not isinstance(reading.meaning, c.Cost) or reading.meaning.role != "plain":
        return
    for term in reading.nodes("cost"):
        opener = term._replace(after=term.parts[1].first)
        if reading.says(opener, "may", "can") and plain_prices(reading):
            wordings = [
                wording("to offer it beside the usual price", replacing(opener, "you may instead pay")),
                wording("to require it in place of the usual price", replacing(opener, "instead pay")),
            ]
            message = f"`{reading.text(opener)}` offers a choice only with `instead`"
            yield Uncertainty(OPTIONAL_PRICE, opener, message, wordings)


def optional_pieces(reading: Reading) -> Iterator[Uncertainty]:
    """Nobody minds being made to use fewer pieces than a route has spaces; being made to use more is another matter."""
    use = reading.meaning
    if not isinstance(use, c.PieceUse):
        return
    for term in reading.nodes("cost"):
        opener, demands = term._replace(after=term.parts[1].first), term.parts[1]
        short = (route for route in reading.routes if reading.ranges.bounds(use.amount, route).high > route.length)
        if reading.says(opener, "may", "can") and any(short):
            wordings = [wording("to require it", replacing(opener, "use"))]
            if isinstance(use.amount, e.Number):
                fewer = (
                    f"use the lesser of {use.amount.value} and its length in {reading.text(demands.parts[0].parts[-1])}"
                )
                wordings.append(wording("only where that is fewer", replacing(term, fewer)))
            message = f"in spite of `{reading.text(opener)}`, this many must be used, even on a shorter route"
            yield Uncertainty(OPTIONAL_PRICE, opener, message, wordings)


def card_less(reading: Reading) -> Iterator[Uncertainty]:
    for term in reading.nodes("discount"):
        _, amount, each, floor = term.parts
        less = amount._replace(first=amount.after, after=(each or floor).first or term.after)
        if not reading.says(less, "card", "cards"):
            continue
        costs = {id(cost): cost for it in reading.subjects for cost in _usual_costs(reading, it)}.values()
        valued = {card for cost in costs for demand in cost.demands if demand.by_value for card in demand.cards}
        best = max((reading.game.cards[card] for card in valued), key=lambda card: card.value, default=None)
        if best is None or best.value < 2:
            continue
        number, saving = reading.text(amount), amount._replace(after=less.after)
        whole = int(number) * best.value if number.isdecimal() else f"{best.value} times ({number})"
        ending = [] if floor else [after(term, ", down to 1 card")]
        wordings = [
            wording(meaning, replacing(saving, f"{size} less"), *tail, replaces=f"card {number}")
            for meaning, size in (("to take off that much value", number), (f"to save a {best.face} card", whole))
            for tail in ([], ending)
        ]
        message = f"`{reading.text(saving)}` takes that much off the value to pay, and a {best.face} card is worth "
        yield Uncertainty(EVERYDAY_WORD, saving, message + str(best.value), wordings)


def discount_floor(reading: Reading) -> Iterator[Uncertainty]:
    discount = reading.meaning
    if not isinstance(discount, c.Discount):
        return
    for term in reading.nodes("discount"):
        cheap = (it for it in reading.subjects if 0 < _least_price(reading, it) <= _saving(reading, discount, it))
        if term.parts[-1] or (it := next(cheap, None)) is None:
            continue
        what = "–".join(reading.game.cities[city].name for city in it.cities) if isinstance(it, Route) else "it"
        wordings = [
            wording("to leave a card to pay", Edit(term.after, term.after, ", down to 1 card")),
            wording("to let it be free", Edit(term.after, term.after, ", down to no cards")),
        ]
        would = "would" if is_static(discount.amount) else "could"
        message = f"this discount {would} make {what} free, but it stops at 1 card"
        yield Uncertainty(DISCOUNT_FLOOR, term, message, wordings)


def _saving(reading: Reading, discount: c.Discount, it: It) -> float:
    """The most that it can be."""
    known = PathCondition(discount.action.subject.noun, "next")
    return reading.ranges.bounds(discount.amount, it, known).high


def _costs(reading: Reading, it: It) -> list[c.Cost]:
    assert isinstance(reading.meaning, c.Discount)
    costs = (each.meaning for each in reading.others if isinstance(each.meaning, c.Cost))
    same_move = (cost for cost in costs if cost.action.verb is reading.meaning.action.verb)
    return [cost for cost in same_move if id_of(it) in reading.ranges.possible(cost.action.subject)]


def _usual_costs(reading: Reading, it: It) -> list[c.Cost]:
    """The prices that a player may come to pay, before anything is added."""
    costs = _costs(reading, it)
    replaced = any(cost.role == "instead" and cost.test is None for cost in costs)
    mains = [cost for cost in costs if cost.role != "also" and not (replaced and cost.role == "plain")]
    return [each for cost in mains for each in (cost, *cost.alternatives)]


def _least_price(reading: Reading, it: It) -> float:
    def size(cost: c.Cost) -> float:
        spaces = it.length if cost.per_space and isinstance(it, Route) else 1
        return spaces * sum(max(0, reading.ranges.bounds(demand.amount, it).low) for demand in cost.demands)

    extras = sum(size(cost) for cost in _costs(reading, it) if cost.role == "also" and cost.test is None)
    return min(filter(None, (size(cost) + extras for cost in _usual_costs(reading, it))), default=0)
