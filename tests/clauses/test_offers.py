"""Advice is safe to follow."""

import re
from random import Random

import pytest

from rulesdsl.compiler.language import compile_clauses
from rulesdsl.compiler.language.offers import OfferTrials
from rulesdsl.compiler.pipeline import lint_game
from tests.clauses.compiling import compiled, loaded
from tests.clauses.recombining import recombined
from tests.clauses.test_english import HOUSE_RULES
from tests.clauses.test_refusals import REFUSED
from tests.support.games import write_game

SECOND_CLAUSE = "when you complete a ticket, show it"  # to add, and not to replace the sentence


def broken_sentences():
    random = Random(7)
    yield from (
        (rule["board"], rule["typed"], "score 18" in rule["typed"] or "with-its-rules" in rule)
        for rule in HOUSE_RULES
        if "answer" in rule
    )
    lines = (line.strip() for lines in REFUSED.values() for line in lines.strip().splitlines())
    yield from (("world", re.sub(r"[][]", "", line), False) for line in lines)
    for _ in range(50):
        words = recombined(random).split()
        at = random.randrange(len(words))
        words[at : at + 1] = random.choice([[words[at]], [], [words[at][::-1]], [words[at][:-2] + words[at][-1]]])
        yield "world", " ".join(words), False


NOUNS = {
    "route": "routes?|tunnels?|ferry|ferries",
    "ticket": "tickets?|tours?",
    "card": "cards?|wilds?|locos?|locomotives?",
    "wild": "wilds?|locos?|locomotives?",
    **{word: f"{word}s?" for word in ("tunnel", "harbor", "station", "ship", "port", "gray", "red", "green")},
}


def particulars(text):
    """Its cities, numbers and nouns, found without the product's lexicon."""
    nouns = {noun for noun, forms in NOUNS.items() if re.search(rf"(?i)(?<![\w-])({forms})(?![\w-])", text)}
    return nouns | set(re.findall(r'"[^"]+"|\b(?!1\b)\d+\b', text))


def unnumbered(text):
    """The trial may have made a noun singular or plural."""
    return re.sub(r"(ies|y|s|(?<=\ba)n)\b", "", text)


def lints_clean(sentence, board, keep, replacing=""):
    game = loaded(board)
    game = game._replace(sentences=tuple(each for each in game.sentences if each.name != replacing))
    return not compiled(sentence, game=game, keep=keep)[1]


def test_each_sentence_in_a_message_lints_clean_and_keeps_the_nouns_cities_and_numbers():
    offered, faults = 0, []
    for board, typed, keep in broken_sentences():
        game, found = compiled(typed, game=board, keep=keep)
        offers = {unnumbered(offer.sentence): offer for each in found for offer in each.offers}
        vetted = OfferTrials(game, found, compile_clauses).vetted()
        respelt = typed
        for fix in reversed([fix for each in vetted for fix in each.fixes if fix.label.startswith("change it to")]):
            respelt = respelt[: fix.span.start] + fix.text + respelt[fix.span.end :]
        if respelt != typed and not lints_clean(respelt, board, keep):
            faults.append((typed, respelt))
        for each in vetted:
            fixes = [fix.label.split("`")[-2] for fix in each.fixes if "`" in fix.label]
            for sentence in fixes:
                offered += 1
                offer = offers[unnumbered(sentence)]
                lost = particulars(typed) - particulars(f"{sentence} {offer.replaces}")
                if lost or not lints_clean(sentence, board, keep, offer.name):
                    faults.append((typed, sentence))
                assert f"`{sentence}`" in each.help
            for quoted in set(re.findall("`(.+?)`", each.help)) - {*fixes, SECOND_CLAUSE}:
                whole = re.match(
                    r"(when you|at the end|to \w+|you cannot|check that|for each)\b.*(, | if | is )", quoted
                )
                if whole and "..." not in quoted:
                    faults.append((typed, quoted))
    assert faults == []
    assert offered > 30


@pytest.mark.parametrize(
    "style", ["{}", "'{}'", '"{}"', ">-\n    {}"], ids=["plain", "single quotes", "double quotes", "folded"]
)
def test_a_fix_mends_the_file_in_any_style(tmp_path, style):
    typed = style.format("Routes to Las Vegas cost one extra card.")
    folder = write_game(
        tmp_path, "usa", rules=f"rules:\n  toll: {typed}\n  other: when you claim a red route, lose 1\n"
    )
    (found,) = lint_game(folder).diagnostics
    (folder / "rules.yaml").write_text(found.fixes[0].applied(), encoding="utf-8")
    game, left = lint_game(folder)
    assert left == []
    assert 'to claim a route to "Las Vegas", also pay 1 card of any color' in [each.text for each in game.clauses]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("rules", 'rules:\n  toll: when you claim a route at "Las Vegs", lose 1\n'),
        ("tickets", "add: [{from: Las Vegs, to: Miami, points: 19}]\n"),
    ],
)
def test_a_misspelt_name_has_a_fix(tmp_path, file, text):
    (found,) = lint_game(write_game(tmp_path, "usa", **{file: text})).diagnostics
    assert found.fixes[0].applied() == text.replace("Vegs", "Vegas")


@pytest.mark.parametrize(
    ("typed", "never"),
    [
        ("when you claim a route, score 1 per claimed route", "claimed claimed"),
        ("you cannot claim a route if a rival has any", "did you mean"),
        ("at the end, score 1 for each of their tickets", "tags:"),
        ("When you finish the game with no cards, 5 points", "points, score 5"),
        ("bananas are yellow", "score"),
        ("at the end, score 1 for each opponent", "for each rival routes"),
        ('you cannot build a harbor next to "Lima"', 'at "Lima"'),
    ],
)
def test_advice_that_misled(typed, never):
    game, found = compiled(typed)
    (each,) = OfferTrials(game, found, compile_clauses).vetted()
    assert never not in each.help


def test_a_spelling_that_mends_too_little_is_not_offered(tmp_path):
    rules = "rules:\n  toll: when you claim a purpel route, score 1 for each of your completed tickets\n"
    (found,) = lint_game(write_game(tmp_path, "usa", rules=rules)).diagnostics
    assert found.fixes == ()
    assert '"purple"' in found.help
    assert "did you mean" not in found.help


def test_a_changed_number_is_offered_under_the_inherited_name(tmp_path):
    folder = write_game(tmp_path, "europe", rules="rules:\n  mine: flip 4 cards for tunnels\n")
    (found,) = lint_game(folder).diagnostics
    wanted = "rules:\n  tunnels: to claim a tunnel route, also reveal 4 train cards and pay 1 more per matching card\n"
    assert found.fixes[0].applied() == wanted


def test_an_offer_keeps_the_condition():
    game, found = compiled("if you have no routes, you may draw a card", game="usa")
    (each,) = OfferTrials(game, found, compile_clauses).vetted()
    assert [fix.text for fix in each.fixes] == [
        f"{time}, if you have no routes, you may draw a card"
        for time in ("as your turn", "before your action", "after you take cards")
    ]
