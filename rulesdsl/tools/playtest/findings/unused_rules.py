"""Rules that never come into play."""

from collections.abc import Iterator

from rulesdsl.common.yaml_text import flow
from rulesdsl.compiler.checks.blame import setting
from rulesdsl.compiler.model.clauses import Cost, FinalReward, Reward
from rulesdsl.compiler.model.effects import Points
from rulesdsl.compiler.model.verbs import Verb
from rulesdsl.tools.playtest.findings.finding import Topic, Trial, finding_at, start_of
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.measures import Metric
from rulesdsl.tools.playtest.statistics import chance_below
from rulesdsl.tools.playtest.wording import in_games

_UNUSED = (0.02, 0.08)  # of games
_IDLE = 0.05


def unbuilt(results: Results) -> Iterator[Trial]:
    game = results.game
    prices = [
        clause
        for clause in game.clauses
        if isinstance(clause.meaning, Cost) and clause.meaning.action.verb is Verb.BUILD
    ]
    for kind in results.building_kinds:
        built, finding = results.sums(Metric.ANY_BUILT, (kind,)), None
        if built.games and built.value <= _UNUSED[0]:
            price = next((clause for clause in prices if kind in clause.text.split(",")[0]), None)
            finding = finding_at(
                game,
                price.span if price else setting(game, f"buildings.{kind}") or start_of(game),
                "unused-building",
                f"The {kind} is hardly used: one was built in {in_games(built)}.",
                "Make it cheaper, let it score more, or allow it in more cities.",
                f"write your own `{flow(price.name)}` clause" if price else "",
                Topic("building", kind),
            )
        yield Trial(chance_below(built, _UNUSED[1]), finding)


def unused_actions(results: Results) -> Iterator[Trial]:
    for clause in results.game.clauses:
        used, finding = results.sums(Metric.ANY_USE, (clause.name,)), None
        if not used.games:
            continue
        if used.value <= _UNUSED[0]:
            offers = results.sums(Metric.ACCEPTED, (clause.name,))
            problem = f'The clause "{clause.name}" was used in {in_games(used)}'
            if offers.games > _UNUSED[1] * used.games:
                problem += f", though it was on offer {offers.base:,} times."
                advice = "Make it cheaper or let it give more. Try it yourself too: bots may miss a slow gain."
            else:
                problem += f", and was on offer in {offers.games or 'none'}."
                advice = "Loosen its condition, or lower its price."
            override = f"write your own `{flow(clause.name)}` clause"
            about = Topic("clause", clause.name)
            finding = finding_at(results.game, clause.span, "unused-action", problem, advice, override, about)
        yield Trial(chance_below(used, _UNUSED[1]), finding)


def idle_clauses(results: Results) -> Iterator[Trial]:
    """Only the designer's own rewards: a penalty that never bites may be doing its job."""
    for clause in results.game.clauses:
        rule = clause.meaning
        if not isinstance(rule, Reward | FinalReward) or not results.game.owns(clause.span):
            continue
        points = results.sums(Metric.CLAUSE_POINTS, (clause.name,))
        if points.games and all(isinstance(each.effect, Points) and each.effect.sign > 0 for each in rule.payout):
            problem = f'The clause "{clause.name}" gave nobody a point in {points.games:,} games.'
            advice = "Make it easier to earn, or remove it."
            finding = finding_at(
                results.game, clause.span, "idle-clause", problem, advice, about=Topic("clause", clause.name)
            )
            yield Trial(1.0 if points.amount_amount else (1 - _IDLE) ** points.games, finding)
