"""The functions of price clauses, and each action's Tariff."""

from collections import defaultdict
from collections.abc import Collection
from typing import assert_never

from rulesdsl.compiler.analysis.prices import Pricing, amounts_in, color_tokens
from rulesdsl.compiler.emit.python.bindings import Bindings
from rulesdsl.compiler.emit.python.demands import demands_code
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.functions import Functions, verb_subject
from rulesdsl.compiler.emit.python.masks import routes_where
from rulesdsl.compiler.emit.python.names import mask_text
from rulesdsl.compiler.emit.python.selections import labelled
from rulesdsl.compiler.emit.python.writer import Writer, literal, write_list
from rulesdsl.compiler.language.ir.walk import Expression, reads_it
from rulesdsl.compiler.model import clauses as cl
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.clauses import Clause
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb


class PriceFiling:
    def __init__(self, game: Game, expressions: Expressions, functions: Functions) -> None:
        self._game = game
        self._pricing = Pricing(game)
        self._expressions = expressions
        self._functions = functions
        self._tariffs: dict[Verb, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._everywhere: list[str] = []
        self._priced_by_city: set[int] = set()

    @property
    def verbs(self) -> Collection[Verb]:
        """Those that have a Tariff."""
        return self._tariffs.keys()

    def write_tariff(self, out: Writer, verb: Verb) -> None:
        if verb not in self._tariffs:
            return
        with out.block("price=Tariff(", "),"):
            for key, entries in self._tariffs[verb].items():
                # Cards are revealed clause by clause, and the order of clauses must not matter.
                write_list(out, key, sorted(entries) if key == "surcharges" else entries, 4)
            if verb is Verb.BUILD and self._priced_by_city:
                out.line(f"by_city={mask_text(self._priced_by_city)},")

    def write_substitutions(self, out: Writer) -> None:
        """Those that are about every payment."""
        write_list(out, "substitutions", self._everywhere, 1)

    def file(self, clause: Clause, term: cl.PriceTerm) -> None:
        name = literal(clause.name)
        if term.action is None:
            assert isinstance(term, cl.Substitution)
            arguments = [name, "EVERY_PAYMENT", *self._group(clause, term), *self._when(clause, None, term.test)]
            self._everywhere.append(_call("Substitution", arguments))
            return
        verb, covered = term.action.verb, self._pricing.covered_by(term)
        start = [name, self._covered(clause, term.action.subject, covered)]
        reads: list[Expression] = [*amounts_in(term), *([] if term.test is None else [term.test])]
        varies = not all(map(self._expressions.is_fixed, amounts_in(term)))
        match term:
            case cl.Cost():
                key, made, arguments = "charges", "Charge", self._charge(clause, term, start, fast_colors=True)
                colors = [each.color_from for each in (term, *term.alternatives) if each.color_from is not None]
                reads += colors
                varies = varies or len(colors) > bool(color_tokens(self._game, term))
            case cl.Surcharge():
                cards = self._expressions.sets.named("card", f"{clause.name} cards", term.cards)
                key, made = "surcharges", "Surcharge"
                arguments = [self._functions.deck(term.deck), f"reveal={term.reveal}", f"each={term.each}"]
                arguments += [f"cards={cards}", f"matching={term.matching}"]
            case cl.Substitution():
                key, made, arguments = "substitutions", "Substitution", self._group(clause, term)
            case cl.Discount():
                key, made, arguments = "discounts", "Adjustment", [self._amount(clause, verb, term.amount)]
                arguments += ["to_nothing=True"] if term.to_nothing else []
            case cl.WildLimit():
                key, made, arguments = "wild_limits", "Adjustment", [self._amount(clause, verb, term.amount)]
            case cl.PieceUse():
                key, made, arguments = "piece_uses", "Adjustment", [self._amount(clause, verb, term.amount)]
            case _:
                assert_never(term)
        if verb is Verb.BUILD and any(map(reads_it, reads)):
            self._priced_by_city |= covered
        arguments += ["varies=True"] if varies else []
        self._tariffs[verb][key].append(_call(made, [*start, *arguments, *self._when(clause, verb, term.test)]))

    def file_picks(self, clause: Clause, cost: cl.PickCost) -> None:
        subject, game = cost.action.subject, self._game
        cards = labelled(subject, len(game.cards))
        arguments = [literal(clause.name), str(cost.picks)]
        if ex.Status.BLIND not in subject.traits:
            arguments.append(f"face_up={self._expressions.sets.selections.python('card', cards)}")
        if ex.Status.FACE_UP not in subject.traits:
            decks = sorted({game.cards[card].deck for card in cards})
            arguments.append(f"blind=mask({', '.join(self._functions.deck(deck) for deck in decks)})")
        self._tariffs[cost.action.verb]["picks"].append(_call("PickCost", arguments))

    def _covered(self, clause: Clause, subject: ex.SetExpr, covered: frozenset[int]) -> str:
        if subject.noun == "building":
            return f"mask({', '.join(str(self._expressions.sets.kind('building', kind)) for kind in sorted(covered))})"
        if subject.noun == "token":
            return self._expressions.sets.named("token", f"{clause.name} tokens", covered)
        if subject == ex.SetExpr("route"):
            return "BOARD.all_routes"
        words = [trait.word for trait in subject.traits if isinstance(trait, ex.Label)]
        return self._expressions.sets.named(
            "route", " ".join([*words, "routes"] if subject.link is None else [clause.name, "routes"]), covered
        )

    def _charge(self, clause: Clause, cost: cl.Cost, start: list[str], fast_colors: bool) -> list[str]:
        """The arguments of a Charge, after its `start`."""
        colored_by = color_tokens(self._game, cost) if fast_colors else frozenset()
        arguments = [self._asks(clause, cost, bool(colored_by))]
        arguments += [] if cost.role == "plain" or not fast_colors else [f'role="{cost.role}"']
        if levies := [self._levy(clause, cost.action.verb, charge) for charge in cost.charges]:
            arguments.append(f"levies=[{', '.join(levies)}]")
        if others := [self._charge(clause, each, start, fast_colors=False) for each in cost.alternatives]:
            arguments.append(f"alternatives=[{', '.join(_call('Charge', start + each) for each in others)}]")
        if colored_by:
            arguments.append(f"colored_by={self._expressions.sets.named('token', f'{clause.name} colors', colored_by)}")
        return arguments

    def _asks(self, clause: Clause, cost: cl.Cost, colored_by_kernel: bool) -> str:
        parameter, it = verb_subject(cost.action.verb)
        arguments = demands_code(self._expressions, cost.demands, Bindings(it=it))
        if colored_by_kernel or cost.color == "one":
            arguments.append("color=GRAY")
        elif cost.color_from is not None:
            arguments.append(
                f"color=first_color(BOARD, {self._expressions.sets.mask(cost.color_from, Bindings(it=it))})"
            )
        elif cost.color == "its":
            arguments.append("color=token.color or GRAY" if cost.action.verb is Verb.BUY else "color=route.color")
        arguments += ["times=route.length"] if cost.per_space else []
        with self._functions.function(clause, parameter, "Option") as name:
            self._functions.out.line(f"return pay({', '.join(arguments)})" if cost.demands else "return ()")
        return name

    def _levy(self, clause: Clause, verb: Verb, charge: cl.Charge) -> str:
        amount = self._amount(clause, verb, charge.amount)
        sorts = self._pricing.sorts_in(charge)
        if charge.things.noun == "token":
            named = [self._expressions.names.constant(f"{self._game.tokens[id].name} id", str(id)) for id in sorts]
        else:
            named = [str(self._expressions.sets.kind("piece", kind)) for kind in sorts]
        pieces = "" if charge.things.noun == "token" else ", pieces=True"
        return f"Levy(({', '.join(named)}{',' if len(named) == 1 else ''}), {amount}{pieces})"

    def _amount(self, clause: Clause, verb: Verb, amount: ex.IntExpr) -> str:
        parameter, it = verb_subject(verb)
        with self._functions.function(clause, parameter, "int") as name:
            self._functions.out.line(f"return {self._expressions.number(amount, Bindings(it=it))}")
        return name

    def _group(self, clause: Clause, term: cl.Substitution) -> list[str]:
        cards = self._expressions.sets.named("card", f"{clause.name} cards", term.cards)
        return [f"count={term.count}", f"cards={cards}", f"as_wild={term.as_wild}"]

    def _when(self, clause: Clause, verb: Verb | None, test: ex.Condition | None) -> list[str]:
        if test is None:
            return []
        parameter, it = verb_subject(verb) if verb is not None and reads_it(test) else ("it: object", None)
        applies = clause._replace(name=f"{clause.name} applies")
        if it is not None and verb is Verb.CLAIM and (routes := routes_where(self._expressions, clause.name, test)):
            with self._functions.function(applies, "routes: RouteSet", "RouteSet") as name:
                self._functions.out.line(f"return {routes}")
            return [f"where={name}"]
        with self._functions.function(applies, parameter, "bool") as name:
            self._functions.out.line(f"return {self._expressions.test(test, Bindings(it=it)).as_bool()}")
        return [f"when={name}"] if it is None else [f"when={name}", "about_it=True"]


def _call(name: str, arguments: list[str]) -> str:
    return f"{name}({', '.join(arguments)})"
