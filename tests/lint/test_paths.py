from itertools import pairwise, product

import pytest

from rulesdsl.compiler.analysis.paths import Network, ticket_paths
from rulesdsl.compiler.loader import load_game
from tests.lint.helpers import board
from tests.support.games import BOARDS, shipped_model, write_game


def all_distances(game):
    """Floyd and Warshall's method, which shares nothing with the search under test."""
    cities = range(len(game.cities))
    distances = [[0 if a == b else 10**6 for b in cities] for a in cities]
    for route in game.routes:
        a, b = route.cities
        distances[a][b] = distances[b][a] = min(distances[a][b], route.length)
    for via, a, b in product(cities, repeat=3):
        distances[a][b] = min(distances[a][b], distances[a][via] + distances[via][b])
    return distances


@pytest.mark.parametrize("name", BOARDS)
def test_each_path_is_real_and_none_is_shorter(name):
    game = shipped_model(name)
    distances = all_distances(game)
    for ticket, path in zip(game.tickets, ticket_paths(game), strict=True):
        routes = [game.routes[route] for route in path.routes]
        assert (path.cities[0], path.cities[-1]) == (ticket.cities[0], ticket.cities[-1])
        assert [set(route.cities) for route in routes] == [set(step) for step in pairwise(path.cities)]
        assert path.length == sum(route.length for route in routes)
        assert path.length == sum(distances[a][b] for a, b in pairwise(ticket.cities))


@pytest.mark.parametrize(("name", "exact"), [("usa", 25), ("europe", 44), ("world", 4), ("great-lakes", 11)])
def test_the_published_counts_of_tickets_that_pay_their_path(name, exact):
    game = shipped_model(name)
    pairs = zip(game.tickets, ticket_paths(game), strict=True)
    assert sum(ticket.points == path.length for ticket, path in pairs if not ticket.tour) == exact


def test_the_order_of_the_files_never_picks_between_equal_paths(tmp_path):
    routes = ["A-B 1", "B-D 1", "A-C 1", "C-D 1"]
    for number, (lines, ticket) in enumerate(product((routes, routes[::-1]), ("A-D 2", "D-A 2"))):
        game, _ = load_game(write_game(tmp_path / str(number), "classic", **board(lines, [ticket])))
        assert game.cities[ticket_paths(game)[0].cities[1]].name == "B"


def test_a_board_in_parts(tmp_path):
    game, _ = load_game(write_game(tmp_path, "classic", **board(["A-B 1", "C-D 1", "D-E 2"], ["A-E 3"])))
    network = Network(game.cities, game.routes)
    assert network.parts() == [[2, 3, 4], [0, 1]]
    assert network.shortest(4, 2) == (3, (4, 3, 2), (2, 1))
    assert ticket_paths(game) == [None]
