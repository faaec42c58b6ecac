"""What the rules want of a map, and only its designer can decide."""

from collections.abc import Iterator, Mapping, Sequence

from rulesdsl.common.text import listed
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.language.ir.walk import walk
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.expressions import SetExpr
from rulesdsl.compiler.model.game import Game


def left_to_the_designer(game: Game, new_routes: Sequence[Mapping[str, Value]]) -> Iterator[str]:
    """Lint is silent on these, as a map may do without an inherited rule."""
    numbers = {name for route in new_routes if isinstance(own := route.get("numbers"), Mapping) for name in own}
    for name in sorted(numbers):
        yield f"Yours to set: `{name}` is the same on each new route that has it."
    rules = [clause for clause in game.clauses if not isinstance(clause.meaning, Check)]
    sets = [(clause.name, part) for clause in rules for part in walk(clause.meaning) if isinstance(part, SetExpr)]
    if not game.regions:
        yield from _waiting("no city has a `region`", [name for name, each in sets if each.noun == "region"])
    if not any(city.shows for city in game.cities) and not any(route.shows for route in game.routes):
        clauses = [name for name, each in sets if each.link and each.link.relation == "shown"]
        yield from _waiting("no city or route `shows` a token", clauses)


def _waiting(lack: str, clauses: Sequence[str]) -> Iterator[str]:
    if clauses:
        names = listed(f'"{name}"' for name in dict.fromkeys(clauses))
        yield f"Yours to add: {lack}, which {names} would need."
