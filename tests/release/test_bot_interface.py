"""Bots written from the release's docs/bots.md."""

from tests.release.reports import GREEDY, STARTER, WITNESS, playtest, witnessed
from tests.release.running import pinned


def test_a_designers_bots_play_as_they_did(tmp_path):
    assert witnessed(STARTER, tmp_path, f"{GREEDY},{WITNESS}") == pinned("playtests")["greedy"]


def test_a_block_is_counted_only_against_a_bot_that_says_what_it_wants(tmp_path):
    wanting, silent = (playtest(STARTER, bot, games=5, cwd=tmp_path)[0]["routes"] for bot in (WITNESS, GREEDY))
    assert any(route["blocked"]["value"] for route in wanting)
    assert {route["blocked"] for route in silent} == {None}


def test_the_built_in_bots_keep_their_names(tmp_path):
    report, _ = playtest(STARTER, "planner,collector,random", cwd=tmp_path)
    assert {each["bot"]: each["seats"] for each in report["bots"]} == {"planner": 1, "collector": 1, "random": 2}
    assert (report["games"], report["failed"]) == (1, 0)
