"""The words that can come next in a sentence, for an editor to offer as it is typed."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rulesdsl.compiler.language import limits
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.syntax.grammar import END
from rulesdsl.compiler.language.syntax.keywords import plain
from rulesdsl.compiler.language.syntax.lexer import Word, fold, quoted, split
from rulesdsl.compiler.language.syntax.parser import Parse
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from rulesdsl.compiler.model.clauses import Definition
from rulesdsl.compiler.model.expressions import Noun
from rulesdsl.compiler.model.game import Game, Sentence
from rulesdsl.compiler.model.nouns import PARTS, PLURALS
from rulesdsl.compiler.model.verbs import Verb

Kind = Literal["noun", "adjective", "number", "table", "spot", "keyword", "city"]
_LONGEST_PHRASE = 8  # words, of a keyword or a city's name
_OPENINGS = ("when you", "you", "to", "at the end", "at set-up", "as your turn", "the first player to", "the game ends")
_MOVES = {"claim", "build", "buy", "exchange", "complete", "keep"}  # `take` and `draw` fit several nouns
_UNCOMMON_ADJECTIVES = {"grey", "rival's", "rivals'", "yours", "complete", "finished", "incomplete", "uncompleted"}


class Completion(NamedTuple):
    text: str  # to stand in the place of text_so_far[start:]
    start: int
    kind: Kind


def completions(game: Game, text_so_far: str) -> list[Completion]:
    """Likeliest first; none if the text has left the grammar. Unless a space ends it, its last word is unfinished."""
    return _Completer(game, text_so_far).completions()


class _Completer:
    def __init__(self, game: Game, text: str) -> None:
        self._game = game
        self._text = text
        self._vocabulary = Vocabulary(game)
        for clause in game.clauses:
            if isinstance(clause.meaning, Definition):
                self._vocabulary.define(clause.meaning.noun, clause.meaning.word)

    def completions(self) -> list[Completion]:
        words = split(self._text)
        if len(words) > limits.MOST_WORDS:
            return []
        finished = not words or words[-1].end < len(self._text) or words[-1].text in (",", "(", ")")
        found: dict[tuple[str, int], Completion] = {}
        # A phrase or a city's name may have been begun some words ago.
        for at in range(max(0, len(words) - _LONGEST_PHRASE), len(words) + finished):
            start = words[at].start if at < len(words) else len(self._text)
            begun = fold(" ".join(self._text[start:].split())).lstrip('"“') + " " * (finished and at < len(words))
            gap = " " if start == len(self._text) and self._text.endswith((",", ")")) else ""
            for text, kind in self._following(words[:at]):
                if fold(text).lstrip('"').startswith(begun) and fold(text) != fold(self._text[start:]):
                    found.setdefault((text, start), Completion(gap + text, start, kind))
        return list(found.values())

    def _following(self, words: Sequence[Word]) -> Iterator[tuple[str, Kind]]:
        sentence = Sentence("", self._text, (), False, self._game.settings.origin.span)
        words = Lexicon(self._vocabulary, sentence).spelled_out(words)
        parse = Parse(words, self._vocabulary)
        expected = parse.expected_next()
        last = words[-1].text if words else ""
        if (
            last
            and "for" in expected
            and len(expected) < 4
            and last not in (*self._vocabulary.tables, *self._vocabulary.prizes)
        ):
            return  # any word at all would parse as a table's name
        if "NAME" in expected and words:
            yield from self._names(words, expected)
        keywords = [each for each in expected if each not in ("NAME", "INT", "CITY", END)]
        if last and self._vocabulary.may_know(last) and self._needs_a_noun(words):
            return
        keywords.sort(key=lambda each: _OPENINGS.index(each) if each in _OPENINGS and not words else len(_OPENINGS))
        yield from ((plain(each), "keyword") for each in keywords)
        if "CITY" in expected:
            yield from ((quoted(name), "city") for name in self._vocabulary.city_names())

    def _needs_a_noun(self, words: Sequence[Word]) -> bool:
        """`a red` can only go on to a noun, though `it is red` is whole."""
        last, vocabulary = words[-1].text, self._vocabulary
        is_adjective = any(vocabulary.adjective(noun, last) for noun in PLURALS) and not vocabulary.nouns_of(last)
        return is_adjective and not {"is", "are", "not", "have", "or"} & {word.text for word in words[-2:-1]}

    def _names(self, words: Sequence[Word], expected: Sequence[str]) -> Iterator[tuple[str, Kind]]:
        vocabulary, last = self._vocabulary, words[-1].text
        numbers = dict.fromkeys(name for noun in self._nouns() for name in vocabulary.numbers[noun])
        if last in ("its", "city's", "total"):
            yield from ((name, "number") for name in numbers)
            return
        if vocabulary.noun(last):
            return
        if "the number of" in expected:
            yield from ((name, "table") for name in (*vocabulary.tables, *vocabulary.prizes))
        if last in ("the", "your"):
            yield from ((name, "spot") for name in vocabulary.spots)
        nouns = self._fitting_nouns(words)
        moved = _MOVES & {word.text for word in self._before_adjectives(words)[-2:]}  # it has no owner or state yet
        several = not {"a", "an", "1", "each", "per", "every"} & {
            word.text for word in self._before_adjectives(words)[-1:]
        }
        yield from ((PLURALS[noun] if several else noun, "noun") for noun in nouns)
        for noun in nouns:
            for word, adjective in vocabulary.adjectives[noun].items():
                if word not in _UNCOMMON_ADJECTIVES and word != last and not (moved and adjective.status):
                    is_noun = noun in ("building", "piece", "token") and vocabulary.nouns_of(word) == [noun]
                    yield (word + "s" * several, "noun") if is_noun and word != "rival" else (word, "adjective")

    def _nouns(self) -> list[Noun]:
        """Those that this game has."""
        game = self._game
        lacking = {"building": not game.settings.buildings, "token": not game.tokens, "region": not game.regions}
        return [noun for noun in PARTS if not lacking.get(noun)]

    def _before_adjectives(self, words: Sequence[Word]) -> Sequence[Word]:
        end = len(words)
        while end and any(self._vocabulary.adjective(noun, words[end - 1].text) for noun in PLURALS):
            end -= 1
        return words[:end]

    def _fitting_nouns(self, words: Sequence[Word]) -> list[Noun]:
        """Those that the verb and the adjectives so far allow."""
        head = self._before_adjectives(words)
        said = [word.text for word in words[len(head) :]]
        nouns = [noun for noun in self._nouns() if all(self._vocabulary.adjective(noun, word) for word in said)]
        verbs = {word.text for word in head[-2:]} & _MOVES
        return [noun for noun in nouns if all(Verb(verb).signature.noun == noun for verb in verbs)]
