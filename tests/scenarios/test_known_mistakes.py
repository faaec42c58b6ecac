"""What other implementations of these games got wrong."""

import pytest

from tests.scenarios.running import run


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_nobody_takes_both_lanes(players, tmp_path):
    assert not run(tmp_path, "usa", f"""
        players: {players}
        you: {{routes: [[Boston, New York, red]], hand: {{yellow train: 2}}}}
        expect: {{refused: [{{claim: [Boston, New York, yellow], by: own-double}}]}}
    """)  # fmt: skip


@pytest.mark.parametrize(("players", "verdict"), [(2, "refused"), (3, "refused"), (4, "allowed"), (5, "allowed")])
def test_the_second_lane_opens_with_four_players(players, verdict, tmp_path):
    assert not run(tmp_path, "usa", f"""
        players: {players}
        you: {{hand: {{yellow train: 2}}}}
        rivals: [{{routes: [[Boston, New York, red]]}}]
        expect: {{{verdict}: [{{claim: [Boston, New York, yellow]}}]}}
    """)  # fmt: skip


CASES = {
    "a turn ends when the one card left is taken": ("usa", """
        display: [red train]
        empty: [train]
        moves: [{take: red train}]
        expect: {hand: [red train], display: [], turn: rival}
    """),
    "a turn ends when only a face-up wild is left for the second card": ("usa", """
        display: [red train, wild]
        empty: [train]
        moves: [{take: red train}]
        expect: {hand: [red train], turn: rival}
    """),
    "discards are reshuffled": ("usa", """
        discards: {blue train: 2}
        empty: [train]
        moves: [{draw: train}, {draw: train}]
        expect: {hand: {blue train: 2}, turn: rival, refused: [{draw: train}]}
    """),
    "the cards just paid are reshuffled, each into its own deck": ("world", """
        you: {hand: {red ship: 2}}
        empty: [train, ship]
        moves: [{claim: [Bangkok, Manila]}]
        expect: {turn: rival, allowed: [{draw: ship}], refused: [{draw: train}]}
    """),
    "the last ticket can't be put back": ("usa", """
        top-tickets: [[Boston, Miami]]
        empty: [tickets]
        expect:
          allowed: [{draw: tickets, keep: [[Boston, Miami]]}]
          refused: [{draw: tickets, keep: []}, {draw: tickets, keep: 2}]
    """),
    "a draw from an empty ticket deck is refused, and play goes on": ("usa", """
        empty: [tickets]
        expect: {refused: [{draw: tickets}], allowed: [{draw: train}]}
    """),
    "with nothing to draw at all, a round of passes ends the game": ("usa", """
        display: []
        empty: [train, tickets]
        moves: [pass, pass]
        expect: {over: true}
    """),
    "a claim needs pieces enough": ("usa", """
        you: {hand: {wild: 4}, pieces: {train: 3}}
        expect: {allowed: [{claim: [Chicago, Duluth]}], refused: [{claim: [Denver, Helena]}]}
    """),
    "a claim needs pieces of its own kind": ("world", """
        you: {hand: {wild: 2}, pieces: {train: 1, ship: 40}}
        expect: {allowed: [{claim: [Bangkok, Manila]}], refused: [{claim: [Athina, Hamburg]}]}
    """),
    "redeals stop when players hoard all but the wilds": ("usa", """
        display: {wild: 4, red train: 1}
        top-cards: {wild: 10}
        empty: [train]
        moves: [{take: red train}]
        expect: {display: {wild: 5}, turn: you, allowed: [{draw: train}]}
    """),
    "redeals stop when the same five cards come back": ("usa", """
        display: {wild: 2, red train: 3}
        top-cards: [wild]
        empty: [train]
        moves: [{take: red train}]
        expect: {display: {wild: 3, red train: 2}, allowed: [{take: red train}]}
    """),
    "a loop counts each of its routes once": ("usa", """
        you: {routes: [[Atlanta, Charleston], [Charleston, Raleigh], [Raleigh, Atlanta]]}
        rivals: [{routes: [[Helena, Seattle]]}]
        expect: {scores: [16, 25]}    # both paths are 6, so both score 10
    """),
    "a loop with a tail is one longer than the loop": ("usa", """
        you: {routes: [[Atlanta, Charleston], [Charleston, Raleigh], [Raleigh, Atlanta], [Atlanta, Nashville]]}
        rivals: [{routes: [[Helena, Seattle], [Seattle, Vancouver]]}]
        expect: {scores: [17, 26]}    # both paths are 7
    """),
    "a joined tour is not always in order": ("world", """
        you:    # Lahore is at the end of a spur
          routes: [[Tehran, Mumbai], [Mumbai, Lahore], [Mumbai, Bangkok]]
          tickets: [[Tehran, Lahore, Mumbai, Bangkok]]
        expect: {sheet: {tours: 9}}
    """),
    "a tour in order may cross a city early": ("world", """
        players: 4
        you:
          routes: [[Tehran, Mumbai], [Mumbai, Lahore], [Lahore, Mumbai], [Mumbai, Bangkok]]
          tickets: [[Tehran, Lahore, Mumbai, Bangkok]]
        expect: {sheet: {tours: 13}}
    """),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_a_known_mistake_is_not_made(name, tmp_path):
    assert run(tmp_path, *CASES[name]) == []
