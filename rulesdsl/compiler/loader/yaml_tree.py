"""YAML as a tree that knows where each part was written. Scalars stay text: the schema says how to read them."""

import re
from typing import Any, NamedTuple

import yaml

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.loader import limits
from rulesdsl.compiler.loader.limits import TOO_LARGE, Unreadable
from rulesdsl.compiler.loader.yaml_errors import YAML_SYNTAX, explain
from rulesdsl.compiler.model.names import quoted

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_TABS_BEFORE_NOTHING = re.compile(r"^[ \t]+(?=#|$)", re.MULTILINE)
_MOST_RETRIES = 20
_MOST_REREAD = 1_000_000  # characters


class Raw:
    """A scalar (`text`), a list (`items`), or a mapping (`items` too: a key, its value, and so on).

    Of a scalar, `style` is its opening quote, `|` or `>`, or "" if it is plain; otherwise it is `[` or `{`.
    """

    __slots__ = ("end", "flow", "items", "start", "style", "text")

    def __init__(self, start: int, end: int, style: str, text: str = "", flow: bool = False) -> None:
        self.start = start
        self.end = end
        self.style = style
        self.text = text
        self.flow = flow
        self.items: Any = [] if style in ("[", "{") else None


class Tree(NamedTuple):
    root: Raw | None  # None if the file has nothing but comments
    lost: dict[int, int]  # the start and end of each value that was left out for a syntax error
    aliases: list[tuple[int, int]]  # where an anchor is, and where it is used
    literals: list[tuple[int, int]]  # the stretches of text in which # starts no comment


class _Anchored(NamedTuple):
    raw: Raw
    values: int
    characters: int
    height: int


def read_tree(source: Source, found: list[Diagnostic]) -> Tree:
    """Where a syntax error is confined to one entry, reports it and reads the rest. Otherwise raises Unreadable."""
    # Every change to the text keeps its length, so that positions stay true.
    text = _ODD_SPACE.sub(" ", source.text)
    if "\t" in text:
        text = _TABS_BEFORE_NOTHING.sub(lambda match: " " * len(match[0]), text)
    lost: dict[int, int] = {}
    while True:
        builder = _Builder(source)
        try:
            return Tree(builder.build(text), lost, builder.aliases, builder.literals)
        except yaml.MarkedYAMLError as error:
            brackets = [raw.start for raw in builder.open if raw.flow]
            diagnostic, entry = explain(error, source, text, brackets)
        except UnicodeDecodeError:  # the parser decodes the %XX in a !tag, and passes on what is no character
            span = Span(source, at := max(text.find("%"), 0), at + 1)
            raise Unreadable(YAML_SYNTAX.at(span, "YAML can't read a !tag that has %", "delete the tag")) from None
        if entry is None or entry[0] in lost or len(lost) >= min(_MOST_RETRIES, _MOST_REREAD // len(text)):
            raise Unreadable(diagnostic)
        found.append(diagnostic)
        start, end = entry
        lost[start] = end
        text = text[:start] + "~" + re.sub(r"[^\n]", " ", text[start + 1 : end]) + text[end:]


class _Builder:
    """Builds from the parser's events, not with PyYAML's composer, which has no bound on depth or expansion."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.open = [Raw(0, 0, "[")]  # the outermost is the list of documents
        self.aliases: list[tuple[int, int]] = []
        self.literals: list[tuple[int, int]] = []
        self._anchors: dict[str, _Anchored] = {}
        self._opened: list[tuple[str | None, int, int, int]] = []
        self._values = 0
        self._characters = 0
        self._deepest = 0  # within the innermost open collection

    def build(self, text: str) -> Raw | None:
        parser = _LOADER(text)
        while (event := parser.get_event()) is not None:
            kind = type(event)
            if kind is yaml.ScalarEvent:
                self._scalar(event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._start(event, "{" if kind is yaml.MappingStartEvent else "[")
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._end(event)
            elif kind is yaml.AliasEvent:
                self._alias(event)
            if self._values > limits.VALUES:
                raise self._too_large(event, f"more than {limits.VALUES:,} values, counting what aliases repeat")
        documents: list[Raw] = [raw for raw in self.open[0].items if raw.style or raw.text]
        if len(documents) > 1:
            at = max(text.rfind("\n---", 0, documents[1].start) + 1, 0)
            message = "a second YAML document starts here, and a file holds one"
            raise Unreadable(YAML_SYNTAX.at(Span(self.source, at, at + 3), message, 'delete this "---"'))
        return documents[0] if documents else None

    def _scalar(self, event: Any) -> None:
        raw = Raw(event.start_mark.index, event.end_mark.index, event.style or "", event.value)
        self.open[-1].items.append(raw)
        self._values += 1
        self._characters += len(raw.text)
        if raw.style in ("|", ">"):
            raw.end = raw.start + len(self.source.text[raw.start : raw.end].rstrip())
            if raw.text.strip():  # its first line, the header, may end in a comment
                self.literals.append((self.source.text.index("\n", raw.start), raw.end))
        elif raw.style or "#" in raw.text:
            self.literals.append((raw.start, raw.end))
        if event.tag is not None:
            self._check_tag(event)
        if event.anchor is not None:
            self._anchors[event.anchor] = _Anchored(raw, 1, len(raw.text), 0)

    def _start(self, event: Any, style: str) -> None:
        if len(self.open) > limits.DEPTH:
            raise self._too_large(event, f"lists or mappings nested more than {limits.DEPTH} deep")
        if event.tag is not None:
            self._check_tag(event)
        raw = Raw(event.start_mark.index, event.end_mark.index, style, flow=bool(event.flow_style))
        self.open[-1].items.append(raw)
        self._opened.append((event.anchor, self._values, self._characters, self._deepest))
        self._deepest = len(self.open)
        self.open.append(raw)
        self._values += 1

    def _end(self, event: Any) -> None:
        raw = self.open.pop()
        # The parser ends a block where the next one starts, past any comments.
        raw.end = event.end_mark.index if raw.flow or not raw.items else raw.items[-1].end
        raw.end = max(raw.start, raw.end)
        anchor, values, characters, deepest = self._opened.pop()
        if anchor is not None:
            height = self._deepest - len(self.open) + 1
            self._anchors[anchor] = _Anchored(raw, self._values - values, self._characters - characters, height)
        self._deepest = max(self._deepest, deepest)

    def _alias(self, event: Any) -> None:
        start, end = event.start_mark.index, event.end_mark.index
        if event.anchor not in self._anchors:
            message = f"no anchor {quoted('&' + event.anchor)} is complete above this alias"
            help = "an alias repeats an earlier value marked with &; put text that starts with * in quotes"
            raise Unreadable(YAML_SYNTAX.at(Span(self.source, start, end), message, help))
        raw, values, characters, height = self._anchors[event.anchor]
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, len(self.open) - 1 + height)
        if self._deepest > limits.DEPTH:
            raise self._too_large(event, f"lists or mappings nested more than {limits.DEPTH} deep")
        if self._characters > limits.FILE_BYTES:
            raise self._too_large(event, f"aliases that expand to more than {limits.FILE_BYTES:,} characters")
        self.aliases.append((raw.start, start))
        if raw.items is not None:  # a collection is at its alias; a scalar stays where its characters are
            items, raw = raw.items, Raw(start, end, raw.style, flow=raw.flow)
            raw.items = items
        self.open[-1].items.append(raw)

    def _check_tag(self, event: Any) -> None:
        if event.tag.removeprefix("tag:yaml.org,2002:") not in ("str", "int", "float", "bool", "null", "seq", "map"):
            span = Span(self.source, event.start_mark.index, event.end_mark.index)
            message = 'YAML reads a word that starts with "!" as a type, and content has no use for this one'
            raise Unreadable(YAML_SYNTAX.at(span, message, 'delete it, or put the text in "quotes"'))

    def _too_large(self, event: Any, what: str) -> Unreadable:
        span = Span(self.source, event.start_mark.index, event.end_mark.index)
        return Unreadable(TOO_LARGE.at(span, f"{self.source.path.name} has {what}"))
