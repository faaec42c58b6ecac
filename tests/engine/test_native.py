import importlib.util
import inspect
import json
import pickle
import random
import shutil

import pytest
from click.testing import CliRunner

from rulesdsl.cli import main
from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.build import native
from rulesdsl.tools.build.native import libraries, toolchain
from rulesdsl.tools.playtest.running.compiled import load_players
from tests.engine.test_records import recorded, replay_alone
from tests.support.games import CONTENT, shipped_engine, shipped_model

needs_mypyc = pytest.mark.skipif(not importlib.util.find_spec("mypyc"), reason="needs the `native` extra")
WITH_TOKENS_AND_CHOICES = ("france", "germany", "old-west", "pennsylvania", "united-kingdom")
FAILING_BOT = """class Bot:
    def __init__(self, view, rng): pass
    def choose(self, moves): return moves[0].nothing
"""


def build_native(out, *boards):
    folders = [str(CONTENT / board) for board in boards or ["europe"]]
    return CliRunner().invoke(main, ["build", *folders, "--native", "--out", str(out)])


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    try:
        native.require_tools()
    except CannotRun as missing:
        pytest.skip(str(missing))
    folder = tmp_path_factory.mktemp("native")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(toolchain, "_OPTIMISE", False)  # compiles three times as fast
        built = build_native(folder, "europe", "world", *WITH_TOKENS_AND_CHOICES)
        assert built.exit_code == 0, built.output
        assert built.output.count("Compiling") == 1
        yield folder


def told(game):
    view = game.view(game.player)
    return repr([game.legal_moves(), game.scores(), view.hand, view.tokens(), view.question, view.score_if()])


@pytest.mark.native
@pytest.mark.parametrize("board", ["world", *WITH_TOKENS_AND_CHOICES])
def test_a_compiled_engine_plays_as_the_pure_one_does(out, board):
    compiled = native.load_package(out / board.replace("-", "_"))
    assert compiled._compiled.IN_USE
    for seed in range(2):
        ours, pure, rng = compiled.Game(3, seed), shipped_engine(board).Game(3, seed), random.Random(seed)
        while not pure.over:
            assert told(ours) == told(pure)
            at = rng.randrange(len(pure.legal_moves()))
            ours = ours.copy()
            for game in ours, pure:
                game.play(game.legal_moves()[at])
        assert (ours.record(), ours.scores(), ours.winners()) == (pure.record(), pure.scores(), pure.winners())
        assert pickle.loads(pickle.dumps(ours)).scores() == pure.scores()


@pytest.mark.native
def test_one_compiled_engine_refuses_the_moves_of_another(out):
    engines = [native.load_package(out / board) for board in ("europe", "germany")]
    games = [engine.Game(2, 1) for engine in engines]
    for game in games:
        while game.view(0).phase != "turn":
            game.play(game.legal_moves()[0])
    for move in games[1].legal_moves():
        with pytest.raises(engines[0].IllegalMove) as refusal:
            games[0].play(move)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@pytest.mark.native
def test_a_compiled_engine_never_hides_newer_source(out, tmp_path):
    package = shutil.copytree(out / "europe", tmp_path / "europe")
    before = replay_alone(tmp_path, "europe", "europe")
    assert (before["compiled"], before["scores"]) == (True, recorded("europe")["scores"])

    rules = package / "rules.py"
    rules.write_text(rules.read_text(encoding="utf-8").replace("return 10\n", "return 1000\n"), encoding="utf-8")
    after = replay_alone(tmp_path, "europe", "europe")
    assert after["compiled"] and max(after["scores"]) > 700
    with pytest.raises(CannotRun, match="no compiled engine"):
        native.require_compiled(shipped_model("europe"), package)

    with (package / "kernel/bits.py").open("a", encoding="utf-8") as file:
        file.write("CHANGED = True\n")
    assert not replay_alone(tmp_path, "europe", "europe")["compiled"]


def playtest(board, *options):
    arguments = [CONTENT / board, "--games", 3, "--jobs", 1, "--json", "-", *options]
    done = CliRunner().invoke(main, ["playtest", *map(str, arguments)])
    assert json.loads(done.stdout), done.output
    return done


@pytest.mark.native
@pytest.mark.parametrize(
    ("board", "players"), [("world", 4), ("europe", 2), *((each, 3) for each in WITH_TOKENS_AND_CHOICES)]
)
def test_compiled_bots_give_the_same_report(out, board, players):
    options = ["--players", players, "--bots", ",".join(["planner", "planner", "collector", "random"][:players])]
    compiled = playtest(board, *options, "--native", "--out", out)
    assert (compiled.exit_code, compiled.stdout) == (0, playtest(board, *options).stdout)
    (library,) = (out / board.replace("-", "_")).glob("_native/_bots_*")
    assert not inspect.isfunction(load_players(library).observe)


@pytest.mark.native
def test_a_designers_bot_that_fails_is_reported_alike_by_compiled_workers(out, tmp_path):
    (tmp_path / "bot.py").write_text(FAILING_BOT, encoding="utf-8")
    options = ["--bots", f"{tmp_path / 'bot.py'}:Bot,random", "--jobs", 2]
    compiled = playtest("europe", *options, "--native", "--out", out)
    assert "failed at line 3" in compiled.stdout
    assert (compiled.exit_code, compiled.stdout) == (1, playtest("europe", *options).stdout)


@pytest.mark.native
def test_with_no_compiler_for_the_bots_a_playtest_says_so_and_goes_on(out, tmp_path, monkeypatch):
    shutil.copytree(out / "europe", tmp_path / "europe", ignore=shutil.ignore_patterns("_bots_*"))
    monkeypatch.setenv("CC", "no-such-compiler")
    done = playtest("europe", "--bots", "random", "--native", "--out", tmp_path)
    assert done.exit_code == 0
    assert "the bots are not compiled" in done.stderr and '"no-such-compiler" was not found' in done.stderr


@pytest.fixture
def compiles(monkeypatch):
    """The libraries asked of a compiler that makes only an empty file."""
    asked = []

    def compile_package(package, sources, hot):
        asked.append(package.name)
        package.mkdir()
        (package / f"shared{importlib.machinery.EXTENSION_SUFFIXES[0]}").touch()
        (package / "litter.c").touch()

    monkeypatch.setattr(libraries, "compile_package", compile_package)
    monkeypatch.setattr(libraries, "require_tools", lambda: None)
    return asked


def package_with(folder, source):
    (folder / "kernel").mkdir(parents=True, exist_ok=True)
    (folder / "kernel/game.py").write_text(source, encoding="utf-8")
    return folder


def test_a_kernel_is_compiled_once_for_all_games_and_replaces_an_older_one(tmp_path, compiles):
    first, second = (package_with(tmp_path / name, "A = 1") for name in ("first", "second"))
    for package in first, second, first:
        native.compile_engine(package)
    assert len(compiles) == 1
    native.compile_engine(package_with(first, "A = 2"))
    for package, library in zip((second, first), compiles, strict=True):
        assert {path.name for path in (package / "_native").iterdir()} == {".gitignore", library}
        assert len(list((package / "_native" / library).iterdir())) == 1


def test_a_library_that_cannot_be_written_is_explained(tmp_path, compiles):
    (package_with(tmp_path / "game", "") / "_native").touch()
    with pytest.raises(CannotRun, match=r"was built, but can't write .*_native"):
        native.compile_engine(tmp_path / "game")


@needs_mypyc
def test_with_no_c_compiler_it_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    built = build_native(tmp_path / "out")
    assert built.exit_code == 2
    assert 'needs a C compiler, and "no-such-compiler" was not found' in built.output
    assert not (tmp_path / "out").exists()


def test_without_mypyc_it_says_what_to_install(tmp_path, monkeypatch):
    find_spec = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None if name == "mypyc" else find_spec(name))
    built = build_native(tmp_path)
    assert built.exit_code == 2
    assert "pip install" in built.output and "mypy>=" in built.output
