"""An engine's rules.py and sentences.py."""

import ast
import textwrap
from collections import defaultdict
from dataclasses import dataclass, field
from typing import assert_never

from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.fast_paths import (
    closes_lanes_to,
    events_ignore_cards,
    final_reward_flags,
    goes_by_your_tokens,
    most_pieces,
    unless_idle,
    watched_cards,
)
from rulesdsl.compiler.emit.python.functions import Functions, gives_only_points, gives_points
from rulesdsl.compiler.emit.python.names import IMPORTS, Identifiers
from rulesdsl.compiler.emit.python.prices import PriceFiling
from rulesdsl.compiler.emit.python.selections import labelled
from rulesdsl.compiler.emit.python.writer import WIDTH, Writer, literal, write_list
from rulesdsl.compiler.language.ir.walk import walk
from rulesdsl.compiler.model import clauses as cl
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.clauses import Clause
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb
from rulesdsl.kernel.steps import Moment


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
    """The code for one action's clauses."""

    bans: list[str] = field(default_factory=list)
    rewards: list[str] = field(default_factory=list)


class _Filing:
    """Writes each clause's function, and notes where in the Rulebook it belongs."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.names = Identifiers()
        self._expressions = Expressions(game, self.names)
        self.functions = Functions(game, self._expressions)
        self._lists: dict[str, list[str]] = defaultdict(list)
        self._rows: dict[Verb, _ActionRow] = defaultdict(_ActionRow)
        self._prices = PriceFiling(game, self._expressions, self.functions)
        self._custom: list[str] = []
        self._tie_break = ""

    def file(self, clause: Clause) -> None:
        meaning, name, functions = clause.meaning, literal(clause.name), self.functions
        match meaning:
            case cl.Ban(action):
                closes = f', closes_lanes_to="{whom}"' if (whom := closes_lanes_to(meaning)) else ""
                flags = closes + ", by_your_tokens=True" * goes_by_your_tokens(meaning)
                if action.verb is Verb.TAKE and any(isinstance(each, ex.Label) for each in action.subject.traits):
                    cards = labelled(action.subject, len(self._game.cards))
                    flags += f", cards={self._expressions.sets.selections.python('card', cards)}"
                entry = f"{_ban_class(action.verb)}({name}, {functions.ban(clause, meaning)}{flags})"
                self._rows[action.verb].bans.append(entry)
            case cl.Cost() | cl.Discount() | cl.WildLimit() | cl.Surcharge() | cl.Substitution() | cl.PieceUse():
                self._prices.file(clause, meaning)
            case cl.PickCost():
                self._prices.file_picks(clause, meaning)
            case cl.Reward(action, payout):
                reward_class = "PointsReward" if gives_only_points(payout) else "Reward"
                parts = [name, functions.reward(clause, meaning), *["kept_or_not=True"] * meaning.kept_or_not]
                self._rows[action.verb].rewards.append(f"{reward_class}({', '.join(parts)})")
            case cl.Timed(moment, payout):
                effects = functions.effects(clause, unless_idle(self._game, payout))
                self._lists["timed"].append(f'Timed({name}, "{_moment(moment)}", {effects})')
            case cl.FirstTime(test, payout, race):
                parts = [name, functions.condition(clause, test, " holds"), functions.effects(clause, payout)]
                self._lists["first_times"].append(f"FirstTime({', '.join(parts)}{', race=True' if race else ''})")
            case cl.CustomAction(timing):
                self._custom.append(f'CustomAction({name}, "{timing}", {functions.custom_action(clause, meaning)})')
            case cl.Victory(test):
                self._lists["victories"].append(functions.condition(clause, test))
            case cl.SharedRoutes():
                self._lists["shared_routes"].append(functions.shared_routes(clause, meaning))
            case cl.FinalReward():
                compares = final_reward_flags(meaning)
                entry = f"FinalReward({name}, {functions.final_reward(clause, meaning)}{compares})"
                self._lists["final_rewards"].append(entry)
            case cl.Loan():
                self._lists["loans"].append(functions.loan(clause, meaning))
            case cl.Ending(turns, test):
                limit = "" if (most := most_pieces(self._game, meaning)) is None else f", most_pieces={most}"
                self._lists["endings"].append(f"Ending({name}, {turns}, {functions.condition(clause, test)}{limit})")
            case cl.Redeal():
                self._lists["redeals"].append(functions.redeal(clause, meaning))
            case cl.TieBreak():
                self._tie_break = functions.tie_break(clause, meaning)
            case cl.Definition() | cl.Check():
                pass  # an adjective is written where it is used, and checks are lint's
            case _:
                assert_never(meaning)
        if gives_points(meaning):
            self._lists["sheet"].append(name)

    def rulebook(self) -> str:
        out = Writer()
        with out.block("RULES = Rulebook(", ")"):
            out.line("SENTENCES,")
            if self._rows or self._custom or self._prices.verbs:
                with out.block("actions=ActionTable(", "),"):
                    for verb in Verb:
                        if verb in self._rows or verb in self._prices.verbs:
                            self._write_row(out, verb, self._rows[verb])
                    write_list(out, "custom", self._custom, 2)
            self._prices.write_substitutions(out)
            for key, entries in self._lists.items():
                write_list(out, key, entries, 1)
            watched = watched_cards(self._game)
            if watched:
                out.line(f"redeals_read=BOARD.box.some({self._expressions.sets.selections.python('card', watched)}),")
            if any(part is ex.Status.PAID for clause in self._game.clauses for part in walk(clause.meaning)):
                out.line("reads_paid=True,")
            if events_ignore_cards(self._game):
                out.line("events_ignore_cards=True,")
            if self._tie_break:
                out.line(f"tie_break={self._tie_break},")
        return out.text()

    def _write_row(self, out: Writer, verb: Verb, row: _ActionRow) -> None:
        with out.block(f"{verb.value}=ActionClauses(", "),"):
            write_list(out, "bans", row.bans, 3)
            self._prices.write_tariff(out, verb)
            write_list(out, "rewards", row.rewards, 3)


def _moment(moment: cl.Moment) -> Moment:
    match moment:
        case cl.Moment.BEFORE_SETUP:
            return "before set-up"
        case cl.Moment.SETUP:
            return "set-up"
        case cl.Moment.SETUP_REVERSED:
            return "set-up in reverse"
        case cl.Moment.TURN_START:
            return "turn start"
        case cl.Moment.BEFORE_CARDS:
            return "before cards"
        case cl.Moment.AFTER_CARDS:
            return "after cards"
        case cl.Moment.TURN_END:
            return "turn end"
        case cl.Moment.ROUND_END:
            return "round end"
        case _:
            assert_never(moment)


def _ban_class(verb: Verb) -> str:
    match verb:
        case Verb.CLAIM:
            return "RouteBan"
        case Verb.BUILD:
            return "BuildingBan"
        case Verb.TAKE | Verb.DRAW | Verb.KEEP | Verb.EXCHANGE | Verb.BUY | Verb.COMPLETE:
            return "Ban"
        case _:
            assert_never(verb)
