"""The tags, numbers and colors that the lists use, against what the base makes of them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from rulesdsl.common.text import listed
from rulesdsl.common.yaml_text import flow
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.game import Game, Settings
from rulesdsl.tools.authoring.importer.bases import bundled_naming
from rulesdsl.tools.authoring.yaml_writer import YamlEntry

_FEWEST_COLORS = 4


class UsedLabel(NamedTuple):
    what: str  # tag or number
    noun: str
    name: str

    def __str__(self) -> str:
        return f'the {self.noun} {self.what} "{self.name}"'


def labels_in(entries: Mapping[str, Sequence[YamlEntry]]) -> list[UsedLabel]:
    """`entries` are by noun."""
    found = {
        UsedLabel(what, noun, name)
        for noun, items in entries.items()
        for item in items
        for what in ("tag", "number")
        for name in cast(Sequence[str], item.fields.get(f"{what}s", ()))
    }
    return sorted(found)


def declarations(labels: Sequence[UsedLabel], base: Game) -> dict[str, dict[str, list[str]]]:
    """Those that the base lacks, in the form of game.yaml."""
    new: dict[str, dict[str, list[str]]] = {"tags": {}, "numbers": {}}
    for what, noun, name in sorted(set(labels) - _declared(base.settings)):
        new[f"{what}s"].setdefault(noun, []).append(name)
    return {key: names for key, names in new.items() if names}


def idle_warnings(labels: Sequence[UsedLabel], colors: set[str], base: Game) -> Iterator[str]:
    """Lint allows a tag that is only drawn. But whoever lists tunnels expects them to play as tunnels."""
    idle = set(labels) - _read_by(base)
    if not idle:
        return
    advice = "write clauses in rules.yaml that use " + ("it" if len(idle) == 1 else "them")
    if better := _better_base(set(labels), idle, colors, base):
        served = listed(label.name for label in sorted(idle & _declared(better.settings)))
        advice = (
            f"import again into a new folder with --extends {better.folder.name}, which has rules for {served}; "
            f"or {advice}"
        )
    names = listed(map(str, sorted(idle)), "or")
    yield f"warning: no rule of {base.name} uses {names}, so play is not affected\n  = help: {advice}"


def _better_base(labels: set[UsedLabel], idle: set[UsedLabel], colors: set[str], base: Game) -> Game | None:
    """A bundled game that reads more of the labels, and takes nothing from the board: no color, kind or label."""
    fitting = [
        game
        for game in bundled_naming(label.name for label in idle)
        if idle & (declared := _declared(game.settings))
        and labels - idle <= declared
        and colors <= set(game.settings.colors)
        and set(game.settings.pieces) == set(base.settings.pieces)
        and {token.kind for token in base.tokens} <= {token.kind for token in game.tokens}
    ]
    return max(fitting, key=lambda game: len(idle & _declared(game.settings)), default=None)


def spare_color_warnings(colors: set[str], lanes: int, base: Game) -> Iterator[str]:
    """Cards of a color that no route has can pay only for gray ones."""
    spare = [color for color in base.settings.colors if color not in colors]
    if not spare or len(colors) < _FEWEST_COLORS or lanes < 2 * len(colors):
        return
    kept = flow([color for color in base.settings.colors if color in colors])
    named = {use.name for clause in base.clauses for use in clause.uses if use.what == "color"}
    also = f", and replace the base's clauses that name {listed(sorted(named & {*spare}))}" if named & {*spare} else ""
    yield (
        f"warning: no route is {listed(spare, 'or')}, but {base.name} has such cards\n"
        f'  = help: to play without them, add the line "colors: {kept}" to game.yaml{also}'
    )


def _declared(settings: Settings) -> set[UsedLabel]:
    by_what = {"tag": settings.tags, "number": settings.numbers}
    return {UsedLabel(what, noun, name) for what, each in by_what.items() for noun in each for name in each[noun]}


def _read_by(game: Game) -> set[UsedLabel]:
    uses = (use for clause in game.clauses if not isinstance(clause.meaning, Check) for use in clause.uses)
    deals = (game.settings.first_tickets, game.settings.later_tickets)
    piles = [*game.settings.ticket_piles, *(tag for deal in deals for tag in (*deal.also, *deal.most_by_tag))]
    read = {UsedLabel(use.what, use.noun or "", use.name) for use in uses}
    return read | {UsedLabel("tag", "ticket", tag) for tag in piles}
