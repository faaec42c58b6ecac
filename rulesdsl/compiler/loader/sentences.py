"""Clauses, tables and prizes, inherited and replaced by name."""

import re

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.loader import key_errors
from rulesdsl.compiler.loader.edits import MOST_UNKNOWN, NOTHING_TO_EDIT, too_many_unknown
from rulesdsl.compiler.loader.layers import Layer
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.scalars import offsets
from rulesdsl.compiler.loader.vocabulary import declared_word
from rulesdsl.compiler.loader.yaml_errors import YAML_SYNTAX
from rulesdsl.compiler.model.expressions import PrizeList, Table
from rulesdsl.compiler.model.game import Part, Sentence
from rulesdsl.compiler.model.names import fold, loose, quoted
from rulesdsl.compiler.model.origin import Origin

_RULE = "rules:\n  bonus: at the end, score 5\n"
REPEATED_CLAUSE = Rule(
    "repeated-clause",
    "error",
    "Two clauses of one game have the same name.",
    "The name stands for the clause in score sheets and refusals, and a variant replaces or removes it by that name.",
    "rename one of them",
    bad={"rules.yaml": _RULE + "  Bonus: when you claim a route, score 1\n"},
    good={"rules.yaml": _RULE + "  route-bonus: when you claim a route, score 1\n"},
)
BAD_TABLE = Rule(
    "bad-table",
    "error",
    "A table has a + on a row that is not its highest.",
    "A key with + covers every number above it, so the higher rows would say something else for the same numbers.",
    "put + only on the highest key",
    bad={"rules.yaml": "tables:\n  route-points: {1: 1, 2+: 2, 3: 4}\n"},
    good={"rules.yaml": "tables:\n  route-points: {1: 1, 2: 2, 3+: 4}\n"},
)

_COMMENT_NEXT = re.compile(r"[^\S\n]+(#)")


class MergedRules:
    """Rules and checks are kept apart, so that a variant's check can never take the place of an inherited rule."""

    def __init__(self, found: list[Diagnostic], damaged: set[Part]) -> None:
        self.tables: dict[str, Table] = {}
        self.prizes: dict[str, PrizeList] = {}
        self._found = found
        self._damaged = damaged
        self._rules: dict[str, Sentence | None] = {}  # None for one whose text was lost
        self._checks: dict[str, tuple[str, Sentence | None]] = {}  # each with the kind of file that it is in
        self._lapsed: set[str] = set()

    def sentences(self) -> tuple[Sentence, ...]:
        checks = [sentence for _, sentence in self._checks.values()]
        return tuple(sentence for sentence in [*self._rules.values(), *checks] if sentence is not None)

    def drop_checks(self, kind: str) -> None:
        """Those of the inherited files of one kind, once what they check has been changed."""
        self._lapsed.update(name for name, (home, _) in self._checks.items() if home == kind)
        self._checks = {name: check for name, check in self._checks.items() if check[0] != kind}

    def apply(self, layer: Layer) -> None:
        own: dict[str, YamlNode] = {}
        if "rules" in layer:
            root = layer["rules"].root
            before = len(self._found)
            for item in root.items("remove"):
                if len(self._found) - before == MOST_UNKNOWN:
                    self._found.append(too_many_unknown(item.span))
                    self._damaged.update(("clauses", "tables"))
                self._remove(item)
            self._add_tables(root)
            self._add_prizes(root)
            if not root.sound("rules", "remove"):
                self._damaged.add("clauses")
            for name, node in root.entries("rules", broken=True).items():
                if self._is_new(name, node, own):
                    old, new = self._rules.get(loose(name)), self._sentence(name, node, under_checks=False)
                    self._rules[loose(name)] = new._replace(replaces=old.text) if old and new else new
            for name, node in root.entries("wording").items():
                self._reword(name, node)
        for kind, document in layer.items():
            for name, node in document.root.entries("checks", broken=True).items():
                if self._is_new(name, node, own):
                    self._checks[loose(name)] = kind, self._sentence(name, node, under_checks=True)

    def _remove(self, item: YamlNode) -> None:
        """A clause and its table often share a name. Then it is the clause that goes."""
        key = loose(item.value)
        if key in self._rules:
            del self._rules[key]
        elif key in self._checks:
            del self._checks[key]
        elif fold(item.value) in self.tables:
            del self.tables[fold(item.value)]
        elif fold(item.value) in self.prizes:
            del self.prizes[fold(item.value)]
        elif key not in self._lapsed and not self._damaged & {"clauses", "tables"}:
            known = [*(sentence.name for sentence in self.sentences()), *self.tables, *self.prizes]
            message = f"this game inherits no clause or table named {quoted(item.value)}"
            help = did_you_mean(item.value, known, "delete this name: only what a base has can be removed")
            self._found.append(NOTHING_TO_EDIT.at(item.span, message, help))

    def _reword(self, name: str, node: YamlNode) -> None:
        """The words stay with the sentence, so they lapse when a variant replaces it."""
        if sentence := self._rules.get(loose(name)):
            self._rules[loose(name)] = sentence._replace(wording=" ".join(node.value.split()))
        elif "clauses" not in self._damaged and loose(name) not in self._rules:
            known = [sentence.name for sentence in self._rules.values() if sentence]
            help = did_you_mean(name, known, "use the name of a clause under `rules`, here or in a base")
            self._found.append(NOTHING_TO_EDIT.at(node.key_span, f"there is no rule named {quoted(name)}", help))

    def _is_new(self, name: str, node: YamlNode, own: dict[str, YamlNode]) -> bool:
        first = own.setdefault(loose(name), node)
        if first is not node:
            message = f"there is already a clause named {quoted(first.key)}, at {first.key_span}"
            self._found.append(REPEATED_CLAUSE.at(node.key_span, message))
            self._damaged.add("clauses")
        return first is node

    def _sentence(self, name: str, node: YamlNode, under_checks: bool) -> Sentence | None:
        if node.broken:
            return None
        comment = None if node.style else _COMMENT_NEXT.match(node.source.text, node.end)
        if comment and sum(map(node.value.count, '"“”')) % 2:
            message = "YAML reads the rest of this line, from #, as a comment"
            help = "put the whole clause in 'single quotes'"
            self._found.append(YAML_SYNTAX.at(Span(node.source, *comment.span(1)), message, help))
            self._damaged.add("clauses")
            return None
        return Sentence(name, node.value, offsets(node), under_checks, node.key_span)

    def _add_tables(self, root: YamlNode) -> None:
        if not root.sound("tables"):
            self._damaged.add("tables")
        own: dict[str, YamlNode] = {}
        for written, node in root.entries("tables", broken=True).items():
            name = declared_word(written, node.key_span, self._found)
            if own.setdefault(name, node) is node:
                self.tables[name] = self._table(name, node)
                self.prizes.pop(name, None)
            else:
                self._mistake_in_table(key_errors.repeated(written, node.key_span, own[name].key_span))

    def _add_prizes(self, root: YamlNode) -> None:
        """They share the tables' names, since a clause looks either up in the same words."""
        if not root.sound("prizes"):
            self._damaged.add("tables")
        own = {fold(written): node for written, node in root.entries("tables", broken=True).items()}
        for written, node in root.entries("prizes", broken=True).items():
            name = declared_word(written, node.key_span, self._found)
            if own.setdefault(name, node) is not node:
                self._mistake_in_table(key_errors.repeated(written, node.key_span, own[name].key_span))
                continue
            rows: dict[int | None, YamlNode] = {int(key): row for key, row in node.entries(broken=True).items()}
            by_players = {key: tuple(prize.value for prize in row.items()) for key, row in rows.items()}
            if not rows:
                by_players[None] = tuple(prize.value for prize in node.items() if type(prize.value) is int)
            origin = Origin(node.key_span, {str(key): row.span for key, row in rows.items()})
            self.prizes[name] = PrizeList(name, by_players, origin)
            self.tables.pop(name, None)

    def _table(self, name: str, node: YamlNode) -> Table:
        rows: dict[int, YamlNode] = {}
        for written, row in node.entries(broken=True).items():
            first = rows.setdefault(int(written.removesuffix("+")), row)
            if first is not row:
                self._mistake_in_table(key_errors.repeated(written.removesuffix("+"), row.key_span, first.key_span))
        highest = max(rows, default=0)
        for key, row in rows.items():
            if row.key.endswith("+") and key < highest:
                self._mistake_in_table(BAD_TABLE.at(row.key_span, f"{row.key} also covers {highest}, which has a row"))
        # A damaged table keeps its name and its good rows, so that the clauses that use it still compile.
        values = {key: 0 if rows[key].broken else rows[key].value for key in sorted(rows)} or {0: 0}
        open_ended = not rows or rows[highest].key.endswith("+")
        return Table(name, values, open_ended, Origin(node.key_span, {str(key): row.span for key, row in rows.items()}))

    def _mistake_in_table(self, diagnostic: Diagnostic) -> None:
        self._found.append(diagnostic)
        self._damaged.add("tables")
