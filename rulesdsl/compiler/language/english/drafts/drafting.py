"""Whole sentences that a writer may have meant, each with the words that it leaves out."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.common.text import listed
from rulesdsl.compiler.language.english.drafts.cues import Role
from rulesdsl.compiler.language.english.drafts.forms import DraftSentence, Forms
from rulesdsl.compiler.language.english.drafts.parts import Parts, loosened, may_be_idle, parts_of
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.paraphrase import in_agreement, reworded
from rulesdsl.compiler.language.english.remarks import NARROWING, without_asides
from rulesdsl.compiler.language.syntax.lexer import Word, split, tidy

_MOST_IDLE = 3
_CONJUNCTIONS = ("if", "unless", "while", "until", "who", "whose", "once")
_OUTSIDE_A_CONDITION: Sequence[Role] = ("effect", "worth", "move", "price", "ban", "each", "thing")
_SAMPLE_TEST = "you have a route"


class Drafts(NamedTuple):
    offers: Sequence[Offer] = ()
    is_exact: bool = False  # they leave out nothing but a title or a remark


class Drafter:
    def __init__(self, text: str, lexicon: Lexicon, compiles: Callable[[str], bool]) -> None:
        self._text = text
        self._lexicon = lexicon
        self._compiles = compiles
        self.words, self._asides = without_asides(split(text), lexicon)

    @cached_property
    def parts(self) -> Parts:
        return parts_of(self.words, self._lexicon)

    @cached_property
    def drafts(self) -> Drafts:
        """Of the first way that gives any. The rewrites are surer than the cues, so they are tried first."""
        for drafts, left_out in self._ways():
            tidied = {tidy(in_agreement(split(each.sentence), self._lexicon)): each for each in drafts}
            offers = [self._offer(text, each, left_out) for text, each in tidied.items() if self._compiles(text)]
            if offers:
                return Drafts(offers, not left_out)
        return Drafts()

    def _ways(self) -> Iterator[tuple[Sequence[DraftSentence], Sequence[Word]]]:
        lexicon, parts = self._lexicon, self.parts
        loose = loosened(self.words, lexicon)
        if self._asides:
            yield [self._reworded(lexicon.spelled_out(self.words))], ()
        if parts.texts("time") != ["after you take cards"]:  # the rewrites would pay for each card
            yield [self._reworded(loose)], ()
        if parts.is_whole and len(parts.unread) <= _MOST_IDLE:
            yield list(Forms(parts, lexicon).drafts()), parts.unread
        # A strange word before a noun may be a tag that the game lacks, so it stays.
        tagged = zip(loose, lexicon.tags(loose), strict=True)
        idle = [word for word, tags in tagged if tags == "u" and may_be_idle(word, lexicon)]
        if 0 < len(idle) < _MOST_IDLE:
            yield [self._reworded([word for word in loose if word not in idle])], idle

    def _reworded(self, words: Sequence[Word]) -> DraftSentence:
        return DraftSentence(
            re.sub(r"^if (?=you (claim|build|complete) )", "when ", tidy(reworded(words, self._lexicon)))
        )

    def _offer(self, sentence: str, draft: DraftSentence, left_out: Sequence[Word]) -> Offer:
        quoted = [f"`{each}`" for each in self.as_typed([*self._asides, *left_out])]
        label = "as a guess to check" + (f", without {listed(quoted, 'and')}" if quoted else "")
        replaces = " ".join((self.parts.spent, draft.replaces, *self.as_typed(self._asides)))
        return Offer(f"{label}: {', '.join(filter(None, (draft.meaning, 'write')))}", sentence, replaces)

    def wordings(self) -> Iterator[list[Word]]:
        """Without its asides; then in looser words too."""
        for words in (self._lexicon.spelled_out(self.words), loosened(self.words, self._lexicon)):
            yield reworded(words, self._lexicon)

    def condition(self) -> str:
        """Whom or when the sentence is for, if that is one plain test."""
        tests = self.parts.texts("test")
        return tests[0] if len(tests) == 1 and not {"unless", "anyone", "first"} & {*self.parts.found} else ""

    def outline(self) -> str:
        """Says what the rest means, if only a condition wasn't understood."""
        unread = self.parts.unread
        if not unread or "tie" in self.parts.found:
            return ""
        opening = [word for word in self.words if word.text in _CONJUNCTIONS and word.start < unread[0].start]
        start, end = opening[-1].start if opening else 0, max(word.end for word in unread)
        comma = f"{self._text},".index(",", end)  # things named up to there may be the condition's own
        ends = {role: comma if role in ("each", "thing") else end for role in _OUTSIDE_A_CONDITION}
        if not opening or any(
            start <= part.start < ends[role] for role in ends for part in self.parts.found.get(role, ())
        ):
            return ""
        for draft in Forms(self.parts, self._lexicon, gap=True).drafts():
            text = tidy(in_agreement(split(draft.sentence.replace("...", _SAMPLE_TEST)), self._lexicon))
            if self._compiles(text):
                condition, form = " ".join(self._text[start:end].split()), "...".join(text.rsplit(_SAMPLE_TEST, 1))
                return f"`{condition}` isn't understood; the rest looks like `{form}`"
        return ""

    def progress(self) -> str:
        """Says which words are at fault, if the others make the core of a rule."""
        parts = self.parts
        roles: tuple[Role, ...] = ("time", "move", "price", "effect", "each", "test")
        read = [f"`{tidy(in_agreement(split(text), self._lexicon))}`" for role in roles for text in parts.texts(role)]
        unread = [f"`{each}`" for each in self.as_typed(parts.unread)]
        if any(word.kind == "number" or word.text in NARROWING for word in parts.unread):
            return ""  # the parts may then mean something else
        if not read or not 0 < len(unread) < _MOST_IDLE or not {"move", "price", "effect"} & {*parts.found}:
            return ""
        return f"parts of it look like {listed(read, 'and')}; what isn't understood is {listed(unread, 'and')}"

    def as_typed(self, words: Sequence[Word]) -> list[str]:
        """In runs, as they stand in the sentence."""
        runs: list[tuple[int, int]] = []
        for word in sorted(words, key=lambda each: each.start):
            if runs and not self._text[runs[-1][1] : word.start].strip():
                runs[-1] = runs[-1][0], max(runs[-1][1], word.end)
            else:
                runs.append((word.start, word.end))
        return [" ".join(self._text[start:end].split()).strip(" ,:;-–—") for start, end in runs]
