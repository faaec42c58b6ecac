"""What a proof found wrong with a clause, gathered so that each mistake is reported once, where it can be mended."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.text import listed
from rulesdsl.compiler.language import limits
from rulesdsl.compiler.language.errors import TOO_LARGE, example
from rulesdsl.compiler.language.ir.evaluator import Item
from rulesdsl.compiler.language.ir.intervals import Interval
from rulesdsl.compiler.language.ir.walk import Expression
from rulesdsl.compiler.language.proof import blame
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Token
from rulesdsl.compiler.model.effects import Transfer
from rulesdsl.compiler.model.nouns import noun_of

TABLE_GAP = Rule(
    "table-gap",
    "error",
    "A table has no row for a number that it may be asked about.",
    "The engine would have nothing to score when, say, a route of that length was claimed.",
    "add the row; a last key with +, such as `3+`, also covers all that is above it",
    bad={"rules.yaml": "tables:\n  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10}\n"},
    good={"rules.yaml": "tables:\n  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5+: 10}\n"},
)
MISSING_NUMBER = Rule(
    "missing-number",
    "error",
    "A clause reads a number that some of the things it applies to don't have.",
    "Counting it as 0 would hide a number that was left out by mistake.",
    "give each of them the number, or narrow the clause to those that have it",
    bad=example("wear: when you claim a route, lose its locomotives"),
    good=example("wear: when you claim a ferry route, lose its locomotives"),
    base="europe",
)
NEGATIVE_AMOUNT = Rule(
    "negative-amount",
    "error",
    "A number of cards, pieces or tokens comes to less than 0.",
    "Nobody can pay or move fewer than none.",
    "change the sum, or narrow the clause",
    bad=example("thrift: to claim a red route, pay its length minus 3 less"),
    good=example("thrift: to claim a red route of length at least 3, pay its length minus 3 less"),
)
ZERO_DIVISOR = Rule(
    "zero-divisor",
    "error",
    "A clause divides by a number that can be 0 or less.",
    "The engine would have no answer.",
    "add a test that the number is at least 1, or divide by something else",
    bad=example("share: at the end, score 60 divided by the number of your routes, rounded down"),
    good=example("share: at the end, score 60 divided by the number of players, rounded down"),
)
_RANKING = "rules:\n  builder: at the end, score builder-prizes for your place in routes\nprizes:\n  builder-prizes: "
MISSING_PRIZES = Rule(
    "missing-prizes",
    "error",
    "A ranking has no prizes for some number of players, or for some sort of token.",
    "Scoring nothing would hide a list that was left out by mistake.",
    "add the list; [0] gives nobody anything",
    bad={"rules.yaml": _RANKING + "{2: [10], 3: [10, 5], 4: [10, 5]}\n"},
    good={"rules.yaml": _RANKING + "{2: [10], 3: [10, 5], 4: [10, 5], 5: [10, 5, 2]}\n"},
)

MOST_SHOWN = 4  # of the rows that a table lacks


class Flaws:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._game = scope.game
        self._evaluator = scope.evaluator
        self._lacking: dict[int, tuple[Expression, str, list[Item]]] = {}
        self._static_gaps: dict[tuple[str, int], tuple[e.TableLookup, list[Item]]] = {}
        self._dynamic_gaps: dict[int, tuple[e.TableLookup, list[float], Interval]] = {}
        self._negative: dict[int, tuple[e.IntExpr, list[Item]]] = {}
        self._divisors: dict[int, tuple[e.IntExpr, Interval, Item | None]] = {}
        self._prizes: dict[str, tuple[e.PrizeList, set[int]]] = {}
        self._unprized: list[Item] = []
        self._huge = False

    def lacks_number(self, reader: e.Attribute | e.Measure | Transfer, name: str, item: Item) -> None:
        written = reader.things if isinstance(reader, Transfer) else reader
        self._lacking.setdefault(id(reader), (written, name, []))[2].append(item)

    def is_huge(self) -> None:
        self._huge = True

    def bad_divisor(self, divisor: e.IntExpr, bounds: Interval, item: Item | None) -> None:
        self._divisors.setdefault(id(divisor), (divisor, bounds, item))

    def lacks_prizes(self, prizes: e.PrizeList, player_counts: list[int]) -> None:
        self._prizes.setdefault(prizes.name, (prizes, set()))[1].update(player_counts)

    def has_no_prizes(self, token: Token) -> None:
        self._unprized.append(token)

    def lacks_row(self, lookup: e.TableLookup, key: int, item: Item | None) -> None:
        self._static_gaps.setdefault((lookup.table, key), (lookup, []))[1].extend([item] if item else [])

    def may_lack_rows(self, lookup: e.TableLookup, gaps: list[float], keys: Interval) -> None:
        _, earlier, seen = self._dynamic_gaps.get(id(lookup), (lookup, [], keys))
        widest = Interval(min(seen.low, keys.low), max(seen.high, keys.high))
        self._dynamic_gaps[id(lookup)] = lookup, sorted({*earlier, *gaps})[: MOST_SHOWN + 1], widest

    def is_negative(self, amount: e.IntExpr, item: Item | None) -> None:
        self._negative.setdefault(id(amount), (amount, []))[1].extend([item] if item else [])

    def diagnostics(self) -> list[Diagnostic]:
        """An amount may be negative only because a missing number was taken as 0."""
        if self._huge:
            message = f"a product here can have more than {limits.MOST_DIGITS} digits"
            return [TOO_LARGE.at(self._scope.sentence.span(), message, "use smaller numbers")]
        lacked = [*self._missing_numbers(), *self._rows_lacked(), *self._rows_at_risk(), *self._missing_prizes()]
        return [*lacked, *self._bad_divisors()] or [*self._negative_amounts()]

    def _written(self, expression: Expression) -> tuple[Span, str]:
        node = self._scope.node_of(expression)
        return (self._scope.span(node), self._scope.text(node)) if node else (self._scope.sentence.span(), "it")

    def _clause(self) -> str:
        return f'the clause "{self._scope.sentence.name}" ({self._scope.sentence.name_span})'

    def _missing_numbers(self) -> Iterator[Diagnostic]:
        for node, name, items in self._lacking.values():
            lacking = blame.entries(self._game, items)
            first = lacking[0]
            others = blame.and_others(len(lacking) - 1)
            peers = self._evaluator.items(noun_of(first))
            having = blame.entries(
                self._game, [each for each in peers if isinstance(each, Item) and name in each.numbers]
            )
            span, text = self._written(node)
            help = f"give it `numbers: {{{name}: ...}}`, or narrow the clause to those that have one"
            if name in ("reduced", "penalty") and noun_of(first) == "ticket":
                yield MISSING_NUMBER.at(span, f"only a tour has `{name}`", "speak of `tour tickets` alone")
            elif len(lacking) <= len(having) or self._scope.inherited:  # the entries are the odd ones, not the clause
                for item in lacking[: blame.MOST_BLAMED]:
                    message = f'{blame.named(self._game, item)} has no "{name}", which {self._clause()} reads'
                    yield MISSING_NUMBER.at(item.origin.span, message, help)
            else:
                message = f'`{text}` is read of {blame.named(self._game, first)}{others}, which has no "{name}"'
                yield MISSING_NUMBER.at(span, message)

    def _rows_lacked(self) -> Iterator[Diagnostic]:
        """Points at the game's own route that needs the row; failing that, at its own table or clause."""
        blamed: dict[tuple[str, Span], tuple[list[int], str]] = {}
        for (name, key), (lookup, items) in sorted(self._static_gaps.items(), key=lambda gap: gap[0]):
            span, text = self._written(lookup.key)
            cause = ""
            if items:
                first, *others = blame.entries(self._game, items)
                what = lookup.key.name if isinstance(lookup.key, e.Attribute) else ""
                cause = f"the {what} of" if what else f"`{text}` for"
                cause += f" {blame.named(self._game, first)}{blame.and_others(len(others))}"
                choices = [first.origin.parts.get(f"numbers.{what}") or first.origin.of(what)]
                choices += [self._game.tables[name].origin.span, span]
                span = next(filter(self._game.owns, choices), choices[0])
            blamed.setdefault((name, span), ([], cause))[0].append(key)
        for (name, span), (keys, cause) in islice(blamed.items(), blame.MOST_BLAMED):
            message = f'the table "{name}" has no row for {_some(keys)}'
            if cause:
                message += f", {cause}" if len(keys) == 1 else f"; {keys[0]} is {cause}"
            where = self._game.tables[name].origin.span
            help = f"add a row such as `{keys[0]}: ...` to the table ({where})"
            if not self._game.owns(where):
                help = f"under `tables:` in this game's rules.yaml, write `{_with_rows(self._game.tables[name], keys)}`"
                help += ", with a number for each ?"
            yield TABLE_GAP.at(span, message, help)

    def _rows_at_risk(self) -> Iterator[Diagnostic]:
        for lookup, gaps, keys in self._dynamic_gaps.values():
            table = self._game.tables[lookup.table]
            span, text = self._written(lookup.key)
            reach = f"from {keys.low:.0f} to {keys.high:.0f}" if keys.high < math.inf else f"{keys.low:.0f} or more"
            message = f'the table "{table.name}" has no row for {_some(gaps)}, and `{text}` can be {reach}'
            help = TABLE_GAP.fix
            if gaps[0] < 0:
                message = f'the table "{table.name}" has no rows below 0, and `{text}` can be negative'
                help = f"add a test, such as `if {text} is at least 0`"
            own_table = self._scope.inherited and self._game.owns(table.origin.span)
            yield TABLE_GAP.at(table.origin.span if own_table else span, message, help)

    def _missing_prizes(self) -> Iterator[Diagnostic]:
        for prizes, counts in self._prizes.values():
            span = prizes.origin.span
            message = f'the prizes "{prizes.name}" have no list for {_some(sorted(counts))} players'
            help = f"add one, such as `{min(counts)}: [10, 5]`"
            if not self._game.owns(span):
                help = f'under `prizes:` in this game\'s rules.yaml, write "{prizes.name}" afresh, with a list for each'
            yield MISSING_PRIZES.at(span, f"{message}, which {self._clause()} needs", help)
        for token in blame.entries(self._game, self._unprized)[: blame.MOST_BLAMED]:
            message = f"{blame.named(self._game, token)} has no `prizes`, which {self._clause()} reads"
            yield MISSING_PRIZES.at(token.origin.span, message, "give it a list, such as `prizes: [10, 5]`")

    def _bad_divisors(self) -> Iterator[Diagnostic]:
        for divisor, (low, high), item in self._divisors.values():
            span, text = self._written(divisor)
            value = f"is {low:.0f}" if low == high else "can be 0" if low == 0 else "can be 0 or less"
            where = f" for {blame.named(self._game, item)}" if item else ""
            help = "divide by a number above 0" if low == high and not item else f"add `if {text} is at least 1`"
            yield ZERO_DIVISOR.at(span, f"this divides by `{text}`, which {value}{where}", help)

    def _negative_amounts(self) -> Iterator[Diagnostic]:
        for amount, items in self._negative.values():
            span, text = self._written(amount)
            message = f"`{text}` comes to {self._evaluator.number(amount)}"
            if items:
                first, *others = blame.entries(self._game, items)
                value = self._evaluator.number(amount, first)
                message = f"`{text}` comes to {value} for {blame.named(self._game, first)}"
                message += blame.and_others(len(others))
                if self._game.owns(first.origin.span) and (self._scope.inherited or not others):
                    span, message = first.origin.span, f"{message}, in {self._clause()}"
            yield NEGATIVE_AMOUNT.at(span, message, "correct the numbers, or narrow the clause")


def _some(keys: Sequence[float]) -> str:
    return listed([f"{key:.0f}" for key in keys[:MOST_SHOWN]] + ["others"] * (len(keys) > MOST_SHOWN), "or")


def _with_rows(table: e.Table, keys: list[int]) -> str:
    """An inherited table is replaced whole, so the designer needs all of it."""
    last = max(table.rows) if table.open_ended else None
    rows = (f"{key}{'+' * (key == last)}: {table.rows.get(key, '?')}" for key in sorted({*table.rows, *keys}))
    return f"{table.name}: {{{', '.join(rows)}}}"
