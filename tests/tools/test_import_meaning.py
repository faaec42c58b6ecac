"""What the cells mean: colors, doubles, tags, tours and places; and the options that settle a doubt."""

import csv
import io
import re
from pathlib import Path

import pytest

from rulesdsl.compiler.loader import load_game
from tests.support.games import BOARDS, model_of, shipped_model
from tests.support.importing import offered

SAILS = ("--extends", "rails-and-sails")
TWO = "from,to,length\nLund,Ystad,3\nYstad,Malmö,4\n"


def colored(*colors):
    return "from,to,length,color\n" + "".join(f"Hub,Town {n},2,{color}\n" for n, color in enumerate(colors))


def as_csv(*rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


@pytest.mark.parametrize(
    ("written", "meant", "options"),
    [
        ("RED Pink Grey none Any", "red purple gray gray gray", ()),
        ("X K B G P R W Y O", "gray black blue green purple red white yellow orange", ()),
        ("B R", "black red", SAILS),  # it has no blue
        ("red ", "red gray", ()),
        ("B rot", "black red", ("--value", "B=black", "--value", "rot=red")),
        ("gray ", "gray red", ("--empty", "color=red")),
    ],
)
def test_colors(imported, written, meant, options):
    result = imported(colored(*written.split(" ")), *options, *(("--empty", "kind=train") if options == SAILS else ()))
    assert [route[-1] for route in result.routes] == meant.split()


@pytest.mark.parametrize(
    ("routes", "others", "cause", "expected"),
    [
        (colored("B", "R"), {}, 'row 2: "B" could be black or blue', ("Hub", "Town 0", 2, "black")),
        (colored("G", "R"), {}, '"G" could be gray or green', ("Hub", "Town 0", 2, "gray")),
        (colored("G", "grey", "green"), {}, '"G" could be gray or green', ("Hub", "Town 0", 2, "gray")),
        ("from,to,length,tunel\nA,B,3,Y\n", {}, 'may be meant as "tunnel"', ("A", "B", 3, "gray", ["tunnel"])),
        ("from,to,length,color,\nA,B,3,red,blue\n", {}, "may hold colors", ("A", "B", 3, ["red", "blue"])),
        ("1,2,3\n2,3,1\n", {}, "there is no header", ("1", "2", 3, "gray")),
        (colored("gren"), {}, '"gren" is not a color', ("Hub", "Town 0", 2, "green")),
        (colored("", "gray"), {}, "row 2: the color is empty", ("Hub", "Town 0", 2, "gray")),
        ("from,to,distance,length\nA,B,3,120\n", {}, "could both be the length", ("A", "B", 3, "gray")),
        ("from,to,rating\nA,B,3\n", {}, 'no column is headed "length"', ("A", "B", 3, "gray")),
        ("from,to,length,kind\nA,B,3,ship\n", {}, '"ship" is not a kind of route', ("A", "B", "ship", 3, "gray")),
        (TWO, {"cities": "Lund,55.7,13.2\nYstad,55.4,13.8\n"}, "there is no header", ("Lund", "Ystad", 3, "gray")),
    ],
)
def test_a_doubt_stops_it_and_the_option_given_settles_it(imported, routes, others, cause, expected):
    result = imported(routes, **others)
    assert result.stopped
    assert cause in result.output
    options = [word for answers in offered(result.output) for word in answers[0]]
    assert imported(routes, *options, **others).routes[0] == expected


@pytest.mark.parametrize("color", ["lile", "brown", "n/a", "?", "0"])
def test_an_unknown_color_is_never_gray(imported, color):
    result = imported(colored("red", color))
    assert result.stopped
    assert f'row 3: "{color}" is not a color' in result.output


def test_an_option_that_matches_nothing_is_refused(imported):
    result = imported(TWO, "--column", "Lenght=length")
    assert result.stopped
    assert "--column Lenght=length matches nothing" in result.output


@pytest.mark.parametrize(
    ("rows", "colors"),
    [
        ("color\nA,B,2,red\nB,A,2,blue", ["red", "blue"]),
        ("color\nA,B,2,gray\nA,B,2,gray", ["gray", "gray"]),
        ("color\nA,B,2,red/blue", ["red", "blue"]),
        ("color,double\nA,B,2,gray,Y", ["gray", "gray"]),
        ("color,double\nA,B,2,red,FALSE", "red"),
        ("color,double\nA,B,2,red,TRUE\nA,B,2,blue,TRUE", ["red", "blue"]),
        ("color 1,color 2\nA,B,2,red,blue", ["red", "blue"]),
        ("color 1,color 2\nA,B,2,red,-", "red"),
        ("Track\nA,B,2,Double", ["gray", "gray"]),
        ("lanes\nA,B,2,3", ["gray"] * 3),
    ],
)
def test_double_routes(imported, rows, colors):
    result = imported(f"from,to,length,{rows}\n")
    assert result.routes == [("A", "B", 2, colors)]
    assert "warning: routes.csv" not in result.output


@pytest.mark.parametrize(
    ("row", "doubt"),
    [("A,B,2,red", "twice"), ("B,A,2,red", "again in reverse"), ("A,B,3,blue", "with lengths 2 and 3")],
)
def test_a_repeated_row_is_kept_and_reported(imported, row, doubt):
    result = imported(f"from,to,length,color\nA,B,2,red\nB,C,1,gray\n{row}\n")
    assert f'routes.csv rows 2 and 4: the route from "A" to "B" is listed {doubt}' in result.output
    assert len(load_game(Path("new"))[0].routes) == 3


def test_a_list_of_neighbours_has_each_route_once(imported):
    pairs = ["AB", "BC", "CD", "DA"]
    result = imported("".join(f"{a},{b},2\n{b},{a},2\n" for a, b in pairs))
    assert result.routes == [(a, b, 2, "gray") for a, b in pairs]
    assert "listed from both its ends" in result.output


def test_lint_names_the_spreadsheets_own_rows(imported):
    routes = "Title\n\nfrom,to,length\nOld Mill,Lund,2\nLund,Ystad,7\nYstad,OLD Mill,1\nOld Mill,Eslöv,1\n"
    result = imported(routes, tickets="Lund,Ystad,3\nLund,Ystat,3\n")
    assert result.status == 1
    assert re.search(r'error.*"OLD Mill".*routes.csv row 6', result.output)
    assert re.search(r"error.* 7\b.*routes.csv row 5", result.output)
    assert re.search(r'error.*"Ystat".*tickets.csv row 2', result.output)


@pytest.mark.parametrize(
    "columns",
    [
        "tunnel,ferry\nA,B,2,Y,0\nB,C,3,N,2",
        "Is tunnel?,Locomotives\nA,B,2,x,\nB,C,3,,2",
        "Tunnel,Ferry,Engines\nA,B,2,TRUE,FALSE,0\nB,C,3,FALSE,TRUE,2",
        "Type,Locos\nA,B,2,Tunnel,0\nB,C,3,ferry,2",
    ],
)
def test_tags_and_numbers(imported, columns):
    result = imported(f"from,to,length,{columns}\n", "--extends", "europe")
    assert result.routes == [("A", "B", 2, "gray", ["tunnel"]), ("B", "C", 3, "gray", ["ferry"], {"locomotives": 2})]
    assert "tags" not in result.read("game")


def test_a_tag_that_no_rule_uses_is_declared_and_reported(imported):
    result = imported("from,to,length,tunnel,Icy\nA,B,2,yes,yes\n", "--column", "Icy=tag")
    assert result.read("game")["tags"] == {"route": ["icy", "tunnel"]}
    assert re.search(r"warning.*tunnel", result.output)
    assert re.search(r"warning.*icy", result.output)
    assert "--extends europe" in result.output


def test_kinds(imported):
    result = imported("from,to,length,type\nA,B,2,Rail\nA,B,3,SHIPS\n", *SAILS)
    assert result.routes == [("A", "B", "train", 2, "gray"), ("A", "B", "ship", 3, "gray")]


def test_a_base_with_two_kinds_needs_to_be_told_the_kind(imported):
    assert "--empty kind=train" in imported(TWO, *SAILS).output


@pytest.mark.parametrize(
    "tours",
    [
        "cities,ordered,unordered,penalty\nLund > Ystad > Malmö,9,6,15\n",
        'Stops,Points,Reduced,Penalty\n"Lund, Ystad, Malmö",9,6,-15\n',
        "City 3,City 2,City 1,City 4,Points,Reduced,Penalty\nMalmö,Ystad,Lund,,9,6,15\n",
    ],
)
def test_tours(imported, tours):
    result = imported(TWO, *SAILS, "--empty", "kind=ship", tickets="Lund,Malmö,7\n", tours=tours)
    assert result.read("tickets") == {
        "tickets": [{"from": "Lund", "to": "Malmö", "points": 7}],
        "tours": [{"cities": ["Lund", "Ystad", "Malmö"], "points": 9, "reduced": 6, "penalty": 15}],
    }


@pytest.mark.parametrize(
    "cities",
    [
        "City;Longitude;Latitude\nLund;-113,2;55,7\n",
        "Lund;-113,2;55,7\n",
        "name,lat,long\nLund,55.7° N,113.2 W\n",
        "name,lat,lng\nLund,5.57e1,−113.2\n",
    ],
)
def test_places(imported, cities):
    assert imported(TWO, cities=cities).cities == [{"name": "Lund", "lat": 55.7, "lon": -113.2}]


@pytest.mark.parametrize("cities", ["Lund\nStation\nYstad\n", "My cities\n\nLund\nStation\nYstad\n"])
def test_a_city_is_not_taken_for_a_header_or_title(imported, cities):
    assert [city["name"] for city in imported(TWO, cities=cities).cities] == ["Lund", "Station", "Ystad"]


def test_decimal_commas_between_commas_are_not_misread(imported):
    assert imported(TWO, cities="name,lat,lon\nLund,55,7,13,2\n").stopped


def test_any_name_stays_a_name(imported):
    names = [
        "No",
        "1066",
        "null",
        "Washington, D.C.",
        'a "b" \\n',
        "#1",
        "*x",
        "a: b",
        "{x}",
        "東京",
        "1e3",
        "👨\u200d🎨",
    ]
    imported(as_csv(["from", "to", "length"], *(["Hub", name, 1] for name in names)))
    game, found = load_game(Path("new"))
    assert (sorted(city.name for city in game.cities), found) == (sorted(["Hub", *names]), [])


@pytest.mark.parametrize("board", BOARDS)
def test_a_published_board_survives_a_trip_through_spreadsheets(imported, board):
    game = shipped_model(board)

    def names(item):
        return [game.cities[city].name for city in item.cities]

    result = imported(
        as_csv(
            ["from", "to", "kind", "length", "color", "tags", "locomotives"],
            *([*names(r), r.kind, r.length, r.color, " ".join(r.tags), *r.numbers.values()] for r in game.routes),
        ),
        "--extends",
        board,
        tickets=as_csv(
            ["cities", "points", "reduced", "penalty", "type"],
            *([" > ".join(names(t)), t.points, t.reduced, t.penalty, " ".join(t.tags)] for t in game.tickets),
        ),
        cities=as_csv(["name", "port"], *([city.name, "port" in city.tags] for city in game.cities)),
    )
    assert result.status == 0
    assert "warning" not in result.output
    new = model_of(Path("new"))
    assert [(c.name, c.tags) for c in new.cities] == [(c.name, c.tags) for c in game.cities]
    for old, now in zip((*game.routes, *game.tickets), (*new.routes, *new.tickets), strict=True):
        drawing = {"origin", "bend", "wrap"}
        assert all(getattr(old, field) == getattr(now, field) for field in old._fields if field not in drawing)


@pytest.mark.parametrize(
    ("columns", "cells", "expected"),
    [
        ("Color,Tunnel Y/N", "red,Y", ("red", ["tunnel"])),
        ("Track colour,Double yes/no", "red,yes", (["red", "red"],)),
        ("Color,Two tracks", "gray,Y", (["gray", "gray"],)),
        ("Color,Tracks", "gray,2", (["gray", "gray"],)),
        ("Color,Type", "gray,Double", (["gray", "gray"],)),
        ("Color 1,Color 2,Double", "red,none,Y", (["red", "gray"],)),
        ("Color 1,Color 2,Double", "red,none,N", ("red",)),
    ],
)
def test_other_ways_to_head_a_column(imported, columns, cells, expected):
    assert imported(f"From,To,Length,{columns}\nLund,Ystad,3,{cells}\n").routes == [("Lund", "Ystad", 3, *expected)]


def test_a_heading_that_mentions_a_known_one_is_asked_about(imported):
    result = imported("From,To,Length,Goes through tunnel\nLund,Ystad,3,Y\n")
    assert result.stopped
    assert "--column routes:D=tunnel" in result.output


def test_yes_is_no_number_of_locomotives(imported):
    routes = "From,To,Length,Locomotive\nLund,Ystad,3,Y\nYstad,Malmö,2,N\n"
    assert "--value Y=1" in imported(routes).output
    assert [route[4:] for route in imported(routes, "--value", "Y=2").routes] == [(["ferry"], {"locomotives": 2}), ()]


def test_kinds_by_their_initials(imported):
    result = imported("From,To,Length,Kind\nLund,Ystad,3,T\nYstad,Malmö,2,s\n", *SAILS)
    assert [route[2] for route in result.routes] == ["train", "ship"]


def test_an_unknown_kind_is_one_error_that_names_a_base_with_it(imported):
    routes = "From,To,Length,Kind\nLund,Ystad,3,Ship\nYstad,Malmö,2,Plane\n"
    assert "--extends rails-and-sails" in imported(routes).output
    assert imported(routes, *SAILS).output.count("error: ") == 1


@pytest.mark.parametrize(
    "tickets",
    [
        "From,To,Stops,Points,Reduced,Penalty\nLund,Kivik,Ystad > Malmö,9,6,15\n",
        'From,To,Route,Points,Reduced,Penalty\nLund,Kivik,"Lund, Ystad, Malmö, Kivik",9,6,15\n',
        "From,Via,To,Points,Reduced,Penalty\nLund,Ystad - Malmö,Kivik,9,6,15\n",
        "Lund,Ystad,Malmö,Kivik,9,6,-15\n",
    ],
)
def test_no_stop_of_a_tour_is_lost(imported, tickets):
    result = imported(TWO + "Malmö,Kivik,1\n", *SAILS, "--empty", "kind=train", tickets=tickets)
    tour = {"cities": ["Lund", "Ystad", "Malmö", "Kivik"], "points": 9, "reduced": 6, "penalty": 15}
    assert result.read("tickets") == {"tours": [tour]}


def test_stops_without_a_tours_values_are_asked_about(imported):
    result = imported(TWO, tickets="From,To,Path,Points\nLund,Malmö,Lund - Ystad - Malmö,7\n")
    assert result.stopped
    assert "--column tickets:C=ignore" in result.output
