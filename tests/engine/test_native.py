import importlib.util

import pytest
from click.testing import CliRunner

from rulesdsl.cli import main
from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.build import native
from tests.engine.test_records import recorded, replay_alone
from tests.support.games import CONTENT, shipped_model

needs_mypyc = pytest.mark.skipif(not importlib.util.find_spec("mypyc"), reason="needs the `native` extra")


def build_native(out):
    return CliRunner().invoke(main, ["build", str(CONTENT / "europe"), "--native", "--out", str(out)])


@pytest.mark.native
@needs_mypyc
def test_a_compiled_engine_plays_the_same_game_and_never_hides_newer_source(tmp_path, monkeypatch):
    try:
        native.require_tools()
    except CannotRun as missing:
        pytest.skip(str(missing))
    monkeypatch.setattr(native, "_OPTIMISATION", "0")  # compiles three times as fast
    built = build_native(tmp_path)
    assert built.exit_code == 0, built.output
    native.require_compiled(shipped_model("europe"), tmp_path / "europe")
    before = replay_alone(tmp_path, "europe", "europe")
    assert before["compiled"]
    assert before["scores"] == recorded("europe")["scores"]

    rules = tmp_path / "europe" / "rules.py"
    rules.write_text(rules.read_text(encoding="utf-8").replace("return 10\n", "return 1000\n"), encoding="utf-8")
    after = replay_alone(tmp_path, "europe", "europe")
    assert not after["compiled"]
    assert max(after["scores"]) > 700
    with pytest.raises(CannotRun, match="no compiled engine"):
        native.require_compiled(shipped_model("europe"), tmp_path / "europe")


@needs_mypyc
def test_with_no_c_compiler_it_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    built = build_native(tmp_path / "out")
    assert built.exit_code == 2
    assert 'needs a C compiler, and "no-such-compiler" was not found' in built.output
    assert not (tmp_path / "out").exists()


def test_without_mypyc_it_names_the_extra(tmp_path, monkeypatch):
    find_spec = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None if name == "mypyc" else find_spec(name))
    built = build_native(tmp_path)
    assert built.exit_code == 2
    assert 'pip install ".[native]"' in built.output
