"""What to say of a sentence that has no reading, as typed or reworded."""

import re
from collections.abc import Sequence

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.text import listed
from rulesdsl.compiler.language.english.elsewhere import elsewhere
from rulesdsl.compiler.language.english.guesses import guessed
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.paraphrase import can_be_reworded
from rulesdsl.compiler.language.english.rewrites import Rewriting
from rulesdsl.compiler.language.errors import AMBIGUOUS, Misreading, Refusal
from rulesdsl.compiler.language.syntax.parser import Parse
from rulesdsl.compiler.language.syntax.syntax_errors import CLAUSE_SYNTAX, syntax_error
from rulesdsl.compiler.language.typecheck.name_resolution import UNKNOWN_WORD
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from rulesdsl.compiler.model.game import Sentence


class Adviser:
    def __init__(self, sentence: Sentence, vocabulary: Vocabulary, parses: Sequence[Parse]) -> None:
        """`parses`: of the sentence as typed, then of each paraphrase."""
        self._sentence = sentence
        self._vocabulary = vocabulary
        self._parses = parses
        self._lexicon = Lexicon(vocabulary, sentence)

    def refusal(self, refusals: Sequence[Refusal]) -> Refusal:
        """`refusals`: of each reading that parsed, in the same order."""
        if firm := [each for each in refusals if not isinstance(each, Misreading) and not _lacks_a_word(each)]:
            return firm[0]
        if can_be_reworded(self._parses[0].words) and (found := self._elsewhere() or self._guess()):
            return Refusal(found)
        if refusals:
            # A paraphrase has had its cities and everyday words explained, so what it lacks is truly unknown.
            return next((each for each in reversed(refusals) if not isinstance(each, Misreading)), refusals[0])
        return self._syntax_error()

    def _elsewhere(self) -> Diagnostic | None:
        rule = elsewhere(Rewriting(self._lexicon.spelled_out(self._parses[0].words), self._lexicon))
        if rule is None:
            return None
        if not rule.settled_by:
            return CLAUSE_SYNTAX.at(self._sentence.span(), rule.message, rule.help)
        others = (each for each in self._vocabulary.game.sentences if each is not self._sentence)
        names = [f'"{each.name}"' for each in others if re.search(rule.settled_by, each.text, re.DOTALL)]
        help = f"{rule.help}: reword {listed(names, 'or')} under that name, or list it under `remove:` in rules.yaml"
        return CLAUSE_SYNTAX.at(self._sentence.span(), rule.message, help if names else rule.help)

    def _guess(self) -> Diagnostic | None:
        words = self._parses[-1].words
        if not (found := guessed(words, self._lexicon)):
            return None
        guess, offers = found
        tagged = list(zip(words, self._lexicon.tags(words), strict=True))
        if strange := next((word for word, tags in tagged if tags == "a" and self._lexicon.is_strange(word)), None):
            otherwise = "correct it, or declare it under `tags:` in game.yaml"
            known = {word for words in self._vocabulary.adjectives.values() for word in words}
            span, message = self._sentence.span(strange.start, strange.end), f'nothing can be "{strange.text}"'
            return UNKNOWN_WORD.at(span, message, did_you_mean(strange.text, sorted(known), otherwise))
        scored = (name for word, tags in tagged if "s" in tags for name in self._lexicon.scored_by(word.text))
        help = guess.help.format(scored=listed(dict.fromkeys(f'"{name}"' for name in scored), "or"))
        return AMBIGUOUS.at(self._sentence.span(), guess.doubt)._replace(help=help).offering(*offers)

    def _syntax_error(self) -> Refusal:
        typed = self._parses[0]
        at = typed.dead_end().at
        if any(word.text in self._vocabulary.lost for word in typed.words[max(0, at - 1) : at + 1]):
            return Refusal()
        furthest = max(self._parses, key=self._reach)
        return Refusal(syntax_error(self._sentence, typed.words, furthest, self._vocabulary))

    def _reach(self, parse: Parse) -> int:
        """Where the word that stops a parse was typed; a paraphrase counts only if that word is the writer's own."""
        at = parse.dead_end().at
        typed = self._parses[0].words
        if at == len(parse.words):
            return len(self._sentence.text) if parse.words is typed or parse.words[-1] == typed[-1] else -1
        return parse.words[at].start if parse.words[at] in typed else -1


def _lacks_a_word(refusal: Refusal) -> bool:
    return any(each.code in ("unknown-word", "unknown-table") for each in refusal.diagnostics)
