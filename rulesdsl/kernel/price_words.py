"""Prices in words."""

from .board import Board
from .cards import listed
from .pricing.quotes import Counts, PriceOffer


def describe_offers(board: Board, offers: list[PriceOffer]) -> str:
    text = ", or ".join([_describe_offer(board, offer) for offer in offers])
    stand_ins = [str(each) for offer in offers if offer.standing_in is not None for each in offer.standing_in.stand_ins]
    return f"{text} ({'; '.join(dict.fromkeys(stand_ins))})" if stand_ins else text


def _describe_offer(board: Board, offer: PriceOffer) -> str:
    dues = describe_dues(board, offer.tokens, offer.pieces)
    return listed([str(offer.price), *dues] if offer.price.size or not dues else dues)


def describe_dues(board: Board, tokens: Counts, pieces: Counts) -> list[str]:
    words = [_counted(count, board.tokens[id].name) for id, count in tokens]
    return words + [_counted(count, f"{board.kinds[kind]} piece") for kind, count in pieces]


def _counted(count: int, noun: str) -> str:
    if count == 1 or noun.endswith("s"):
        return f"{count} {noun}"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{count} {noun[:-1]}ies"
    return f"{count} {noun}{'es' if noun.endswith(('x', 'ch', 'sh')) else 's'}"
