"""Python for effects: a list of them, with a nested function for whatever is worked out after a decision."""

from collections import Counter
from typing import assert_never

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.bindings import VARIABLES, Bindings, Thing, has_bit
from rulesdsl.compiler.emit.python.code import TRUE, Bond, Code
from rulesdsl.compiler.emit.python.decisions import decides, depends_on_a_secret, is_picked
from rulesdsl.compiler.emit.python.demands import payment_code
from rulesdsl.compiler.emit.python.expressions import Expressions, are_rivals
from rulesdsl.compiler.emit.python.handovers import Handovers, spread
from rulesdsl.compiler.emit.python.trials import Trials
from rulesdsl.compiler.emit.python.writer import Writer, literal
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.verbs import Verb


class EffectWriter:
    """Writes the body of one clause's function. `fresh` means that nothing will happen between here and the step.

    The kernel hands each nested function its own `game` and `you`, so only things that never change are captured.
    """

    def __init__(self, out: Writer, expressions: Expressions) -> None:
        self._out = out
        self._expressions = expressions
        self._sets = expressions.sets
        self._game = expressions.game
        self._handovers = Handovers(expressions)
        self._trials = Trials(expressions, self._handovers)
        self._names: Counter[str] = Counter()

    def write_return(self, effect: fx.Effect, scope: Bindings, fresh: bool = False) -> None:
        if not isinstance(effect, fx.Conditional):
            items = self._items(effect, scope, fresh)
            alone = len(items) == 1 and items[0].startswith("*")
            self._out.line(f"return {items[0][1:]}" if alone else f"return [{', '.join(items)}]")
            return
        for branch, condition in effect.branches:
            if condition is None:
                self.write_return(branch, scope, fresh)
                return
            with self._out.block(f"if {self._expressions.test(condition, scope)}:"):
                self.write_return(branch, scope, fresh)
        self._out.line("return []")

    def _items(self, effect: fx.Effect, scope: Bindings, fresh: bool) -> list[str]:
        """The entries of a list display. The functions that they name are written first."""
        if not fresh and self._looks_at_its_options(effect):
            return [f"Later({self._nested('then', effect, scope)})"]
        match effect:
            case fx.Points(sign, amount, who):
                number = self._expressions.number(amount, scope)
                seat, loop = self._handovers.seats(who, scope, "taker")
                return [spread(f"gain_points({seat}, {code.minus(number) if sign < 0 else number})", loop)]
            case fx.FreeCards(deck, amount, who):
                seat, loop = self._handovers.seats(who, scope, "taker")
                name = self._expressions.names.constant(f"{deck} deck", str(self._game.decks.index(deck)))
                return [spread(f"gain_cards({seat}, {self._expressions.number(amount, scope)}, {name})", loop)]
            case fx.Transfer():
                return [self._handovers.python(effect, scope)]
            case fx.Payment():
                return [f"Payment({payment_code(self._expressions, effect, scope)})"]
            case fx.Show(ticket):
                return [f"show_ticket(you.seat, {self._sets.thing(ticket, scope).code})"]
            case fx.Perform():
                return [self._perform(effect, scope)]
            case fx.ForEach():
                return [self._for_each(effect, scope)]
            case fx.Choose():
                return [self._choose(effect, scope)]
            case fx.May(body):
                return [f"May({self._nested('accept', body, scope)}{self._secret(effect)})"]
            case fx.Either(options):
                pairs = [f"{literal(words)}: {self._nested('option', body, scope)}" for words, body in options]
                return [f"either({{{', '.join(pairs)}}}{self._secret(effect)})"]
            case fx.Series(effects):
                return self._series(effects, scope, fresh)
            case fx.Conditional():
                return [f"*{self._nested('branch', effect, scope, fresh=fresh)}(game, you)"]
            case _:
                assert_never(effect)

    def _looks_at_its_options(self, effect: fx.Effect) -> bool:
        """So it must not be worked out until it is reached."""
        if isinstance(effect, fx.Transfer):
            return is_picked(self._game, effect)
        return isinstance(effect, fx.Choose | fx.Perform | fx.Payment)

    def _series(self, effects: tuple[fx.Effect, ...], scope: Bindings, fresh: bool) -> list[str]:
        items: list[str] = []
        for place, effect in enumerate(effects):
            items += self._items(effect, scope, fresh and not place)
            rest = effects[place + 1 :]
            if rest and decides(self._game, effect):
                return [*items, f"Later({self._nested('then', fx.Series(rest) if rest[1:] else rest[0], scope)})"]
        return items

    def _for_each(self, each: fx.ForEach, scope: Bindings) -> str:
        inner, parameter = _binding(each.things, scope)
        assert inner.it is not None
        variable = inner.it.code
        things = (self._distinct if each.by_sort else self._listed)(each.things, scope, variable)
        if decides(self._game, each.body):
            if isinstance(each.body, fx.May):
                accept = self._nested("accept", each.body.body, inner, parameter)
                step = f"May({accept}, {variable}{self._secret(each.body)})"
            else:
                step = f"Later({self._nested('for_each', each.body, inner, parameter)}, {variable})"
            return f"*[{step} for {variable} in in_turn({things})]"
        if any(isinstance(part, fx.Conditional) for part in effects_in(each.body)):
            body = f"{self._nested('for_each', each.body, inner, parameter)}(game, you, {variable})"
            return f"*[effect for {variable} in {things} for effect in {body}]"
        items = self._items(each.body, inner, fresh=False)
        if len(items) == 1 and not items[0].startswith("*"):
            return f"*[{items[0]} for {variable} in {things}]"
        return f"*[effect for {variable} in {things} for effect in Effects([{', '.join(items)}])]"

    def _choose(self, choice: fx.Choose, scope: Bindings) -> str:
        if isinstance(choice.among, ex.SetExpr):
            inner, parameter = _binding(choice.among, scope)
            things = self._distinct(choice.among, scope, scope.fresh("each"))
        else:
            seat = scope.fresh("seat")
            inner, parameter = scope._replace(chosen=f"game.players[{seat}]"), f"{seat}: int"
            things = f"[player.seat for player in {self._expressions.players(choice.among, scope)}]"
        chosen = self._nested("chosen", choice.body, inner, parameter)
        return f"Choice({things}, {chosen}{self._secret(choice)}{self._instead_of_trials(choice, scope, inner)})"

    def _instead_of_trials(self, choice: fx.Choose, scope: Bindings, inner: Bindings) -> str:
        if self._trials.are_alike(choice, inner):
            return ", alike=True"
        places = self._trials.places_for(choice, scope, inner)
        if places is None:
            return ""
        assert inner.it is not None
        name, token = self._name("viable"), inner.it.code
        with self._out.block(f"def {name}(game: State, you: Player, options: list[Token]) -> list[Token]:"):
            self._out.line(f"places = {places.for_all}")
            test = code.joined("&", [Code("places"), *places.for_each])
            self._out.line(f"return [{token} for {token} in options if {test}]")
        self._out.gap()
        return f", viable={name}"

    def _perform(self, perform: fx.Perform, scope: Bindings) -> str:
        subject = perform.subject
        options = (", free=True" if perform.free else "") + (", as_turn=True" if perform.as_turn else "")
        if perform.verb is Verb.DRAW:
            return f"Begin(None{options})"
        if perform.verb is Verb.CLAIM:
            mask = self._sets.mask(subject, scope).within(Bond.BIT_AND)
            free = f"~{scope.you}.routes" if are_rivals(subject) else "game.unclaimed"
            return f'Acquire("routes", {mask} & {free}{options})'
        traits = tuple(trait for trait in subject.traits if not isinstance(trait, ex.Status))
        wares = ex.SetExpr(subject.noun, "anyone", traits, subject.link)
        if perform.verb is Verb.BUILD:
            return f'Acquire("sites", {self._sites(wares, scope)}{options})'
        return f'Acquire("tokens", {self._handovers.among(wares, scope)}{options})'

    def _sites(self, buildings: ex.SetExpr, scope: Bindings) -> str:
        if any(isinstance(trait, ex.Defined) for trait in buildings.traits):
            each = scope.fresh("each")
            test = self._sets.has(Thing(each, "building"), buildings, scope)
            return f"as_sites(game, {_filtered(each, 'game.new_buildings(you)', test)})"
        kinds = " | ".join(f"1 << {self._sets.kind('building', kind)}" for kind in self._sets.kinds(buildings))
        cities = self._sets.mask(ex.SetExpr("city", link=buildings.link), scope)
        return f"new_sites(game, you, {kinds or 0}, {cities})"

    def _listed(self, things: ex.SetExpr, scope: Bindings, variable: str) -> str:
        return _filtered(variable, *self._sets.source(things, scope, variable))

    def _distinct(self, things: ex.SetExpr, scope: Bindings, variable: str) -> str:
        """Alike things, such as the copies of a token, come once."""
        listed = _filtered(variable, *self._sets.source(things, scope, variable, by_sort=True))
        return listed if has_bit(things.noun) else f"list(dict.fromkeys({listed}))"

    def _secret(self, effect: fx.Effect) -> str:
        return ", secret=True" if depends_on_a_secret(self._game, effect) else ""

    def _nested(self, stem: str, effect: fx.Effect, scope: Bindings, parameter: str = "", fresh: bool = True) -> str:
        name = self._name(stem)
        self._out.gap()
        with self._out.block(f"def {name}(game: State, you: Player{parameter and f', {parameter}'}) -> Effects:"):
            self.write_return(effect, scope, fresh)
        self._out.gap()
        return name

    def _name(self, stem: str) -> str:
        self._names[stem] += 1
        return stem if self._names[stem] == 1 else f"{stem}_{self._names[stem]}"


def _binding(things: ex.SetExpr, scope: Bindings) -> tuple[Bindings, str]:
    """The scope in which `it` is one of them, and the parameter for that."""
    variable = scope.variable(things.noun)
    return scope.bind(Thing(variable, things.noun, things.owner)), f"{variable}: {VARIABLES[things.noun][1]}"


def _filtered(variable: str, listed: str, test: code.Code) -> str:
    return listed if test == TRUE else f"[{variable} for {variable} in {listed} if {test.within(Bond.OR)}]"
