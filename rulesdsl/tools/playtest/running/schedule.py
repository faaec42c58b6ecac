"""Which games a playtest plays. A game depends on its number alone, so any process can play it."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from types import ModuleType
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.emit.python import engine_files
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.build.engine_loader import load_files
from rulesdsl.tools.playtest.running.measures import Subjects, subjects_of

_USUAL_PLAYERS = 4
_LEAST_ROUND_CAP = 300
_ROUNDS_A_PIECE = 5


class Version(NamedTuple):
    """A game, as plain data."""

    source: Mapping[str, str] | Path  # the engine's files, or the folder of a compiled one
    subjects: Subjects

    def load(self) -> ModuleType:
        if isinstance(self.source, Path):
            from rulesdsl.tools.build.native import load_package

            return load_package(self.source)
        return load_files(self.source)


class Schedule(NamedTuple):
    versions: tuple[Version, ...]  # the game, and perhaps another to compare it with
    games: int
    seed: int
    bots: tuple[str, ...]  # one for each player
    round_cap: int
    compiled_bots: Path | None = None  # their library

    @property
    def players(self) -> int:
        return len(self.bots)

    def seed_of(self, number: int) -> int:
        """Hashed, so that runs with seeds 1 and 2 share no games."""
        return int.from_bytes(hashlib.sha256(f"{self.seed}/{number}".encode()).digest()[:6], "big")

    def seats_of(self, number: int) -> tuple[str, ...]:
        """Everyone moves up a seat after each game."""
        turn = -number % self.players
        return self.bots[turn:] + self.bots[:turn]


def plan_for(
    games: Sequence[Game], count: int, players: int | None, seed: int, bots: Sequence[str], built: Path | None = None
) -> Schedule:
    """`built` is the folder in which `build --native` put the engines, if they are to be used."""
    seats = line_up(bots, player_count(games, players, len(bots)))
    pieces = max(game.settings.kept_pieces for game in games)
    versions = tuple(Version(_source(game, built), subjects_of(game)) for game in games)
    return Schedule(versions, count, seed, seats, max(_LEAST_ROUND_CAP, _ROUNDS_A_PIECE * pieces))


def _source(game: Game, built: Path | None) -> Mapping[str, str] | Path:
    if built is None:
        return engine_files(game)
    from rulesdsl.tools.build.native import require_compiled
    from rulesdsl.tools.build.packages import package_name

    require_compiled(game, built / package_name(game))
    return (built / package_name(game)).resolve()


def player_count(games: Sequence[Game], asked: int | None, named: int) -> int:
    """Unless a number is asked for: four, or as many as are named if more, or the nearest that the games allow."""
    if asked is None:
        least = max(game.settings.min_players for game in games)
        asked = min([max(_USUAL_PLAYERS, named, least), *(game.settings.max_players for game in games)])
    for game in games:
        least, most = game.settings.min_players, game.settings.max_players
        if not least <= asked <= most:
            raise CannotRun(f"{game.name} is for {least}{f' to {most}' * (most > least)} players, not {asked}")
    return asked


def allowed_counts(games: Sequence[Game], named: int) -> range:
    """Every number of players that the games allow, and that has a seat for each bot named."""
    least = max(named, *(game.settings.min_players for game in games))
    return range(least, min(game.settings.max_players for game in games) + 1)


def line_up(bots: Sequence[str], seats: int) -> tuple[str, ...]:
    """The last bot fills the seats that are left."""
    if len(bots) > max(seats, 1):
        raise CannotRun(f"--bots names {len(bots)} bots for {seats} seats: name fewer, or raise --players")
    return (*bots, *[bots[-1]] * (seats - len(bots)))[:seats]


def bot_rng(game_seed: int, seat: int) -> Random:
    return Random(f"{game_seed}/{seat}")
