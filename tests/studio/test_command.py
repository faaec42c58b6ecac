"""`rulesdsl studio`, as a designer runs it."""

import re
import signal
import subprocess
import sys

import httpx
import pytest
from click.testing import CliRunner

from rulesdsl.cli import main
from tests.studio.boards import write_isles
from tests.support.games import CONTENT, ROOT


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_it_prints_an_address_that_works_and_stops_quietly(tmp_path):
    command = [sys.executable, "-m", "rulesdsl", "studio", write_isles(tmp_path) / "map.yaml", "--no-browser"]

    def heed_ctrl_c():  # a shell's background job ignores it
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, preexec_fn=heed_ctrl_c, **pipes) as studio:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", studio.stdout.readline())[0]
            assert httpx.get(f"{address}api/state", trust_env=False, timeout=60).json()["game"]["name"] == "Test"
        finally:
            studio.send_signal(signal.SIGINT)
        assert (studio.wait(60), studio.stderr.read()) == (0, "")


def test_a_folder_of_games_is_not_taken_for_a_new_game():
    result = CliRunner().invoke(main, ["studio", str(CONTENT), "--no-browser"])
    assert result.exit_code == 2 and "is a folder of games" in result.output
