"""The kernel's parts that no clause can reach yet, and the lists that must stay whole."""

import typing

import pytest

from rulesdsl.compiler.model.verbs import Verb
from rulesdsl.kernel.actions import ActionName, ActionTable
from rulesdsl.kernel.moves import AnyMove, Move
from tests.support.games import shipped_engine


@pytest.fixture
def world():
    return shipped_engine("world")


@pytest.fixture
def game(world):
    """At seat 0's first turn."""
    game = world.Game(3, seed=1)
    while game.view(0).phase != "turn":
        game.play(game.legal_moves()[len(game.legal_moves()) // 2])
    return game


def apply(game, *effects):
    for effect in effects:
        effect.clause = "route-points"
    game._machine.outcomes.apply(game._state, list(effects))


@pytest.mark.parametrize("part", ["state", "player"])
def test_a_copy_has_every_slot(game, part):
    original = game._state if part == "state" else game._state.you
    slots = set(original.__slots__) - {
        "board",
        "players",
        "you",
        "afford_cache",
        "journal",
        "settled",
    }  # every other test needs these, or a copy starts without them
    for name in slots:
        setattr(original, name, [[name]])  # no default, and a list of lists as `decks` must be
    twin = original.copy()
    assert {name: getattr(twin, name) for name in slots} == {name: [[name]] for name in slots}


def test_the_union_of_moves_has_every_class_of_move():
    assert set(typing.get_args(AnyMove)) == set(Move.__subclasses__())


def test_the_action_table_has_a_row_for_every_verb():
    names = {row.name for row in ActionTable().rows}
    assert names == set(typing.get_args(ActionName)) - {"use"} == {verb.value for verb in Verb}


def test_points_go_from_one_seat_to_another_under_the_name_of_the_clause(world, game):
    apply(game, world.kernel.effects.Transfer("points", 5, giver=0, taker=2))
    assert [game.score_sheet(seat)["route-points"] for seat in range(3)] == game.scores() == [-5, 0, 5]


def test_cards_are_dealt_alike_in_whatever_order_the_clauses_stand(world, game):
    gain_cards, twin, before = world.kernel.effects.gain_cards, game.copy(), len(game.view(1).hand)
    apply(game, gain_cards(1, 3, 0), gain_cards(2, 2, 0))
    apply(twin, gain_cards(2, 2, 0), gain_cards(1, 3, 0))
    assert len(game.view(1).hand) == before + 3
    assert [game.view(seat).hand for seat in range(3)] == [twin.view(seat).hand for seat in range(3)]


def test_pieces_leave_the_game_only_as_far_as_there_are_any(world, game):
    effects, view = world.kernel.effects, game.view(1)
    boxed = view.boxed()["train"]
    assert view.pieces()["train"] > 0
    apply(game, effects.Transfer("pieces", 99, 1, effects.BANK))
    assert (view.pieces()["train"], view.boxed()["train"]) == (0, boxed)


def test_a_turn_lasts_until_another_seat_has_decided_its_step(world, game):
    state = game._state
    state.players[2].offered = [state.ticket_deck[-1]]
    state.ticket_deck = state.ticket_deck[:-1]
    state.steps = (world.kernel.steps.Decision("keep", 2),)
    for _ in range(2):
        game.play(next(move for move in game.legal_moves() if move.action == "take" and not move.cards))
    view = game.view(0)
    assert (view.player, view.phase, view.turns) == (2, "keep", 0)
    game.play(game.legal_moves()[0])
    assert (view.player, view.phase, view.turns) == (1, "turn", 1)
