"""Playtests every bundled board, and writes published.json. Run it after changing the planner or a board."""

import json
from collections.abc import Iterator
from typing import Any

import click

from rulesdsl.common.files import write_text
from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.tools.playtest import published
from rulesdsl.tools.playtest.playing import playtest
from rulesdsl.tools.playtest.running.schedule import allowed_counts, player_count
from rulesdsl.tools.playtest.yardsticks import Yardstick, measure


@click.command(help=__doc__)
@click.option("--games", default=60, show_default=True, help="With the default number of players.")
@click.option("--other-games", default=8, show_default=True, help="With each other number.")
@click.option("--jobs", type=int, help="Processes to use.  [default: every core]")
def main(games: int, other_games: int, jobs: int | None) -> None:
    rows = ",\n".join(json.dumps(run) for run in _runs(games, other_games, jobs))
    write_text(published.FILE, f'{{"format": {published.FORMAT}, "runs": [\n{rows}\n]}}\n')


def _runs(games: int, other_games: int, jobs: int | None) -> Iterator[dict[str, Any]]:
    for name, folder in bundled_games().items():
        game = lint_game(folder).game
        if game is None or not game.has_board:
            continue
        for players in allowed_counts([game], 1):
            count = games if players == player_count([game], None, 1) else other_games
            report = playtest(game, games=count, players=players, jobs=jobs)
            click.echo(f"{name}, {players} players: {' '.join(each.code for each in report.findings)}", err=True)
            figures = {each: measure(report.results, each) for each in Yardstick}
            yield {
                "board": name,
                "pieces": game.settings.kept_pieces,
                "players": players,
                "games": count,
                "figures": {each: round(value, 3) for each, value in figures.items() if value is not None},
            }


if __name__ == "__main__":
    main()
