"""The promises of docs/engine.md that the random-play harness doesn't hold."""

import copy
import pickle
import re
from itertools import product

import pytest

from tests.engine.facts import play_until
from tests.support.games import ROOT, engine_of, shipped_engine, write_game


@pytest.fixture(scope="module")
def world():
    return shipped_engine("world")


def at_first_turn(engine, players=2, seed=1):
    return play_until(engine.Game(players, seed), lambda game: game.view(0).phase == "turn", seed)


def play(game, text):
    game.play(next(move for move in game.legal_moves() if str(move) == text))


def test_the_manuals_example_runs(monkeypatch, capsys):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/engine.md").read_text(encoding="utf-8"), re.DOTALL)
    monkeypatch.syspath_prepend(ROOT)
    exec(example[1], {})
    assert "route-points" in capsys.readouterr().out


def test_the_manual_lists_all_that_the_package_exports(world):
    listed = re.search(r"`__all__` is (.*?)\. ", (ROOT / "docs/engine.md").read_text(encoding="utf-8"), re.DOTALL)
    assert re.findall(r"`(\w+)`", listed[1]) == world.__all__


@pytest.mark.parametrize("players", [1, 6, "4", 2.0])
def test_the_number_of_players_must_fit(world, players):
    with pytest.raises(ValueError, match="is for 2 to 5 players"):
        world.Game(players, 1)


def test_a_seat_must_exist(world):
    for ask in (world.Game(2, 1).view, world.Game(2, 1).score_sheet):
        with pytest.raises(ValueError, match="the seats are 0 to 1"):
            ask(-1)


def test_games_copy_and_pickle_as_python_objects_do(world):
    game = at_first_turn(world)
    for twin in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin.legal_moves() == game.legal_moves()
        play(twin, "draw tickets")
        assert twin.record() != game.record()


def test_a_move_of_another_engine_is_refused(world):
    with pytest.raises(world.IllegalMove, match="is not a move of this game"):
        world.Game(2, 1).play(shipped_engine("usa").Game(2, 1).legal_moves()[0])


def test_a_refusal_quotes_its_clause(world):
    game = play_until(
        world.Game(2, 3), lambda g: g.view(0).phase == "turn" and any(c.wild for c in g.view(0).display), 3
    )
    wild = next(move for move in game.legal_moves() if str(move) == "take the face-up wild")
    play(game, "take a card from the ship deck")
    with pytest.raises(world.IllegalMove) as refused:
        game.play(wild)
    assert refused.value.clauses == ("wild-pick",)
    assert str(refused.value) == (
        "cannot take the face-up wild: it takes 2 picks, and you have 1 left "
        "[wild-pick: to take a face-up wild card, spend 2 picks]"
    )


def test_the_view_prices_and_scores_what_is_supposed(world):
    view = world.Game(2, 1).view(0).blank()
    routes = {str(route): route for route in world.BOARD.routes}
    path = [routes["Bangkok–Manila (red ship, length 2)"], routes["Manila–Tokyo (yellow ship, length 2)"]]
    ticket = next(ticket for ticket in world.BOARD.tickets if str(ticket) == "Bangkok–Tokyo (6)")
    harbor = view.site("harbor", ticket.cities[0])
    assert view.score_if(tickets=[ticket]) == -6 - 12
    assert view.score_if(path, [ticket], [harbor], exchanged=["train"] * 3) == 2 + 2 + 6 + 20 - 8 - 3
    assert str(view.cost(harbor)) == "2 anchor train cards and 2 anchor ship cards in one color"
    assert str(view.cost(routes["Lahore–Tehran (gray train, length 2)"])) == "2 sets of 2 train cards in one color"
    assert view.cost(path[0]).missing() == 2
    assert view.cost(path[0]).missing(card for card in world.BOARD.cards if card.name == "red double ship") == 0
    sevens = [route for route in world.BOARD.routes if route.length == 7]
    trains = [route for route in world.BOARD.routes if route.length == 4 and route.kind == "train"]
    assert not view.ends_if(sevens[:7] + trains[:1])  # 60 - 53 leaves 7
    assert view.ends_if(sevens[:7] + trains[:2])
    with pytest.raises(ValueError, match="too few pieces"):
        view.score_if(sevens[:8])  # 56 ships, of 50


def test_with_three_kinds_every_mix_and_exchange_can_be_reached(tmp_path):
    stock = {"train": 25, "ship": 50, "airship": 3}
    engine = engine_of(write_game(tmp_path / "x", "world", settings="pieces: {airship: 3}\nsetup: {pieces: 74}"))
    mixes = {mix for mix in product(*[range(most + 1) for most in stock.values()]) if sum(mix) == 74}

    def reachable(game, phase):
        if game.view(0).phase != phase or game.player != 0:
            return {tuple(game.view(0).pieces().values())}
        twins = [(game.copy(), move) for move in game.legal_moves()]
        return {pieces for twin, move in twins for pieces in (twin.play(move), reachable(twin, phase))[1]}

    game = play_until(engine.Game(2, 1), lambda game: game.view(0).phase == "mix", 1)
    assert reachable(game, "mix") == mixes
    play_until(game, lambda game: game.view(0).phase == "turn", 1)
    held = tuple(game.view(0).pieces().values())
    play(game, "exchange pieces")
    assert reachable(game, "swap") == mixes - {held}
