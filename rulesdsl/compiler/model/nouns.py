"""The sorts of thing that a clause can speak of."""

from collections.abc import Mapping
from typing import NamedTuple, assert_never, get_args

from rulesdsl.compiler.model.board import Card, City, Region, Route, Ticket, Token
from rulesdsl.compiler.model.expressions import Noun
from rulesdsl.compiler.model.game import Part


class NounSignature(NamedTuple):
    plural: str
    part: Part  # of the content that declares such things
    has_place: bool  # on the board, so that a Link can narrow it


def noun_signature(noun: Noun) -> NounSignature:
    match noun:
        case "route":
            return NounSignature("routes", "routes", has_place=True)
        case "city":
            return NounSignature("cities", "cities", has_place=True)
        case "ticket":
            return NounSignature("tickets", "tickets", has_place=True)
        case "card":
            return NounSignature("cards", "cards", has_place=False)
        case "piece":
            return NounSignature("pieces", "settings", has_place=False)
        case "building":
            return NounSignature("buildings", "settings", has_place=True)
        case "token":
            return NounSignature("tokens", "tokens", has_place=False)
        case "region":
            return NounSignature("regions", "cities", has_place=True)
        case "network":
            return NounSignature("networks", "routes", has_place=True)
        case _:
            assert_never(noun)


PLURALS: Mapping[Noun, str] = {noun: noun_signature(noun).plural for noun in get_args(Noun)}
PARTS: Mapping[Noun, Part] = {noun: noun_signature(noun).part for noun in get_args(Noun)}


def noun_of(item: Route | City | Ticket | Card | Token | Region) -> Noun:
    match item:
        case Route():
            return "route"
        case City():
            return "city"
        case Ticket():
            return "ticket"
        case Card():
            return "card"
        case Token():
            return "token"
        case Region():
            return "region"
        case _:
            assert_never(item)
