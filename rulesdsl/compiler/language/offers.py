"""Makes advice safe to follow: a sentence is offered only once it has been tried on the writer's own game."""

import json
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from rulesdsl.common.diagnostics.fixes import Fix, Offer
from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.paraphrase import in_agreement, in_plain_words, paraphrases
from rulesdsl.compiler.language.errors import is_misspelling
from rulesdsl.compiler.language.misreadings.reading import SAY_WHICH
from rulesdsl.compiler.language.syntax.lexer import fold, split, tidy
from rulesdsl.compiler.language.syntax.parser import Parse
from rulesdsl.compiler.language.syntax.quoted_phrases import without
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from rulesdsl.compiler.model.game import Game, Sentence

_MOST_TRIALS = 40  # in one lint: each compiles and checks the whole game
_MOST_SHOWN = 3
_NO_OFFER = "lint found no mend for this by itself: leave out the marked words, or say them another way"

Lint = Callable[[Game], tuple[Game, list[Diagnostic]]]


class OfferTrials:
    def __init__(self, game: Game, found: Sequence[Diagnostic], lint: Lint) -> None:
        self._game = game._replace(clauses=(), failed_sentences=(), damaged=game.damaged - {"clauses"})
        self._found = found
        self._lint = lint
        self._vocabulary = Vocabulary.of_compiled(game)
        self._failed = {each.sentence.name_span for each in game.failed_sentences}
        self._verdicts: dict[tuple[Span, str], bool] = {}

    def vetted(self) -> list[Diagnostic]:
        return [self._vetted(each) if each.offers else self._spelling_vetted(each) for each in self._found]

    def _sentence_at(self, span: Span) -> Sentence | None:
        return next((each for each in self._game.sentences if each.holds(span)), None)

    def _spelling_vetted(self, found: Diagnostic) -> Diagnostic:
        """A `did you mean` is tried together with the sentence's others."""
        sentence = self._sentence_at(found.span) if is_misspelling(found) else None
        if sentence is None or self._game.damaged or len(self._verdicts) >= _MOST_TRIALS:
            return found  # a trial would fail for another reason
        text = sentence.text
        fixes = (each.fixes[0] for each in self._found if is_misspelling(each) and sentence.holds(each.span))
        for fix in sorted(fixes, key=lambda each: -each.span.start):
            start, end = (bisect_left(sentence.offsets, offset) for offset in (fix.span.start, fix.span.end))
            text = text[:start] + fix.text + text[end:]
        if self._verdict(sentence, Offer("", text)):
            return found
        return found._replace(help=_only_nearest(found.help), fixes=())

    def _vetted(self, found: Diagnostic) -> Diagnostic:
        sentence = self._sentence_at(found.span)
        if sentence is None:
            return found._replace(offers=())
        safe: dict[tuple[str, str], Offer] = {}  # tries at the same mend share a key, and the first that works stands
        parsing = (offer for offer in found.offers if self._parses(sentence, offer.sentence))
        whole = [offer._replace(sentence=self._in_agreement(sentence, offer.sentence)) for offer in parsing]
        for offer in whole:
            key = offer.label, offer.phrase
            repeated = any(each.sentence == offer.sentence for each in safe.values())
            if key not in safe and not repeated and len(safe) < _MOST_SHOWN and self._is_safe(sentence, offer):
                safe[key] = offer
        offers = list(safe.values())
        offers[1:] = (each._replace(label="or") if each.label == one.label else each for one, each in pairwise(offers))
        lines = [f"{offer.label} `{offer.sentence}`" for offer in offers]
        mendable = safe.values() if self._game.owns(sentence.name_span) else ()
        fixes = [fix for offer in mendable if (fix := _fix(sentence, offer))]
        needless = {line for offer in offers for line in offer.supersedes.splitlines()}
        kept = without(found.help, {offer.phrase for offer in whole}).splitlines()
        help = "\n".join([*(line for line in kept if line and line not in needless), *lines])
        help = help if offers else _only_nearest(help)
        if help == SAY_WHICH and found.severity == "warning":
            help = f"if that is what you mean, put `# allow: {found.code}` on the line above; or else reword it"
        return found._replace(help=help or _NO_OFFER, fixes=tuple(fixes) or found.fixes, offers=())

    def _parses(self, old: Sentence, text: str) -> bool:
        words = split(text)
        wordings = paraphrases(words, Lexicon(self._vocabulary, old._replace(text=text)))
        return any(any(Parse(each, self._vocabulary)) for each in (words, *wordings))

    def _in_agreement(self, old: Sentence, text: str) -> str:
        """Mends `a train cards`, and leaves the rest as it was typed."""
        words = split(text)
        agreed = in_agreement(list(words), Lexicon(self._vocabulary, old._replace(text=text)))
        for before, after in reversed(list(zip(words, agreed, strict=True))):
            if before != after:
                text = text[: before.start] + after.text + text[before.end :]
        return text

    def _is_safe(self, sentence: Sentence, offer: Offer) -> bool:
        kept = self._particulars(f"{offer.sentence} {offer.replaces}")
        # A paraphrase may put them another way: `until round 5` counts 4 finished rounds.
        reworded = paraphrases(split(sentence.text), Lexicon(self._vocabulary, sentence))
        if all(self._particulars(text) - kept for text in (sentence.text, *map(tidy, reworded))):
            return False
        return self._verdict(sentence, offer)

    def _verdict(self, sentence: Sentence, offer: Offer) -> bool:
        key = sentence.name_span, f"{offer.name}: {offer.sentence}"
        if key not in self._verdicts and len(self._verdicts) < _MOST_TRIALS:
            self._verdicts[key] = self._lints_clean(sentence, offer)
        return self._verdicts.get(key, False)

    def _particulars(self, text: str) -> set[str]:
        """The numbers, cities and game's words of a sentence. A 1 is often written `a`."""
        vocabulary = self._vocabulary
        lexicon = Lexicon(vocabulary, self._game.sentences[0]._replace(text=text))
        found = set()
        for kind, word, _, _ in in_plain_words(split(text), lexicon):
            if kind in ("city", "number"):
                found.add(fold(word))
            elif kind == "word" and (vocabulary.nouns_of(word) or vocabulary.declares(word)):
                found |= {lexicon.singular(word), *vocabulary.nouns_of(word)}
        return found - {"1"}

    def _lints_clean(self, old: Sentence, offer: Offer) -> bool:
        """Whether the new sentence compiles with no warning, and brings none to the rest of the game."""
        new = _in_its_own_file(old, offer.name or old.name, offer.sentence)
        source = new.name_span.source
        sentences = tuple(new if each is old else each for each in self._game.sentences if each.name != offer.name)
        if offer.besides:
            if any(each.name == offer.besides[0] for each in sentences):
                return False
            sentences += (_in_its_own_file(old, *offer.besides),)
        game, found = self._lint(self._game._replace(sentences=sentences))
        if not any(clause.name_span == new.name_span for clause in game.clauses):
            return False
        if any(each.span.source is source for each in found):
            return False
        before = Counter((each.code, each.span) for each in self._found)
        allowed = {each.code for each in self._game.allowances}
        # A sentence that failed may have hidden the game's other mistakes, which are no fault of the offer.
        blamed = (each for each in found if old.name_span not in self._failed or f'"{old.name}"' in each.message)
        return all(before[each.code, each.span] or each.code in allowed for each in blamed)


def _in_its_own_file(old: Sentence, name: str, text: str) -> Sentence:
    source = Source(old.name_span.source.path, f"{text}\n")
    return old._replace(name=name, text=text, offsets=range(len(text) + 1), name_span=Span(source, 0, 0))


def _only_nearest(help: str) -> str:
    """In place of a `did you mean` that wouldn't mend the sentence."""
    return re.sub(r"^did you mean (.+?)\?", r"the nearest word is \1, but the clause needs another change too", help)


def _fix(sentence: Sentence, offer: Offer) -> Fix | None:
    """The new sentence, in the YAML style of the old. None if a second clause can't be fitted in."""
    source, start, end = sentence.span()
    before, text = source.text[max(0, start - 1) : start], offer.sentence
    in_block = source.text[:start].rstrip(" ").endswith("\n")
    in_braces = source.text[end:].lstrip(" ").startswith((",", "}"))
    if before == '"':
        text = json.dumps(text, ensure_ascii=False)[1:-1]
    elif before == "'":
        text = text.replace("'", "''")
    elif not in_block and (": " in text or " #" in text or text.startswith('"') or in_braces):
        text = "'" + text.replace("'", "''") + "'"
    if offer.name:
        text, start = offer.name + source.text[sentence.name_span.end : start] + text, sentence.name_span.start
    if offer.besides:  # on a line of its own, before this one
        line = source.text.rfind("\n", 0, sentence.name_span.start) + 1
        indent = source.text[line : sentence.name_span.start]
        if indent.strip():
            return None
        newline = "\r\n" if source.text[:line].endswith("\r\n") else "\n"
        text, start = f"{indent}{': '.join(offer.besides)}{newline}{source.text[line:start]}{text}", line
    return Fix(f"{offer.label} `{offer.sentence}`", Span(source, start, end), text)
