"""A rule that reads completed tickets in play works once a second clause has them shown."""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.rewrites import Rewrite, Rewriting
from rulesdsl.compiler.language.syntax.lexer import Word, tidy
from rulesdsl.compiler.model.game import Game

_SHOWN = (
    Rewrite("<to to | if/once you > complete <n a/an | NUMBER > <what :a* :t >", "{to} have {n} shown {what}"),
    Rewrite("completed/finished <n a/an | NUMBER > <what :a* :t >", "{n} shown {what}"),
    Rewrite("completed/finished (?= :a* :t )", "shown"),
)
_SHOWING = "when you complete a ticket, show it"


def showing_offers(words: Sequence[Word], lexicon: Lexicon, game: Game) -> Iterator[Offer]:
    wording = Rewriting(words, lexicon)
    if not [rewrite for rewrite in _SHOWN if wording.apply(rewrite)]:
        return
    if any(each.text.startswith(_SHOWING) for each in game.sentences):
        yield Offer("write", tidy(wording.words))
    else:
        label = f"to have tickets shown as they are completed, add the clause `show-tickets: {_SHOWING}` and write"
        yield Offer(label, tidy(wording.words), besides=("show-tickets", _SHOWING))
