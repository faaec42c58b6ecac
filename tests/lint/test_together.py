"""One mistake hides no other that is independent of it, and causes none."""

import pytest

from tests.lint.helpers import board, codes, lint, marked

SMALL = "players: {max: 2}\npieces: {train: 9}\nsetup: {tickets: {draw: 1, keep: 1}}\n"
ROUTES = ["Oslo-Kiel 3", "Kiel-Berlin 2", "Berlin-Gdansk 3", "Gdansk-Riga 4"]  # each is the only way
TICKETS = ["Oslo-Gdansk 8", "Kiel-Riga 9"]
ROUTE = "from: Kiel, to: Berlin, kind: train, length: 2, color: gray"
SLIPS = {
    "unknown-color": ROUTE.replace("gray", "lile"),
    "unknown-city": ROUTE.replace("Berlin", "Berlni"),
    "unknown-kind": ROUTE.replace("train", "tram"),
    "unknown-tag": ROUTE + ", tags: [ice]",
    "bad-value": ROUTE.replace("2", "0"),
    "unknown-key": ROUTE.replace("length", "lenght"),
    "repeated-route": ROUTE + "}\n  - {from: Berlin, to: Kiel, length: 1",
}
each_slip = pytest.mark.parametrize("slip", SLIPS)


def with_slip(folder, slip, settings=SMALL, routes=(), tickets=()):
    files = board([*ROUTES, *routes], [*TICKETS, *tickets])
    files["map"] = files["map"].replace(ROUTE, SLIPS[slip])
    return sorted(codes(lint(folder, "classic", settings, **files)))


@each_slip
def test_a_slip_in_a_route_causes_nothing_else(tmp_path, slip):
    assert with_slip(tmp_path, slip) == [slip]


@each_slip
def test_it_hides_no_mistake_in_paths(tmp_path, slip):
    found = with_slip(tmp_path, slip, routes=["Visby-Kalmar 1"], tickets=["Oslo-Visby 5", "Oslo-Riga 12"])
    assert found == sorted([slip, "split-board", "unjoined-ticket", "ticket-too-long"])


def test_it_hides_no_end_that_never_comes(tmp_path):
    assert with_slip(tmp_path, "unknown-color", SMALL.replace("9", "45")) == ["unknown-color", "unreachable-ending"]


def test_a_route_that_might_run_anywhere_causes_nothing_else(tmp_path):
    files = board(ROUTES, TICKETS)
    files["map"] = files["map"].replace("to: Berlin", "to: Xyzzy")
    assert codes(lint(tmp_path, "classic", SMALL, **files)) == ["unknown-city"]


@pytest.mark.parametrize(("players", "more"), [(2, []), (3, ["too-few-tickets"])])
def test_a_misspelt_ticket_still_counts_towards_the_deal(tmp_path, players, more):
    files = board(ROUTES, ["Oslo-Gdansk 8", "Kiel-Rigga 9"])
    found = lint(tmp_path, "classic", SMALL.replace("max: 2", f"max: {players}"), **files)
    assert codes(found) == [*more, "unknown-city"]


def test_of_two_spellings_the_one_less_used_is_marked(tmp_path):
    files = board(["Seatle-Boise 3", "Boise-Seattle 3", "Seattle-Reno 4", "Reno-Boise 2"], ["Seattle-Reno 4"] * 2)
    (found,) = (each for each in lint(tmp_path, "classic", SMALL, **files) if each.code == "similar-cities")
    assert marked(found) == ("map.yaml", "Seatle")


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("exchanges: when you exchange a piece, lose 2", ["stacked-clause"]),
        ("exhcange: when you exchange a piece, lose 2", ["stacked-clause"]),
        ("unbuilt_harbor: at the end, lose 2 times the number of your unbuilt harbors", ["stacked-clause"]),
        ("fee: When you exchange a piece, lose 1.", ["stacked-clause"]),
        ("a: at the end, score 1\n  b: at the end, score 1", ["stacked-clause"]),
        ("Exchange: when you exchange a piece, lose 2", []),
        ("exchange-2: when you exchange a piece, lose 2", []),
        ("exchange-tax: when you exchange a piece, lose 2", []),
        ("exchanges: you cannot exchange a piece", []),
        ("exchanges: when you exchange a piece, lose 1\nremove: [exchange]", []),
    ],
)
def test_a_clause_that_was_meant_to_replace_another(tmp_path, clause, expected):
    assert codes(lint(tmp_path, "world", rules=f"rules:\n  {clause}\n")) == expected


@pytest.mark.parametrize("name", ["rules.ymal", "rules.txt", "rules"])
def test_content_under_another_ending_is_not_passed_over(tmp_path, name):
    (tmp_path / name).write_text("remove: [longest]\n", encoding="utf-8")
    assert codes(lint(tmp_path)) == ["misnamed-file"]
    (tmp_path / name).write_text("Notes on the rules: none yet.\n", encoding="utf-8")
    assert lint(tmp_path) == []


@pytest.mark.parametrize("file", ["rules", "map"])
def test_edits_that_name_nothing_are_listed_up_to_a_limit(tmp_path, file):
    found = lint(tmp_path, **{file: "remove:\n" + "".join(f"  - name{number}\n" for number in range(150))})
    assert codes(found) == ["nothing-to-edit"] * 100 + ["too-large"]
