"""The tags and numbers that the lists use, against what the base makes of them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.bundled import bundled_games, reference_boards
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.tools.authoring.yaml_writer import YamlEntry


class UsedLabel(NamedTuple):
    what: str  # tag or number
    noun: str
    name: str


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
    for what, noun, name in labels:
        if name not in (base.settings.tags if what == "tag" else base.settings.numbers).get(noun, ()):
            new[f"{what}s"].setdefault(noun, []).append(name)
    return {key: names for key, names in new.items() if names}


def idle_warnings(labels: Sequence[UsedLabel], base: Game) -> Iterator[str]:
    """Lint allows a tag that is only drawn. But whoever lists tunnels expects them to play as tunnels."""
    idle = sorted(set(labels) - _read_by(base))
    if not idle:
        return
    served: dict[str, set[UsedLabel]] = {}
    for name, folder in (reference_boards() | bundled_games()).items():  # the best known first
        served[name] = _read_by(lint_game(folder).game).intersection(idle)
        if len(served[name]) == len(idle):
            break
    best = max(served, key=lambda name: len(served[name]))
    advice = "write clauses in rules.yaml that use " + ("it" if len(idle) == 1 else "them")
    if served[best]:
        advice = (
            f"import again with --extends {best}, which has rules for "
            f"{listed(label.name for label in sorted(served[best]))}; or {advice}"
        )
    names = listed((f'the {label.noun} {label.what} "{label.name}"' for label in idle), "or")
    yield f"warning: no rule of {base.name} uses {names}, so play is not affected\n  = help: {advice}"


def _read_by(game: Game | None) -> set[UsedLabel]:
    if game is None:
        return set()
    uses = (use for clause in game.clauses if not isinstance(clause.meaning, Check) for use in clause.uses)
    piles = {UsedLabel("tag", "ticket", tag) for tag in game.settings.first_tickets.also}
    return {UsedLabel(use.what, use.noun or "", use.name) for use in uses} | piles
