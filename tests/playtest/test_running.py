"""The playtest command: its figures, its processes and its files."""

import json
import os
import pickle
import re
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser
from pathlib import Path
from statistics import mean

import pytest

from rulesdsl.tools.bots import BUILT_IN
from rulesdsl.tools.playtest.running import runner
from rulesdsl.tools.playtest.running.schedule import bot_rng, plan_for
from tests.playtest.boards import grid, line_of, own_bot
from tests.support.games import ROOT, model_of, shipped_engine, shipped_model

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT)}


def command(*arguments, start="spawn"):
    code = f"import multiprocessing as m, rulesdsl.cli as c; m.set_start_method({start!r}); c.main()"
    return [sys.executable, "-c", code, "playtest", *map(str, arguments)]


def test_figures_agree_with_the_same_games_played_plainly(playtest):
    report = playtest("world", "--players", 3, "--seed", 7, games=6)
    engine, plan = shipped_engine("world"), plan_for([shipped_model("world")], 6, 3, 7, ["planner"])
    games = []
    for seed in map(plan.seed_of, range(6)):
        game = engine.Game(3, seed)
        bots = [BUILT_IN["planner"](game.view(seat), bot_rng(seed, seat)) for seat in range(3)]
        while not game.over:
            game.play(bots[game.player].choose(game.legal_moves()))
        games.append(game)
    views = [game.view(seat) for game in games for seat in range(3)]

    def near(value):
        return pytest.approx(value, abs=1e-4)

    assert (report["games"], report["stalled"], report["failed"]) == (6, 0, 0)
    assert report["mean_score"] == near(mean(view.score() for view in views))
    assert report["ticket_completion"] == near(
        sum(len(v.completed) for v in views) / sum(len(v.tickets) for v in views)
    )
    assert report["summary"]["rounds"]["value"] == near(mean(view.turns / 3 for view in views))
    assert sum(clause["points"]["value"] for clause in report["clauses"]) == pytest.approx(
        report["mean_score"], abs=0.01
    )
    for seat, row in enumerate(report["seats"]):
        assert row["wins"]["value"] == near(mean((seat in game.winners()) / len(game.winners()) for game in games))
    for ticket, row in zip(engine.BOARD.tickets, report["tickets"], strict=True):
        done = [ticket in view.completed for view in views if ticket in view.tickets]
        assert row["times_kept"] == len(done)
        assert row["completed"]["value"] == near(mean(done)) if done else row["completed"] is None
    lanes = [lane["claimed"]["value"] for route in report["routes"] for lane in route["lanes"]]
    assert lanes == near([mean(view.owner(route) is not None for view in views) for route in engine.BOARD.routes])
    built = [site.city.name for view in views for site in view.buildings()]
    for row in report["buildings"][0]["cities"]:
        assert row["built"]["value"] == near(built.count(row["city"]) / 6)


def test_the_json_is_the_same_however_the_games_are_shared_out(run):
    arguments = [grid(), "--games", 21, "--bots", f"planner,{own_bot('Raises')},{own_bot('Chatters')}", "--json", "-"]
    alone = run("playtest", *arguments, "--jobs", 1).stdout
    assert json.loads(alone)["games"] == 21
    assert str(Path.cwd()) not in alone
    for start, jobs in ("spawn", 2), ("fork" if sys.platform == "linux" else "spawn", 3):
        done = subprocess.run(command(*arguments, "--jobs", jobs, start=start), capture_output=True, env=ENVIRONMENT)
        assert done.stdout.decode() == alone
        assert b"Playing" not in done.stderr
    assert run("playtest", *arguments, "--jobs", 1, "--seed", 2).stdout != alone


def test_bots_take_the_seats_in_turn(playtest):
    report = playtest(grid(), "--bots", "planner,random", games=40)
    assert [(bot["bot"], bot["seats"]) for bot in report["bots"]] == [("planner", 1), ("random", 3)]
    assert report["bots"][0]["wins"]["value"] > 0.5
    assert all(0.1 < seat["wins"]["value"] < 0.4 for seat in report["seats"])


@pytest.mark.parametrize(("allowed", "players"), [("{min: 2, max: 3}", 3), ("{min: 5, max: 5}", 5), ("{min: 1}", 4)])
def test_players_are_four_or_the_nearest_allowed(playtest, allowed, players):
    assert playtest(grid(settings=f"players: {allowed}\n"), games=1)["players"] == players


def test_one_player_and_no_tickets(playtest):
    folder = grid(settings="players: {min: 1}\n")
    (folder / "tickets.yaml").unlink()
    settings = (folder / "game.yaml").read_text(encoding="utf-8")
    (folder / "game.yaml").write_text(
        re.sub(r"(draw|keep): \d", r"\1: 0", settings.replace("2}}", "0, keep: 0}}")), encoding="utf-8"
    )
    report = playtest(folder, "--players", 1, "--html", "page.html", games=3)
    assert (report["ticket_completion"], report["seats"][0]["wins"]["value"]) == (None, 1)


def test_totals_do_not_grow_with_the_games(run):
    game = model_of(grid())
    few, many = (runner.run(plan_for([game], games, 4, 1, ["random"]), 1).totals for games in (60, 240))
    assert len(pickle.dumps(many)) < 1.3 * len(pickle.dumps(few))


def test_a_bot_that_raises_fails_only_its_game(playtest, run):
    report = playtest(grid(), "--bots", f"{own_bot('Raises')},planner", games=24, status=1)
    assert (report["games"], report["failed"]) == (24, 6)  # it has the first seat in every fourth game
    assert line_of(report["findings"][0]).endswith("# here")
    assert [record["file"] for record in report["records"]] == [
        f"playtest-records/grid-failed-{n}.json" for n in range(1, 6)
    ]
    assert (
        "The game failed: bots.py:Raises in seat 1 failed at line 13 with KeyError"
        in run("replay", report["records"][0]["file"]).output
    )


def test_records_replace_only_earlier_records(playtest):
    Path("playtest-records").mkdir()
    Path("playtest-records/grid-failed-1.json").write_text("my notes", encoding="utf-8")
    for _ in range(2):
        report = playtest(grid(), "--bots", own_bot("Cheats"), games=9, status=1)
    assert "chose an illegal move: 'everything'" in report["records"][0]["cause"]
    assert len(list(Path("playtest-records").iterdir())) == 6
    assert Path("playtest-records/grid-failed-1.json").read_text(encoding="utf-8") == "my notes"


def test_the_report_survives_when_records_cannot_be_saved(run):
    Path("playtest-records").touch()
    assert "Records were not saved" in run("playtest", grid(), "--games", 1, "--bots", own_bot("Cheats")).output


def test_a_game_that_never_ends_is_capped(playtest, run):
    report = playtest("great-lakes", "--players", 2, "--bots", own_bot("Exchanges"), "--html", "page.html", games=3)
    assert (report["stalled"], report["mean_score"], report["round_cap"]) == (3, None, 300)
    assert report["findings"][0]["code"] == "stalled-games"
    told = run("replay", report["records"][0]["file"]).output
    assert "Round 300\n" in told
    assert "Round 301" not in told


def test_a_worker_that_dies_ends_the_run(run):
    done = subprocess.run(command(grid(), "--jobs", 2, "--bots", own_bot("Dies")), capture_output=True, env=ENVIRONMENT)
    assert done.returncode == 2
    assert b"ended without a word" in done.stderr
    assert b"Traceback" not in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_gives_the_games_so_far_even_if_a_bot_hangs(playtest, jobs):
    bots = f"{own_bot('Hangs')},random"
    process = subprocess.Popen(
        command(grid(), "--games", 9999, "--jobs", jobs, "--bots", bots, "--json", "cut.json"),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a test run in the background ignores it
    )
    try:
        while len(list(Path().glob("hung-*"))) < jobs and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
    assert (process.returncode, b"Traceback" in err) == (130, False)
    for hung in Path().glob("hung-*"):
        with pytest.raises(ProcessLookupError):
            os.kill(int(hung.name.removeprefix("hung-")), 0)
    cut = json.loads(Path("cut.json").read_text(encoding="utf-8"))
    assert f"Stopped early, after {cut['games']} of 9,999" in out.decode()
    whole = playtest("grid", "--bots", f"{own_bot('Plain')},random", games=cut["games"])
    assert (cut["summary"], cut["routes"]) == (whole["summary"], whole["routes"])


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--json", "grid"], "it is a folder"),
        (["--html", "grid/game.yaml/page.html"], "can't write"),
        (["--json", "grid/map.yaml"], "won't write"),
        (["--json", "same", "--html", "./same"], "the same file"),
        (["--players", 9], "is for 2 to 5 players, not 9"),
        (["--players", 2, "--bots", "random,random,random"], "3 bots for 2 seats"),
        (["--bots", "planer"], 'did you mean "planner"'),
        (["--bots", "planner,"], "commas between"),
        (["--against", "classic"], "it is a base"),
        (["--native"], "rulesdsl build --native"),
        (["--out", "report"], "--html or --json"),
    ],
)
def test_refusals_come_before_any_game(run, monkeypatch, options, said):
    monkeypatch.setattr(runner, "run", None)
    result = run("playtest", grid(), *options)
    assert result.exit_code == 2
    assert said in result.output
    assert [path.name for path in Path().iterdir()] == ["grid"]


def test_a_failed_write_leaves_the_old_report(run, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    Path("report.json").write_text("old", encoding="utf-8")
    monkeypatch.setattr(os, "replace", full_disk)
    result = run("playtest", grid(), "--games", 1, "--json", "report.json")
    assert (result.exit_code, Path("report.json").read_text(encoding="utf-8")) == (2, "old")
    assert "Wins by seat" in result.output
    assert sorted(path.name for path in Path().iterdir()) == ["grid", "report.json"]


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.addresses, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for key, value in attributes if key.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_and_keeps_names_as_text(playtest):
    name = '<blink>"A" & </script>'
    playtest(grid(bridge=True, rename={"B2": name}), "--against", grid("old"), "--html", "out/page.html", games=30)
    page = Page(Path("out/page.html").read_text(encoding="utf-8"))
    assert "blink" not in page.tags
    assert (page.tags.count("script"), page.tags.count("svg")) == (1, 1)
    assert all(address.startswith(("#", "data:")) for address in page.addresses)
    assert f"The route {name}–C2 is a bridge" in page.text
    assert "4 planner bots" in page.text
    assert "bots’ results" in page.text
