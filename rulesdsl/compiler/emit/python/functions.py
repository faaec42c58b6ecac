"""A Python function for each clause."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import assert_never

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.bindings import Bindings, Thing
from rulesdsl.compiler.emit.python.code import TRUE, Code
from rulesdsl.compiler.emit.python.effects import EffectWriter
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.final_points import PointsWriter, each_scope
from rulesdsl.compiler.emit.python.masks import ban_statements
from rulesdsl.compiler.emit.python.writer import Writer
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.model import clauses as cl
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.clauses import Clause
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb


class Functions:
    """The method for each type of clause writes a function, and returns its name."""

    def __init__(self, game: Game, expressions: Expressions) -> None:
        self._game = game
        self.out = Writer()
        self._expressions = expressions
        self._sets = expressions.sets
        self._points = PointsWriter(self.out, expressions)

    def ban(self, clause: Clause, ban: cl.Ban) -> str:
        parameter, it = verb_subject(ban.action.verb)
        if it is not None and it.noun in ("route", "building"):
            return self._mask_ban(clause, ban, it)
        with self.function(clause, parameter, "bool") as name:
            self.out.line(f"return {self._forbids(ban, it).as_bool()}")
        return name

    def reward(self, clause: Clause, reward: cl.Reward) -> str:
        """It returns effects; or a bare number, if it gives only points."""
        parameter, it = verb_subject(reward.action.verb)
        bare = gives_only_points(reward.payout)
        with self.function(clause, parameter, "int" if bare else "Effects") as name:
            applies = self._applies(reward.action, it)
            if applies != TRUE:
                with self.out.block(f"if {code.negated(applies)}:"):
                    self.out.line(f"return {'0' if bare else '[]'}")
            if bare:
                self._return_points(reward.payout, Bindings(it=it))
            else:
                EffectWriter(self.out, self._expressions).write_return(fx.Conditional(reward.payout), Bindings(it=it))
        return name

    def effects(self, clause: Clause, payout: tuple[fx.Branch, ...], fresh: bool = False) -> str:
        """For a clause with no subject."""
        with self.function(clause, "", "Effects") as name:
            EffectWriter(self.out, self._expressions).write_return(fx.Conditional(payout), Bindings(), fresh)
        return name

    def custom_action(self, clause: Clause, action: cl.CustomAction) -> str:
        """Using it is the player's yes, so a `you may` at its head is not asked again."""
        effect = action.effect.body if isinstance(action.effect, fx.May) else action.effect
        return self.effects(clause, (fx.Branch(effect, action.test),), fresh=True)

    def condition(self, clause: Clause, test: ex.Condition, suffix: str = "") -> str:
        name = self._expressions.names.function(clause.name + suffix)
        with self._definition(name, "game: State, you: Player", "bool", _quoted(self._game, clause)):
            self.out.line(f"return {self._expressions.test(test, Bindings()).as_bool()}")
        return name

    def shared_routes(self, clause: Clause, shared: cl.SharedRoutes) -> str:
        with self.function(clause, "", "RouteSet") as name:
            self.out.line(f"return {self._sets.mask(shared.routes, Bindings())}")
        return name

    def final_reward(self, clause: Clause, reward: cl.FinalReward) -> str:
        with self.function(clause, "", "int") as name:
            if reward.each is None and gives_only_points(reward.payout):
                self._return_points(reward.payout, Bindings())
                return name
            payout = fx.Conditional(reward.payout)
            self._points.write_sum(payout if reward.each is None else fx.ForEach(reward.each, payout))
        return name

    def loan(self, clause: Clause, loan: cl.Loan) -> str:
        with self.function(clause, "", "list[RouteSet]") as name:
            if loan.each is None:
                self.out.line(f"return [{self._sets.mask(loan.routes, Bindings())}]")
                return name
            self.out.line("routes: list[RouteSet] = []")
            statement = f"routes.append({self._sets.mask(loan.routes, each_scope(loan.each, Bindings()))})"
            with self._points.loop(loan.each, Bindings(), statement):
                self.out.line(statement)
            self.out.line("return routes")
        return name

    def redeal(self, clause: Clause, redeal: cl.Redeal) -> str:
        name = self._expressions.names.function(clause.name)
        with self._definition(name, "game: State", "bool", _quoted(self._game, clause)):
            self.out.line(f"return {self._expressions.test(redeal.test, Bindings('game.you')).as_bool()}")
        return name

    def tie_break(self, clause: Clause, tie_break: cl.TieBreak) -> str:
        keys = []
        for by, highest in tie_break.keys:
            if isinstance(by, ex.Condition):
                key = Code(f"int({self._expressions.test(by, Bindings()).as_bool()})")
            else:
                key = self._expressions.number(by, Bindings())
            keys.append(str(key if highest else code.minus(key)))
        with self.function(clause, "", "list[int]") as name:
            self.out.line(f"return [{', '.join(keys)}]")
        return name

    def adjectives(self, definitions: dict[tuple[str, str], Clause]) -> None:
        """Writes the designer's adjectives that the other functions call, and those that they call in turn."""
        for each in self._expressions.definitions.functions():
            clause = definitions.get((each.word, each.noun))
            about = _quoted(self._game, clause) if clause else f"What is {each.word}."
            if each.decorator:
                self.out.line(each.decorator)
            with self._definition(each.name, each.parameters, each.returns, about):
                self.out.line(f"return {each.result}")

    def _mask_ban(self, clause: Clause, ban: cl.Ban, it: Thing) -> str:
        on_routes = it.noun == "route"
        parameters, returns = (
            ("routes: RouteSet", "RouteSet") if on_routes else ("kind: int, cities: CitySet", "CitySet")
        )
        with self.function(clause, parameters, returns) as name:
            for statement in ban_statements(self._expressions, clause.name, ban):
                self.out.line(statement)
        return name

    def _applies(self, action: cl.ActionPattern, it: Thing | None) -> Code:
        return TRUE if it is None else self._sets.has(it, action.subject, Bindings(it=it))

    def _forbids(self, ban: cl.Ban, it: Thing | None) -> Code:
        test = TRUE if ban.test is None else self._expressions.test(ban.test, Bindings(it=it))
        return code.all_of([self._applies(ban.action, it), test])

    def _return_points(self, payout: tuple[fx.Branch, ...], scope: Bindings) -> None:
        for effect, test in payout:
            assert isinstance(effect, fx.Points)
            amount = self._expressions.number(effect.amount, scope)
            result = f"return {code.minus(amount) if effect.sign < 0 else amount}"
            if test is None:
                self.out.line(result)
                return
            with self.out.block(f"if {self._expressions.test(test, scope)}:"):
                self.out.line(result)
        self.out.line("return 0")

    def deck(self, deck: str) -> str:
        """The constant for a deck's id."""
        return self._expressions.names.constant(f"{deck} deck", str(self._game.decks.index(deck)))

    @contextmanager
    def function(self, clause: Clause, more_parameters: str, returns: str) -> Iterator[str]:
        name = self._expressions.names.function(clause.name)
        parameters = ", ".join(filter(None, ["game: State, you: Player", more_parameters]))
        with self._definition(name, parameters, returns, _quoted(self._game, clause)):
            yield name

    @contextmanager
    def _definition(self, name: str, parameters: str, returns: str, about: str) -> Iterator[None]:
        with self.out.block(f"def {name}({parameters}) -> {returns}:"):
            self.out.docstring(about)
            yield
        self.out.line()
        self.out.line()


def gives_points(meaning: cl.ClauseIR) -> bool:
    return any(isinstance(effect, fx.Points) for effect in effects_in(meaning))


def gives_only_points(payout: tuple[fx.Branch, ...]) -> bool:
    """To you, and as one number."""
    return all(isinstance(effect, fx.Points) and effect.who is ex.Who.YOU for effect, _ in payout)


def verb_subject(verb: Verb) -> tuple[str, Thing | None]:
    """The last parameter of the verb's functions, and what `it` is in them."""
    match verb:
        case Verb.CLAIM:
            return "route: Route", Thing("route", "route")
        case Verb.BUILD:
            return "building: Building", Thing("building", "building")
        case Verb.TAKE:
            return "take: Take", Thing("take.card", "card")
        case Verb.EXCHANGE:
            return "kind: int", Thing("kind", "piece")
        case Verb.BUY:
            return "token: Token", Thing("token", "token")
        case Verb.COMPLETE:
            return "ticket: Ticket", Thing("ticket", "ticket", "you")
        case Verb.DRAW | Verb.KEEP:
            return "ticket: None", None
        case _:
            assert_never(verb)


def _quoted(game: Game, clause: Clause) -> str:
    """The sentence, and where it was written. An inherited one names its base's folder."""
    path = clause.span.source.path
    file = path.name if game.owns(clause.span) else f"{path.parent.name}/{path.name}"
    return f"{clause.text[:1].upper()}{clause.text[1:]}. ({file}: {clause.name})"
