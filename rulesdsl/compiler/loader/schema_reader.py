"""From raw YAML to nodes, led by the schema: merge keys, keys however spelt, and scalars of the type wanted."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.loader import key_errors
from rulesdsl.compiler.loader.limits import MISTAKES, TOO_LARGE, Unreadable
from rulesdsl.compiler.loader.nodes import Schema, YamlNode
from rulesdsl.compiler.loader.scalars import NULLS, read_scalar
from rulesdsl.compiler.loader.schemas import ANYTHING, schema_errors
from rulesdsl.compiler.loader.yaml_errors import YAML_SYNTAX
from rulesdsl.compiler.loader.yaml_tree import Raw, Tree
from rulesdsl.compiler.model.names import fold, quoted

_LONG_LIST = 1000  # one this long that is also past its limit is refused without the time spent to read it
_COMMA = re.compile(r"\s*,\s*")
_COLON = re.compile(r"\s*:")


class Shaper:
    def __init__(self, source: Source, tree: Tree, found: list[Diagnostic]) -> None:
        self._source = source
        self._tree = tree
        self._found = found
        self._last_uses = sorted(dict(tree.aliases).items())
        self._most_found = len(found) + MISTAKES

    def report(self, diagnostic: Diagnostic) -> None:
        if len(self._found) >= self._most_found:
            message = f"{self._source.path.name} has more than {MISTAKES} mistakes: the rest of it is not checked"
            raise Unreadable(TOO_LARGE.at(diagnostic.span, message, "mend those reported, and run lint again"))
        self._found.append(diagnostic)

    def shape(self, raw: Raw, schema: Schema, key: str = "") -> tuple[YamlNode, Any]:
        """The node, and the same as plain data for the validator."""
        while "if" in schema and not schema["x-types"]:
            schema = schema.get("then" if _meets(raw, schema["if"]) else "else", ANYTHING)
        node = YamlNode(self._source, raw.start, raw.end, None, schema)
        node.key = key
        if raw.style == "{":
            return node, self._mapping(node, raw)
        if raw.style == "[":
            return node, self._list(node, raw.items)
        if raw.start in self._tree.lost:
            node.end, node.broken, node.whole = self._tree.lost[raw.start], True, False
            return node, None

        types = schema["x-types"]
        if "array" in types and "," in raw.text and not raw.style and _is_of_text(schema):
            self.report(key_errors.no_brackets(node.span, raw.text))
            node.broken, node.whole = True, False
            return node, None
        if types and types[0] in ("array", "object") and set(types) <= {"array", "object"}:
            if not raw.style and raw.text in NULLS:  # a heading with nothing under it
                node.value = [] if types[0] == "array" else {}
                return node, node.value
            if types == ("array",) and _is_of_text(schema):
                return node, self._list(node, [raw])
        node.style = raw.style
        node.value = read_scalar(raw.text, not raw.style, types)
        if "enum" in schema and type(node.value) is str and node.value not in schema["enum"]:
            node.value = folded if (folded := fold(node.value).replace(" ", "-")) in schema["enum"] else node.value
        return node, node.value

    def _list(self, node: YamlNode, items: list[Raw]) -> list[Any]:
        if len(items) > max(node.schema.get("maxItems", len(items)), _LONG_LIST):
            message = f"{quoted(node.key)} may have at most {node.schema['maxItems']:,} entries, not {len(items):,}"
            raise Unreadable(TOO_LARGE.at(node.span, message))
        each = node.schema.get("items", ANYTHING)
        node.value, data = [], []
        for index, raw in enumerate(items):
            schema = each if type(each) is not list else each[index] if index < len(each) else ANYTHING
            child, plain = self.shape(raw, schema, node.key)
            node.value.append(child)
            node.whole &= child.whole
            data.append(plain)
        return data

    def _mapping(self, node: YamlNode, raw: Raw) -> dict[str, Any]:
        schema = node.schema
        if schema["x-types"] and "object" not in schema["x-types"]:
            node.value = {}  # the validator refuses it as a whole
            return {}
        known = schema.get("properties", {})
        others = schema.get("additionalProperties", True)
        children: dict[str, YamlNode] = {}
        node.value = children
        data: dict[str, Any] = {}
        unknown: list[tuple[Raw, Raw]] = []
        own: set[str] = set()
        previous: YamlNode | None = None
        previous_end = raw.start
        cut_off: dict[YamlNode, list[Span]] = {}
        for key, value, merged in self._pairs(node, raw):
            name = key.text if key.text in known else key_errors.respelt(key.text, known)
            if name not in known and raw.flow and previous and self._is_cut_off(previous_end, key, value, known):
                cut_off.setdefault(previous, []).append(self._span(key))
            elif name in children:
                if not merged and name in own:
                    self.report(key_errors.repeated(name, self._span(key), children[name].key_span))
                    self._leave_out(node, key, value)
            elif name in known:
                previous, data[name] = self._child(node, name, key, value, known[name])
            elif others is False:
                unknown.append((key, value))
                previous = None
            elif self._is_good_key(node, name, key, value):
                previous, data[name] = self._child(node, name, key, value, others)
            previous_end = value.end if value.start < value.end else key.end
            if not merged:
                own.add(name)
        for child, rest in cut_off.items():
            if not child.broken:
                self.report(key_errors.cut_at_comma(child, rest[0]._replace(end=rest[-1].end)))
            child.end, child.broken, child.whole, node.whole = max(child.end, rest[-1].end), True, False, False
        for key, value in unknown:
            self._unknown(node, key, value, data, alone=len(unknown) == 1)
        return data

    def _child(self, node: YamlNode, name: str, key: Raw, value: Raw, schema: Schema | bool) -> tuple[YamlNode, Any]:
        child, plain = self.shape(value, ANYTHING if isinstance(schema, bool) else schema, name)
        child.key_start, child.key_end = key.start, key.end
        node.value[name] = child
        node.whole &= child.whole
        return child, plain

    def _pairs(self, node: YamlNode, raw: Raw) -> Iterator[tuple[Raw, Raw, bool]]:
        """Its own entries, then those that `<<` merges in, which they override."""
        merges: list[Raw] = []
        for key, value in zip(raw.items[::2], raw.items[1::2], strict=True):
            if key.items is not None:
                message = "a key is a word or a name, not a list or mapping"
                self.report(YAML_SYNTAX.at(self._span(key), message, "check the brackets and colons here"))
                self._leave_out(node, key, value)
            elif key.text == "<<" and not key.style:
                merges += value.items if value.style == "[" else [value]
            else:
                yield key, value, False
        for merge in merges:
            if merge.style == "{":
                yield from ((key, value, True) for key, value, _ in self._pairs(node, merge))
            else:
                self.report(YAML_SYNTAX.at(self._span(merge), "<< merges only mappings", "write <<: *anchor"))
                self._leave_out(node, merge, merge)

    def _leave_out(self, node: YamlNode, key: Raw, value: Raw) -> None:
        node.whole, node.stray = False, True
        node.unplaced += (self._source.text[key.start : max(key.end, self._tree.lost.get(value.start, value.end))],)

    def _is_cut_off(self, after: int, key: Raw, value: Raw, known: Schema) -> bool:
        """In `{name: Washington, D.C.}`, YAML finds a key "D.C." with no colon."""
        text = self._source.text
        if value.start < value.end or _COLON.match(text, key.end) or not _COMMA.fullmatch(text, after, key.start):
            return False
        return re.split("[ :]", key.text)[0] not in known  # or else it is `length 2` or `length:2`

    def _is_good_key(self, node: YamlNode, name: str, key: Raw, value: Raw) -> bool:
        wanted = node.schema.get("x-keys")
        if wanted is None or next(schema_errors(name, wanted), None) is None:
            return True
        self.report(
            key_errors.BAD_NAME.at(self._span(key), f"{quoted(name)} can't be used here", key_errors.advice(wanted))
        )
        self._leave_out(node, key, value)
        return False

    def _unknown(self, node: YamlNode, key: Raw, value: Raw, data: dict[str, Any], alone: bool) -> None:
        at_top = self._tree.root is not None and node.start == self._tree.root.start and not node.key
        if at_top and key.text.startswith("x-"):
            return
        inner_keys = [each.text for each in value.items[::2]] if value.style == "{" else []
        diagnostic, meant = key_errors.unknown(node, key.text, self._span(key), value.text, inner_keys, at_top, alone)
        if at_top and meant is None and self._holds_anchors(value):
            return
        self.report(diagnostic)
        if meant is None:
            # A note such as `author: me` at the top of a file has not hidden any of its lists or declarations.
            harmless = at_top and not node.stray and value.items is None and "rules" not in node.schema["properties"]
            self._leave_out(node, key, value)
            node.stray = not harmless
        else:
            child, data[meant] = self._child(node, meant, key, value, node.schema["properties"][meant])
            child.guessed = True

    def _holds_anchors(self, value: Raw) -> bool:
        """Whether it is there to be repeated further down."""
        first, last = (bisect_left(self._last_uses, (at, 0)) for at in (value.start, value.end))
        return any(alias >= value.end for _, alias in self._last_uses[first:last])

    def _span(self, raw: Raw) -> Span:
        return Span(self._source, raw.start, raw.end)


def _is_of_text(schema: Schema) -> bool:
    each = schema.get("items")
    return type(each) is dict and "string" in each["x-types"]


def _meets(raw: Raw, condition: Schema) -> bool:
    """An `if` in our schemas tells forms apart by `type` and `required`, and by the same of `properties`."""
    kind = {"{": "object", "[": "array"}.get(raw.style, "string")
    if condition["x-types"] and kind not in condition["x-types"]:
        return False
    if kind != "object":
        return True
    values = {fold(key.text): value for key, value in zip(raw.items[::2], raw.items[1::2], strict=True)}
    return set(condition.get("required", ())) <= values.keys() and all(
        _meets(values[key], each) for key, each in condition.get("properties", {}).items() if key in values
    )
