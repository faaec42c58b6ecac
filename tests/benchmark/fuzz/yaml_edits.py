"""Edits to YAML in any style: each is refused, or gives what PyYAML says it should and keeps all else."""

import copy
import json
import re
from contextlib import suppress
from itertools import count

import yaml

from rulesdsl.tools.authoring.editing.yaml_document import CannotEdit
from tests.editing.test_yaml_document import SAMPLE, VALUES, document, places

EDITS_A_CASE = 6
_TEXTS = (
    "Oslo", "St. John's", "a, b", "a: b", "a #b", "#", "- a", "-", "? a", "*a", "&a", "!a", "[a]", "{a}", "a]",
    "| a", ">", "%a", "@a", "`a", "", " a ", "a\nb", "a\tb", "12", "1.50", "1e3", "0x10", "12:30", "2024-01-01",
    "~", "null", "true", 'say "a"', "a\\b", "a\u00a0b", "a\u00a0b c", "a\u2028b", "a\x85b", "\U0001f682 a", "---",
    "<<", "=", "when a, b - c",
)  # fmt: skip
_VALUES = (*VALUES, *_TEXTS, 0, 1, 1.0, False, 1e-05, 10**9, [[1, 2], []], {"a b": {"c": [{"d": "e, f"}]}})
_KEYS = ("a", "b", "name", "from", "to", "two words", "2+", "東京", "a: b", "a #b", "no", "-", "a,b")


class _Writer:
    """Writes random YAML, as untidily as a person might. Its comments are numbered."""

    def __init__(self, dice):
        self.dice, self.numbers, self.anchors = dice, count(), []
        self.has_aliases = dice.random() < 0.2

    def file(self):
        text = self.dice.choice(["", "", "---\n", f"# c{next(self.numbers)}\n"])
        text += "\n".join(self._mapping(self.dice.choice([0, 0, 0, 2]), 3))
        return text + self.dice.choice(["\n", "\n", "", "\n\n", "\n...\n", f"\n# c{next(self.numbers)}"])

    def _comment(self):
        remark = self.dice.choice(["", "", " it's", ' "a', " - a: [b, c", " # more"])
        return f"  # c{next(self.numbers)}{remark}" if self.dice.random() < 0.3 else ""

    def _scalar(self):
        text = self.dice.choice([each for each in _TEXTS if each.isprintable()])
        plain = self.dice.choice(["Oslo", "New York", "3", "-1.5", "true", "a#b", "a-b", "東京", "\U0001f682"])
        return self.dice.choice(
            [plain, plain, json.dumps(text, ensure_ascii=False), "'" + text.replace("'", "''") + "'"]
        )

    def _keys(self):
        keys = self.dice.sample(_KEYS, self.dice.randint(1, 4))
        return [key if key in _KEYS[:8] and self.dice.random() < 0.9 else f'"{key}"' for key in keys]

    def _flow(self, indent, depth):
        dice = self.dice
        if self.anchors and dice.random() < 0.2:
            return f"*{dice.choice(self.anchors)} "
        if depth <= 0 or dice.random() < 0.5:
            text = self._scalar()
        else:
            brackets = dice.choice(["[]", "{}"])
            heads = [f"{key}: " * (brackets == "{}") for key in self._keys()][: dice.randint(0, 4)]
            items = [head + self._flow(indent, depth - 1) for head in heads]
            text = "".join(item + dice.choice([",", ",", ",", " ,"]) + self._gap(indent) for item in items[:-1])
            text += "".join(item + dice.choice(["", "", ","]) for item in items[-1:])
            text = brackets[0] + self._gap(indent, after_a_bracket=True) + text + self._gap(indent) + brackets[1]
        if self.has_aliases and dice.random() < 0.2:
            self.anchors.append(f"anchor{len(self.anchors)}")
            return f"&{self.anchors[-1]} {text}"
        return text

    def _gap(self, indent, after_a_bracket=False):
        comment = self._comment()[self.dice.choice([0, 0, 2]) if after_a_bracket else 0 :]
        return f"{comment}\n{' ' * (indent + 2)}" if self.dice.random() < 0.2 else self.dice.choice(["", " "])

    def _mapping(self, indent, depth):
        heads = [f"{' ' * indent}{key}{self.dice.choice([':'] * 9 + [' :'])}" for key in self._keys()]
        return [line for head in heads for line in self._entry(head, indent, depth)]

    def _sequence(self, indent, depth):
        heads = [f"{' ' * indent}-"] * self.dice.randint(1, 3)
        return [line for head in heads for line in self._entry(head, indent, depth)]

    def _entry(self, head, indent, depth):
        dice, inner = self.dice, indent + self.dice.choice([2, 2, 4])
        above = dice.choice([[]] * 6 + [[""], [" " * indent + self._comment().lstrip()]])
        style = dice.randrange(10 if depth else 7)
        if style < 5:
            return [*above, f"{head} {self._flow(indent, depth)}{self._comment()}"]
        if style == 5:
            below = dice.choice([[], [" " * inner + self._scalar() + self._comment()]])
            return [*above, head + self._comment(), *below]
        if style == 6:
            first = dice.choice(["some words", *(mark + self._comment() for mark in ("|", ">", ">-", "|-"))])
            last = "and more" if first == "some words" else dice.choice(["more", "# no comment", "- a: b"])
            return [*above, f"{head} {first}", " " * inner + "words", " " * inner + last]
        in_a_list = head.endswith("-")
        if dice.random() < 0.5:
            lines = self._mapping(inner, depth - 1)
        else:
            lines = self._sequence(inner if in_a_list else dice.choice([indent, inner]), depth - 1)
        if in_a_list and lines[0].strip()[:1] not in ("", "#") and dice.random() < 0.8:
            return [*above, head + lines[0][len(head) :], *lines[1:]]
        return [*above, head + self._comment(), *lines]


def _read(text):
    return json.loads(json.dumps(yaml.load(text + "\n", yaml.CSafeLoader)))  # so that aliases share nothing


def _comments(text):
    return sorted(re.findall(r"# c\d+.*", text))


def _sections(text):
    """The text of each of the file's own keys, with its value."""
    nodes = yaml.compose(text, yaml.CSafeLoader)
    last = {key.value: _last_scalar(value) for key, value in nodes.value}
    return {key.value: text[key.start_mark.index : last[key.value].end_mark.index].strip() for key, _ in nodes.value}


def _last_scalar(node):
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1] if isinstance(node, yaml.SequenceNode) else node.value[-1][1]
    return node


def _random_edit(data, dice):
    """Makes it in `data`, and returns the method and arguments that should do the same."""
    path, holder = dice.choice(list(places(data)))
    key, value = dice.choice(_KEYS), copy.deepcopy(dice.choice(_VALUES))
    how = dice.choice(["set", "delete", "add", "rename"])
    if how == "delete" and (holder is not data or len(data) > 1):
        del holder[path[-1]]
        return "delete", path
    if how == "add" and isinstance(holder, list):
        holder.append(value)
        return "extend", path[:-1], [value]
    if how == "rename" and isinstance(holder, dict) and key not in holder:
        holder[key] = holder.pop(path[-1])
        return "rename_key", path, key
    if how == "add":
        path = (*path[:-1], key)
    holder[path[-1]] = value
    return "set", path, value


def _edited(text, dice):
    """The text after a random edit, or None if that is refused."""
    wanted, edited = _read(text), document(text)
    edit = method, path, *more = _random_edit(wanted, dice)
    try:
        getattr(edited, method)(path, *more)
    except CannotEdit:
        assert edited.text == text
        could_swallow_a_comment = method == "delete" and re.search(r" [|>]-?( |$)", text, re.MULTILINE)
        assert "&anchor" in text or could_swallow_a_comment, f"refused for no reason: {edit}\n{text}"
        return None
    story = f"{edit}\n{text}\n--- became ---\n{edited.text}"
    assert _read(edited.text) == wanted, story
    assert _comments(edited.text) == _comments(text), story
    if "&anchor" not in text:
        assert all(each in edited.text for key, each in _sections(text).items() if key != path[0]), story
    return edited.text


def _check_updating_together(text, dice):
    """Updating a file's entries at once gives the same text as updating them one by one."""
    entries = [path for path, holder in places(_read(text)) if isinstance(holder, list) and len(path) == 2]
    apart, together = document(text), document(text)
    changes = {
        path: {key: dice.choice([None, *_VALUES[:8]]) for key in dice.sample([*_KEYS[:3], *apart.get(path)], 2)}
        for path in entries
        if isinstance(apart.get(path), dict)
    }
    with suppress(CannotEdit):
        for path, change in changes.items():
            apart.update(path, change)
        together.update_each(changes)
        assert together.text == apart.text, (
            f"{changes}\n{text}\n--- became ---\n{together.text}\n--- not ---\n{apart.text}"
        )


def try_edits(_folder, dice):
    text = SAMPLE if dice.random() < 0.1 else _Writer(dice).file()
    _check_updating_together(text, dice)
    for _ in range(EDITS_A_CASE):
        edited = _edited(text, dice)
        yield "edits made" if edited else "refused"
        text = edited or text
