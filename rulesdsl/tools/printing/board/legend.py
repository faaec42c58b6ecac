"""The key to the board: only what is on it."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple, assert_never

from rulesdsl.common.text import listed
from rulesdsl.compiler.emit.diagrams.features import FeatureUse, RouteFeature
from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.emit.diagrams.style import CROSSING, Mark
from rulesdsl.compiler.emit.prose.blocks import many
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import Artwork, Sign
from rulesdsl.tools.printing.board.cities import CityPainter, dead_end
from rulesdsl.tools.printing.board.panels import PADDING, Panel, panel
from rulesdsl.tools.printing.board.spaces import SpaceLooks, SpacePainter
from rulesdsl.tools.printing.layout import PlacedSpace

_WIDTH = 74
_SCALE = 0.56
_ROW = 6.8
_SAMPLE = PlacedSpace(0j, 0, 26, 9)
_SWATCH = PlacedSpace(0j, 0, 11, 9)


class KeyRow(NamedTuple):
    sample: str  # drawn about its center, at true size
    caption: str


def legend(art: Artwork, spaces: SpacePainter, cities: CityPainter) -> Panel:
    used = {route.color for route in art.game.routes}
    colors = [
        KeyRow(spaces.space(_SWATCH, SpaceLooks(color=color)), "any color" if color == GRAY else color)
        for color in art.style.colors
        if color in used
    ]
    shown = {token for places in (art.game.cities, art.game.routes) for place in places for token in place.shows}
    sorts = [art.game.tokens[token] for token in sorted(shown)]
    tokens = [KeyRow(art.token(sort.id).markup, sort.name.removesuffix(f" {sort.kind}")) for sort in sorts]
    kinds = listed(dict.fromkeys(many(sort.kind) for sort in sorts))
    showing = [KeyRow(art.token(sort.id).markup, f"shows one of these {kinds}:") for sort in sorts[:1]]
    groups = [([*_routes(art, spaces), *_cities(art, cities), *showing], 1, 15.0), (tokens, 2, 5.0), (colors, 3, 6.2)]
    parts, top = [], PADDING - 0.5
    for rows, columns, sample in groups:
        width = (_WIDTH - 2 * PADDING) / columns
        for place, row in enumerate(rows):
            left, y = PADDING + place % columns * width, top + (place // columns + 0.5) * _ROW
            parts.append(svg.placed([row.sample], complex(left + sample / 2, y), scale=_SCALE))
            box = Rect(left + sample + 1.4, y - _ROW / 2, left + width, y + _ROW / 2)
            parts.append(art.type.block(row.caption.split(), box, 3.9, anchor="start", bold=False))
        top += ceil(len(rows) / columns) * _ROW
    return panel(art, _WIDTH, top + PADDING - 0.5, parts)


def _routes(art: Artwork, spaces: SpacePainter) -> Iterator[KeyRow]:
    def row(caption: str, looks: SpaceLooks, *signs: Sign) -> KeyRow:
        return KeyRow(spaces.space(_SAMPLE, looks, signs), caption)

    routes = art.game.routes
    kinds = [kind for kind in art.style.shapes if any(route.kind == kind for route in routes)]
    for kind in kinds if len(kinds) > 1 else []:
        if kind not in spaces.marks:
            yield row(f"{kind} route", SpaceLooks(art.style.shapes[kind]))
    for feature, use in spaces.features.items():
        looks = SpaceLooks(toothed=feature is RouteFeature.REVEAL, hollow=feature is RouteFeature.BED)
        amount = min(use.amounts.values()) if feature in (RouteFeature.TOLL, RouteFeature.CARDS_A_SPACE) else 1
        yield row(_caption(feature, use, amount), looks, *spaces.signs_of(feature, amount))
    for word, mark in spaces.marks.items():
        if having := [route for route in routes if word in route.tags or word == route.kind]:
            looks = SpaceLooks(art.style.shapes[having[0].kind], rim=mark.color)
            yield row(f"{word} route", looks, art.badge(mark))
        elif value := next((route.numbers[word] for route in routes if route.numbers.get(word)), 0):
            yield row(f"{word}: {value}", SpaceLooks(), art.badge(Mark(f"{mark.letters}{value}", mark.color)))
    if any(route.crosses for route in routes):
        yield row("crosses another route", SpaceLooks(), art.badge(CROSSING))


def _caption(feature: RouteFeature, use: FeatureUse, amount: int) -> str:
    match feature:
        case RouteFeature.REVEAL:
            meaning = "may cost more cards"
        case RouteFeature.BED:
            meaning = "a token gives its color"
        case RouteFeature.WILDS:
            meaning = "a wild card for each star"
        case RouteFeature.CARDS_A_SPACE:
            meaning = f"{amount} cards a space"
        case RouteFeature.EXTRA_PIECES:
            meaning = "an extra piece each"
        case RouteFeature.TOLL:
            meaning = "pay this many tokens"
        case _:
            assert_never(feature)
    return f"{use.words[0]}: {meaning}" if use.words else meaning


def _cities(art: Artwork, cities: CityPainter) -> Iterator[KeyRow]:
    game = art.game
    for word, mark in art.style.city_marks.items():
        if any(word in city.tags for city in game.cities):
            caption = f"{word}: {cities.sites[word]} site" if word in cities.sites else word
            yield KeyRow(cities.marked(word, mark), caption)
        elif value := next((city.numbers[word] for city in game.cities if city.numbers.get(word)), 0):
            yield KeyRow(cities.marked(word, Mark(f"{mark.letters}{value}", mark.color)), f"{word}: {value}")
    if any(city.dead_end for city in game.cities):
        yield KeyRow(dead_end(), "dead end: no way through")
    if game.regions:
        numbers = [(name, value) for name, value in game.regions[0].numbers.items() if value]
        name, value = numbers[0] if len(numbers) == 1 else ("", 0)
        sample = cities.marked("", Mark(str(value or ""), art.style.region_colors[0]))
        yield KeyRow(sample, "a color for each region" + (f", with its {name}" if name else ""))
    stocks = {name: n for places in (game.cities, game.routes) for place in places for name, n in place.tokens.items()}
    if stocks:
        yield KeyRow(art.stock(max(stocks.values())).markup, f"{' or '.join(stocks)} tokens at set-up")
