"""Spots, regions and lists of prizes that no clause uses."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.flows import Flows
from rulesdsl.compiler.language.ir.walk import references_of, walk
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.effects import Transfer
from rulesdsl.compiler.model.game import Game

_WAREHOUSE = {"tokens.yaml": "spots:\n  warehouse: {each: true}\n"}
_HAWAII = examples.added(
    cities=["name: Hilo, lat: 19.73, lon: -155.09, region: Hawaii"],
    routes=["from: Hilo, to: San Francisco, length: 6, color: gray"],
)
_PRIZES = "prizes:\n  podium: [10, 5]\n"

UNUSED_SPOT = Rule(
    "unused-spot",
    "warning",
    "No clause names a spot.",
    "Nothing is ever put there or taken out.",
    "use it in a clause, or remove it",
    bad=_WAREHOUSE,
    good=_WAREHOUSE | examples.clauses("stock: before you take cards, put the top train card in your warehouse"),
)
UNUSED_REGION = Rule(
    "unused-region",
    "warning",
    "The map has regions, but no clause looks at them.",
    "Either they are left over, or the rule that scores them is missing.",
    "use them in a clause, or remove `region` from the cities",
    bad=_HAWAII,
    good=_HAWAII | examples.clauses("regions: at the end, for each region that you connect, score 2"),
)
UNUSED_PRIZES = Rule(
    "unused-prizes",
    "warning",
    "No clause pays a list of prizes.",
    "A list replaces an inherited one only if its name is the same, so a misspelt name leaves the old one in force.",
    "correct its name, use it in a clause, or remove it",
    bad={"rules.yaml": _PRIZES},
    good={"rules.yaml": f"{_PRIZES}rules:\n  podium: at the end, score podium for your place in completed tickets\n"},
)


def check_unused_places(game: Game, flows: Flows) -> Iterator[Diagnostic]:
    if not game.routes or game.damaged or not (game.spots or game.regions or game.prizes):
        return
    nodes = [node for clause in game.clauses for node in walk(clause.meaning)]
    holders = [node.holder for node in nodes if isinstance(node, e.SetExpr)]
    holders += [effect.to for effect in flows.effects if isinstance(effect, Transfer)]
    named = {holder.name for holder in holders if isinstance(holder, e.InSpot)}
    for spot in game.spots:
        if spot.name not in named and game.owns(spot.origin.span):
            yield UNUSED_SPOT.at(spot.origin.span, f'no clause names the spot "{spot.name}"')

    paid = sorted({node.prizes for node in nodes if isinstance(node, e.Prize) and isinstance(node.prizes, str)})
    inherited = [name for name in paid if name in game.prizes and not game.owns(game.prizes[name].origin.span)]
    for name, prizes in game.prizes.items():
        if name not in paid and game.owns(prizes.origin.span):
            guess = nearest(name, inherited)
            advice = f'did you mean "{guess}"?' if guess else ""
            yield UNUSED_PRIZES.at(prizes.origin.span, f'no clause pays the prizes "{name}"', advice)

    own = [region for region in game.regions if game.owns(region.origin.span)]
    by_node = any(isinstance(node, e.SetExpr) and node.noun == "region" for node in nodes) or any(
        isinstance(reference, e.NamedRegion) for node in nodes for reference in references_of(node)
    )
    # What the content settles about a region is folded away, and leaves only the words.
    words = ["region", *(region.name.casefold() for region in game.regions)]
    if own and not by_node and not any(word in clause.text.casefold() for clause in game.clauses for word in words):
        yield UNUSED_REGION.at(own[0].origin.span, f'no clause looks at the map\'s regions, such as "{own[0].name}"')
