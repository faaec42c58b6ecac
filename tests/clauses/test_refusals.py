import pytest

from tests.clauses.compiling import compiled, loaded, marked, mistake

# The words that each error must point at are in [brackets].
REFUSED = {
    "unknown-word": """
        when you claim a [lile] route, score 1
        when you claim a [rout], score 1
        when you claim a route, score its [lenght]""",
    "unknown-table": "when you claim a route, score [rout-points] for its length",
    "unknown-city": 'score 5 if you reach ["Limma"]',
    "no-such-card": "to claim a route, also pay 1 [anchor double card]",
    "clause-misfit": """
        score 1 for each of your [completed] routes
        at the end, score [its points]
        when you claim a route, score its [points]
        when you claim a route, score 1 if [its city] is a port
        when you claim a route, score [it]
        when you claim a red [green] route, score 1
        when you claim a [claimed] route, score 1
        when you claim a route, score 1 if its color is [ship]
        when you claim a route, score 2, otherwise [lose 1]
        when you exchange a piece, lose 1 if it is [boxed]
        for each of your unbuilt harbors, lose 1 if [its city] is a port
        for each ticket in the box, score 1 if it is [completed]
        score the number of [anyone's tickets]
        for each of your cards, lose 1 if it is [face-up]
        score the number of [your unbuilt harbors at "Lima"]
        score the number of [your face-up cards]
        score the number of your [matching] cards
        score the number of your cards [at "Lima"]
        score the number of routes [beside "Lima"]
        score the longest path of [routes]
        score 5 if [your score] is at least 10
        score 5 if you lead in [the number of players]
        score 5 if you connect ["Lima" to "Lima"]
        at the end, [draw 1 train card]
        at the end, borrow a [route at "Lima"]
        at the end, for each of your [completed] tickets, borrow a rival route at it
        you cannot [keep a ticket]
        you cannot [claim a city]
        to [exchange a piece], pay 1 card
        to build a harbor, pay 1 card [in its color]
        to build a harbor, pay 1 card [per space]
        to [build a harbor at "Lima"], pay 1 card
        to claim a route, pay at most 2 [red cards]
        to claim a route, pay 2 [points]
        to take a card, [spend 0 picks]
        redeal the display if [you have 3 cards]
        break ties by [whether there is a harbor]
        a card is shown if it is [face-up]""",
    "ambiguous-clause": """
        score 5 if you have [3 trains]
        score 5 if you have [2 unbuilt harbors]
        score the number of [completed tickets]
        score 5 per [harbor] if you have the longest path
        when you claim a route, score 1 per [harbor]
        when you claim a route, score [steps for 1 plus 1]
        when you claim a route, score [1 plus 2 for each of your harbors]
        when you claim a route, score its length [for each of your routes]
        when you claim a route, lose 1 if it is red and it is a ship [or] it is gray
        when you claim a route, lose 1 if it is not red or [green]
        when you claim a route, draw a [card]
        score 10 [when] you connect "Lima" to "Tokyo"
        to claim a route, pay [1 more card]""",
    "secret-read": """
        when you claim a route, score 1 for each of [your completed tickets]
        when you claim a route, score the total [points of your tickets]
        when you claim a route, lose 1 if you have a [wild card]
        when you take a [wild] card, lose 1
        when you take a card, lose [its value]
        when you keep a ticket, score [its points]
        you cannot take a card if it is [red]
        you cannot draw a [tour]
        you cannot draw a ticket if you lead in [completed tickets]
        you cannot claim a route if there is a [rival ticket at it]
        to take a [wild] card, spend 2 picks
        to claim a route, pay the number of [rival red cards] less
        the game ends when you have 6 [completed tickets]""",
    "not-static": """
        check that the number of [claimed routes] is 0
        check that [the number of players] is 2
        to claim a [route joined to "Lima"], pay 1 wild
        to claim a route, pay 1 wild if you have a [harbor]
        a card is hot if [the number of rounds] is 3""",
    "reserved-word": """
        a route is [the] if it is red
        a ticket is [completed] if its points is 3""",
    "name-clash": "a route is [pair] if it is red",
    "circular-definition": "a route is odd if it is not [odd]",
}


@pytest.mark.parametrize(
    ("code", "sentence"),
    [(code, line.strip()) for code, lines in REFUSED.items() for line in lines.strip().splitlines()],
)
def test_a_refusal_has_its_reason_and_its_place(code, sentence):
    game, found = compiled(sentence.replace("[", "").replace("]", ""))
    where = (sentence.index("["), sentence.index("]") - 1)
    assert [(each.code, (each.span.start, each.span.end)) for each in found] == [(code, where)]
    assert (game.clauses, game.damaged) == ((), {"clauses"})


@pytest.mark.parametrize(
    "sentence",
    [
        "you cannot claim a route unless you have an unfinished ticket at it",
        "to claim a route, pay the number of your red cards less",
        "you cannot draw a ticket if you have the most tickets",
        "when you claim a route, score the number of rival ship cards plus the number of your tickets",
        "when you take a ship card, lose 1 if it is blind",
        "when you take a face-up card, lose its value if it is red",
        "at the end, score 5 if you lead in the total value of your red cards",
    ],
)
def test_what_may_be_seen_may_be_read(sentence):
    assert compiled(sentence)[1] == []


def test_a_definition_carries_its_secrets_and_needs_to_where_it_is_used():
    wanted = "a route is wanted if you have an unfinished ticket at it"
    assert compiled(wanted, "you cannot claim a wanted route")[1] == []
    found = mistake(wanted, "when you claim a wanted route, score 1")
    assert (found.code, marked(found)) == ("secret-read", "wanted")
    assert mistake(wanted, "you cannot take a card if you lead in wanted routes").code == "secret-read"
    assert mistake("a ticket is done if it is completed", "score the number of done tickets").code == "ambiguous-clause"
    assert mistake("a harbor is fine if its city is a port", "score 1 per unbuilt fine harbor").code == "clause-misfit"


def test_each_independent_mistake_in_a_sentence_is_reported():
    _, found = compiled('when you claim a route, score its lenght if it is purpel or you reach "Limma"')
    assert [marked(each) for each in found] == ["lenght", "purpel", '"Limma"']


@pytest.mark.parametrize(
    "broken",
    [
        ["a route is big if its lenght is 6"],
        ["a route is big if its length"],
        ["a rout is big if its length is 6"],
        ["routes are big if their length is 6"],
        ["a route is big if it is small", "a route is small if it is big"],
        ["a route is big if it is red", "a route is big if it is green"],
    ],
)
def test_the_uses_of_a_broken_definition_stay_quiet(broken):
    mistake("a route is huge if it is big", *broken, "when you claim a huge route, score 1")


@pytest.mark.parametrize(
    ("part", "sentence"),
    [
        ("settings", "when you claim an ice route, score 1"),
        ("settings", "when you claim a route, score its toll"),
        ("clauses", "when you claim a big route, score 1"),
        ("tables", "score lost for 1"),
        ("cities", 'score 1 if you reach "Atlantis"'),
        ("cards", "to claim a route, pay 1 airship card"),
    ],
)
def test_a_name_that_a_damaged_part_may_have_lost_stays_quiet(part, sentence):
    game, found = compiled(sentence, game=loaded("world")._replace(damaged=frozenset({part})))
    assert (found, game.clauses) == ([], ())
    assert "clauses" in game.damaged


def test_a_base_is_checked_as_far_as_it_goes():
    base = "rails-and-sails"
    unchecked = (
        'score 1 if you connect "A" to "B"',
        "check that there are 9 routes",
        "score steps for your longest path",
    )
    assert compiled(*unchecked, game=base)[1] == []
    assert mistake('when you claim a route at "A", score its lenght', game=base).code == "unknown-word"
    assert mistake("check that there are 9 wilds", game=base).code == "failed-check"
    assert mistake("score steps for the number of your harbors", game=base).code == "table-gap"


def test_a_game_has_one_tie_break():
    assert mistake("break ties by most routes", "break ties by most tickets").code == "two-tie-breaks"
