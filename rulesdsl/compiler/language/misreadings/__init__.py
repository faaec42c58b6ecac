"""Warnings for sentences that compile, but that their writer may well have meant another way.

Each finder looks at one sentence, and gives a wording for each meaning. The pipeline offers those that lint clean.
"""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.fixes import Fix, Offer
from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.language.misreadings.reading import Reading, Uncertainty
from rulesdsl.compiler.loader.bundled import content_dir
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import is_word


def misreadings(game: Game, readings: Sequence[Reading]) -> Iterator[Diagnostic]:
    if game.damaged - {"clauses"}:
        return
    rules = [each for each in readings if not (isinstance(each.meaning, Check) or each.sentence.under_checks)]
    for reading in rules:
        home = reading.sentence.name_span.source.path
        if reading.scope.inherited and home.is_relative_to(content_dir()):
            continue
        from rulesdsl.compiler.language.misreadings.finders import uncertainties  # a bundled board may need none

        reading.others = [each for each in rules if each is not reading]
        found = uncertainties(reading)
        for each in found:
            yield _diagnostic(reading, each, [other for other in found if other is not each])


def _diagnostic(reading: Reading, doubt: Uncertainty, others: Sequence[Uncertainty]) -> Diagnostic:
    """An offer must leave no warning, so each is also tried with the sentence's other doubts settled."""
    settling = [other.wordings[0] for other in others if other.wordings]
    offers = []
    for wording in doubt.wordings:
        for tried in dict.fromkeys((wording, wording.together_with(settling))):
            offers.append(Offer(f"{tried.meaning}, write", reading.edited(tried.edits), tried.replaces))
    span = reading.scope.span(doubt.node) if doubt.node else reading.sentence.name_span
    found = doubt.rule.at(span, doubt.message, doubt.help).offering(*offers)
    if is_word(doubt.new_name):
        return found._replace(fixes=(Fix(f'name it "{doubt.new_name}"', span, doubt.new_name),))
    return found
