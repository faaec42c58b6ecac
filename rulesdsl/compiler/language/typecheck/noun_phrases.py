"""Adjectives and nouns: `completed tour tickets`, `harbors`, and what follows `it is`."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesdsl.compiler.language.errors import MISFIT, SECRET, each_of
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.name_resolution import adjective_of, noun_of, trait_of
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.model.expressions import Label, Noun, Status, Trait
from rulesdsl.compiler.model.nouns import PARTS

COMPLETION = frozenset({Status.COMPLETED, Status.UNFINISHED, Status.ORDERED})
_EXCLUSIVE = [
    {Status.UNCLAIMED, Status.CLAIMED},
    {Status.UNCLAIMED, Status.YOURS},
    {Status.UNCLAIMED, Status.RIVAL},
    {Status.UNFINISHED, Status.COMPLETED},
    {Status.UNFINISHED, Status.ORDERED},
    {Status.BUILT, Status.UNBUILT},
    {Status.REMAINING, Status.BOXED, Status.PLACED},
    {Status.FACE_UP, Status.BLIND, Status.PAID},
]
_FILLERS = {"own": None, "destination": "ticket"}  # `your own routes`, `destination tickets`


class WrittenTrait(NamedTuple):
    """One adjective of a phrase."""

    trait: Trait
    node: Node
    what: str = ""
    needs: frozenset[Dependency] = frozenset()  # of the thing that it describes


def phrase(scope: Scope, words: Sequence[Node], expected: Noun | None = None) -> tuple[Noun, list[WrittenTrait]]:
    """Adjectives and their noun. A last word such as `harbors` or `ferries` is both."""
    noun = noun_of(scope, words[-1], expected)
    scope.parts.add(PARTS[noun])
    if scope.vocabulary.noun(words[-1].text):
        return noun, _adjectives(scope, noun, words[:-1], None)
    return noun, _adjectives(scope, noun, words, words[-1])


def description(scope: Scope, noun: Noun, words: Sequence[Node]) -> list[WrittenTrait]:
    """What is said of a thing whose sort is known: `completed`, `a port`, `a train route`."""
    last = words[-1]
    if (named := scope.vocabulary.noun(last.text)) and not scope.vocabulary.adjective(noun, last.text):
        if named != noun:
            raise scope.refusal(MISFIT, last, f"this is a {noun}, so it is never a {named}")
        return _adjectives(scope, noun, words[:-1], None)
    return _adjectives(scope, noun, words, last)


def _adjectives(scope: Scope, noun: Noun, words: Sequence[Node], as_noun: Node | None) -> list[WrittenTrait]:
    def said(word: Node) -> WrittenTrait:
        adjective = adjective_of(scope, noun, word, any_form=word is as_noun)
        trait, needs = trait_of(scope, noun, adjective, word)
        if isinstance(trait, Status) and trait in COMPLETION:
            scope.need(Dependency.COMPLETION, word)
            needs = frozenset({Dependency.HOLDER})
        elif trait is Status.SHOWN or trait is Status.TWICE_JOINED:
            needs = frozenset({Dependency.HOLDER})
        elif trait is Status.CONNECTED or trait is Status.PAID:
            scope.need(Dependency.YOU if trait is Status.CONNECTED else Dependency.PAID, word)
        return WrittenTrait(trait, word, adjective.what, needs)

    def is_filler(word: Node) -> bool:
        fits = word.text in _FILLERS and _FILLERS[word.text] in (None, noun)
        return fits and not scope.vocabulary.adjective(noun, word.text)

    found = each_of([word for word in words if not is_filler(word)], said)
    check_compatible(scope, noun, found)
    return found


def check_compatible(scope: Scope, noun: Noun, said: Sequence[WrittenTrait]) -> None:
    for place, later in enumerate(said):
        for earlier in said[:place]:
            if _exclude_each_other(earlier, later):
                both = f"{scope.text(earlier.node)} and {scope.text(later.node)}"
                help = f"to speak of either, define a word: `a {noun} is special if it is ... or it is ...`"
                raise scope.refusal(MISFIT, later.node, f"no {noun} is both {both}", help)


def _exclude_each_other(one: WrittenTrait, other: WrittenTrait) -> bool:
    if isinstance(one.trait, Status) and isinstance(other.trait, Status):
        return one.trait is not other.trait and any({one.trait, other.trait} <= group for group in _EXCLUSIVE)
    if isinstance(one.trait, Label) and isinstance(other.trait, Label) and one.what == other.what:
        words = {one.trait.word, other.trait.word}
        return len(words) == 2 and (one.what in ("color", "kind", "deck", "sort") or words == {"simple", "tour"})
    return False


def traits_of(said: Sequence[WrittenTrait]) -> tuple[Trait, ...]:
    return tuple(dict.fromkeys(each.trait for each in said))


def shows_on_the_back(scope: Scope, trait: Trait) -> bool:
    """Whether a card's deck is enough to tell if it has this trait."""
    if not isinstance(trait, Label):
        return isinstance(trait, Status)
    inside = {card.deck for card in scope.game.cards if card.id in trait.members}
    return not any(card.deck in inside and card.id not in trait.members for card in scope.game.cards)


def check_unseen_card(scope: Scope, said: Sequence[WrittenTrait]) -> None:
    for each in said:
        if not shows_on_the_back(scope, each.trait):
            word = scope.text(each.node)
            raise scope.refusal(
                SECRET,
                each.node,
                f"a card taken blind is secret, so the clause can't ask whether it is {word}",
                f"speak of face-up cards alone: `... take a face-up {word} card`",
            )


def check_statuses(scope: Scope, noun: Noun, said: Sequence[WrittenTrait], allowed: set[Status], where: str) -> None:
    """Refuses the statuses that mean nothing in this place."""
    for each in said:
        if isinstance(each.trait, Status) and each.trait not in allowed:
            message = f"`{scope.text(each.node)}` can't describe {where}"
            raise scope.refusal(MISFIT, each.node, message, _STATUS_HELP.get(each.trait, "leave the word out"))


_STATUS_HELP = {
    Status.MATCHING: "only a revealed card can be matching: `also reveal 3 cards and pay 1 more per matching card`",
    Status.BLIND: "only the card being taken can be blind: `when you take a blind card, ...`",
    Status.YOURS: "leave the word out; for a set of things, write `your` before it",
}
