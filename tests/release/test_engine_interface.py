"""The names, signatures and types of docs/engine.md."""

import copy

import pytest

from tests.release import surfaces
from tests.release.running import pinned

INTERFACE = pinned("engine")


@pytest.fixture
def world(engines):
    return engines["boards/world"]


def test_every_name_is_still_exported(world):
    assert set(INTERFACE["names"]) <= set(world.__all__) & set(dir(world))


def test_a_signature_gains_only_optional_parameters_at_its_end(world):
    for method, then in INTERFACE["signatures"].items():
        now = surfaces.signature(world, method)
        assert len(now) >= len(then), method
        for old, new in zip(then, now, strict=False):
            assert new == old or new.startswith(f"{old}="), method
        assert all("=" in added for added in now[len(then) :]), method


def test_attributes_and_results_keep_their_types(world):
    assert surfaces.types(world) == INTERFACE["types"]


def test_an_illegal_move_is_refused_by_clause_and_changes_nothing(engines):
    usa = engines["boards/usa"]
    game, wild = usa.Game(2, seed=1), None
    while not (wild and game.view(0).phase == "take" and wild.cards[0] in game.view(0).display):
        takes = [move for move in game.legal_moves() if move.action == "take" and move.cards]
        wild = next((move for move in takes if move.cards[0].wild), wild)
        game.play(next((move for move in takes if not move.cards[0].wild), game.legal_moves()[0]))
    before = game.record()
    with pytest.raises(usa.IllegalMove) as refusal:
        game.play(wild)
    assert list(refusal.value.clauses) == ["wild-pick"]
    assert isinstance(refusal.value, ValueError)
    assert game.record() == before


@pytest.mark.parametrize("duplicate", [lambda game: game.copy(), copy.deepcopy], ids=["copy", "deepcopy"])
def test_a_copy_is_independent_and_has_the_same_cards_to_come(world, duplicate):
    game = world.Game(players=3, seed=5)
    twin, moves = duplicate(game), []
    for _ in range(60):
        moves.append(game.legal_moves()[0])
        game.play(moves[-1])
    assert twin.record()["moves"] == []
    for move in moves:
        assert move in set(twin.legal_moves())
        assert str(move)
        twin.play(move)
    assert (twin.record(), twin.view(0).hand) == (game.record(), game.view(0).hand)


def test_a_game_needs_no_seed_but_a_number_of_players_that_the_board_allows(world):
    assert isinstance(world.Game(2).record()["seed"], int)
    with pytest.raises(ValueError):
        world.Game(6)


@pytest.mark.parametrize("damage", [{"format": 1000}, {"fingerprint": "0"}, {"moves": [["pass"]]}, {"seed": None}])
def test_a_damaged_record_is_refused(world, damage):
    with pytest.raises(world.BadRecord):
        world.Game.replay(world.Game(2, 1).record() | damage)
    assert issubclass(world.BadRecord, ValueError)
