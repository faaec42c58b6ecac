import pytest

from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status, Subject
from rulesdsl.compiler.model.verbs import Verb
from tests.clauses.compiling import compiled, loaded, meaning
from tests.support.games import CONTENT

HARBOR = e.Label("harbor", frozenset({0}))


def cards(game, *names):
    return frozenset(card.id for card in loaded(game).cards if card.name.removeprefix(f"{card.color} ") in names)


@pytest.mark.parametrize("name", sorted(folder.name for folder in CONTENT.iterdir() if folder.is_dir()))
def test_every_shipped_sentence_compiles(name):
    game, found = compiled(game=name, keep=True)
    assert (found, game.damaged) == ([], frozenset())
    assert [clause.name for clause in game.clauses] == [sentence.name for sentence in game.sentences]


def test_a_ban():
    ban = meaning("you cannot build a harbor unless there is no harbor at its city")
    here = e.SetExpr("building", "anyone", (Status.BUILT, HARBOR), e.Link("at", Subject.ITS_CITY))
    assert ban == c.Ban(c.ActionPattern(Verb.BUILD, e.SetExpr("building", traits=(HARBOR,))), e.Exists(here))


def test_a_price_lists_the_cards_that_fit_and_never_wilds():
    cost = meaning("to build a harbor, pay 2 anchor train cards and ship cards worth 3 and 1 wild in one color")
    assert (cost.role, cost.color, cost.per_space) == ("plain", "one", False)
    assert cost.demands == (
        fx.Demand(cards("world", "anchor train"), "anchor train", e.Number(2), False),
        fx.Demand(cards("world", "ship", "double ship"), "ship", e.Number(3), True),
        fx.Demand(frozenset(), "wild", e.Number(1), False),
    )


def test_a_surcharge():
    found = meaning("to claim a tunnel, also reveal 3 cards and pay 2 more per matching card", game="europe")
    assert found == c.Surcharge(found.action, "train", 3, 2, cards("europe", "train", "wild"), True)


def test_a_static_test_on_a_price_narrows_its_routes():
    cost = meaning("to claim a route, also pay 1 wild unless its length is at most 7")
    assert cost.action.subject.traits[0].members == {route.id for route in loaded("world").routes if route.length > 7}


def test_a_definition_is_a_label_unless_it_changes_in_play():
    ban = meaning(
        "a ship route is big if its length is at least 6",
        "a route is busy if there is a claimed route at it",
        "you cannot claim a big busy route",
    )
    big, busy = ban.action.subject.traits
    routes = loaded("world").routes
    assert big == e.Label("big", frozenset(each.id for each in routes if each.kind == "ship" and each.length >= 6))
    assert busy == e.Defined(
        "busy", e.Exists(e.SetExpr("route", "anyone", (Status.CLAIMED,), e.Link("at", Subject.IT)))
    )


def test_endings_places_and_ties():
    routes = e.Measure("count", e.SetExpr("route", "you"))
    assert meaning("the game ends after 20 rounds") == c.Ending(0, e.Compare(e.GameVariable.ROUNDS, ">=", e.Number(20)))
    assert meaning("everyone takes 2 more turns once you are third in routes") == c.Ending(2, e.Ranks(routes, 3))
    assert meaning("break ties by fewest routes, then whether you are last in routes") == c.TieBreak(
        (e.TieKey(routes, False), e.TieKey(e.Ranks(routes, -1), True))
    )


def test_a_region_is_connected_when_one_group_holds_it_all():
    test = meaning("score 5 if you connect all port cities").payout[0].test
    assert (test.left.how, test.left.things.owner, test.operator, test.right) == ("group", "you", ">=", e.Number(38))


def test_the_names_that_a_clause_uses_survive_folding():
    game, _ = compiled(
        "a ferry is dear if its locomotives is 2", "when you claim a dear tunnel, score any for 1", game="europe"
    )
    assert game.clauses[0].uses == {("tag", "route", "ferry"), ("number", "route", "locomotives")}
    assert game.clauses[1].uses == {("definition", "route", "dear"), ("tag", "route", "tunnel"), ("table", None, "any")}


SAME_SENTENCES = """
score 10 points = at the end, score 10
you gain 10 bonus points at the end of the game = at the end, score 10
lose 4 for each of your unbuilt harbors = at the end, lose 4 times the number of your unbuilt harbors
at the end, lose 4 points per unbuilt harbor = at the end, lose 4 times the number of your unbuilt harbors
score 5 per harbor = at the end, score 5 times the number of your built harbors
score 1 per anyone's harbor = at the end, score the number of harbors
lose 1 for each card in your hand = at the end, lose the number of your cards
score 2 for each ticket that you completed = at the end, score 2 times the number of your completed tickets
score its points for each completed ticket = at the end, for each of your completed tickets, score its points
at the end, if you have a harbor, score 5 = at the end, score 5 if you have a harbor
score 5 unless you have a harbor = at the end, score 5 if you have no harbor
the player with the most harbors scores 5 = at the end, score 5 if you lead in the number of your harbors
whoever has the second longest path gets 5 = at the end, score 5 if you are second in the longest path of your routes
score 2 when you claim a pair route = when you claim a pair route, score 2
when you claim a route, score 1 per space = when you claim a route, score its length
when you draw a face up wild, lose 1 = when you take a face-up wild card, lose 1
when you take a face-down card, take a free ship card = when you take a blind card, draw 1 ship card
you can't claim gray routes = you cannot claim a gray route
you may not draw destination tickets = you cannot draw a ticket
if there are 2 players, you cannot claim a route = you cannot claim a route if the number of players is 2
you may only claim a route if you have a harbor = you cannot claim a route unless you have a harbor
to claim a route, pay no wilds = to claim a route, pay at most 0 wild cards
you cannot use more than 2 wilds to claim a route = to claim a route, pay at most 2 wild cards
to claim a route, pay an extra wild card = to claim a route, also pay 1 wild card
to claim a route, pay 1 card less = to claim a route, pay 1 less
the game ends when a player has 2 or fewer trains = the game ends if the number of your remaining trains is at most 2
once you have 100 points, everyone gets one last turn = everyone takes 1 more turn once your score is at least 100
check that every pair route is a train route = for each pair route, check that it is a train route
check that there are 14 wilds = check that the number of wild cards is 14
check that the number of ships is 50 = check that 50 is 50
"""
SAME_CONDITIONS = """
you have 3 harbors = the number of your built harbors is at least 3
you have 0 harbors = there is no your harbor
you have exactly 3 harbors = the number of your harbors is 3
you have less than 3 pieces = the number of your remaining pieces is fewer than 3
you don't have a harbor = you have no harbors
you have built all your harbors = you have no unbuilt harbors
there are more than 2 claimed routes = the number of claimed routes is more than 2
a rival has a route beside it = there is a rival route beside it
you connect "Lima" and "Tokyo" = you connect "Lima" to "Tokyo"
you do not connect "Lima" to "Tokyo" = "Lima" is not joined to "Tokyo"
you connect 3 ports = the largest group of your port cities is at least 3
you reach "Lima" = you have a route at "Lima"
you have the longest path = you lead in the longest path of your routes
you have the fewest routes = you are last in the number of your routes
its kind is ship = it is a ship route
its color is red or green = it is red or it is green
its length is at least 2 and at most 4 = its length is 2 or more and its length is 4 or less
"""


@pytest.mark.parametrize("pair", SAME_SENTENCES.strip().splitlines())
def test_everyday_sentences(pair):
    everyday, plain = pair.split(" = ")
    assert meaning(everyday) == meaning(plain)


@pytest.mark.parametrize("pair", SAME_CONDITIONS.strip().splitlines())
def test_everyday_conditions(pair):
    everyday, plain = (f"you cannot claim a route if {test}" for test in pair.split(" = "))
    assert meaning(everyday) == meaning(plain)
