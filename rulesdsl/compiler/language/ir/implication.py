"""Whether one condition is sure to hold whenever another does. A no may be wrong; a yes never is."""

from rulesdsl.compiler.language.ir.canonical import canonical
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis, PathCondition
from rulesdsl.compiler.language.ir.walk import walk
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status


def implies(ranges: IntervalAnalysis, given: e.Condition | None, wanted: e.Condition | None) -> bool:
    """None is a test that always holds."""
    if wanted is None or given is None:
        return wanted is None or not ranges.can_fail(wanted)
    return _implies(ranges, canonical(given, ranges.evaluator), canonical(wanted, ranges.evaluator))


def _implies(ranges: IntervalAnalysis, given: e.Condition, wanted: e.Condition) -> bool:
    match given, wanted:
        case _ if given == wanted:
            return True
        case _, e.Junction("and", tests):
            return all(_implies(ranges, given, each) for each in tests)
        case e.Junction("or", tests), _:
            return all(_implies(ranges, each, wanted) for each in tests)
        case _, e.Junction("or", tests) if any(_implies(ranges, given, each) for each in tests):
            return True
        case e.Junction("and", tests), _ if any(_implies(ranges, each, wanted) for each in tests):
            return True
        case e.Not(one), e.Not(other):
            return _implies(ranges, other, one)
        case e.HasTraits(what, traits), e.HasTraits(same, others) if what == same:
            return _narrower(traits, others)
        case _, e.Exists(e.SetExpr("route", "you", (), e.Link("at", e.NamedCity(city)))) if city in _reached(given):
            return True
    known = ranges.given(given, True)
    return known is None or not ranges.can_fail(wanted, None, _carried_over(ranges, known, wanted))


def _reached(test: e.Condition) -> set[int]:
    """The named cities that your routes must touch, if they are to join up as the test asks."""
    match test:
        case e.Connects(start, end):
            ends = [start, end]
        case e.Exists(e.SetExpr("city", link=e.Link("joined")) as cities):
            ends = [cities]
        case _:
            return set()
    labels = (each for cities in ends for each in cities.traits if isinstance(each, e.Label))
    links = (cities.link for cities in ends if cities.link and cities.link.relation in ("at", "joined"))
    named = {link.to.id for link in links if isinstance(link.to, e.NamedCity)}
    return named.union(*(label.members for label in labels if len(label.members) == 1))


def _carried_over(ranges: IntervalAnalysis, known: PathCondition, wanted: e.Condition) -> PathCondition:
    """What is known of one count bounds the count of a wider or a narrower set."""
    facts = dict(known.facts)
    for things in (part for part in walk(wanted) if isinstance(part, e.SetExpr)):
        count = e.Measure("count", things)
        bounds = ranges.bounds(count, None, known)
        for other, fact in known.facts.items():
            if isinstance(other, e.Measure) and other.how == "count":
                if _is_subset(other.things, things):
                    bounds = bounds._replace(low=max(bounds.low, fact.low))
                if _is_subset(things, other.things):
                    bounds = bounds._replace(high=min(bounds.high, fact.high))
        facts[count] = bounds
    return known._replace(facts=facts)


def _is_subset(part: e.SetExpr, whole: e.SetExpr) -> bool:
    if (part.noun, part.holder) != (whole.noun, whole.holder) or whole.link not in (None, part.link):
        return False
    if part.owner == whole.owner:
        same_place = (Status.FACE_UP in part.traits) == (Status.FACE_UP in whole.traits)
        return same_place and _narrower(part.traits, whole.traits)
    on_the_board = part.noun in ("route", "building") and whole.owner == "anyone"
    return on_the_board and _narrower((*part.traits, Status.CLAIMED), whole.traits)


def _narrower(traits: tuple[e.Trait, ...], others: tuple[e.Trait, ...]) -> bool:
    def covers(other: e.Trait) -> bool:
        if isinstance(other, e.Label):
            return any(isinstance(each, e.Label) and each.members <= other.members for each in traits)
        return other in traits or (other is Status.COMPLETED and Status.ORDERED in traits)

    return all(map(covers, others))
