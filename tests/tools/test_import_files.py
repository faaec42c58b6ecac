"""Files as people save them give the same game; what can't be read stops the import with its cause."""

import io
from pathlib import Path

import openpyxl
import pytest

CLEAN = "from,to,length,color\nMalmö,Lund,1,red\nLund,Ystad,3,gray\nYstad,Malmö,4,blue\n"
ROUTES = [("Malmö", "Lund", 1, "red"), ("Lund", "Ystad", 3, "gray"), ("Ystad", "Malmö", 4, "blue")]
ROWS = [line.split(",") for line in CLEAN.splitlines()]
BODY = CLEAN.split("\n", 1)[1]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([int(cell) if str(cell).isdigit() else cell for cell in row])
    return book


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


FORMS = {
    "no header": BODY,
    "title rows": f"My map\nExported,today\n\n{CLEAN}",
    "title and no header": f"My map\n\n{BODY}",
    "two header rows": f"Cities,,Route,\n{CLEAN}",
    "empty rows": CLEAN.replace("\n", "\n,,,\n  \n"),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "spaces": CLEAN.replace(",", " ,\xa0 "),
    "semicolons": CLEAN.replace(",", ";"),
    "spaced semicolons": BODY.replace(",", " ; "),
    "quotes and spaces": "\n".join(" ; ".join(f'"{cell}"' for cell in row) for row in ROWS),
    "tabs": CLEAN.replace(",", "\t"),
    "declared separator": "sep=|\n" + CLEAN.replace(",", "|"),
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "one decomposed accent": CLEAN.replace("ö", "o\u0308", 1),
    "decimal commas": CLEAN.replace(",", ";").replace(";3;", ";3,0;"),
    "reversed columns": "\n".join(",".join(row[::-1]) for row in ROWS),
    "row numbers": "".join(f"{count},{line}\n" for count, line in enumerate(BODY.splitlines(), 1)),
    "total": f"{CLEAN}Total,,8,\n",
    "repeated header": CLEAN.replace("Ystad,Malmö", "from,to,length,color\nYstad,Malmö"),
    "one cell for both cities": "Route,Length,Color\nMalmö - Lund,1,red\nLund - Ystad,3,gray\nYstad - Malmö,4,blue",
    "xlsx": saved(workbook(Sheet1=ROWS)),
    "xlsx after notes": saved(workbook(Notes=[["Read me"]], Data=[[], *([None, *row] for row in ROWS)])),
}
HEADERS = [
    "City A,City B,Distance,Colour",
    "Source,Target,Carriages,COLOR",
    "name1,name2,Route length,Route colour",
    "place_1,place_2,Length (spaces),color",
    "Start city,End city,No. of trains,Color",
    "Von,Nach,Länge,Farbe",
    "Here,There,Length,Paint",
]


@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_the_same_routes(imported, form):
    assert imported(FORMS[form]).routes == ROUTES


@pytest.mark.parametrize("header", HEADERS)
def test_headings_that_people_use(imported, header):
    assert imported(f"{header}\n{BODY}").routes == ROUTES


def test_it_says_how_it_read_each_column_and_what_it_left_out(imported):
    output = imported("My map\nCity A,City B,Distance,Notes\nLund,Ystad,3,scenic\nTotal,,3,\n").output
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert lines[:8] == [
        "routes.csv: 1 route; UTF-8, separated by commas; header in row 2",
        'column A "City A" from',
        'column B "City B" to',
        'column C "Distance" length',
        'column D "Notes" left out',
        'left out as a title: "My map" (row 1)',
        'left out as a total: "Total, 3" (row 4)',
        "there are no colors, so every route is gray",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        ("from,to,length\n", "there are no routes"),
        ("from,to,length\nМосква,Тверь,2\n".encode("cp1251"), "Cyrillic"),
        (b"\xd0\xcf\x11\xe0....", "old .xls"),
        (b"PK\x03\x04 and no more", "not an xlsx workbook"),
        ('from,to,length,notes\nA,B,1,"open\nB,C,2,\n', "row 2: a cell starts with a quotation mark"),
        ("from,to,length\nWashington, D.C.,Boston,3\n", 'row 2: "3" is in column D, past the end of the header'),
        (f"{CLEAN}Lund,,2,red\n", 'row 5: "Lund, 2, red" does not name two cities'),
        (f"{CLEAN}Lund,Eslöv,,red\n", 'row 5: "length" is empty'),
        (f"{CLEAN}Lund,Eslöv,2.5,red\n", 'row 5: "2.5" is not a whole number'),
        (f"{CLEAN}Lund,Eslöv,NaN,red\n", 'row 5: "NaN" is not a whole number'),
        (f"{CLEAN}Lund,#REF!,2,red\n", 'row 5: "#REF!" is not a city'),
        (f"{CLEAN}Lund,Es\x1blöv,2,red\n", 'row 5: "Es\\x1blöv" holds a character'),
        (f"Lund,Eslöv,two,red\n{BODY}", 'row 1: "two" is not a whole number'),
        (f"Oslo,Bergen\n{BODY}", 'row 1: "length" is empty'),
        (f"Oslo,Bergen,2,red\n{CLEAN}", "row 1: this looks like part of the list"),
        (saved(workbook(Sheet1=[*ROWS, ["Lund", "Eslöv", "=1+1", "red"]])), "row 5: a formula was saved without"),
        (saved(workbook(Old=ROWS, New=ROWS)), "--routes routes.csv:Old"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_cannot_be_read_stops_it(imported, content, cause):
    result = imported(content)
    assert result.stopped
    assert cause in result.output


def test_one_workbook_holds_every_list(run):
    book = workbook(Old=ROWS[:2], Routes=ROWS, Tickets=[["from", "to", "points"], ["Lund", "Ystad", 3]])
    book.save("map.xlsx")
    result = run("import", "new", "--routes", "map.xlsx", "--tickets", "map.xlsx")
    assert "map.xlsx:Routes: 3 routes" in result.output
    assert "map.xlsx:Tickets: 1 ticket" in result.output
    assert "sheets left out: map.xlsx:Old" in result.output
    assert "map.xlsx:Old: 1 route" in run("import", "other", "--routes", "map.xlsx:Old").output


def test_a_merged_cell_belongs_to_each_of_its_rows(imported):
    book = workbook(Sheet1=[ROWS[0], ["Lund", "Ystad", 3, "red"], [None, "Malmö", 1, None]])
    book["Sheet1"].merge_cells("A2:A3")
    book["Sheet1"].merge_cells("D2:D3")
    assert imported(saved(book)).routes == [("Lund", "Ystad", 3, "red"), ("Lund", "Malmö", 1, "red")]


def test_it_never_overwrites_a_game(imported):
    Path("new").mkdir()
    Path("new/map.yml").write_text("mine", encoding="utf-8")
    result = imported(CLEAN)
    assert (result.status, [path.name for path in Path("new").iterdir()]) == (2, ["map.yml"])
    assert "already has map.yml" in result.output


def test_a_failed_write_leaves_nothing_behind(imported):
    Path("new").mkdir()
    Path("new/.schemas").write_text("in the way", encoding="utf-8")
    assert imported(CLEAN).status == 2
    assert [path.name for path in Path("new").iterdir()] == [".schemas"]
