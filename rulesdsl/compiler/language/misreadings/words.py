"""Everyday words that have a narrower meaning in a clause."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.walk import conjuncts
from rulesdsl.compiler.language.misreadings.reading import SAY_WHICH, Reading, Uncertainty, after, replacing, wording
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.nouns import PLURALS
from rulesdsl.compiler.model.verbs import Verb

EVERYDAY_WORD = Rule(
    "everyday-word",
    "warning",
    "A word has two everyday meanings, and a clause takes one of them.",
    "A route `next to` another is its other lane, and one `connected to` a city is joined to it by your routes. `only` "
    "limits when a move is made, not which. `when you draw a ticket` counts those kept. `1 card less` takes off 1 of "
    "value, though a card may be worth more.",
    SAY_WHICH,
    bad=example("chain: when you claim a route, score 1 if you have a route next to it"),
    good=example("chain: when you claim a route, score 1 if you have a route touching it"),
)
_JOINED_TO_IT = e.Link("joined", e.Subject.IT)


def next_to(reading: Reading) -> Iterator[Uncertainty]:
    for link in _links(reading, "beside"):
        relation = link.parts[0]
        things = reading.set_at(reading.parent(link))
        if things and things.noun == "route" and not reading.says(relation, "beside", "parallel", "alongside"):
            message = f"`{reading.text(link)}` means the other lane of a double route, not a route that shares a city"
            wordings = [
                wording("for the other lane", replacing(relation, "beside")),
                wording("for a route that shares a city", replacing(relation, "touching")),
            ]
            yield Uncertainty(EVERYDAY_WORD, link, message, wordings)


def connected_to(reading: Reading) -> Iterator[Uncertainty]:
    for link in _links(reading, "joined to"):
        relation, target = link.parts
        holder = reading.parent(link)
        if reading.says(relation, "joined") or not _may_mean_touching(reading, holder):
            continue
        place = reading.text(target)
        joined = f"for one that your routes join to {place}"
        wordings = [wording(joined, replacing(relation, "joined to"))]
        if holder.kind == "statement":
            either = reading.bracketed(holder, f"it is at {place} or it is joined to {place}")
            wordings += [wording(joined, replacing(holder, either))] * (holder.parts[1].text == "is")
        wordings.append(wording(f"for one that touches {place}", replacing(relation, "touching")))
        if holder.kind == "statement" and isinstance(reading.meaning, c.Ban) and holder.parts[1].text == "is":
            at_first = reading.bracketed(holder, f"it is at {place} or you have a route")
            wordings.append(wording(f"for a first route that touches {place}", replacing(holder, at_first)))
        message = f"`{reading.text(link)}` means joined to it by a chain of your own routes, not touching it"
        yield Uncertainty(EVERYDAY_WORD, link, message, wordings)


def _links(reading: Reading, relation: str) -> list[Node]:
    return [node for node in reading.nodes("link") if node.parts[0].text == relation]


def _may_mean_touching(reading: Reading, holder: Node) -> bool:
    if holder.kind != "set":
        topic = reading.scope.topic
        about_a_city = holder.kind == "statement" and holder.parts[0].kind != "it"
        return not about_a_city and (topic is None or topic.noun in ("route", "ticket"))
    things = reading.set_at(holder)
    if things is None or things.noun not in ("route", "ticket"):
        return False
    # You have a route joined to a place just when you have one at it, unless the place is a route of your own.
    just_claimed = isinstance(reading.meaning, c.Reward | c.FinalReward) and things.link == _JOINED_TO_IT
    plain = things.noun == "route" and things.owner == "you" and not things.traits
    return not (plain and e.Exists(things) in reading.parts and not just_claimed)


def scope_of_only(reading: Reading) -> Iterator[Uncertainty]:
    ban = reading.meaning
    if reading.tree.kind != "permit" or not isinstance(ban, c.Ban) or ban.test is None:
        return
    move, test = reading.tree.parts
    opener = reading.tree._replace(after=move.first)
    if not reading.says(opener, "only"):
        return
    others = _all_but(reading, ban.action.subject, move.parts[1])
    if not others:
        if ban.action.verb is Verb.TAKE and _is_seldom_lifted(ban.test):
            yield _only_this_move(reading, opener)
        return
    wanted = conjuncts(ban.test.test) if isinstance(ban.test, e.Not) else (e.Not(ban.test),)
    noun, plural = ban.action.subject.noun, move.parts[1].first == move.parts[0].after
    if all(_is_licence(each, plural) for each in wanted):
        return
    action, when = reading.text(move), reading.text(test)
    grouped = f"({when})" if test.kind == "junction" else when
    sort = reading.text(move.parts[1].parts[1]) if others.lstrip("(").startswith("its city") else noun
    ban_the_rest = f"you cannot {reading.text(move.parts[0])} a {sort} if {grouped} and {others}"
    wordings = [
        wording("to forbid these at other times", replacing(reading.tree, f"you can {action} only if {when}")),
        wording(f"to forbid other {PLURALS[noun]} at such times", replacing(reading.tree, ban_the_rest)),
    ]
    message = f"`only` limits when you may {action}, and leaves other {PLURALS[noun]} free at all times"
    yield Uncertainty(EVERYDAY_WORD, opener, message, wordings)


def _only_this_move(reading: Reading, opener: Node) -> Uncertainty:
    """No game goes on without cards, so `only take cards` early on more likely forbids the other moves."""
    move, test = reading.tree.parts
    action, when = reading.text(move), reading.text(test)
    no_claims = replacing(reading.tree, f"you cannot claim a route if {when}")
    wordings = [
        wording("to forbid it at other times", replacing(reading.tree, f"you can {action} only if {when}")),
        wording("to forbid claiming at such times", no_claims, replaces=action),
    ]
    message = f"`only` limits when you may {action}, and leaves the other moves free at all times"
    return Uncertainty(EVERYDAY_WORD, opener, message, wordings, "each other move to forbid needs a clause of its own")


def _is_seldom_lifted(test: e.Condition) -> bool:
    """Whether a ban is lifted only in the first rounds, or for one place in a ranking."""
    match test:
        case e.Not(e.Compare(e.GameVariable.ROUNDS, "<" | "<=" | "==", _) | e.Ranks()):
            return True
    return False


def _is_licence(test: e.Condition, plural: bool) -> bool:
    """Something achieved opens a move; a lack, or an early round, is as likely to confine a player to it."""
    if isinstance(test, e.Junction):
        return any(_is_licence(each, plural) for each in test.tests)
    if isinstance(test, e.Compare):
        about_it = isinstance(test.left, e.Attribute) or test.left is e.GameVariable.PLAYERS
        built = isinstance(test.left, e.Measure) and test.left.things.noun in ("building", "token")
        return (test.operator in (">", ">=") and (built or not plural)) or about_it
    if isinstance(test, e.Not):
        return isinstance(test.test, e.HasTraits) or (isinstance(test.test, e.Exists) and bool(test.test.things.link))
    return not isinstance(test, e.Ranks)


def _all_but(reading: Reading, subject: e.SetExpr, node: Node) -> str:
    """The test that `it` is not among the things of an action; empty if they are all that there are."""
    _, words, *qualifiers = node.parts
    vocabulary = reading.scope.vocabulary
    named = (vocabulary.adjective(subject.noun, word.text, any_form=True) for word in words.parts)
    said = [*(each.name for each in named if each), *map(reading.text, qualifiers)]
    everything = len(reading.subjects) == len(reading.ranges.subjects(e.SetExpr(subject.noun)))
    if not said or (everything and all(isinstance(each, e.Label) for each in subject.traits) and not subject.link):
        return ""
    who = "it"
    if subject.noun == "building" and qualifiers:  # the place is what is limited; its kind stays in the action
        who, said = "its city", [reading.text(each).removeprefix("in ").removeprefix("at ") for each in qualifiers]
    tests = " or ".join(f"{who} is not {each}" for each in said)
    return f"({tests})" if len(said) > 1 else tests


def drawn_or_kept(reading: Reading) -> Iterator[Uncertainty]:
    reward, deal = reading.meaning, reading.game.settings.later_tickets
    if not isinstance(reward, c.Reward) or reward.action.verb is not Verb.DRAW or reward.kept_or_not:
        return
    move = reading.nodes("action")[0]
    if reading.says(move, "keep") or deal.keep >= deal.draw + sum(deal.also.values()):
        return
    payout = next(part for part in reading.tree.parts if part is not move)
    drawn = (
        after(move, ", kept or not")
        if payout.first > move.first
        else replacing(reading.tree, f"when you {reading.text(move)}, kept or not, {reading.text(payout)}")
    )
    wordings = [
        wording("for each one kept", replacing(move.parts[0], "draw and keep")),
        wording("for each one drawn", drawn),
    ]
    yield Uncertainty(EVERYDAY_WORD, move, f"`{reading.text(move)}` counts only the tickets that you keep", wordings)
