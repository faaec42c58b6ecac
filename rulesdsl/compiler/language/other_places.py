"""What to say of a rule that is no new clause: a setting, a change to another clause, or one that can't be written."""

import re
from collections.abc import Sequence
from functools import cached_property

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.text import listed
from rulesdsl.compiler.language.english.asides import ASIDES
from rulesdsl.compiler.language.english.changes import RuleChange, change_in
from rulesdsl.compiler.language.english.drafts.drafting import Drafter
from rulesdsl.compiler.language.english.elsewhere import FOR_SOME, Elsewhere
from rulesdsl.compiler.language.english.impossible import IMPOSSIBLE, LIKE_SETTINGS
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.limited_uses import SO_OFTEN, steps
from rulesdsl.compiler.language.english.paraphrase import in_plain_words
from rulesdsl.compiler.language.english.rewrites import Rewrite, Rewriting
from rulesdsl.compiler.language.english.setting_values import settings_in
from rulesdsl.compiler.language.english.settings import SETTINGS
from rulesdsl.compiler.language.syntax.syntax_errors import CLAUSE_SYNTAX
from rulesdsl.compiler.model.game import Game, Sentence

_BY_PLAYERS = "( in/for [ a ] | with ) [ BOUND ] <few :n > [ or/and/to <many :n > ] player/players [ game/games ] [ , ]"
_TIMES_TO_ADD = {"hand": "at set-up", "picks": "after you take cards"}


class OtherPlaces:
    def __init__(self, sentence: Sentence, game: Game, lexicon: Lexicon, drafter: Drafter) -> None:
        self._sentence = sentence
        self._game = game
        self._lexicon = lexicon
        self._drafter = drafter
        self._plain = Rewriting(in_plain_words(drafter.words, lexicon), lexicon)
        for rewrite in ASIDES:
            self._plain.apply(rewrite)

    def _at(self, message: str, *lines: str) -> Diagnostic:
        return CLAUSE_SYNTAX.at(self._sentence.span(), message, "\n".join(lines))

    def setting(self) -> Diagnostic | None:
        if found := self._first_of(LIKE_SETTINGS):
            return found
        plain = self._plain.copy()
        by_players = plain.apply(Rewrite(_BY_PLAYERS, ""))
        rule = next((each for each in SETTINGS if plain.has(each.pattern)), None)
        if rule is None or plain.has("score/scores/lose/loses/gain/gains/get/gets :n [ more ] point/points"):
            return None
        if rule.key and plain.has(FOR_SOME):
            return None if self._drafter.drafts.offers else self._only_for_some(rule)
        lines = settings_in(plain, rule.key, self._game, self._lexicon) if rule.help.endswith("game.yaml") else []
        help = (
            rule.help.replace(f"`{rule.key}`", listed((f"`{line}`" for line in lines), "and")) if lines else rule.help
        )
        if by_players:
            help += "\nit will hold for any number of players; for just some, make a variant with its own `players:`"
        return self._at(rule.message, help)

    def _only_for_some(self, rule: Elsewhere) -> Diagnostic:
        lines = [f"only if it is for every player and the whole game, {rule.help}"]
        if time := next((time for word, time in _TIMES_TO_ADD.items() if word in rule.key), ""):
            lines.insert(0, f"to give some players more cards, write `{time}, draw ... cards if ...`")
        return self._at(f"{rule.message}, so it can't be for just some players or times", *lines)

    def impossible(self) -> Diagnostic | None:
        return self._first_of(IMPOSSIBLE)

    def _first_of(self, rules: Sequence[Elsewhere]) -> Diagnostic | None:
        rule = next((each for each in rules if self._plain.has(each.pattern)), None)
        if rule is None:
            return None
        if rule.pattern == SO_OFTEN and (lines := steps(self._plain, self._lexicon)):
            return self._at(rule.message, *lines)
        words = " ... ".join(self._drafter.as_typed(self._plain.matched(rule.pattern)))
        doubt = f"this goes by your words `{words}`: if you meant something else, reword them"
        return self._at(rule.message, rule.help, *[doubt] * (len(words.split()) < 7))

    def table(self) -> Diagnostic | None:
        """As in `harbors are worth 10, 20 and 30`."""
        listing = self._plain.matched(":n [ points ] ( ( , | \\x2f ) :n )+ [ [ , ] and/or :n ]")
        numbers = [word.text for word in listing if word.kind == "number"]
        scoring = {name for word in self._plain.words for name in self._lexicon.scored_by(word.text)}
        texts = " ".join(each.text for each in self._game.sentences if each.name in scoring)
        tables = [table for name, table in self._game.tables.items() if re.search(rf"{re.escape(name)} for\b", texts)]
        fitting = [table for table in tables if sum(map(bool, table.rows.values())) == len(numbers)]
        if len(fitting) != 1 or self._plain.has(f"{FOR_SOME} | more/extra"):
            return None
        table, new = fitting[0], iter(numbers)
        keys = {key: f"{key}{'+' * (table.open_ended and key == max(table.rows))}" for key in sorted(table.rows)}
        rows = ", ".join(f"{shown}: {next(new) if table.rows[key] else 0}" for key, shown in keys.items())
        help = f"delete the clause, and set `tables: {{{table.name}: {{{rows}}}}}` in rules.yaml"
        return self._at(f'these points are the table "{table.name}", not a clause', help)

    @cached_property
    def change(self) -> RuleChange | None:
        others = [each for each in self._game.sentences if each.name != self._sentence.name and not each.under_checks]
        change = change_in(self._plain, others, self._drafter.condition())
        if change and any(self._game.owns(each.name_span) for each in change.clauses):
            return change._replace(offers=())  # its name is taken in this very file
        return change

    def says_instead(self) -> bool:
        return self._plain.has("INSTEAD | instead/replace/replaces/no/not")

    def may_be_on_top(self) -> bool:
        """As in `the longest path is worth 15`."""
        return not self.says_instead() and not self._plain.has("only/just/half/never")

    def sure_change(self) -> Diagnostic | None:
        change = self.change
        if not change or not (change.is_dropped or change.offers):
            return None
        names = listed((f'"{each.name}"' for each in change.clauses), "and")
        if change.is_dropped:
            return self._at(f"this does away with {names}", *_quoted(change), self._removal(change))
        message = f"this seems to change {names}, and one clause can't change another"
        by_hand = "to change it, copy it under that name and reword it"
        offers = (offer._replace(supersedes=by_hand) for offer in change.offers)
        replaced = {offer.name for offer in change.offers}
        rest = [f'"{each.name}" may need the same change' for each in change.clauses if each.name not in replaced]
        return self._at(message, *_quoted(change), by_hand, *rest).offering(*offers)

    def _removal(self, change: RuleChange) -> str:
        if any(self._game.owns(each.name_span) for each in change.clauses):
            return "delete it there, and delete this clause"
        names = ", ".join(each.name for each in change.clauses)
        return f"delete this clause, and put `remove: [{names}]` in rules.yaml"

    def possible_change(self) -> list[str]:
        """Lines of help for a sentence that may be about another clause, or may only share its words."""
        lines = []
        for clause in self.change.clauses if self.change else ():
            inherited = f"give this clause that name; to drop it, put `remove: [{clause.name}]` in rules.yaml"
            how = "reword or delete it there" if self._game.owns(clause.name_span) else inherited
            lines += [f'only if this is to replace "{clause.name}", {how}', *_quoted(RuleChange([clause]))]
        return lines


def _quoted(change: RuleChange) -> list[str]:
    return [f'"{each.name}" now says: {" ".join(each.text.split())}' for each in change.clauses]
