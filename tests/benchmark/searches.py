"""The exact searches on the densest networks that a player's pieces can build, against a whole random game."""

import random
from functools import partial
from time import perf_counter

from rulesdsl.kernel.trails.longest import longest_path
from rulesdsl.kernel.trails.ordered import in_order
from tests.benchmark.engines import random_play
from tests.benchmark.measuring import interleaved, middle
from tests.search.networks import board, cities_of, densest
from tests.support.games import BOARDS, shipped_engine, shipped_model

NETWORKS_A_BOARD = 50


def slowest(search, cases, _round):
    times = []
    for case in cases:
        start = perf_counter()
        search(*case)
        times.append(perf_counter() - start)
    return max(times)


def densest_networks(scratch, rounds):
    rng, networks = random.Random(1), []
    for name in BOARDS:
        edges, pieces = board(name), shipped_model(name).settings.kept_pieces
        networks += [densest(rng, edges, pieces) for _ in range(NETWORKS_A_BOARD)]
    searches = {
        "longest path": (longest_path, [(edges,) for edges in networks]),
        "tour of five cities": (in_order, [(edges, rng.sample(sorted(cities_of(edges)), 5)) for edges in networks]),
    }
    for name, (search, cases) in searches.items():
        results = interleaved(rounds, partial(slowest, search, cases), partial(random_play, shipped_engine("world")))
        games = middle(results, lambda seconds, play: seconds * play.games)
        yield f"Slowest {name} on {len(networks)} densest networks", "", f"{games:.2f} random games"
