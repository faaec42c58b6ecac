"""The kernel's short cuts, against games that can't take them."""

import json
import random

import pytest

from tests.support.games import engine_of, write_game

OWN = "you cannot claim a route if you have a route beside it"
SMALL = "you cannot claim a gray route if the number of players is at most 3 and there is a claimed route beside it"
ENDING = "everyone takes 1 more turn once the number of your remaining pieces is fewer than 9"
RULES = {"own-double": OWN, "small-double": SMALL, "last-turns": ENDING}


def variant(folder, rules):
    return engine_of(write_game(folder, rules=json.dumps({"rules": rules})))


@pytest.fixture(scope="module")
def quick_and_slow(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shortcuts")
    rounds = "the number of rounds"
    slow = {name: f"{text} and {rounds} is at least 0" for name, text in RULES.items()}
    slow["last-turns"] = f"{ENDING} or {rounds} is at least 9999"
    return variant(folder / "quick", RULES), variant(folder / "slow", slow)


def test_only_clauses_that_allow_it_are_asked_less_often(quick_and_slow):
    quick, slow = (engine.game.MACHINE.rules for engine in quick_and_slow)
    assert [ban.closes_lanes_to for ban in quick.actions.claim.bans] == ["owner", "everyone"]
    assert [ban.closes_lanes_to for ban in slow.actions.claim.bans] == ["", ""]
    assert quick.endings[0].most_pieces is not None
    assert slow.endings[0].most_pieces is None


@pytest.mark.parametrize("players", [3, 4])
def test_asking_less_often_changes_no_game(quick_and_slow, players):
    for seed in range(3):
        rng = random.Random(seed)
        quick, slow = (engine.Game(players, seed) for engine in quick_and_slow)
        while not slow.over:
            assert list(map(str, quick.legal_moves())) == list(map(str, slow.legal_moves()))
            place = rng.randrange(len(slow.legal_moves()))
            for game in (quick, slow):
                game.play(game.legal_moves()[place])
        assert quick.over and quick.scores() == slow.scores()


def test_takes_are_listed_in_a_game_with_very_many_kinds_of_card(tmp_path):
    faces = [{"face": f"{age} train", "colors": "all", "count": 3} for age in ("old", "used", "fair", "new")]
    decks = {"decks": {"train": [*faces, {"face": "wild", "wild": True, "count": 14}]}}
    engine = engine_of(write_game(tmp_path / "many", decks=json.dumps(decks)))
    game, rng, turns = engine.Game(2, 1), random.Random(1), 0
    while turns < 20:
        view, moves = game.view(game.player), game.legal_moves()
        if any(move.action == "draw" for move in moves):
            shown = [(card,) for card in engine.BOARD.cards if card in view.display]
            assert [move.cards for move in moves if move.action == "take"] == [*shown, ()]
            turns += 1
        game.play(rng.choice(moves))
