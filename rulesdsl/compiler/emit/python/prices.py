"""The functions of price clauses, and each action's Tariff."""

from collections import defaultdict
from collections.abc import Collection
from typing import assert_never

from rulesdsl.compiler.analysis.prices import Pricing
from rulesdsl.compiler.emit.python.demands import demands_code
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.functions import Functions, verb_subject
from rulesdsl.compiler.emit.python.names import mask_text
from rulesdsl.compiler.emit.python.sets import Bindings, labelled
from rulesdsl.compiler.emit.python.writer import Writer, literal, write_list
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.walk import price_amounts, reads_it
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

    def file(self, clause: Clause, term: cl.PriceTerm) -> None:
        verb, covered = term.action.verb, self._pricing.covered_by(term)
        price, start = self._tariffs[verb], f"{literal(clause.name)}, {self._covered(clause, term, covered)}"
        varies = "" if all(is_static(amount) for amount in price_amounts(term)) else ", varies=True"
        if verb is Verb.BUILD and any(map(reads_it, price_amounts(term))):
            self._priced_by_city |= covered
        match term:
            case cl.Cost():
                role = "" if term.role == "plain" else f', role="{term.role}"'
                price["charges"].append(f"Charge({start}, {self._cost(clause, term)}{role}{varies})")
            case cl.Surcharge():
                cards = self._expressions.sets.named("card", f"{clause.name} cards", term.cards)
                price["surcharges"].append(
                    f"Surcharge({start}, {self._functions.deck(term.deck)}, reveal={term.reveal}, each={term.each}, "
                    f"cards={cards}, matching={term.matching})"
                )
            case cl.Discount() | cl.WildLimit():
                key = "discounts" if isinstance(term, cl.Discount) else "wild_limits"
                price[key].append(f"Adjustment({start}, {self._adjustment(clause, term)}{varies})")
            case _:
                assert_never(term)

    def _covered(self, clause: Clause, term: cl.PriceTerm, covered: frozenset[int]) -> str:
        subject = term.action.subject
        if subject.noun == "building":
            return f"mask({', '.join(str(self._expressions.sets.kind('building', kind)) for kind in sorted(covered))})"
        if subject == ex.SetExpr("route"):
            return "BOARD.all_routes"
        words = [trait.word for trait in subject.traits if isinstance(trait, ex.Label)]
        return self._expressions.sets.named(
            "route", " ".join([*words, "routes"] if subject.link is None else [clause.name, "routes"]), covered
        )

    def file_picks(self, clause: Clause, cost: cl.PickCost) -> None:
        subject, game = cost.action.subject, self._game
        cards = labelled(subject, len(game.cards))
        arguments = [literal(clause.name), str(cost.picks)]
        if ex.Status.BLIND not in subject.traits:
            arguments.append(f"face_up={self._expressions.sets.selections.python('card', cards)}")
        if ex.Status.FACE_UP not in subject.traits:
            decks = sorted({game.cards[card].deck for card in cards})
            arguments.append(f"blind=mask({', '.join(self._functions.deck(deck) for deck in decks)})")
        self._tariffs[cost.action.verb]["picks"].append(f"PickCost({', '.join(arguments)})")

    def _cost(self, clause: Clause, cost: cl.Cost) -> str:
        parameter, it = verb_subject(cost.action.verb)
        arguments = demands_code(self._expressions, cost.demands, Bindings(it=it))
        arguments += {"any": [], "one": ["color=GRAY"], "its": ["color=route.color"]}[cost.color]
        arguments += ["times=route.length"] if cost.per_space else []
        with self._functions.function(clause, parameter, "Option") as name:
            self._functions.out.line(f"return pay({', '.join(arguments)})")
        return name

    def _adjustment(self, clause: Clause, term: cl.Discount | cl.WildLimit) -> str:
        parameter, it = verb_subject(term.action.verb)
        with self._functions.function(clause, parameter, "int") as name:
            self._functions.out.line(f"return {self._expressions.number(term.amount, Bindings(it=it))}")
        return name
