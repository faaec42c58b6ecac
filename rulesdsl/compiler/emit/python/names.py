"""Identifiers for the generated rules, and the constants behind them."""

import keyword
import re
import unicodedata
from collections.abc import Iterable

from rulesdsl.compiler.emit.python.writer import mentions

# What the generated rules may import, by module.
IMPORTS = {
    ".board": ("BOARD", "CITY"),
    ".kernel.actions": ("ActionClauses", "ActionTable"),
    ".kernel.bits": ("CitySet", "RouteSet", "mask", "mask_of", "union"),
    ".kernel.cards": ("Card",),
    ".kernel.choices": (
        "Acquire", "Begin", "Choice", "Effects", "Later", "May", "Payment", "Pick", "either", "in_turn",
    ),
    ".kernel.clauses": (
        "Ban", "BuildingBan", "CustomAction", "Ending", "FinalReward", "FirstTime", "PointsReward", "Reward",
        "RouteBan", "Take", "Timed",
    ),
    ".kernel.effects": (
        "ALL", "ANYWHERE", "BANK", "BOX", "DISPLAY", "Handover", "Spot", "Transfer", "gain_cards", "gain_points",
        "show_ticket",
    ),
    ".kernel.holding_queries": (
        "as_sites", "cards_in_bank", "chained", "count_in_bank", "count_tokens", "distinct", "each_sort_in",
        "new_sites", "one_of_each_sort", "places_with", "pooled",
        "seniority", "sorts_in", "tickets_in_bank", "tickets_in_box", "tokens_in", "tokens_in_game", "tokens_on_cities",
    ),
    ".kernel.map_queries": (
        "connected_regions", "connects", "partly_in", "ticket_worth", "twice_joined", "wholly_in",
    ),
    ".kernel.memo": (
        "remembered", "while_same_buildings", "while_same_cards", "while_same_pieces", "while_same_round",
        "while_same_scores", "while_same_tickets", "while_same_tokens",
    ),
    ".kernel.parts": ("Building", "City", "Region", "Route", "Ticket", "Token"),
    ".kernel.pricing.terms": ("GRAY", "Option", "counted", "pay", "worth"),
    ".kernel.rankings": ("is_last", "is_placed", "place_of", "prize_for"),
    ".kernel.rulebook": ("Rulebook",),
    ".kernel.selector": ("Selector",),
    ".kernel.state": ("Player", "State", "one_each"),
    ".kernel.tariffs": (
        "EVERY_PAYMENT", "Adjustment", "Charge", "Levy", "PickCost", "Substitution", "Surcharge", "Tariff",
        "first_color",
    ),
    ".sentences": ("SENTENCES",),
}  # fmt: skip
_LOCALS = "game you other player each it route routes city cities ticket card take kind building sites points RULES"
_LOCALS += " token region network"
_LOCALS += " giver taker seat scorer effect then accept option chosen for_each branch viable options places"
_BUILTINS = ("all", "any", "bool", "dict", "int", "len", "list", "max", "min", "range", "str", "sum", "tuple")
_LONGEST = 48


class Identifiers:
    def __init__(self) -> None:
        imported = (name for names in IMPORTS.values() for name in names)
        self._taken = {*imported, "SELECT", *_LOCALS.split(), *keyword.kwlist, *_BUILTINS}
        self._constants: dict[tuple[str, str], str] = {}

    def function(self, words: str) -> str:
        return self._fresh(_slug(words).lower(), "rule")

    def constant(self, words: str, value: str) -> str:
        if (words, value) not in self._constants:
            self._constants[words, value] = self._fresh(_slug(words).upper(), "VALUE")
        return self._constants[words, value]

    def definitions(self, code: str) -> list[str]:
        """Of the constants, and of the selector if they or the rest of the module's `code` use it."""
        lines = sorted(f"{name}: Final = {value}" for (_, value), name in self._constants.items())
        selects = any(mentions(text, "SELECT") for text in (code, *lines))
        return ["SELECT: Final = Selector(BOARD)", *lines] if selects else lines

    def _fresh(self, slug: str, filler: str) -> str:
        if len(slug) < 2 or slug[0].isdigit():
            slug = f"{filler}_{slug}".rstrip("_")
        name, serial = (f"{slug}_{filler}" if slug in self._taken and slug != filler else slug), 1
        while name in self._taken:
            serial += 1
            name = f"{slug}_{serial}"
        self._taken.add(name)
        return name


def mask_text(members: Iterable[int]) -> str:
    return f"mask({', '.join(map(str, sorted(members)))})"


def _slug(words: str) -> str:
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return "_".join(re.findall(r"[A-Za-z0-9]+", plain))[:_LONGEST].rstrip("_")
