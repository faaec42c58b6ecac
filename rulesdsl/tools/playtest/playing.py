"""A whole playtest as one call, for other tools."""

from collections.abc import Callable, Sequence

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.bots import load_bot
from rulesdsl.tools.playtest.report.contents import Report, make_report
from rulesdsl.tools.playtest.running import runner
from rulesdsl.tools.playtest.running.schedule import plan_for


def playtest(
    game: Game,
    *,
    games: int = 500,
    players: int | None = None,
    seed: int = 1,
    bots: Sequence[str] = ("planner",),
    jobs: int | None = None,
    progress: Callable[[float, str], object] | None = None,
) -> Report:
    """Writes nothing. `progress` is told the share done, and cancels by raising. Failures are CannotRun."""
    if games < 1:
        raise CannotRun("a playtest needs at least 1 game")
    plan = plan_for([game], games, players, seed, bots)
    for bot in dict.fromkeys(bots):
        load_bot(bot)
    played = 0

    def advance(more: int) -> None:
        nonlocal played
        played += more
        if progress:
            progress(played / games, f"Played {played:,} of {games:,} games")

    advance(0)
    done = runner.run(plan, jobs or runner.usable_cores(), advance)
    if done.crash:
        raise CannotRun(done.crash)
    if done.interrupted:
        raise KeyboardInterrupt
    return make_report([game], plan, done)
