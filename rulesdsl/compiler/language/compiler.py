"""Compiles a game's sentences: definitions as they are needed, then the rest, each on its own."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from rulesdsl.common.diagnostics.fixes import Fix
from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.language import limits
from rulesdsl.compiler.language.errors import TOO_LARGE, Refusal, example
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import Expression, children, walk
from rulesdsl.compiler.language.misreadings import misreadings
from rulesdsl.compiler.language.misreadings.reading import Reading
from rulesdsl.compiler.language.proof.assertions import failures
from rulesdsl.compiler.language.proof.coverage import Proof
from rulesdsl.compiler.language.syntax.lexer import Word, split, tidy
from rulesdsl.compiler.language.syntax.parser import Parse
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.tie_breaks import tie_offers
from rulesdsl.compiler.language.typecheck.declarations import check_declarations, check_definition
from rulesdsl.compiler.language.typecheck.prices import Idle
from rulesdsl.compiler.language.typecheck.scope import DefinitionPending, ResolvedDefinition, Scope
from rulesdsl.compiler.language.typecheck.sentences import meaning_of
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from rulesdsl.compiler.language.typecheck.warnings import doubts
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import FailedSentence, Game, Part, Sentence

CIRCULAR_DEFINITION = Rule(
    "circular-definition",
    "error",
    "A word is defined in terms of itself.",
    "There would be no way to tell which things it describes.",
    "define it by other words",
    bad=example("big: a route is big if it is not small", "small: a route is small if it is not big"),
    good=example("big: a route is big if its length is 6", "bonus: when you claim a big route, score 2"),
)
RULE_UNDER_CHECKS = Rule(
    "rule-under-checks",
    "error",
    "A rule of play is listed under `checks:`.",
    "Checks are facts about the content, and take no part in the game.",
    "move it under `rules:` in rules.yaml",
    bad=example("toll: when you claim a gray route, lose 1", under="checks"),
    good=example("toll: when you claim a gray route, lose 1"),
)
TWO_TIE_BREAKS = Rule(
    "two-tie-breaks",
    "error",
    "Two clauses say how to break ties.",
    "The order of clauses never matters, so nothing would say which comes first.",
    "write one clause, with `then` between its parts",
    bad=example("my-ties: break ties by most routes"),
    good=example("ties: break ties by most completed tickets, then most routes"),
)

_MOST_READINGS = 32
_CLAUSES: frozenset[Part] = frozenset({"clauses"})
_Key = tuple[e.Noun, str]


class _WrittenClause(NamedTuple):
    sentence: Sentence
    words: Sequence[Word]
    defines: _Key | None = None


class Compiler:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._vocabulary = Vocabulary(game)
        self._ranges = IntervalAnalysis(game)
        self._found: list[Diagnostic] = list(check_declarations(self._vocabulary))
        self._written = [_WrittenClause(sentence, split(sentence.text)) for sentence in game.sentences]
        self._definers: dict[_Key, int] = {}
        self._meant: dict[_Key, ResolvedDefinition | None] = {}
        self._clauses: dict[int, c.Clause | None] = {}  # by place among the sentences
        self._parses: dict[Span, Parse] = {}  # by where the sentence is named
        self._readings: list[Reading] = []
        self._reworded: list[tuple[Sentence, list[list[Word]]]] = []
        self._damaged = False

    def run(self) -> tuple[Game, list[Diagnostic]]:
        self._declare_definitions()
        for place in range(len(self._written)):
            self._compile_with_definitions(place)
        clauses = [clause for _, clause in sorted(self._clauses.items()) if clause]
        ties = sorted((each for each in clauses if isinstance(each.meaning, c.TieBreak)), key=self._is_own)
        for later in ties[1:]:
            message = f'"{ties[0].name}" ({ties[0].name_span}) already says how to break ties'
            found = TWO_TIE_BREAKS.at(later.span, message)
            self._found.append(found if self._is_own(ties[0]) else self._replacing(ties[0], later, found))
            clauses.remove(later)
        damaged = self._game.damaged | _CLAUSES if self._damaged or ties[1:] else self._game.damaged
        compiled = {clause.name_span for clause in clauses}
        failed = tuple(self._outline(each) for each in self._written if each.sentence.name_span not in compiled)
        game = self._game._replace(clauses=tuple(clauses), failed_sentences=failed, damaged=damaged)
        return game, list(dict.fromkeys(map(self._as_typed, [*self._found, *misreadings(game, self._readings)])))

    def _replacing(self, inherited: c.Clause, later: c.Clause, found: Diagnostic) -> Diagnostic:
        read = next(each.scope for each in self._readings if each.scope.sentence.name_span == later.name_span)
        rename = Fix(f'name it "{inherited.name}"', later.name_span, inherited.name)
        help = f'to replace it, name this clause "{inherited.name}"'
        offers = tie_offers(inherited.name, inherited.text, read.text(read.tree))
        return found._replace(help=help, fixes=(rename,)).offering(*(each._replace(supersedes=help) for each in offers))

    def _as_typed(self, found: Diagnostic) -> Diagnostic:
        for sentence, rewordings in self._reworded:
            if sentence.holds(found.span):
                from rulesdsl.compiler.language.english.as_typed import as_typed

                return as_typed(found, sentence, rewordings, {each.name for each in self._game.sentences})
        return found

    def _outline(self, written: _WrittenClause) -> FailedSentence:
        parse = self._parses.get(written.sentence.name_span)
        if parse is None:
            parse = Parse(written.words[: limits.MOST_WORDS], self._vocabulary)
            next(iter(parse), None)
        return FailedSentence(written.sentence, parse.forms_reached(), parse.keywords())

    def _is_own(self, clause: c.Clause) -> bool:
        return self._game.owns(clause.name_span)

    def _declare_definitions(self) -> None:
        """Finds each `a ... is WORD` before anything is parsed, since a sentence parses by the words that are known."""
        vocabulary = self._vocabulary
        heads = {place: head for place, each in enumerate(self._written) if (head := self._head(each))}
        while ready := [place for place, (noun, _) in heads.items() if len(vocabulary.nouns_of(noun.text)) == 1]:
            for place in ready:
                noun, word = heads.pop(place)
                self._declare(place, vocabulary.nouns_of(noun.text)[0], word)
        vocabulary.hearsay.update(word.text for _, word in heads.values())
        for sentence, words, defines in self._written:
            if not defines and words and words[0].text not in _OPENERS and not self._can_be_parsed(sentence, words):
                vocabulary.hearsay.update([sentence.name, *(word.text for word in words[:6])])

    def _head(self, written: _WrittenClause) -> tuple[Word, Word] | None:
        """`a tunnel is worth 2 points` and `a player who is last ...` define nothing."""
        head = _definition_head(written.words)
        following = [word.text for word in written.words[written.words.index(head[1]) + 1 :]] if head else []
        if head and following[:1] not in (["if"], ["unless"], ["when"], ["once"], [","]):
            reworded = self._paraphrases(written.sentence, written.words)
            return None if reworded and not _definition_head(reworded[-1]) else head
        return head

    def _paraphrases(self, sentence: Sentence, words: Sequence[Word]) -> list[list[Word]]:
        from rulesdsl.compiler.language.english.lexicon import Lexicon  # most games never need these
        from rulesdsl.compiler.language.english.paraphrase import paraphrases

        return paraphrases(words, Lexicon(self._vocabulary, sentence))

    def _can_be_parsed(self, sentence: Sentence, words: Sequence[Word]) -> bool:
        if any(Parse(words[: limits.MOST_WORDS], self._vocabulary)):
            return True
        return any(any(Parse(each, self._vocabulary)) for each in self._paraphrases(sentence, words))

    def _declare(self, place: int, noun: e.Noun, word: Word) -> None:
        sentence = self._written[place].sentence
        earlier = (
            self._written[self._definers[noun, word.text]].sentence if (noun, word.text) in self._definers else None
        )
        mistake = check_definition(self._vocabulary, noun, word.text, sentence.span(*word[2:]), earlier)
        if mistake:
            self._found.append(mistake)
            self._vocabulary.lost.add(word.text)
            self._drop(place)
        else:
            self._vocabulary.define(noun, word.text)
            self._definers[noun, word.text] = place
            self._written[place] = self._written[place]._replace(defines=(noun, word.text))

    def _compile_with_definitions(self, first: int) -> None:
        waiting = {first: None}  # a stack, without recursion: a chain of definitions may be long
        while waiting:
            place = next(reversed(waiting))
            try:
                if place not in self._clauses:
                    self._compile(place)
            except DefinitionPending as pending:
                needed = self._definers[pending.key]
                if needed not in waiting:
                    waiting[needed] = None
                    continue
                loop = list(waiting)[list(waiting).index(needed) :]
                words = [defines[1] for each in (place, *loop) if (defines := self._written[each].defines)]
                through = f": {' uses '.join(words[:8])}" if len(loop) > 1 else ""
                self._found.append(CIRCULAR_DEFINITION.at(pending.span, f'"{words[0]}" is defined by itself{through}'))
                self._drop(place)
            except Refusal as refusal:
                self._found += (self._explained(found, self._written[place].sentence) for found in refusal.diagnostics)
                self._drop(place)
            except Idle:
                self._clauses[place] = None
            del waiting[place]

    def _explained(self, found: Diagnostic, sentence: Sentence) -> Diagnostic:
        if self._game.owns(sentence.name_span) or found.span.source is not sentence.name_span.source:
            return found
        if not found.code.startswith(("unknown-", "no-such-")):
            return found  # the base has this mistake too
        game = self._game.folder.name
        help = f'{game} inherits this clause: there, replace "{sentence.name}" or list it under `remove:`'
        return found._replace(help=f"{found.help.removesuffix('.')}\n{help}" if found.help else help)

    def _drop(self, place: int) -> None:
        self._clauses[place] = None
        self._damaged = True
        if defines := self._written[place].defines:
            self._meant[defines] = None

    def _compile(self, place: int) -> None:
        sentence, words, defines = self._written[place]
        scope, meaning = self._read(sentence, words)
        if sentence.under_checks and not isinstance(meaning, c.Check | c.Definition):
            raise Refusal(RULE_UNDER_CHECKS.at(sentence.span(), f'"{sentence.name}" is a rule of play, not a check'))
        _check_size(sentence, meaning)
        if mistakes := Proof(scope, self._ranges).mistakes(meaning):
            raise Refusal(*mistakes)
        if scope.unresolved or (isinstance(meaning, c.Definition) and defines != (meaning.noun, meaning.word)):
            raise Refusal
        if isinstance(meaning, c.Definition):
            self._meant[meaning.noun, meaning.word] = self._define(scope, meaning)
        elif isinstance(meaning, c.Check):
            self._found += failures(scope, meaning)
        self._found += doubts(scope, meaning)
        self._readings.append(Reading(scope, meaning, self._ranges))
        span, uses = sentence.span(), frozenset(scope.uses)
        self._clauses[place] = c.Clause(sentence.name, tidy(words), meaning, span, sentence.name_span, uses)

    def _read(self, sentence: Sentence, words: Sequence[Word]) -> tuple[Scope, c.ClauseIR]:
        """As typed if that makes sense, so that no rewrite can change what a sentence of the grammar means."""
        if len(words) > limits.MOST_WORDS:
            raise Refusal(TOO_LARGE.at(sentence.span(), f"a clause may have at most {limits.MOST_WORDS} words"))
        refusals: list[Refusal] = []
        parses = [Parse(words, self._vocabulary)]
        self._parses[sentence.name_span] = parses[0]
        if found := self._first_reading(sentence, parses[0], refusals):
            return found
        self._reworded.append((sentence, rewordings := self._paraphrases(sentence, words)))
        for reworded in rewordings:
            parses.append(Parse(reworded, self._vocabulary))
            if found := self._first_reading(sentence, parses[-1], refusals):
                return found
        from rulesdsl.compiler.language.advice import Adviser

        raise Adviser(sentence, self._vocabulary, parses, partial(self._makes_sense, sentence)).refusal(refusals)

    def _makes_sense(self, old: Sentence, text: str) -> bool:
        """Whether other words in a sentence's place have a reading in the grammar."""
        sentence = old._replace(text=text, offsets=[old.offsets[0]] * (len(text) + 1))
        try:
            return bool(self._first_reading(sentence, Parse(split(text), self._vocabulary), []))
        except (DefinitionPending, Idle):
            return True  # the trial of the offer will tell

    def _first_reading(
        self, sentence: Sentence, parse: Parse, refusals: list[Refusal]
    ) -> tuple[Scope, c.ClauseIR] | None:
        """A declared name that is also a keyword may give several readings; the first that makes sense stands."""
        for tree in islice(parse, _MOST_READINGS):
            scope = Scope(sentence, parse.words, self._vocabulary, self._ranges.evaluator, self._meant)
            try:
                _check_depth(sentence, tree)
                return scope, meaning_of(scope, tree)
            except Refusal as refusal:
                refusals.append(refusal)
        return None

    def _define(self, scope: Scope, definition: c.Definition) -> ResolvedDefinition:
        trait: e.Label | e.Defined = e.Defined(definition.word, definition.test)
        if is_static(definition.test) and definition.noun != "network":
            evaluator = self._ranges.evaluator
            items = enumerate(evaluator.items(definition.noun))
            members = frozenset(member for member, item in items if evaluator.holds(definition.test, item))
            trait = e.Label(definition.word, members)
        return ResolvedDefinition(trait, frozenset(scope.needs), frozenset(scope.parts), scope.counts)


_OPENERS = frozenset({"you", "to", "when", "at", "for", "everyone", "redeal", "break", "check", "score", "lose"})
_OPENERS |= {"before", "after", "as", "on", "any"}


def _definition_head(words: Sequence[Word]) -> tuple[Word, Word] | None:
    """The noun and the new word of `a train route is long ...`."""
    texts = [word.text if word.kind != "city" else "" for word in words]
    verb = next((place for place, text in enumerate(texts) if text in ("is", "are", "equals")), 0)
    if texts[:1] not in (["a"], ["an"]) or verb < 2 or texts[1:3] in (["player", "with"], ["player", "who"]):
        return None
    if "if" in texts[:verb] or "unless" in texts[:verb]:  # `a red card counts as a wild if there is ...`
        return None
    if texts[verb + 1 : verb + 2] == ["not"] and not {"if", "unless", "when"} & {*texts[verb + 2 : verb + 3]}:
        return None  # `a tunnel is not worth ...`
    name = verb + 1 + (texts[verb + 1 : verb + 2] in (["a"], ["an"]))
    return (words[verb - 1], words[name]) if name < len(words) and words[name].kind == "word" else None


def _check_depth(sentence: Sentence, tree: Node) -> None:
    if tree.depth > 2 * limits.DEEPEST:  # so deep that it isn't safe even to read
        raise Refusal(TOO_LARGE.at(sentence.span(), f"this clause is nested more than {limits.DEEPEST} deep"))


def _check_size(sentence: Sentence, meaning: c.ClauseIR) -> None:
    def depth(node: c.ClauseIR | Expression) -> int:
        return max((1 + depth(child) for child in children(node)), default=0)

    through = any(isinstance(node, e.Defined) for node in islice(walk(meaning), limits.MOST_PARTS))
    counting = ", counting the definitions that it uses" if through else ""
    if next(islice(walk(meaning), limits.MOST_PARTS, None), None) is not None:
        raise Refusal(TOO_LARGE.at(sentence.span(), f"this clause has more than {limits.MOST_PARTS} parts{counting}"))
    if depth(meaning) > limits.DEEPEST:
        raise Refusal(TOO_LARGE.at(sentence.span(), f"this clause is nested more than {limits.DEEPEST} deep{counting}"))
