"""What to say of a sentence that has no reading, as typed or reworded."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.text import listed
from rulesdsl.compiler.language.english.drafts.drafting import Drafter
from rulesdsl.compiler.language.english.guesses import guessed
from rulesdsl.compiler.language.english.lexicon import EVERYDAY_WORDS, Lexicon
from rulesdsl.compiler.language.english.paraphrase import can_be_reworded, in_plain_words, paraphrases, reworded
from rulesdsl.compiler.language.english.remarks import cuts
from rulesdsl.compiler.language.english.showing import showing_offers
from rulesdsl.compiler.language.english.unknown_names import unknown_thing, with_a_new_city
from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, SECRET, Misreading, Refusal
from rulesdsl.compiler.language.other_places import OtherPlaces
from rulesdsl.compiler.language.syntax.hints import hint
from rulesdsl.compiler.language.syntax.lexer import Word, split, tidy
from rulesdsl.compiler.language.syntax.parser import Parse
from rulesdsl.compiler.language.syntax.syntax_errors import CLAUSE_SYNTAX, LONE_QUOTE, ONE_SENTENCE, syntax_error
from rulesdsl.compiler.language.tie_breaks import tie_offers
from rulesdsl.compiler.language.typecheck.name_resolution import UNKNOWN_WORD
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from rulesdsl.compiler.loader.vocabulary import UNKNOWN_CITY
from rulesdsl.compiler.model.game import Sentence
from rulesdsl.compiler.model.names import loose

_MOST_CUTS = 12
_CONDITIONS = (
    "a condition is written like `you have at least ... routes`, `its length is ...` or `you lead in your score`;"
    " docs/clauses.md has them all"
)
_SAY_IT_PLAINLY = "name the move or the time alone, and put the rest in a condition after `if`"


class Adviser:
    def __init__(
        self, sentence: Sentence, vocabulary: Vocabulary, parses: Sequence[Parse], makes_sense: Callable[[str], bool]
    ) -> None:
        """`parses`: of the sentence as typed, then of each paraphrase."""
        self._sentence = sentence
        self._vocabulary = vocabulary
        self._parses = parses
        self._lexicon = Lexicon(vocabulary, sentence)
        self._makes_sense = makes_sense

    @cached_property
    def _drafter(self) -> Drafter:
        return Drafter(self._sentence.text, self._lexicon, self._makes_sense)

    @cached_property
    def _places(self) -> OtherPlaces:
        return OtherPlaces(self._sentence, self._vocabulary.game, self._lexicon, self._drafter)

    def refusal(self, refusals: Sequence[Refusal]) -> Refusal:
        """`refusals`: of each reading that parsed, in the same order."""
        if firm := [each for each in refusals if not isinstance(each, Misreading) and not _lacks_a_word(each)]:
            return self._with_more_help(firm[0])
        refusals = [each for each in refusals if not self._blames_an_everyday_word(each)]
        # A paraphrase has had its cities and everyday words explained, so what it lacks is truly unknown.
        last = next((each for each in reversed(refusals) if not isinstance(each, Misreading)), None)
        if can_be_reworded(self._parses[0].words):
            if found := self._for_the_whole():
                return Refusal(found)
            if last and self._is_run_on(last):
                return Refusal(self._with_drafts(self._run_on(last)))
        offering = (each for each in refusals if any(found.offers for found in each.diagnostics))
        return self._with_more_help(last or next(offering, refusals[0])) if refusals else self._syntax_error()

    def _blames_an_everyday_word(self, refusal: Refusal) -> bool:
        """Such as `locomotive`, which is unknown only to the reading as typed."""
        typed = self._parses[0].words
        plain = in_plain_words(typed, self._lexicon) if _lacks_a_word(refusal) else typed
        gone = {word.text for word in typed} - {word.text for word in plain}
        explained = {f'"{word}"' for word in gone | EVERYDAY_WORDS}
        return any(
            each.code == "unknown-word" and each.message.endswith(tuple(explained)) for each in refusal.diagnostics
        )

    def _unknown_city(self) -> Diagnostic | None:
        game, cities = self._vocabulary.game, self._vocabulary.city_names()
        if not game.has_board or "cities" in game.damaged:
            return None
        known = set(map(loose, cities))
        spelled = self._lexicon.spelled_out(self._parses[0].words)
        for words in with_a_new_city(spelled, self._sentence.text, self._lexicon, cities):
            wording = reworded(words, self._lexicon)
            if any(Parse(wording, self._vocabulary)) or guessed(wording, self._lexicon):
                name = next((each for each in words if each.kind == "city" and loose(each.text) not in known), None)
                if name:
                    otherwise = "spell it as in map.yaml; for several cities, give them a tag, and write `a ... city`"
                    help = did_you_mean(name.text, cities, otherwise)
                    return UNKNOWN_CITY.at(self._span(name), f'no city is named "{name.text}"', help)
        return None

    def _for_the_whole(self) -> Diagnostic | None:
        """The surest advice comes first. What goes by a few key words yields to a draft that accounts for them all."""
        places, drafter = self._places, self._drafter
        if found := places.table() or places.setting():
            return found
        change = places.sure_change()
        if not change and (found := places.impossible()) and not drafter.drafts.is_exact:
            return found
        if found := self._unknown_city():
            return found
        guess = self._guess()
        if change and not (guess and guess.offers and change.offers and places.may_be_on_top()):
            return None if self._is_a_slip() else change
        return guess and guess.offering(*(change.offers if change else ()))

    def _with_drafts(self, found: Diagnostic) -> Diagnostic:
        """In place of what the parser expected, the sentences that the writer may have meant."""
        if found.message != ONE_SENTENCE and (outline := self._drafter.outline()):
            found = found._replace(help=f"{outline}\n{_CONDITIONS}")
        elif progress := self._drafter.progress():
            found = found._replace(help=f"{progress}\n{found.help}")
        found = self._with_remark(found)
        offers = [each for offer in self._drafter.drafts.offers for each in self._under_its_name(offer)]
        lines = self._places.possible_change()
        needless = "\n".join([found.help, *(() if self._places.says_instead() else lines)])
        drafts = tuple(offer._replace(supersedes=needless) for offer in offers)
        help = [*found.help.splitlines(), *lines]
        help = [line for line in help if not line.startswith("a clause begins with")] or help
        return found._replace(help="\n".join(help), offers=drafts or found.offers)

    def _with_more_help(self, refusal: Refusal) -> Refusal:
        """A sentence that parses may still be a setting, or lack a part that a draft supplies."""
        if len(refusal.diagnostics) != 1 or not can_be_reworded(self._parses[0].words):
            return refusal
        (found,) = refusal.diagnostics
        if found.code == MISFIT.code and (setting := self._places.setting()):
            return Refusal(setting)
        if found.code == SECRET.code and "`shown`" in found.help:
            offers = showing_offers(self._parses[-1].words, self._lexicon, self._vocabulary.game)
            return Refusal(found.offering(*offers))
        if found.fixes or found.code not in (MISFIT.code, UNKNOWN_WORD.code):
            return refusal
        drafts = self._drafter.drafts
        return Refusal(found.offering(*drafts.offers)) if drafts.is_exact and not self._has_a_mend(found) else refusal

    def _has_a_mend(self, found: Diagnostic) -> bool:
        return any(self._makes_sense(offer.sentence) for offer in found.offers)

    def _under_its_name(self, offer: Offer) -> Iterator[Offer]:
        """A game has only one clause about ties."""
        game = self._vocabulary.game
        ties = [each for each in game.sentences if each.text.startswith("break ties") and not game.owns(each.name_span)]
        if not ties or not offer.sentence.startswith("break ties"):
            yield offer
            return
        for each in tie_offers(ties[0].name, " ".join(ties[0].text.split()), offer.sentence):
            yield each._replace(label=offer.label.removesuffix("write") + each.label, replaces=offer.replaces)

    def _is_a_slip(self) -> bool:
        """Whether mending one word's spelling lets it parse."""
        offers = (offer for each in self._syntax_error().diagnostics for offer in each.offers if offer.phrase)
        return any(self._can_be_read(offer.sentence) for offer in offers)

    def _is_run_on(self, refusal: Refusal) -> bool:
        """Any strange word before a noun parses as an adjective, so a run of them says little about the game's tags."""
        return sum(each.code == "unknown-word" and " can be " in each.message for each in refusal.diagnostics) > 2

    def _run_on(self, refusal: Refusal) -> Diagnostic:
        spans = [each.span for each in refusal.diagnostics]
        span = spans[0]._replace(start=min(each.start for each in spans), end=max(each.end for each in spans))
        written = " ".join(span.source.text[span.start : span.end].split())
        help = "describe a thing by its tags and place, or with a condition: `... where (its ... is ...)`"
        return CLAUSE_SYNTAX.at(span, f"`{written}` isn't understood here", help)

    def _with_remark(self, found: Diagnostic) -> Diagnostic:
        """Says which part of the sentence is a rule by itself."""
        for cut in islice(cuts(self._parses[0].words, self._sentence.text), _MOST_CUTS):
            if len(cut.rule.split()) < 2 or not self._can_be_read(cut.rule):
                continue
            rest = " ".join(cut.rest.split())
            if self._can_be_read(cut.rest):
                help = f"a clause is one rule: give the part that begins `{_opening(cut.rest)}` a name of its own"
                return found._replace(help=help)
            if cut.is_remark:
                label = f"if `{rest}` is only a remark, leave it to a `#` comment and write"
                return found.offering(Offer(label, " ".join(cut.rule.split())))
            if not 2 < len(cut.rest.split()) < len(cut.rule.split()) or found.message == ONE_SENTENCE:
                break
            help = f"the rest can be read without `{_opening(rest)}`: reword that part, or make it a clause of its own"
            return found._replace(help=f"{help}\n{found.help}")
        return found

    def _can_be_read(self, text: str) -> bool:
        words = split(text)
        wordings = paraphrases(words, Lexicon(self._vocabulary, self._sentence._replace(text=text)))
        return any(any(Parse(each, self._vocabulary)) for each in (words, *wordings))

    def _span(self, word: Word) -> Span:
        return self._sentence.span(word.start, word.end)

    def _guess(self) -> Diagnostic | None:
        for words in chain([self._parses[-1].words], self._drafter.wordings()):
            if found := guessed(words, self._lexicon):
                break
        else:
            return None
        guess, offers = found
        tagged = list(zip(words, self._lexicon.tags(words), strict=True))
        if strange := next((word for word, tags in tagged if tags == "au"), None):
            otherwise = "correct it, or declare it under `tags:` in game.yaml"
            known = {word for words in self._vocabulary.adjectives.values() for word in words}
            span, message = self._sentence.span(strange.start, strange.end), f'nothing can be "{strange.text}"'
            return UNKNOWN_WORD.at(span, message, did_you_mean(strange.text, sorted(known), otherwise))
        scored = (name for word, tags in tagged if "s" in tags for name in self._lexicon.scored_by(word.text))
        help = guess.help.format(scored=listed(dict.fromkeys(f'"{name}"' for name in scored), "or"))
        return AMBIGUOUS.at(self._sentence.span(), guess.doubt)._replace(help=help).offering(*offers)

    def _syntax_error(self) -> Refusal:
        typed = self._parses[0]
        if any(typed):  # it parses only with an everyday word taken for a tag
            found = CLAUSE_SYNTAX.at(self._sentence.span(), "these words don't make a rule that the language has")
            found = found._replace(help=hint(tidy(typed.words)) or _SAY_IT_PLAINLY)
            return Refusal(self._with_drafts(found) if can_be_reworded(typed.words) else found)
        at = typed.dead_end().at
        if any(word.text in self._vocabulary.lost for word in typed.words[max(0, at - 1) : at + 1]):
            return Refusal()
        furthest = max(self._parses, key=self._reach)
        found = syntax_error(self._sentence, typed.words, furthest, self._vocabulary)
        if found.offers or found.message == LONE_QUOTE or not can_be_reworded(typed.words):
            return Refusal(found)
        unknown = None if self._drafter.drafts.is_exact else self._unknown_thing(furthest)
        return Refusal(unknown or self._with_drafts(found))

    def _unknown_thing(self, parse: Parse) -> Diagnostic | None:
        at = parse.dead_end().at
        word = unknown_thing(parse.words, self._lexicon, parse.words[at]) if 1 < at < len(parse.words) else None
        if word is None:
            return None
        name = word.text.removesuffix("'s")
        help = (
            f"if it is a new thing in the box, declare it in tokens.yaml: `tokens: {{{name}: ...}}`; or else reword it"
        )
        return UNKNOWN_WORD.at(self._span(word), f'nothing in this game is called "{name}"', help)

    def _reach(self, parse: Parse) -> int:
        """Where the word that stops a parse was typed; a paraphrase counts only if that word is the writer's own."""
        at = parse.dead_end().at
        typed = self._parses[0].words
        if at == len(parse.words):
            return len(self._sentence.text) if parse.words is typed or parse.words[-1] == typed[-1] else -1
        return parse.words[at].start if parse.words[at] in typed else -1


def _lacks_a_word(refusal: Refusal) -> bool:
    return any(each.code in ("unknown-word", "unknown-table") for each in refusal.diagnostics)


def _opening(text: str) -> str:
    words = text.split()
    return " ".join(words[:5]) + " ..." * (len(words) > 5)
