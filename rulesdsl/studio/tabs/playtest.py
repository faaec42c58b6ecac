"""The Playtest tab: a run of the built-in bots, its findings, and its heat map."""

from typing import NamedTuple

from starlette.responses import Response

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import counted
from rulesdsl.compiler.analysis.fingerprint import fingerprint
from rulesdsl.studio.api import TabApi, get, post
from rulesdsl.studio.frozen_board import frozen_board_json
from rulesdsl.studio.jobs import Job, Progress
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.model.keys import ThingKeys
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.snapshot import Snapshot
from rulesdsl.studio.workspace import Workspace
from rulesdsl.tools.bots import BUILT_IN
from rulesdsl.tools.playtest.findings import Finding
from rulesdsl.tools.playtest.playing import playtest
from rulesdsl.tools.playtest.report.as_html import as_html
from rulesdsl.tools.playtest.report.as_text import figure_lines
from rulesdsl.tools.playtest.report.contents import SURENESS, Report, with_records
from rulesdsl.tools.playtest.running.schedule import player_count
from rulesdsl.tools.playtest.wording import with_interval

_MOST_GAMES = 100_000


class _Playtested(NamedTuple):
    snapshot: Snapshot
    report: Report


def _job(workspace: Workspace) -> Job[_Playtested]:
    return Job()


def _status(workspace: Workspace, payload: Payload) -> Json:
    job, linted = workspace.service(_job), workspace.current().linted
    status, done, game = job.as_json(), job.result, None if linted.has_errors else linted.game
    return status | {
        "bots": list(BUILT_IN),
        "players": linted.game and player_count([linted.game], None, 1),
        "outdated": bool(done and (game is None or fingerprint(game) != fingerprint(done.snapshot.game))),
    }


def _start(workspace: Workspace, payload: Payload) -> Json:
    snapshot = workspace.current()
    game, bot = snapshot.playable, payload.choice("bot", BUILT_IN)
    games, seed = payload.integer("games", 1, _MOST_GAMES), payload.integer("seed")
    players = player_count([game], payload.integer("players"), 1)

    def work(progress: Progress) -> _Playtested:
        report = playtest(game, games=games, players=players, seed=seed, bots=[bot], progress=progress)
        return _Playtested(snapshot, with_records([report])[0])

    workspace.service(_job).start(work)
    return _status(workspace, payload)


def _stop(workspace: Workspace, payload: Payload) -> Json:
    workspace.service(_job).stop()
    return _status(workspace, payload)


def _last(workspace: Workspace) -> _Playtested:
    if (done := workspace.service(_job).result) is None:
        raise CannotRun("no playtest has finished yet")
    return done


def _result(workspace: Workspace, payload: Payload) -> Json:
    snapshot, report = _last(workspace)
    results, keys = report.results, ThingKeys(snapshot.game)
    saved = [f"Kept {counted(len(report.saved), 'record')}. Step through them on the Play tab."] * bool(report.saved)
    return {
        "board": frozen_board_json(snapshot),
        "summary": f"{counted(results.games, 'game')} among {report.players}. People may play otherwise.",
        "cautions": [*report.cautions, *saved],
        "findings": [_finding(each, keys, None) for each in report.findings],
        "leads": [_finding(each, keys, SURENESS[each.sureness]) for each in report.leads],
        "figures": list(figure_lines(report)) if results.finished else [],
        "figuresNote": "With 95% confidence intervals"
        + (f", and in square brackets {report.peers_words}." if report.peers.ranges else "."),
        "heat": {
            lane: {
                measure: {"share": estimate.value, "words": with_interval(estimate, is_rate=True)}
                for measure, estimate in heat._asdict().items()
                if estimate
            }
            for lane, heat in results.heat().items()
        },
    }


def _finding(finding: Finding, keys: ThingKeys, sureness: str | None) -> Json:
    kind, name, ids = finding.about
    by_id = {"route": keys.routes, "ticket": keys.tickets}.get(kind)
    return {
        "code": finding.code,
        "problem": finding.problem,
        "advice": finding.advice,
        "sureness": sureness,
        "kind": kind,
        "ids": ids,
        "thing": by_id[ids[0]] if by_id and ids else f"clause:{name}" if kind == "clause" else None,
    }


def _report(workspace: Workspace, payload: Payload) -> Response:
    """As a download: opened here, its scripts would run beside the studio's."""
    page = as_html(_last(workspace).report)
    return Response(
        page, media_type="text/html", headers={"Content-Disposition": 'attachment; filename="playtest.html"'}
    )


API = TabApi(
    routes=[
        get("playtest", _status),
        get("playtest/result", _result),
        get("playtest/report", _report),
        post("playtest/start", _start),
        post("playtest/stop", _stop),
    ]
)
