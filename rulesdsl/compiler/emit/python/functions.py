"""A Python function for each clause."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import assert_never

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.code import TRUE, Code
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.masks import ban_statements
from rulesdsl.compiler.emit.python.sets import VARIABLES, Bindings, Thing
from rulesdsl.compiler.emit.python.writer import Writer, mentions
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
        bare = gives_only_points(reward)
        with self.function(clause, parameter, "int" if bare else "list[Effect]") as name:
            applies = self._applies(reward.action, it)
            if applies != TRUE:
                with self.out.block(f"if {code.negated(applies)}:"):
                    self.out.line(f"return {'0' if bare else '[]'}")
            self._return_payout(reward.payout, Bindings(it=it), bare)
        return name

    def final_reward(self, clause: Clause, reward: cl.FinalReward) -> str:
        with self.function(clause, "", "int") as name:
            if reward.each is None:
                self._return_payout(reward.payout, Bindings(), bare=True)
                return name
            self.out.line("points = 0")
            branches = self._branches(reward.payout, _each_scope(reward.each))
            with self._loop(reward.each, [str(part) for branch in branches for part in branch]):
                for place, (test, statement) in enumerate(branches):
                    if test == TRUE and place == 0:
                        self.out.line(statement)
                        continue
                    with self.out.block("else:" if test == TRUE else f"{'elif' if place else 'if'} {test}:"):
                        self.out.line(statement)
            self.out.line("return points")
        return name

    def loan(self, clause: Clause, loan: cl.Loan) -> str:
        with self.function(clause, "", "list[RouteSet]") as name:
            if loan.each is None:
                self.out.line(f"return [{self._sets.mask(loan.routes, Bindings())}]")
                return name
            self.out.line("routes: list[RouteSet] = []")
            statement = f"routes.append({self._sets.mask(loan.routes, _each_scope(loan.each))})"
            with self._loop(loan.each, [statement]):
                self.out.line(statement)
            self.out.line("return routes")
        return name

    def ending(self, clause: Clause, ending: cl.Ending) -> str:
        with self.function(clause, "", "bool") as name:
            self.out.line(f"return {self._expressions.test(ending.test, Bindings()).as_bool()}")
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

    def _return_payout(self, payout: tuple[fx.Branch, ...], scope: Bindings, bare: bool) -> None:
        for effect, test in payout:
            result = self._bare_points(effect, scope) if bare else f"[{self._effect(effect, scope)}]"
            if test is None:
                self.out.line(f"return {result}")
                return
            with self.out.block(f"if {self._expressions.test(test, scope)}:"):
                self.out.line(f"return {result}")
        self.out.line(f"return {'0' if bare else '[]'}")

    def _effect(self, effect: fx.Effect, scope: Bindings) -> str:
        match effect:
            case fx.Points():
                return f"gain_points(you.seat, {self._bare_points(effect, scope)})"
            case fx.FreeCards():
                amount = self._expressions.number(effect.amount, scope)
                return f"gain_cards(you.seat, {amount}, {self.deck(effect.deck)})"
            case _:
                assert_never(effect)

    def _bare_points(self, effect: fx.Effect, scope: Bindings) -> str:
        assert isinstance(effect, fx.Points)
        amount = self._expressions.number(effect.amount, scope)
        return str(code.minus(amount) if effect.sign < 0 else amount)

    def deck(self, deck: str) -> str:
        """The constant for a deck's id."""
        return self._expressions.names.constant(f"{deck} deck", str(self._game.decks.index(deck)))

    def _branches(self, payout: tuple[fx.Branch, ...], scope: Bindings) -> list[tuple[Code, str]]:
        """Each test with what it adds to `points`. Neighbors that pay alike are one, and none follows a sure one."""
        branches: list[tuple[Code, str]] = []
        for prize, condition in payout:
            assert isinstance(prize, fx.Points)
            statement = f"points {'+=' if prize.sign > 0 else '-='} {self._expressions.number(prize.amount, scope)}"
            test = TRUE if condition is None else self._expressions.test(condition, scope)
            if branches and branches[-1][1] == statement:
                test = code.joined("or", [branches.pop()[0], test])
            branches.append((test, statement))
            if test == TRUE:
                break
        return branches

    @contextmanager
    def _loop(self, things: ex.SetExpr, body: list[str]) -> Iterator[None]:
        variable = VARIABLES[things.noun][0]
        listed, test = self._sets.source(things, Bindings(), variable)
        used = any(mentions(text, variable) for text in (str(test), *body))
        with self.out.block(f"for {variable if used else '_'} in {listed}:"):
            if test != TRUE:
                with self.out.block(f"if {code.negated(test)}:"):
                    self.out.line("continue")
            yield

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


def _each_scope(things: ex.SetExpr) -> Bindings:
    return Bindings(it=Thing(VARIABLES[things.noun][0], things.noun, things.owner))


def gives_points(effect: fx.Effect) -> bool:
    match effect:
        case fx.Points():
            return True
        case fx.FreeCards():
            return False
        case _:
            assert_never(effect)


def gives_only_points(reward: cl.Reward) -> bool:
    return all(gives_points(branch.effect) for branch in reward.payout)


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
        case Verb.DRAW | Verb.KEEP:
            return "ticket: None", None
        case _:
            assert_never(verb)


def _quoted(game: Game, clause: Clause) -> str:
    """The sentence, and where it was written. An inherited one names its base's folder."""
    path = clause.span.source.path
    file = path.name if game.owns(clause.span) else f"{path.parent.name}/{path.name}"
    return f"{clause.text[:1].upper()}{clause.text[1:]}. ({file}: {clause.name})"
