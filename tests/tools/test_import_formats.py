"""Code pages, workbooks, spaced text, tables of distances and JSON give the right rows, or a question."""

import datetime
import json
import random
from pathlib import Path

import pytest

from tests.support.importing import trial
from tests.support.list_files import damaged, ods, xlsx, zipped

pytestmark = pytest.mark.usefixtures("run")

HEADER = ["from", "to", "length", "color"]
ROUTES = [("Malmö", "Lund", 1, "red"), ("Lund", "Ystad", 3, "gray"), ("Ystad", "Malmö", 4, "blue")]
RECORDS = [dict(zip(HEADER, route, strict=True)) for route in ROUTES]
SAMPLES = Path(__file__).parent / "samples"
XLS = (SAMPLES / "routes.xls").read_bytes()  # ROUTES, after a hidden sheet "Routes (old)"


def add_hidden_sheet(book):
    sheet = book.create_sheet("Routes (old)")
    sheet.append(["Old", "Stale", 1])
    sheet.sheet_state = "hidden"


FORMS = {
    "xls": XLS,
    "ods": ods([HEADER, *ROUTES]),
    "hidden sheet": xlsx([HEADER, *ROUTES], add_hidden_sheet),
    "inexact number": xlsx([HEADER, *ROUTES], xml=("<v>3</v>", "<v>3.0000000000000004</v>")),
    "spaces": "# a comment\n3\nMalmö Lund 1 red\nLund  Ystad 3 gray\nYstad Malmö 4 blue\n",
    "spaces and a header": "from to length color\nMalmö Lund 1 red\nLund Ystad 3 gray\nYstad Malmö 4 blue\n",
    "runs of tabs": "From\tTo\tLength\tColor\nMalmö\t\tLund\t1\tred\nLund\t\t\tYstad\t3\tgray\nYstad\tMalmö\t\t4\tblue",
    "keywords": "ROUTE Malmö Lund 1 red\nROUTE Lund Ystad 3 gray\nROUTE Ystad Malmö 4 blue\n",
    "distances in tabs": "\tMALMÖ\tLUND\tYSTAD\nMalmö\t\t1 red\nLund\t\t\t3 gray\nYstad\t4 blue\n",
    "json with a comment": "// routes\n" + json.dumps(RECORDS),
    "markdown": "|from|to|length|color|\n|--|--|--|--|\n|Malmö|Lund|1|red|\n|Lund|Ystad|3|gray|\n|Ystad|Malmö|4|blue|",
    "other languages": "Von,Nach,Länge,Farbe\nMalmö,Lund,1,Rot\nLund,Ystad,3,grau\nYstad,Malmö,4,bleu\n",
    "json": json.dumps(RECORDS, indent=2),
    "json lines": "\n".join(map(json.dumps, RECORDS)),
    "json arrays": json.dumps(ROUTES),
    "json by id": json.dumps({"name": "Skåne", "board": {"edges": dict(enumerate(RECORDS))}}),
    "json pairs": json.dumps([{"id": a + b, "cities": [a, b], "length": n, "color": c} for a, b, n, c in ROUTES]),
    "json nested": json.dumps(
        [{"city1": {"name": a}, "city2": {"name": b}, "size": n, "lanes": [{"color": c}]} for a, b, n, c in ROUTES]
    ),
    "json neighbours": json.dumps({a: {b: {"length": n, "color": c}} for a, b, n, c in ROUTES}),
    "json cities with routes": json.dumps(
        {"cities": [{"name": a, "routes": [{"city": b, "length": n, "color": c}]} for a, b, n, c in ROUTES]}
    ),
    "distances": ",Malmö,Lund,Ystad\nMalmö,-,1 red,\nLund,,-,3 gray\nYstad,4 blue,,-\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_the_same_routes(form):
    assert trial(FORMS[form]).routes == ROUTES


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("cp1250", "Plzeň Győr Timişoara"),
        ("cp1250", "Plzeň Pécs Brno"),
        ("cp1250", "Gdańsk Łódź Kraków"),
        ("cp1250", "Přerov Brno Cheb"),
        ("cp1254", "İzmir Muğla Eskişehir"),
        ("cp1257", "Rīga Klaipėda Tartu"),
        ("cp850", "Montréal Québec Köln"),
        ("mac-roman", "Montréal Québec Zürich"),
        ("mac-roman", "Malmö Köln Lund"),
        ("cp1251", "Москва Тверь Омск"),
        ("cp932", "東京 大阪 京都"),
    ],
)
def test_another_code_page_is_asked_about(page, names):
    a, b, c = names.split()
    result = trial(f"From;To;Length\r\n{a};{b};2\r\n{b};{c};2\r\n".encode(page))
    assert result.stopped
    assert a in result.output
    assert result.pasting(f"--encoding routes.csv={page}").routes == [(a, b, 2, "gray"), (b, c, 2, "gray")]
    assert f"--encoding routes.csv={page}" in result.hints


@pytest.mark.parametrize("name", ["København", "Genève", "São Paulo", "A Coruña", "Nîmes", "Århus", "L’Aquila"])
def test_western_names_need_no_question(name):
    assert trial(f"From,To,Length\n{name},Lund,2\n".encode("cp1252")).routes == [(name, "Lund", 2, "gray")]


def test_a_hidden_row_is_named():
    def hide(book):
        book.active.row_dimensions[4].hidden = True

    for book in xlsx([HEADER, *ROUTES], hide), ods([HEADER, *ROUTES], 'table:visibility="collapse"'):
        assert "row 4: hidden rows were imported" in trial(book).output


@pytest.mark.parametrize(
    "book",
    [
        ods([HEADER, [("Lund", 2), "Ystad", 3, ("red", 2)], [None, "Malmö", 1, None]]),
        (SAMPLES / "merged.xls").read_bytes(),  # the same cells
    ],
    ids=["ods", "xls"],
)
def test_a_merged_cell_belongs_to_each_of_its_rows(book):
    assert trial(book).routes == [("Lund", "Ystad", 3, "red"), ("Lund", "Malmö", 1, "red")]


def test_a_line_break_in_a_cell_is_a_space():
    assert trial(xlsx([HEADER, ["New_x000D_\nYork", "Cork", 3, "red"]])).routes == [("New York", "Cork", 3, "red")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (xlsx([[*HEADER, "tunnel"], [*ROUTES[0], "=IF(C2>0,1,0)"]], xml=("<v/>", "<v>0</v>")), "without its result"),
        (ods([[*HEADER, "tunnel"], [*ROUTES[0], "=1"]]), "without its result"),
        (xlsx([HEADER, [datetime.date(2024, 3, 1), "Cork", 3, "red"]]), "into the date or time 2024-03-01"),
        ('<graphml>\n  <node id="A" />\n</graphml>', "is XML"),
        ("<!DOCTYPE html><table>", "is a web page"),
        ("routes:\n  - from: A\n    to: B\n", "is YAML"),
        ("graph G {\n A -- B;\n}", "is a Graphviz graph"),
        ("const routes = [\n {from: 'A'},\n];", "source code"),
        (b"%PDF-1.7\n", "is a PDF"),
        (zipped({"word/document.xml": ""}), "is a Word document"),
        (zipped({"routes.csv": ""}), "is a zip archive"),
        ('[{"from": "A",}]', "line 1: it starts as JSON"),
        ('[{"to": "A", "to": "B"}]', 'the key "to" twice'),
        ("[" * 5000, "nested too deeply"),
        ("Santa Fe El Paso 2\nLittle Rock Dallas 2\n", "could be parted into two cities in several ways"),
        (",A,B,C\nA,0,1,\nB,2,0,3\nC,,3,0\n", '"B" to "A" is 1 one way and 2 the other'),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_it_names_the_cause(content, cause):
    result = trial(content)
    assert result.stopped
    assert cause in result.output


@pytest.mark.parametrize(
    "routes",
    [
        "Green Bay 2 RED EL PASO\nEL PASO 3 GRAY Reno\nReno 4 BLUE Green Bay\nReno 1 RED Salt Lake City\n",
        '"Green Bay" "EL PASO" 2 red\n"EL PASO" Reno 3 gray\nReno "Green Bay" 4 blue\nReno "Salt Lake City" 1 red',
        "Green Bay - EL PASO 2 red\nEL PASO - Reno 3 gray\nReno - Green Bay 4 blue\nReno - Salt Lake City 1 red\n",
        "Green Bay  EL PASO  2  red\nEL PASO    Reno  3  gray\nReno  Green Bay  4  blue\nReno  Salt Lake City  1  red",
        "Green Bay\nEL PASO\nReno\nSalt Lake City\n\n"
        "Green Bay EL PASO 2 red\nEL PASO Reno 3 gray\nReno Green Bay 4 blue\nReno Salt Lake City 1 red\n",
    ],
)
def test_names_of_several_words_between_spaces(routes):
    result = trial(routes, tickets="Salt Lake City EL PASO 4\nGreen Bay Reno 4\n", cities="Green Bay\nEL PASO\nReno\n")
    assert result.routes == [
        ("Green Bay", "EL PASO", 2, "red"),
        ("EL PASO", "Reno", 3, "gray"),
        ("Reno", "Green Bay", 4, "blue"),
        ("Reno", "Salt Lake City", 1, "red"),
    ]
    assert result.tickets == [("Salt Lake City", "EL PASO", 4), ("Green Bay", "Reno", 4)]


@pytest.mark.parametrize("gap", [" ", "   "])
def test_quotes_around_part_of_a_spaced_name_are_kept(gap):
    rows = [("Oslo", "Lund", "1"), ('The "Docks"', "Lund", "2")]
    assert trial("\n".join(map(gap.join, rows))).routes == [
        ("Oslo", "Lund", 1, "gray"),
        ('The "Docks"', "Lund", 2, "gray"),
    ]


def test_the_totals_of_a_table_of_distances_are_reported():
    result = trial(",A,B,C,Total\nA,,1,,1\nB,1,,3,4\nC,,3,,3\n")
    assert result.routes == [("A", "B", 1, "gray"), ("B", "C", 3, "gray")]
    assert 'left out the figures headed "Total"' in result.output


def test_empty_cells_between_tabs_keep_their_places():
    result = trial("from\tto\tlength\ttunnel\tferry\nA\tB\t2\tx\nB\tC\t3\t\t2\n", "--extends europe")
    assert [route[4] for route in result.routes] == [["tunnel"], ["ferry"]]


def test_a_sparse_table_between_tabs_keeps_its_columns():
    result = trial("\tA\tB\tC\tD\nA\t0\t1\t\t\nB\t1\t0\t3\t2\nC\t\t3\nD\t\t2\t\t0\n")
    assert [route[:3] for route in result.routes] == [("A", "B", 1), ("B", "C", 3), ("B", "D", 2)]


def test_numbered_cities_are_no_table_of_distances():
    assert "distances" not in trial("4 5\n0 1 3 2 0\n1 2 2 4 5\n2 3 1 9 0\n0 3 4 1 0\n1 3 5 3 0\n").output


def test_neighbours_with_one_slip_are_not_all_doubled():
    result = trial(json.dumps({"P": {"Q": 2, "R": 3}, "Q": {"P": 2, "R": 1}, "R": {"P": 3, "Q": 1}, "S": {"P": 4}}))
    assert result.routes == [("P", "Q", 2, "gray"), ("P", "R", 3, "gray"), ("Q", "R", 1, "gray"), ("S", "P", 4, "gray")]
    assert "row 7: unlike the rest" in result.output


def test_a_full_table_of_distances_may_hold_whole_paths():
    result = trial("A B C D\nA 0 1 3 6\nB 1 0 2 5\nC 3 2 0 3\nD 6 5 3 0\n")
    direct, every = map(result.pasting, result.hints)
    assert direct.routes == [("A", "B", 1, "gray"), ("B", "C", 2, "gray"), ("C", "D", 3, "gray")]
    assert len(every.routes) == 6


def test_one_json_file_holds_every_list_and_names_cities_by_id():
    board = json.dumps(
        {
            "cities": [{"id": n, "name": name, "position": {"x": n, "y": 9}} for n, name in enumerate("ABC")],
            "connections": [{"source": 0, "target": 1, "length": 2}, {"source": 1, "target": 2, "length": 3}],
            "destinations": [{"from": 0, "to": 2, "value": 5}],
        }
    )
    result = trial(board, "--tickets routes.csv --cities routes.csv")
    assert (result.routes, result.tickets) == ([("A", "B", 2, "gray"), ("B", "C", 3, "gray")], [("A", "C", 5)])
    assert result.cities[1] == {"name": "B", "x": 1, "y": 9}


def test_each_hinted_sheet_can_be_added_to_the_command():
    def deck(points):
        return [{"from": "Lund", "to": "Ystad", "points": points}]

    board = json.dumps({"routes": RECORDS, "shortTickets": deck(3), "longTickets": deck(20)})
    result = trial(board, "--tickets routes.csv --extends europe")
    both = result.pasting(result.hints[-1])
    assert both.pasting(both.hints[0]).tickets == [("Lund", "Ystad", 3), ("Lund", "Ystad", 20, ["long"])]
    result = trial(json.dumps({"old": RECORDS[:1], "new": RECORDS}))
    assert [len(result.pasting(hint).routes) for hint in result.hints] == [1, 3]


@pytest.mark.parametrize("form", FORMS)
def test_damaged_bytes_give_a_game_or_a_message(form):
    dice, content = random.Random(form), FORMS[form]
    data = content if isinstance(content, bytes) else content.encode()
    for _ in range(4 if isinstance(content, bytes) else 12):
        result = trial(damaged(data, dice))
        assert result.files or "error: " in result.output.lower()
