"""What something costs: the demands of its price clauses, put together."""

from typing import Final

from ..cards import listed

GRAY: Final = "gray"  # any one color
ANY_COLORS: Final = ""
NO_LIMIT: Final = -1

# Plain tuples, so that equal prices are equal keys.
Demand = tuple[int, int, bool, str]  # the cards that meet it, wilds aside; how much; whether by value; their name
Part = tuple[str, tuple[Demand, ...]]  # demands to be met in one color: a named one, GRAY or ANY_COLORS
Option = tuple[Part, ...]
Terms = tuple[tuple[Option, ...], int]  # the player's choice of options, and the most wilds allowed


def counted(amount: int, cards: int, words: str) -> Demand:
    return cards, max(amount, 0), False, words


def worth(amount: int, cards: int, words: str) -> Demand:
    return cards, max(amount, 0), True, words


def pay(*demands: Demand, color: str = ANY_COLORS, times: int = 1) -> Option:
    """What one clause asks for. Each of `times` over picks its color afresh."""
    if color == GRAY:
        return ((color, demands),) * times
    if times > 1 and any(by_value for _, _, by_value, _ in demands):
        return ((color, demands),) * times  # a card's value can't be split between spaces
    return ((color, tuple([(cards, amount * times, by_value, words) for cards, amount, by_value, words in demands])),)


def combine(
    main: Option, extras: Option = (), discount: int = 0, most_wilds: int = NO_LIMIT, to_nothing: bool = False
) -> Terms:
    """A discount comes off the main price's ordinary cards first, then off the rest. It usually leaves a card."""
    options = {(_tidy(main), _tidy(extras))}
    total = sum(amount for _, demands in main + extras for _, amount, _, _ in demands)
    for _ in range(min(discount, total if to_nothing else total - 1)):
        options = {cheaper for option in options for cheaper in _one_less(option[0], option[1])}
    return tuple(sorted({_wilds_merged(first + rest) for first, rest in options})), most_wilds


def _one_less(main: Option, extras: Option) -> list[tuple[Option, Option]]:
    ordinary = _reductions(main, wilds_too=False)
    if ordinary:
        return [(cheaper, extras) for cheaper in ordinary]
    return [(cheaper, extras) for cheaper in _reductions(main, wilds_too=True)] + [
        (main, cheaper) for cheaper in _reductions(extras, wilds_too=True)
    ]


def _reductions(option: Option, wilds_too: bool) -> list[Option]:
    found: list[Option] = []
    for at, (color, demands) in enumerate(option):
        for place, (cards, amount, by_value, words) in enumerate(demands):
            if cards or wilds_too:
                reduced = (*demands[:place], (cards, amount - 1, by_value, words), *demands[place + 1 :])
                found.append(_tidy((*option[:at], (color, reduced), *option[at + 1 :])))
    return found


def _tidy(option: Option) -> Option:
    parts = [(color, tuple([demand for demand in demands if demand[1]])) for color, demands in option]
    return tuple(sorted([part for part in parts if part[1]]))


def _wilds_merged(option: Option) -> Option:
    """Wilds have no color, so they can join the first part. Most prices then have just one."""
    wilds = sum(amount for _, demands in option for cards, amount, _, _ in demands if not cards)
    parts = _tidy(tuple([(color, tuple([each for each in demands if each[0]])) for color, demands in option]))
    if not wilds:
        return parts
    color, demands = parts[0] if parts else (ANY_COLORS, ())
    return ((color, (*demands, counted(wilds, 0, "wild"))), *parts[1:])


def in_color(option: Option, color: str) -> Option:
    """What was asked for in any one color, in this one."""
    return tuple([(color if asked == GRAY else asked, demands) for asked, demands in option])


def colorless_apart(option: Option, colored: int) -> Option:
    """A color can't be asked of cards that have none, so a demand for only those becomes a part of its own."""
    parts: list[Part] = []
    for color, demands in option:
        colorless = tuple([each for each in demands if color != ANY_COLORS and each[0] and not each[0] & colored])
        rest = tuple([each for each in demands if each not in colorless])
        parts += [part for part in ((color, rest), (ANY_COLORS, colorless)) if part[1]]
    return tuple(parts)


def describe(terms: Terms) -> str:
    options, most_wilds = terms
    text = ", or ".join([_describe_option(option) for option in options])
    if most_wilds == NO_LIMIT:
        return text
    return f"{text}, with at most {_cards(most_wilds, 'wild')}" if most_wilds else f"{text}, with no wilds"


def _describe_option(option: Option) -> str:
    described: list[str] = []
    for part in dict.fromkeys(option):
        color, demands = part
        text = listed([_describe_demand(demand) for demand in demands if demand[0]])
        if text and color != ANY_COLORS:
            text += " in one color" if color == GRAY else f" in {color}"
        if option.count(part) > 1:
            text = f"{option.count(part)} sets of {text}"
        described += [text] if text else []
        described += [_describe_demand(demand) for demand in demands if not demand[0]]
    return listed(described) or "nothing"


def _describe_demand(demand: Demand) -> str:
    _, amount, by_value, words = demand
    return f"{words} cards worth {amount}".lstrip() if by_value else _cards(amount, words)


def _cards(count: int, words: str) -> str:
    return " ".join([word for word in (str(count), words, "card" if count == 1 else "cards") if word])
