"""The players and places that an effect is about, some of which you must first choose."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from rulesdsl.compiler.language.errors import AMBIGUOUS
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck import holders
from rulesdsl.compiler.language.typecheck.player_conditions import about_others, holding
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.sets import things, topic_of
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e


class ImpliedChoices(ExitStack):
    """The choices that an effect's words imply, as `a rival` and `one of your cities` do. They last until it exits."""

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self._scope = scope
        self.among: list[e.SetExpr | e.Players] = []

    def around(self, effect: fx.Effect) -> fx.Effect:
        for among in reversed(self.among):
            effect = fx.Choose(among, effect)
        return effect

    def thing(self, among: e.SetExpr, node: Node, visible: bool = False) -> None:
        self._scope.need(Dependency.YOU, node)
        self.among.append(among)
        self.enter_context(self._scope.binding(topic_of(among), visible, among))

    def player(self, node: Node) -> None:
        scope = self._scope
        if scope.chosen:
            message = f"`{scope.text(node)}` could be the player already chosen, or another"
            raise scope.refusal(AMBIGUOUS, node, message, "write `that player`: an effect chooses one")
        scope.need(Dependency.YOU, node)
        self.among.append(holders.UNCHOSEN[node.text])
        scope.chosen = True
        self.callback(setattr, scope, "chosen", False)

    def players(self, node: Node) -> e.Players:
        if node.kind in ("players_with", "receivers"):
            among, held = node.parts
            with about_others(self._scope, held, among):
                test = self._scope.noted(holding(self._scope, held), held)
            if among.text == "whoever has":
                return e.PlayersWith(e.Who.EVERYONE, test)
            self._scope.need(Dependency.YOU, among)
            return e.PlayersWith(e.Who.RIVALS, test)
        return holders.players(self._scope, self._settled(node), things)

    def holder(self, node: Node, visible: bool = False) -> e.Holder:
        scope = self._scope
        if node.kind == "some_place":
            sites = things(scope, node.parts[0], "all")
            holders.check_sites(scope, sites, node.parts[0])
            self.thing(sites, node, visible)
            return e.On(e.Subject.IT)
        if node.kind == "spot":
            return holders.holder(scope, node._replace(parts=(self._settled(node.parts[0]), node.parts[1])), things)
        if node.kind in ("anyone", "receivers"):
            return e.HeldBy(self.players(node))
        return holders.holder(scope, node, things)

    def narrow_last(self, test: e.Condition) -> None:
        """Offers only the things of which this holds."""
        last = self.among[-1]
        assert isinstance(last, e.SetExpr)
        self.among[-1] = replace(last, traits=(*last.traits, e.Defined("", test)))

    def _settled(self, node: Node) -> Node:
        if node.kind not in ("anyone", "whose") or node.text not in holders.UNCHOSEN:
            return node
        self.player(node)
        return node._replace(text="that player")


@contextmanager
def for_others(scope: Scope, who: e.Players, node: Node) -> Iterator[None]:
    """In `each rival loses 1 per loan`, the loans would be yours."""
    with scope.watching() as needs:
        yield
    if who is not e.Who.YOU and Dependency.YOU in needs and not scope.says(node, "you", "your", "yours", "rival"):
        counted = needs[Dependency.YOU]
        words = scope.text(counted)
        yours = f"`your {words}`" + f" or `your remaining {words}`" * ("piece" in scope.vocabulary.nouns_of(words))
        help = f"in play, a clause counts what is yours: write {yours}; or score it `at the end`"
        raise scope.refusal(AMBIGUOUS, counted, f"`{words}` could mean yours, or that player's", help)
