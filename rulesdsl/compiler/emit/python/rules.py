"""An engine's rules.py and sentences.py."""

import ast
import textwrap
from collections import defaultdict
from dataclasses import dataclass, field
from typing import assert_never

from rulesdsl.compiler.analysis.prices import Pricing
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.fast_paths import closes_lanes_to, most_pieces, watched_cards
from rulesdsl.compiler.emit.python.functions import Functions, gives_only_points, gives_points
from rulesdsl.compiler.emit.python.names import IMPORTS, Identifiers, mask_text
from rulesdsl.compiler.emit.python.sets import labelled
from rulesdsl.compiler.emit.python.writer import WIDTH, Writer, literal
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.walk import price_amounts, reads_it, walk
from rulesdsl.compiler.model import clauses as cl
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.clauses import Clause
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb


def sentences_module(game: Game) -> str:
    out = Writer()
    out.docstring("The rules in the designer's words, for refusals to quote.")
    out.line()
    with out.block("SENTENCES: dict[str, str] = {", "}"):
        under_checks = {sentence.name_span for sentence in game.sentences if sentence.under_checks}
        for clause in game.clauses:
            if isinstance(clause.meaning, cl.Check) or clause.name_span in under_checks:  # may share a rule's name
                continue
            entry = f"{literal(clause.name)}: {literal(clause.text)},"
            if len(entry) + 4 <= WIDTH:
                out.line(entry)
                continue
            with out.block(f"{literal(clause.name)}: (", "),"):
                for piece in textwrap.wrap(clause.text, 96, drop_whitespace=False, break_on_hyphens=False):
                    out.line(literal(piece))
    return out.text()


def rules_module(game: Game) -> str:
    filing = _Filing(game)
    for clause in game.clauses:
        filing.file(clause)
    filing.functions.adjectives(
        {(c.meaning.word, c.meaning.noun): c for c in game.clauses if isinstance(c.meaning, cl.Definition)}
    )
    rulebook = filing.rulebook()
    constants = Writer()
    for definition in filing.names.definitions(rulebook):
        constants.line(definition)
    body = f"{constants.text()}\n\n{filing.functions.out.text()}{rulebook}"

    used = {node.id for node in ast.walk(ast.parse(body)) if isinstance(node, ast.Name)}
    out = Writer()
    out.docstring("The rules: a function for each clause.")
    out.line()
    if "Final" in used:
        out.line("from typing import Final")
        out.line()
    for module, names in IMPORTS.items():
        wanted = [name for name in names if name in used]
        if len(f"from {module} import {', '.join(wanted)}") > WIDTH:
            with out.block(f"from {module} import (", ")"):
                for name in wanted:
                    out.line(f"{name},")
        elif wanted:
            out.line(f"from {module} import {', '.join(wanted)}")
    return f"{out.text()}\n{body if constants.text() else body[1:]}"


@dataclass
class _ActionRow:
    """The code for one action's clauses. `price` is by the parameters of Tariff."""

    bans: list[str] = field(default_factory=list)
    price: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    rewards: list[str] = field(default_factory=list)


class _Filing:
    """Writes each clause's function, and notes where in the Rulebook it belongs."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._pricing = Pricing(game)
        self.names = Identifiers()
        self._expressions = Expressions(game, self.names)
        self.functions = Functions(game, self._expressions)
        self._lists: dict[str, list[str]] = defaultdict(list)
        self._rows: dict[Verb, _ActionRow] = defaultdict(_ActionRow)
        self._priced_by_city: set[int] = set()
        self._tie_break = ""

    def file(self, clause: Clause) -> None:
        meaning, name, functions = clause.meaning, literal(clause.name), self.functions
        match meaning:
            case cl.Ban(action):
                closes = f', closes_lanes_to="{whom}"' if (whom := closes_lanes_to(meaning)) else ""
                entry = f"{_ban_class(action.verb)}({name}, {functions.ban(clause, meaning)}{closes})"
                self._rows[action.verb].bans.append(entry)
            case cl.Cost() | cl.Discount() | cl.WildLimit() | cl.Surcharge():
                self._file_price(clause, meaning)
            case cl.PickCost(action):
                self._rows[action.verb].price["picks"].append(self._pick_cost(name, meaning))
            case cl.Reward(action, payout):
                reward_class = "PointsReward" if gives_only_points(meaning) else "Reward"
                self._rows[action.verb].rewards.append(f"{reward_class}({name}, {functions.reward(clause, meaning)})")
                if any(gives_points(branch.effect) for branch in payout):
                    self._lists["sheet"].append(name)
            case cl.FinalReward():
                compares = ", compares=True" if _compares_players(meaning) else ""
                entry = f"FinalReward({name}, {functions.final_reward(clause, meaning)}{compares})"
                self._lists["final_rewards"].append(entry)
                self._lists["sheet"].append(name)
            case cl.Loan():
                self._lists["loans"].append(functions.loan(clause, meaning))
            case cl.Ending(turns):
                limit = "" if (most := most_pieces(meaning)) is None else f", most_pieces={most}"
                self._lists["endings"].append(f"Ending({name}, {turns}, {functions.ending(clause, meaning)}{limit})")
            case cl.Redeal():
                self._lists["redeals"].append(functions.redeal(clause, meaning))
            case cl.TieBreak():
                self._tie_break = functions.tie_break(clause, meaning)
            case cl.Definition() | cl.Check():
                pass  # an adjective is written where it is used, and checks are lint's
            case _:
                assert_never(meaning)

    def rulebook(self) -> str:
        out = Writer()
        with out.block("RULES = Rulebook(", ")"):
            out.line("SENTENCES,")
            if self._rows:
                with out.block("actions=ActionTable(", "),"):
                    for verb in Verb:
                        if verb in self._rows:
                            self._write_row(out, verb, self._rows[verb])
            for key, entries in self._lists.items():
                _write_list(out, key, entries, 1)
            watched = watched_cards(self._game)
            if watched:
                out.line(f"redeals_read=BOARD.box.some({self._expressions.sets.selections.python('card', watched)}),")
            if self._tie_break:
                out.line(f"tie_break={self._tie_break},")
        return out.text()

    def _write_row(self, out: Writer, verb: Verb, row: _ActionRow) -> None:
        with out.block(f"{verb.value}=ActionClauses(", "),"):
            _write_list(out, "bans", row.bans, 3)
            if row.price:
                with out.block("price=Tariff(", "),"):
                    for key, entries in row.price.items():
                        # Cards are revealed clause by clause, and the order of clauses must not matter.
                        _write_list(out, key, sorted(entries) if key == "surcharges" else entries, 4)
                    if verb is Verb.BUILD and self._priced_by_city:
                        out.line(f"by_city={mask_text(self._priced_by_city)},")
            _write_list(out, "rewards", row.rewards, 3)

    def _file_price(self, clause: Clause, term: cl.PriceTerm) -> None:
        verb, covered = term.action.verb, self._pricing.covered_by(term)
        price, start = self._rows[verb].price, f"{literal(clause.name)}, {self._covered(clause, term, covered)}"
        varies = "" if all(is_static(amount) for amount in price_amounts(term)) else ", varies=True"
        if verb is Verb.BUILD and any(map(reads_it, price_amounts(term))):
            self._priced_by_city |= covered
        match term:
            case cl.Cost():
                role = "" if term.role == "plain" else f', role="{term.role}"'
                price["charges"].append(f"Charge({start}, {self.functions.cost(clause, term)}{role}{varies})")
            case cl.Surcharge():
                cards = self._expressions.sets.named("card", f"{clause.name} cards", term.cards)
                price["surcharges"].append(
                    f"Surcharge({start}, {self.functions.deck(term.deck)}, reveal={term.reveal}, each={term.each}, "
                    f"cards={cards}, matching={term.matching})"
                )
            case cl.Discount() | cl.WildLimit():
                key = "discounts" if isinstance(term, cl.Discount) else "wild_limits"
                price[key].append(f"Adjustment({start}, {self.functions.adjustment(clause, term)}{varies})")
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

    def _pick_cost(self, name: str, cost: cl.PickCost) -> str:
        subject, game = cost.action.subject, self._game
        cards = labelled(subject, len(game.cards))
        arguments = [name, str(cost.picks)]
        if ex.Status.BLIND not in subject.traits:
            arguments.append(f"face_up={self._expressions.sets.selections.python('card', cards)}")
        if ex.Status.FACE_UP not in subject.traits:
            decks = sorted({game.cards[card].deck for card in cards})
            arguments.append(f"blind=mask({', '.join(self.functions.deck(deck) for deck in decks)})")
        return f"PickCost({', '.join(arguments)})"


def _ban_class(verb: Verb) -> str:
    match verb:
        case Verb.CLAIM:
            return "RouteBan"
        case Verb.BUILD:
            return "BuildingBan"
        case Verb.TAKE | Verb.DRAW | Verb.KEEP | Verb.EXCHANGE:
            return "Ban"
        case _:
            assert_never(verb)


def _write_list(out: Writer, key: str, entries: list[str], depth: int) -> None:
    if not entries:
        return
    line = f"{key}=[{', '.join(entries)}],"
    if len(line) <= WIDTH - 4 * depth:
        out.line(line)
        return
    with out.block(f"{key}=[", "],"):
        for entry in entries:
            out.line(f"{entry},")


def _compares_players(reward: cl.FinalReward) -> bool:
    return any(isinstance(part, ex.Ranks) for part in walk(reward))
