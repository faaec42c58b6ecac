"""What every form of the report says."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import counted, listed
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.playtest.comparison import Comparison, compare
from rulesdsl.tools.playtest.findings import Finding, Sureness, judge
from rulesdsl.tools.playtest.findings.finding import from_here
from rulesdsl.tools.playtest.published import Peers, peers_of
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.failures import bot_label
from rulesdsl.tools.playtest.running.runner import Run
from rulesdsl.tools.playtest.running.schedule import Schedule
from rulesdsl.tools.records.files import playtest_names, write_record

SURENESS = {Sureness.SURE: "Not luck", Sureness.LIKELY: "Probably not luck", Sureness.POSSIBLE: "May be luck"}

_FEW_GAMES = 200


class SavedGame(NamedTuple):
    path: Path
    outcome: str  # stalled or failed
    cause: str


class Report(NamedTuple):
    results: Results
    findings: list[Finding]
    leads: list[Finding]  # what is worth a look
    peers: Peers
    comparison: Comparison | None
    saved: Sequence[SavedGame] = ()
    unsaved: str = ""  # why records could not be written

    @property
    def players(self) -> str:
        """Such as "1 planner bot and 3 random bots"."""
        return listed(counted(seats, f"{bot_label(bot)} bot") for bot, seats in self.results.bots.items())

    @property
    def other_name(self) -> str:
        """Two versions often have one name."""
        game = self.comparison.other.game if self.comparison else self.results.game
        return game.name if game.name != self.results.game.name else f"{game.name} in {from_here(game.folder)}"

    @property
    def peers_words(self) -> str:
        boards, players = counted(len(self.peers.boards), "published board"), self.results.plan.players
        return f"the range on {boards} with {counted(players, 'planner')}"

    @property
    def cautions(self) -> list[str]:
        results, said = self.results, []
        if results.games < results.plan.games:
            said.append(f"Stopped early, after {results.games:,} of {results.plan.games:,} games.")
        for each in (results, self.comparison.other) if self.comparison else (results,):
            if each.finished < each.games:
                of = "" if each is results else f" of {self.other_name}"
                fates = (each.stalled, f"stalled at the cap of {each.plan.round_cap} rounds"), (each.failed, "failed")
                lost = listed(f"{counted(count, 'game')}{of} {fate}" for count, fate in fates if count)
                rest = f"The figures are for the {each.finished:,} that" if each.finished else "None"
                said.append(f"{lost}. {rest} finished.")
        if results.careless_bots:
            said.append(
                f"Tickets, routes and decks are not judged, as {listed(results.careless_bots)} bots "
                "do not complete their tickets. Use planners for that."
            )
        elif 0 < results.finished < _FEW_GAMES:
            said.append(f"With fewer than {_FEW_GAMES} games, a real flaw may not show.")
        return said + [self.unsaved] * bool(self.unsaved)


def make_report(games: Sequence[Game], plan: Schedule, run: Run) -> Report:
    versions = [Results(game, plan, run.totals, place) for place, game in enumerate(games)]
    comparison = compare(versions[0], versions[1], run.totals) if len(versions) > 1 else None
    peers = peers_of(versions[0])
    return Report(versions[0], *judge(versions[0], peers), peers, comparison)


def with_records(reports: Sequence[Report]) -> list[Report]:
    """Saves the records of the first games that stalled or failed."""
    saved: list[SavedGame] = []
    done = []
    for report in reports:
        earlier, unsaved = len(saved), ""
        try:
            for results in [report.results, *([report.comparison.other] if report.comparison else [])]:
                _save_records(results, saved)
        except CannotRun as error:  # the figures are still worth having
            unsaved = f"Records were not saved: {error}."
        done.append(report._replace(saved=saved[earlier:], unsaved=unsaved))
    return done


def _save_records(results: Results, saved: list[SavedGame]) -> None:
    plan, taken = results.plan, {each.path for each in saved}
    for outcome, incidents in ("stalled", results.tally.stalls), ("failed", results.tally.failures):
        names = (path for path in playtest_names(results.game, outcome) if path not in taken)
        for incident, path in zip(incidents, names, strict=False):
            cause = incident.failure.cause if incident.failure else f"it had not ended after {plan.round_cap} rounds"
            seats = [bot_label(bot) for bot in plan.seats_of(incident.number)]
            write_record(path, incident.record, results.game, seats=seats, outcome=outcome, cause=cause)
            saved.append(SavedGame(path, outcome, cause))
