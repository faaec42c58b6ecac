"""rulesdsl build, as a designer runs it."""

import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner

from rulesdsl.cli import main
from rulesdsl.tools.build import packages
from tests.support.files import snapshot
from tests.support.games import ROOT, write_game

pytest.importorskip("pygraphviz")

SMALL = "players: {min: 2, max: 2}\npieces: {train: 8}\nsetup:\n  tickets: {draw: 1, keep: 1}\n"
PAIRS = ["Ash Birch", "Birch Cedar", "Cedar Elm", "Elm Ash", "Ash Cedar", "Birch Elm"]


def small_game(folder, base="classic", length=3):
    ends = [dict(zip(("from", "to"), pair.split(), strict=True)) for pair in PAIRS]
    cities = [{"name": name} for name in ("Ash", "Birch", "Cedar", "Elm")]
    board = {"cities": cities, "routes": [{**pair, "length": length, "color": "gray"} for pair in ends]}
    tickets = {"tickets": [{**pair, "points": length} for pair in ends]}
    return write_game(Path(folder), base, SMALL, map=json.dumps(board), tickets=json.dumps(tickets))


def build(*arguments, status=0):
    result = CliRunner().invoke(main, ["build", *arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output.replace(os.sep, "/")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    small_game("content/my-board")
    return tmp_path


@pytest.fixture
def package(here):
    build()
    return here / "generated" / "my_board"


def test_it_writes_an_engine_that_stands_alone_with_pictures_and_rules(package):
    assert {"__init__.py", "map.dot", "map.svg", "tickets.dot", "tickets.svg", "rules.md"} <= set(snapshot(package))
    code = "import sys; sys.path.append('.'); from generated import my_board; print(my_board.Game(2, seed=1).over)"
    assert subprocess.check_output([sys.executable, "-I", "-S", "-c", code], text=True) == "False\n"


def test_the_bytes_are_the_same_from_anywhere(package, here):
    small_game("elsewhere/my-board")
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "rulesdsl", "build", "my-board", "--out", "a/b"]
    assert subprocess.run(command, cwd="elsewhere", env=environment, capture_output=True, check=True).stderr == b""
    assert snapshot(here / "elsewhere/a/b/my_board") == snapshot(package)


def test_an_error_in_one_game_stops_every_game(here):
    write_game(here / "content/broken", "usa", rules="rules:\n  oops: frobnicate a route\n")
    assert "error[" in build(status=1)
    assert not (here / "generated").exists()


def test_a_base_is_skipped_with_a_word(here):
    write_game(here / "content/house", "classic")
    assert "Skipped house" in build()
    assert os.listdir("generated") == ["my_board"]


@pytest.mark.parametrize("name", ["class", "1910", "my board", "a.b", "my_board", "My-Board"])
def test_a_name_that_cannot_be_imported_or_is_used_twice_is_an_error(here, name):
    small_game(here / "more" / name)
    assert f"more/{name}" in build("content", "more", status=1)
    assert not (here / "generated").exists()


def test_a_name_from_the_standard_library_gets_a_warning():
    assert '"random" of its own' in build(str(small_game("random")))


def test_a_designers_file_in_the_way_stops_every_game(here):
    small_game("content/zoo")
    (here / "generated/zoo").mkdir(parents=True)
    (here / "generated/zoo/map.svg").write_bytes(b"my own drawing")
    assert "generated/zoo/map.svg is in the way" in build(status=2)
    assert snapshot(here / "generated") == {"zoo/map.svg": b"my own drawing"}


@pytest.mark.parametrize("name", ["__init__.py", "map.dot", "map.svg", "rules.md"])
def test_check_finds_an_edited_or_missing_file_and_build_mends_it(package, name):
    clean = snapshot(package)
    (package / name).write_bytes(clean[name] + b" ")
    assert f"{name} was edited" in build("--check", status=1)
    (package / name).unlink()
    assert f"{name} is missing" in build("--check", status=1)
    assert not (package / name).exists()
    build()
    assert snapshot(package) == clean


def test_check_finds_stale_output_and_writes_nothing(package):
    before = snapshot(package)
    build("--check")
    small_game("content/my-board", length=4)
    said = build("--check", status=1)
    assert "map.dot is out of date" in said and "map.svg is out of date" in said
    assert snapshot(package) == before
    assert "other/my_board is missing" in build("--check", "--out", "other", status=1)
    assert not Path("other").exists()


@pytest.mark.parametrize("svg", ["<svg>from another version</svg>", None])
def test_another_graphviz_or_none_passes_check_and_churns_nothing(package, monkeypatch, svg):
    before = snapshot(package)
    monkeypatch.setattr(packages, "render_svg", lambda dot: svg)
    build("--check")
    assert "is up to date" in build()
    assert snapshot(package) == before


def test_without_graphviz_old_pictures_go_and_it_says_how_to_get_new_ones(package, here, monkeypatch):
    small_game("content/my-board", length=4)
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "pygraphviz", None)
        patch.setenv("PATH", str(here))
        assert "pip install pygraphviz" in build()
        assert sorted(path.name for path in package.glob("map.*")) == ["map.dot"]
        build("--check")
    assert "map.svg is missing" in build("--check", status=1)


def test_only_a_build_of_everything_removes_a_game_that_is_gone(package, here):
    shutil.move("content/my-board", "content/renamed")
    build("content/renamed")
    assert package.exists()
    assert "generated/my_board belongs to a game that is gone" in build("--check", status=1)
    assert "Removed generated/my_board" in build()
    assert os.listdir("generated") == ["renamed"]


@pytest.mark.parametrize("first", [[], ["elsewhere/guest"], ["elsewhere/guest", "content/my-board"]])
def test_a_game_from_outside_content_is_not_removed(first):
    small_game("elsewhere/guest", length=2)
    small_game("content/second", length=4)
    for path in first or [None]:
        build(*filter(None, [path]))
    build("elsewhere/guest")
    assert "Removed" not in build()
    build("--check")
    shutil.rmtree("content/second")
    assert "Removed generated/second" in build()
    build("elsewhere/guest", "--check")
    shutil.rmtree("generated/guest")
    build()
    assert os.listdir("generated") == ["my_board"]


def test_a_game_that_moves_into_content_is_removed_when_it_goes(package):
    small_game("guest", length=2)
    build("guest")
    shutil.move("guest", "content/guest")
    build()
    shutil.rmtree("content/guest")
    assert "Removed generated/guest" in build()


def test_out_must_be_a_folder():
    assert "is a file" in build("--out", "content/my-board/map.yaml", status=2)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_watch_survives_errors_and_sees_bases_and_new_files(here):
    base = write_game(here / "far" / "house", "classic")
    game = small_game("content/my-board", base="../../far/house")
    rules = here / "generated/my_board/rules.md"
    command = [sys.executable, "-m", "rulesdsl", "build", "--watch"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "env": {**os.environ, "PYTHONPATH": str(ROOT)}}
    with subprocess.Popen(command, encoding="utf-8", **options) as process:
        lines = queue.Queue()
        threading.Thread(target=lambda: [lines.put(line) for line in process.stdout], daemon=True).start()

        def until(words):
            said = ""
            while words not in said or "Watching" not in said.partition(words)[2]:
                said += lines.get(timeout=60)

        try:
            until("Built")
            (base / "rules.yaml").write_text("rules:\n  gift: at the end, score 77\n", encoding="utf-8")
            until("Built")
            assert "score 77" in rules.read_text(encoding="utf-8")
            (game / "rules.yaml").write_text("rules: [", encoding="utf-8")
            until("error[")
            (game / "rules.yaml").write_text("remove: [gift]\n", encoding="utf-8")
            until("Built")
            assert "score 77" not in rules.read_text(encoding="utf-8")
            small_game("content/second")
            until("second")
            process.send_signal(signal.SIGTERM)
            assert process.wait(timeout=60) == 0
        finally:
            process.kill()
    assert sorted(os.listdir("generated")) == ["my_board", "second"]


def test_a_bundled_game_is_built_by_its_name_unless_content_has_one_of_that_name():
    build("new-york")
    assert "Brooklyn" in Path("generated/new_york/map.dot").read_text(encoding="utf-8")
    small_game("content/london")
    build("london")
    assert "Birch" in Path("generated/london/map.dot").read_text(encoding="utf-8")
