"""Numbers as spreadsheets and people write them."""

import re
import unicodedata
from decimal import Decimal

_NUMBER = re.compile(r"[+-]?(\d{1,20}([.,]\d{0,30})?|[.,]\d{1,30})(e[+-]?\d{1,2})?", re.ASCII | re.IGNORECASE)
_COMPASS = {"lat": "NS", "lon": "EW"}


def number(text: str) -> Decimal | None:
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    return Decimal(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else None


def whole(text: str) -> int | None:
    found = number(text)
    return int(found) if found is not None and found == int(found) else None


def coordinate(text: str, axis: str) -> Decimal | None:
    """Also reads degrees with a point of the compass, as in 33.9° S."""
    match = re.fullmatch(r"([\d.,]+) ?°? ?([NSEW])", text.upper())
    if match and match[2] in _COMPASS.get(axis, ""):
        found = number(match[1])
        return -found if found and match[2] in "SW" else found
    return number(text.removesuffix("°"))


def may_be_thousands(text: str) -> bool:
    return re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text) is not None
