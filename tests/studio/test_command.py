"""`rulesdsl studio`, as a designer runs it."""

import json
import re
import signal
import subprocess
import sys

import httpx
import pytest
from click.testing import CliRunner

from rulesdsl.cli import main
from tests.studio.four_towns import four_towns
from tests.support.games import CONTENT, ROOT


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_it_prints_an_address_that_works_and_saves_the_game_in_play_when_stopped(tmp_path, stop):
    folder, stop = four_towns(tmp_path), getattr(signal, stop)
    command = [sys.executable, "-m", "rulesdsl", "studio", folder / "map.yaml", "--no-browser"]

    def heed_the_signal():  # a shell's background job ignores Ctrl-C
        signal.signal(stop, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, preexec_fn=heed_the_signal, **pipes) as studio:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", studio.stdout.readline())[0]
            with httpx.Client(base_url=f"{address}api/", trust_env=False, timeout=60) as api:
                step = api.get("play").json()["step"]
                step = api.post("play/start", json={"step": step, "seats": ["you", "planner"], "seed": 1}).json()[
                    "step"
                ]
                api.post("play/move", json={"step": step, "option": 0}).raise_for_status()
        finally:
            studio.send_signal(stop)
        assert (studio.wait(60), studio.stderr.read()) == (0, "")
    [saved] = (folder / "saved-games").iterdir()
    assert [move[0] for move in json.loads(saved.read_text(encoding="utf-8"))["moves"]] == ["keep"]


def test_a_folder_of_games_is_not_taken_for_a_new_game():
    result = CliRunner().invoke(main, ["studio", str(CONTENT), "--no-browser"])
    assert result.exit_code == 2 and "is a folder of games" in result.output
