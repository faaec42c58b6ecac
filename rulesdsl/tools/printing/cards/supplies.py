"""The cards, tokens and pieces that a box lacks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.emit.diagrams.style import INK, SOFT_INK, WHITE, blend, color_named, ink_on
from rulesdsl.compiler.emit.prose.box import traits
from rulesdsl.compiler.model.board import Card, Token
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import GOLD, NAVY, Artwork, star
from rulesdsl.tools.printing.cards.sheets import CARD, Cutout, card_back

_PLAYER_COLORS = ("red", "blue", "green", "yellow", "black", "purple", "orange", "cyan", "pink", "brown")
_DECK_COLORS = ("#6e2a1c", "#14606e", "#3d5a1e", "#5b2f73")
_COUNTER = Rect(0, 0, 18.6, 18.6)
_TILE = Rect(0, 0, 31, 22.5)  # for a token with something to read on it
_PIECE = Rect(0, 0, 26, 9)


class Supplies(NamedTuple):
    """How many of each thing to print."""

    cards: Mapping[int, int]  # by id, as are tokens
    tokens: Mapping[int, int]
    buildings: Mapping[tuple[int, str], int]  # by seat and kind, as are pieces
    pieces: Mapping[tuple[int, str], int]

    @property
    def total(self) -> int:
        return sum(sum(counts.values()) for counts in self)


def lacking(game: Game, box: Game | None) -> Supplies:
    """With no box, everything but the pieces, which paper can only stand in for."""

    def likeness(card: Card) -> tuple[object, ...]:
        return card.deck, card.face, card.color, card.wild, card.value, card.tags, *sorted(card.numbers.items())

    def stock(owner: Game | None, seat: int, pieces: bool) -> Counter[tuple[int, str]]:
        if owner is None or seat >= owner.settings.max_players:
            return Counter()
        kinds = owner.settings.pieces if pieces else owner.settings.buildings
        return Counter({(seat, kind): count for kind, count in kinds.items()})

    def short(pieces: bool) -> Counter[tuple[int, str]]:
        seats = range(game.settings.max_players)
        return sum((stock(game, seat, pieces) - stock(box, seat, pieces) for seat in seats), Counter())

    cards = {likeness(card): card.copies for card in box.cards} if box else {}
    tokens = {token.name: _copies(box, token) for token in box.tokens} if box else {}
    return Supplies(
        +Counter({card.id: card.copies - cards.get(likeness(card), 0) for card in game.cards}),
        +Counter({token.id: _copies(game, token) - tokens.get(token.name, 0) for token in game.tokens}),
        short(pieces=False),
        short(pieces=True) if box else {},
    )


def _copies(game: Game, token: Token) -> int:
    return token.bank + token.each * game.settings.max_players


def supply_cutouts(art: Artwork, supplies: Supplies) -> Iterator[Cutout]:
    game = art.game
    for card, count in supplies.cards.items():
        yield from [_card(art, game.cards[card])] * count
    for spot in game.spots:
        for seat in range(game.settings.max_players if spot.each else 1):
            yield Cutout(CARD, _plate(art, CARD, _player_color(seat) if spot.each else NAVY, spot.name, 8), "")
    for token, count in supplies.tokens.items():
        yield from [_token(art, game.tokens[token])] * count
    for box, counts in ((_COUNTER, supplies.buildings), (_PIECE, supplies.pieces)):
        for (seat, kind), count in counts.items():
            face = _plate(art, box, _player_color(seat), kind, 4.2)
            yield from [Cutout(box, face, face)] * count


def _player_color(seat: int) -> str:
    return color_named(_PLAYER_COLORS[seat % len(_PLAYER_COLORS)]) or INK


def _plate(art: Artwork, box: Rect, color: str, words: str, size: float) -> str:
    fill, edge = art.thinned(color), min(box.height / 16, 2)
    plate = svg.rect(box.grown(-edge, -edge), 1.5, fill=fill, stroke=INK, stroke_width=0.3)
    return plate + art.type.block(words.split(), box.grown(-edge - 1, -edge - 1), size, ink_on(fill))


def _card(art: Artwork, card: Card) -> Cutout:
    plate = CARD.grown(-2, -2)
    fill = art.thinned(art.style.colors[card.color]) if card.color else art.theme.panel
    ink, parts = ink_on(fill), [svg.rect(plate, 2, fill=fill, stroke=INK, stroke_width=0.3)]
    if card.wild:
        colors = art.game.settings.colors
        for place, color in enumerate(colors):
            left, width = 4 + 54 * place / len(colors), 54 / len(colors)
            parts.append(svg.rect(Rect(left, 13, left + width, 27), fill=art.thinned(art.style.colors[color])))
        parts.append(svg.rect(Rect(4, 13, 58, 27), fill="none", stroke=INK, stroke_width=0.25))
        parts.append(svg.circle(31 + 20j, 10, fill=WHITE, stroke=INK, stroke_width=0.4))
    if card.wild or card.color:
        symbol = art.symbol(card.color, ink).markup if card.color else star(2.3, INK)
        shown = card.value if 0 < card.value <= 3 else 1
        parts += [svg.placed([symbol], 31 + 20j + 17 * (n - (shown - 1) / 2), scale=3.4) for n in range(shown)]
        parts += [svg.placed([symbol], corner, scale=1.2) for corner in (7 + 7j, 55 + 7j, 7 + 38j, 55 + 38j)]
    notes = [*([f"worth {card.value}"] if card.value != 1 else []), *traits(card)]
    name = " ".join(filter(None, [card.color, card.face]))
    parts.append(art.type.line(name, 31 + (35j if card.wild or card.color else 22j), 5.4, ink, room=39))
    parts.append(art.type.line(" · ".join(notes), 31 + 7j, 4, ink, bold=False, room=39) if notes else "")
    parts.append(art.type.line(art.version, 31 + 40.8j, 1.8, ink, bold=False))
    back = card_back(art, f"{card.deck} card", _DECK_COLORS[art.game.decks.index(card.deck) % len(_DECK_COLORS)])
    return Cutout(CARD, "".join(parts), back)


def _token(art: Artwork, token: Token) -> Cutout:
    """Its back tells only its kind, so that it can be held face down or drawn at random."""
    kin = [other for other in art.game.tokens if other.kind == token.kind]
    mark = art.style.token_marks[token.id]
    if not any(other.sort or other.prizes or traits(other) for other in kin):
        fill, center = art.thinned(mark.color if token.color else GOLD), _COUNTER.center
        ink, disc = ink_on(fill), svg.circle(center, 8, fill=fill, stroke=INK, stroke_width=0.3)
        symbol = svg.placed([art.symbol(token.color, ink).markup], center - 2.6j, scale=1.3) if token.color else ""
        face = disc + symbol + art.type.line(token.kind, center + 3j * bool(symbol), 3.8, ink, room=12.5)
        back = art.type.line(token.kind, center, 3.6, SOFT_INK, room=13)
        return Cutout(_COUNTER, face, back if len(kin) > 1 else face)
    notes = [*traits(token), *(["prizes " + ", ".join(map(str, token.prizes))] if token.prizes else [])]
    sign = art.symbol(token.color, INK) if token.color else art.token(token.id)
    tint = blend(mark.color, WHITE, 0.9 if art.theme.tint else 0.75)
    parts = [
        svg.rect(_TILE.grown(-1.4, -1.4), 1.5, fill=tint, stroke=mark.color, stroke_width=0.8),
        svg.rect(_TILE.grown(-1, -1), 1.9, fill="none", stroke=INK, stroke_width=0.2),
        svg.placed([sign.markup], 6.2 + (8j if notes else 11.2j), scale=min(1, 7 / sign.width)),
        art.type.block(token.name.replace("-", " ").split(), Rect(10.5, 2.5, 28.5, 13.5 if notes else 20), 3.8),
        art.type.block(notes, Rect(3, 14, 28, 20), 3, bold=False),
    ]
    return Cutout(_TILE, "".join(parts), art.type.line(token.kind, _TILE.center, 4.4, SOFT_INK, room=24))
