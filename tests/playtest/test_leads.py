"""What is worth a look, judged on made-up totals; and the figures of tokens, actions and copies, on real games."""

import json
import threading
from collections import Counter
from html import escape
from pathlib import Path

import pytest

from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.tools.playtest import published
from rulesdsl.tools.playtest.playing import playtest as playtest_of
from rulesdsl.tools.playtest.report.as_html import as_html
from rulesdsl.tools.playtest.report.as_text import as_text
from rulesdsl.tools.playtest.report.contents import make_report
from rulesdsl.tools.playtest.running.measures import WHOLE_WIN, Metric
from rulesdsl.tools.playtest.running.runner import Run
from rulesdsl.tools.playtest.running.schedule import plan_for
from rulesdsl.tools.playtest.running.tally import Tally, Totals
from rulesdsl.tools.playtest.statistics import Sums
from tests.playtest.boards import grid, line_of
from tests.support.games import model_of, shipped_model

ROUTE = ("D2", "D3", "train")


def rate(times, games, unit=1):
    return Sums().with_games(unit, unit, times).with_games(0, unit, games - times)


def report_with(figures):
    """Of 500 games on the grid, in which nothing else is amiss."""
    game = model_of(grid())
    plan = plan_for([game], 500, 4, 1, ["planner"])
    sums = {(Metric.SEAT_WINS, (seat,)): rate(125, 500, WHOLE_WIN) for seat in "1234"}
    sums |= {(Metric.ROUTE_CLAIMED, link.name): rate(250, 500) for link in plan.versions[0].subjects.links}
    sums |= {(Metric.HOLDER_WINS, ()): rate(145, 500, WHOLE_WIN), (Metric.COMPLETION, ()): rate(450, 500)}
    totals = Totals(500, (Tally(sums | figures, Counter({10: 500}), Counter({20: 2000})),), {})
    return make_report([game], plan, Run(totals))


def holders(wins, games):
    return {(Metric.TICKET_WINS, ("A1", "B2", "1")): rate(wins, games, WHOLE_WIN)}


@pytest.fixture
def publish(monkeypatch, run):
    def boards(*figures, pieces=(12, 12, 12)):
        runs = [
            {"board": f"board {number}", "pieces": size, "players": 4, "figures": each}
            for number, (each, size) in enumerate(zip(figures, pieces, strict=False))
        ]
        monkeypatch.setattr(published, "_runs", lambda: runs)

    boards()
    return boards


@pytest.mark.parametrize(
    ("figures", "code", "sureness"),
    [
        (holders(3, 60), "weak-ticket", "sure"),  # 5% against 29%; luck gives this under once in 100,000
        (holders(39, 60), "strong-ticket", "sure"),
        (holders(1, 22), "weak-ticket", "possible"),  # about once in 150, and there are 16 tickets
        ({(Metric.ROUTE_BLOCKED, ROUTE): rate(455, 500)}, "contested-route", "sure"),
        ({(Metric.DRY_GAMES, ("train",)): rate(250, 500)}, "thin-card-deck", "sure"),
    ],
)
def test_a_flaw_that_is_no_finding_is_worth_a_look(publish, figures, code, sureness):
    report = report_with(figures)
    assert report.findings == []
    assert [(lead.code, lead.sureness) for lead in report.leads] == [(code, sureness)]
    assert "Worth a look" in as_text(report, 100)
    assert escape(report.leads[0].problem) in as_html(report)


@pytest.mark.parametrize("figures", [{}, holders(1, 10), holders(7, 14), holders(200, 500)])
def test_luck_and_small_differences_are_not(publish, figures):
    assert report_with(figures).leads == []


def test_a_lead_carries_its_thing_and_the_range_on_boards_of_its_size(publish):
    publish(*({"most_blocking_route": share} for share in (0.4, 0.5, 0.6, 0.99)), pieces=(12, 14, 17, 45))
    report = report_with({(Metric.ROUTE_BLOCKED, ROUTE): rate(455, 500)})
    (lead,) = report.leads
    assert "91% of games" in lead.problem
    assert "40% to 60%" in lead.problem
    lanes = [report.results.game.routes[id] for id in lead.about.ids]
    assert [report.results.cities(lane) for lane in lanes] == [["D2", "D3"]] * 2
    assert report.results.heat()[lanes[1].id].blocked.value == 0.91


@pytest.mark.parametrize(("share", "is_finding"), [(0.01, True), (0.06, False)])
def test_what_published_boards_do_too_is_no_finding(publish, share, is_finding):
    publish({"unused_routes": 0}, {"unused_routes": share})  # one of the grid's 17 routes is 6%
    report = report_with({(Metric.ROUTE_CLAIMED, ROUTE): rate(0, 500)})
    assert [each.code for each in (report.findings if is_finding else report.leads)] == ["unused-route"]
    assert not (report.leads if is_finding else report.findings)


def test_more_cards_are_advised_last_if_they_come_from_the_box(publish):
    (finding,) = report_with({(Metric.DRY_TURNS, ("train",)): rate(200, 500)}).findings
    assert finding.advice.index("players.max") < finding.advice.index("More cards")


def test_every_bundled_board_has_been_surveyed():
    runs = json.loads(published.FILE.read_text(encoding="utf-8"))["runs"]
    with_maps = {name for name, folder in bundled_games().items() if (folder / "tickets.yaml").exists()}
    assert {run["board"] for run in runs} >= with_maps


def test_tokens_offers_and_an_action_that_is_never_used(playtest, few_games_suffice):
    tokens = "tokens:\n  coin: {bank: 99, secret: true}\n"
    rules = """\
rules:
  wage: when you claim a route, you may gain 2 coins
  purse: at the end, score 1 per coin
  yacht: before your action, you may pay 50 coins to score 60
"""
    report = playtest(grid(tokens=tokens, rules=rules), "--html", "page.html", games=10)
    claims = sum(lane["claimed"]["value"] for route in report["routes"] for lane in route["lanes"]) / 4
    actions, (coin,) = {each["clause"]: each for each in report["actions"]}, report["tokens"]
    assert actions["wage"]["per_player"]["value"] == pytest.approx(claims)
    assert coin["gained"]["value"] == coin["held"]["value"] == pytest.approx(2 * claims)
    (finding,) = (each for each in report["findings"] if each["code"] == "unused-action")
    assert "yacht:" in line_of(finding)
    assert finding["about"] == {"kind": "clause", "name": "yacht"}
    assert "Actions and offers" in Path("page.html").read_text(encoding="utf-8")


def test_an_outright_win_is_no_missed_ending(playtest):
    report = playtest(grid(rules="rules:\n  race: you win once the number of your routes is at least 2\n"), games=8)
    assert [report["summary"][key]["value"] for key in ("won_outright", "ended_by_passing")] == [1, 0]


def test_copies_of_a_ticket_share_a_row(playtest):
    rows = playtest("switzerland", games=2)["tickets"]
    assert sum(row["copies"] for row in rows) == 46
    assert [row["copies"] for row in rows if row["cities"][0] == "France"] == [2]


def test_a_dead_end_is_no_way_round_a_bridge(playtest, few_games_suffice):
    folder = grid(bridge=True)
    text = (folder / "map.yaml").read_text(encoding="utf-8")
    text = text.replace("routes:\n", "  - {name: Edge, x: 66.5, y: 0, dead-end: true}\nroutes:\n")
    text += "".join(f"  - {{from: {city}, to: Edge, length: 2, color: gray}}\n" for city in ("B1", "C1"))
    (folder / "map.yaml").write_text(text, encoding="utf-8")
    assert "B2–C2 is a bridge" in playtest(folder, games=15)["findings"][0]["message"]


def test_every_number_of_players_in_one_go(playtest):
    report = playtest(grid(), "--players", "all", "--html", "page.html", games=2)
    assert [each["players"] for each in report["by_players"]] == [2, 3, 4, 5]
    assert report["by_players"][1] | {"by_players": []} == playtest("grid", "--players", 3, games=2)
    assert report["summary"] == report["by_players"][2]["summary"]
    assert "With 5 players" in Path("page.html").read_text(encoding="utf-8")


def test_a_caller_on_another_thread_sees_progress_and_can_cancel():
    shares = []

    def progress(share, text):
        shares.append(share)
        if share:
            raise TimeoutError

    def work():
        with pytest.raises(TimeoutError):
            playtest_of(shipped_model("new-york"), games=1000, bots=["random"], jobs=2, progress=progress)
        shares.append("cancelled")

    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    assert shares == [0, 0.016, "cancelled"]
