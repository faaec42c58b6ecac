"""Each hint is pasted, and gives the game that it promises. Nothing that may matter is dropped quietly."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from rulesdsl.cli import import_, main
from rulesdsl.compiler.loader import load_game
from tests.support.importing import trial

pytestmark = pytest.mark.usefixtures("run")

TOWNS = ["Alder", "Brindle", "Corrow", "Dunmere", "Elsby", "Fallow", "Garth"]
LINE = [(a, b, length, "gray") for a, b, length in zip(TOWNS, TOWNS[1:], [2, 4, 1, 3, 6, 2], strict=False)]


def line(heading="", cells=("",) * 6):
    rows = [f"{a},{b},{length},{cell}\n" for (a, b, length, _), cell in zip(LINE, cells, strict=True)]
    return ("" if heading is None else f"From,To,Length,{heading}\n") + "".join(rows)


def outcomes(result, read):
    return {hint.rpartition("=")[2]: read(result.pasting(hint)) for hint in result.hints}


def first_route(result):
    return result.routes[0][3:]


@pytest.mark.parametrize("heading", ["From,fromId,To,toId,pointAmount", "From,p,To,q,r"])
def test_the_points_are_the_column_that_follows_the_paths(heading):
    tickets = f"{heading}\nAlder,7,Corrow,3,6\nBrindle,2,Garth,1,16\nCorrow,3,Elsby,9,4\nAlder,7,Fallow,2,17\n"
    result = trial(line(), tickets=tickets)
    assert result.hints == ["--column tickets:E=points"]
    spare = " --column tickets:B=ignore --column tickets:D=ignore"
    assert [ticket[2] for ticket in result.pasting(result.hints[0] + spare).tickets] == [6, 16, 4, 17]


def test_an_id_is_never_offered_as_the_points():
    assert "=points" not in trial(line(), tickets="From,To,Card id\nAlder,Corrow,1\nAlder,Elsby,2\n").output


def test_the_two_ends_are_two_columns():
    result = trial("Hither,Yon,Length,Remarks\nA,B,2,Bridge\nB,C,3,Coast\nC,A,4,Valley\n")
    assert result.hints == ["--column routes:A=from --column routes:B=to"]
    assert result.pasting(result.hints[0]).routes[0] == ("A", "B", 2, "gray")


def test_either_of_two_figures_may_be_the_length():
    result = trial("A,B,3,4\nB,C,2,2\n")
    asked_again = [result.pasting(hint) for hint in result.hints]
    assert [each.pasting(each.hints[-1]).routes[0][2] for each in asked_again] == [3, 4]


@pytest.mark.parametrize(
    ("cities", "places"),
    [
        ("Alder,400,420\nBrindle,450,424\n", [{"x": 400, "y": 420}]),
        ("Name,Lon,Lat\nAlder,400,420\nBrindle,450,424\n", [{"x": 400, "y": 420}]),
        ("Name,IMG_Y,IMG_X\nAlder,400,420\nBrindle,450,424\n", [{"x": 420, "y": 400}]),
        ("Alder,5.5,13\nBrindle,6,14\n", [{"lat": 5.5, "lon": 13}, {"lat": 13, "lon": 5.5}, {"x": 5.5, "y": 13}]),
    ],
)
def test_only_places_that_fit_are_offered(cities, places):
    result = trial(line(), cities=cities)
    assert [result.pasting(hint).cities[0] for hint in result.hints] == [{"name": "Alder"} | each for each in places]


def test_it_says_which_way_y_runs_and_can_flip_it():
    result = trial(line(), cities="City,X,Y\nAlder,5,900\nBrindle,7,100\nCorrow,9,200.5\n")
    assert 'downwards, so "Brindle" is at the top; if it belongs at the bottom, add --flip-y' in result.output
    assert [city["y"] for city in result.pasting("--flip-y").cities] == [100, 900, 799.5]
    assert trial(line(), "--flip-y").stopped


def test_a_list_of_one_column_may_have_trailing_commas():
    assert trial(line(), cities="City,,\nAlder,,\nBrindle,,\n").cities == [{"name": "Alder"}, {"name": "Brindle"}]


@pytest.mark.parametrize(("heading", "tag"), [(None, "column-d"), ("Alagút", "alagút")])
def test_a_yes_no_column_may_be_any_tag_of_the_base_or_double(heading, tag):
    result = trial(line(heading, ["yes", "no", "yes", "no", "no", "no"]), "--extends europe")
    assert outcomes(result, first_route) == {
        "tunnel": ("gray", ["tunnel"]),
        "ferry": ("gray", ["ferry"]),
        "double": (["gray", "gray"],),
        "tag": ("gray", [tag]),
        "ignore": ("gray",),
    }


@pytest.mark.parametrize(
    ("heading", "cell", "base", "expected"),
    [
        ("Car style", "Tunnel", "europe", ("gray", ["tunnel"])),
        ("Dobbel", "1", "classic", (["gray", "gray"],)),
        ("Type", "Triple", "classic", (["gray"] * 3,)),
        ("Toll", "3", "nederland", ("gray", {"toll": 3})),
        ("Mountain", "2", "legendary-asia", ("gray", ["mountain"], {"crossings": 2})),
        ("Shares", "Erie NYC", "pennsylvania", ("gray", ["erie", "new-york-central"])),
        ("Crosses", "Corrow > Dunmere; Elsby - Fallow", "france", ("gray", [TOWNS[2:4], TOWNS[4:6]])),
    ],
)
def test_a_column_that_can_mean_one_thing_is_read(heading, cell, base, expected):
    assert first_route(trial(line(heading, [cell, *[""] * 5]), f"--extends {base}")) == expected


def test_a_column_of_numbers_is_asked_about_and_a_base_for_it_named():
    result = trial(line("Toll", "324132"))
    assert outcomes(result, first_route) == {"number": ("gray", {"toll": 3}), "ignore": ("gray",)}
    kept = result.pasting(result.hints[0])
    assert "no rule" not in kept.pasting(re.search(r"--extends \S+(?=,)", kept.output)[0]).output


def test_what_routes_score_is_left_out_only_if_the_base_agrees():
    assert trial(line("Points", [2, 7, 1, 4, 15, 2])).routes == LINE
    assert trial(line("Points", [2, 8, 1, 4, 15, 2])).stopped


def test_a_column_of_words_can_become_tags():
    result = trial(line("Terrain", ["Deep snow", "Hill", "Hill", "Hill", "Deep snow", "Hill"]))
    hint = re.search(r"warning.*left out\n.* with (.*)", result.output)[1]
    assert first_route(result.pasting(hint)) == ("gray", ["deep-snow"])


def test_a_tag_among_notes_is_asked_about():
    assert trial(line("Notes", ["a long tunnel", *[""] * 5]), "--extends europe").stopped


def test_a_label_is_whole_and_only_the_bases_own_tags_are_named():
    result = trial(line(), "--extends europe", cities="Name,Type\nAlder,Junction\nBrindle,Ferry port\nCorrow,Regular\n")
    assert '"Ferry port" is not a tag that the base has (it has none for a city)' in result.output
    assert "=port" not in result.output
    assert [city.get("tags") for city in result.pasting(result.hints[0]).cities] == [["junction"], ["ferry-port"], None]


def test_a_whole_file_can_have_a_tag():
    result = trial(line(), "--extends europe", tickets="Alder,Corrow,6\n", long="Alder,Garth,18\n")
    assert outcomes(result, lambda each: each.tickets[1][3:]) == {"long": (["long"],), "none": ()}


def test_what_is_not_long_goes_in_the_other_pile():
    result = trial(line(), "--extends germany", tickets="from,to,points,long\nAlder,Corrow,6,no\nAlder,Garth,18,yes")
    assert [ticket[3] for ticket in result.tickets] == [["short"], ["long"]]


@pytest.mark.parametrize(
    ("base", "columns", "expected"),
    [
        ("germany", "country,passengers\nAlder,yes,3", {"dead-end": True, "tokens": {"passenger": 3}}),
        ("classic", "region\nAlder,North", {"region": "North"}),
        ("classic", "country\nAlder,Sweden", {}),
    ],
)
def test_what_a_city_can_have(base, columns, expected):
    assert trial(line(), f"--extends {base}", cities=f"name,{columns}").cities == [{"name": "Alder"} | expected]


def test_a_region_of_the_base_keeps_its_numbers():
    result = trial(line(), "--extends london", cities="name,district\nAlder,4\nBrindle,9\n")
    assert result.files["map.yaml"]["regions"] == [{"name": "District 4", "numbers": {"bonus": 4}}]
    assert "District 9 got none" in result.output


def test_words_that_are_short_for_the_bases_tags():
    result = trial(line(), "--extends first-journey-usa", cities="name,coast\nAlder,east\nB,east\nC,west\nD,west\n")
    assert [city["tags"] for city in result.pasting(result.hints[0]).cities[1:3]] == [["eastern"], ["western"]]


def test_a_choice_of_ends():
    rows = "from,to,points,copies\nCorrow,Alder,6,2\nCorrow,Garth,12,2\n"
    result = trial(line(), tickets=rows, cities="name,dead end\nAlder,x\nGarth,x\n")
    card = ("Corrow", {"Alder": 6, "Garth": 12}, 2)
    assert outcomes(result, lambda each: each.tickets) == {
        "choices": [card],
        "separate": [("Corrow", "Alder", 6, 2), ("Corrow", "Garth", 12, 2)],
    }
    rows = "from,to,points,copies\nCorrow,Alder or Garth,6/12,2\nElsby,Alder / Garth,9,\n"
    assert trial(line(), tickets=rows).tickets == [card, ("Elsby", ["Alder", "Garth"], 9)]


def test_triples_are_counted_as_triples():
    output = trial("A,B,2,red\nA,B,2,blue\nA,B,2,green\nB,C,1,gray\nB,C,1,gray\n").output
    assert "5 routes, 1 double and 1 triple among them" in output
    assert "warning" not in output


def test_the_line_that_drops_unused_colors_works(imported, run):
    colors = ["red", "blue", "green", "yellow", "black", "white"]
    result = imported("".join(f"{a},{b},{n},{c}/{c}\n" for (a, b, n, _), c in zip(LINE, colors, strict=True)))
    assert "no route is purple or orange" in result.output
    with Path("new/game.yaml").open("a", encoding="utf-8") as file:
        file.write(re.search(r'add the line "(.*)"', result.output)[1])

    game, errors = load_game(Path("new"))
    assert ({card.color for card in game.cards}, errors) == ({*colors, None}, [])


def test_at_a_terminal_it_asks_and_prints_the_command_that_repeats_the_answers(run, monkeypatch):

    Path("my routes.csv").write_text("A,B,2,B,yes\nB,C,3,R,no\n", encoding="utf-8")
    arguments = ["import", "new", "--routes", "my routes.csv", "--extends", "europe"]
    with monkeypatch.context() as patch:
        patch.setattr(import_, "_is_at_terminal", lambda: True)
        assert CliRunner().invoke(main, arguments, input="0\n").exit_code == 2
        output = CliRunner().invoke(main, arguments, input="1\n9\n2\n").output
    asked = Path("new/map.yaml").read_text(encoding="utf-8")
    assert "color: blue, tags: [tunnel]" in asked
    Path("new").rename("first")
    run(*shlex.split(re.search(r"^  rulesdsl (import .*)", output, re.MULTILINE)[1]))
    assert Path("new/map.yaml").read_text(encoding="utf-8") == asked
