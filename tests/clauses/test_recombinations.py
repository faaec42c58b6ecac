"""Seeded random sentences: each is refused with a reason, or keeps the model's promises and runs."""

from itertools import islice
from random import Random

from rulesdsl.compiler.language import compiler
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import reads_it, subject_of, walk
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status
from rulesdsl.tools.build.engine_loader import load_engine
from tests.clauses.compiling import compiled, errors
from tests.clauses.recombining import DEFINITIONS, recombined

STOCK_STATUSES = {"piece": (Status.REMAINING, Status.BOXED, Status.PLACED), "building": (Status.BUILT, Status.UNBUILT)}


def accepted(texts):
    """The clauses that compile, once it is sure that every other sentence has an error of its own."""
    game, found = compiled(*DEFINITIONS, *texts)
    refused = {each.span.line for each in errors(found) if each.code != "failed-check"}
    kept = {clause.span.line for clause in game.clauses}
    assert refused | kept == set(range(1, len(DEFINITIONS) + len(texts) + 1))
    return game.clauses[len(DEFINITIONS) :]


def sentences(seed, count):
    random = Random(seed)
    return [text for text in (recombined(random) for _ in range(count)) if not text.startswith("a ")]


def test_what_is_accepted_keeps_the_promises_of_the_model():
    clauses = accepted(sentences(1, 400))
    assert len(clauses) > 70
    for clause in clauses:
        meaning = clause.meaning
        subject = subject_of(meaning)
        if isinstance(meaning, c.PriceTerm):
            assert is_static(subject), clause.text
        for node in walk(meaning):
            assert not isinstance(meaning, c.Check) or is_static(node), clause.text
            if isinstance(node, e.SetExpr) and not (node is subject and hasattr(meaning, "action")):
                statuses = STOCK_STATUSES.get(node.noun)
                assert (
                    not statuses or sum(each in statuses for each in node.traits) == 1 or isinstance(meaning, c.Check)
                )
                assert node.link is None or node.noun not in ("card", "piece"), clause.text
                assert node.owner != "anyone" or Status.COMPLETED not in node.traits, clause.text
        if subject is None and isinstance(meaning, c.Ending | c.Redeal):
            assert not reads_it(meaning.test), clause.text


def test_a_sentence_means_the_same_whichever_reading_of_its_words_is_tried_first(monkeypatch):
    texts = [*sentences(6, 150), "to claim a route, pay the number of your ship cards less"]
    usual = accepted(texts)
    monkeypatch.setattr(compiler, "islice", lambda items, *ends: islice(reversed_trees(items), *ends))
    assert [each.meaning for each in accepted(texts)] == [each.meaning for each in usual]


def reversed_trees(items):
    return reversed(list(items)) if isinstance(items, compiler.Parse) else items


def test_a_damaged_sentence_never_gives_a_traceback():
    random = Random(2)
    junk = ['"', "(", ")", ",", ".", "\\", "\0", "²", "-", "'", "“", "0", "\U0001f682", "it", "not", "is", "and", "for"]
    for text in sentences(3, 100):
        words = text.split()
        at = random.randrange(len(words))
        words[at : at + random.randrange(3)] = random.sample([*junk, *words], random.randrange(3))
        game, found = compiled(" ".join(words))
        assert game.clauses or found, words


def test_final_scores_lie_within_their_bounds_and_rewards_run():
    random = Random(4)
    sums = accepted([f"at the end, score {recombined(random, 'sum')}" for _ in range(140)])
    rewards = [each for each in accepted(sentences(5, 150)) if isinstance(each.meaning, c.Reward | c.FinalReward)]
    game, found = compiled(*DEFINITIONS, *(each.text for each in (*sums, *rewards)), keep=True)
    assert not errors(found)
    engine, ranges = load_engine(game), IntervalAnalysis(game)
    measured = game.clauses[-len(sums) - len(rewards) : -len(rewards)]
    assert len(measured) > 40
    for players in (2, 5):
        play = engine.Game(players=players, seed=players)
        while not play.over:
            play.play(random.choice(play.legal_moves()))
        for seat in range(players):
            sheet = play.score_sheet(seat)
            for clause in measured:
                low, high = ranges.bounds(clause.meaning.payout[0].effect.amount)
                assert low <= sheet[clause.name] <= high, clause.text
