"""What must hold in every game, whatever its rules. `play_checked(engine, players, seed)` checks all of it."""

import json
import random
from collections import Counter

import pytest

from tests.harness import secrets
from tests.harness.secrecy import check_effects_keep_secrets, check_move_keeps_secrets, check_view_keeps_secrets
from tests.harness.stocktaking import Stocktaker, check_cards, check_tokens, tickets_in_play, views

MOST_MOVES = 20_000


class Endless(AssertionError):
    """A game was still going after the most moves allowed. Some rules let players stall for ever."""


def random_move(moves, rng):
    """Picks the action first, so that the many claims or sites don't crowd out the rest."""
    actions = sorted({move.action for move in moves})
    (action,) = rng.choices(actions, [{"take": 8, "claim": 4}.get(action, 1) for action in actions])
    return rng.choice([move for move in moves if move.action == action])


def hoard(moves, rng):
    """Runs the decks dry, and keeps them so."""
    return random_move([move for move in moves if move.action in ("take", "draw")] or moves, rng)


def play_quickly(engine, players, seed, most_moves=MOST_MOVES):
    """Plays a game to its end and returns it. Only the end is checked."""
    chance = random.Random(seed).random
    game = engine.Game(players=players, seed=seed)
    for _ in range(most_moves):
        if game.over:
            check_ending(game)
            return game
        moves = game.legal_moves()
        game.play(moves[int(chance() * len(moves))])
    raise Endless("the game doesn't end")


def play_checked(engine, players, seed, choose=random_move, every=150, most_moves=MOST_MOVES):
    """Plays a game to its end and returns it.

    The costlier checks run the first time that each phase or question comes up, and then on one move in `every`.
    """
    rng = random.Random(seed)
    game = engine.Game(players=players, seed=seed)
    played, listed, copies, met = [], [], [], set()
    stock = Stocktaker(game)
    while not game.over:
        if len(played) == most_moves:
            raise Endless("the game doesn't end")
        moves, view = game.legal_moves(), game.view(0)
        assert moves
        assert not game.winners()
        played.append(choose(moves, rng))
        decision = (view.phase, view.question and view.question.clause)
        if decision not in met or rng.randrange(every) == 0:
            met.add(decision)
            check_listed_moves(game, rng)
            check_refusals(engine, game, rng.sample(listed, min(len(listed), 20)))
            check_view_keeps_secrets(game, rng.randrange(players), rng)
            check_move_keeps_secrets(game, played[-1], rng)
            check_plain_machine(engine, game.copy(), rng)
            copies.append((len(played) - 1, game.copy()))
            listed += moves

        stock.play(played[-1])
        check_effects_keep_secrets(game)

    check_ending(game)
    check_refusals(engine, game, rng.sample(listed, min(len(listed), 20)))
    check_replay(engine, game)
    start, twin = rng.choice(copies or [(0, game.copy())])  # a clause may end the game in its set-up
    for move in played[start:]:
        twin.play(move)
    assert secrets.snapshot(twin) == secrets.snapshot(game), "a copy had other cards to come"
    return game


def check_listed_moves(game, rng):
    """Each is distinct, reads distinctly and plays; and playing on in a copy leaves the original alone."""
    moves = game.legal_moves()
    assert len(set(moves)) == len(moves)
    assert [text for text, count in Counter(map(str, moves)).items() if count > 1 or not text] == []
    before = secrets.snapshot(game)
    for move in rng.sample(moves, min(len(moves), 60)):
        twin = game.copy()
        twin.play(move)
        assert bool(twin.legal_moves()) != twin.over
    for _ in range(20):
        if not twin.over:
            twin.play(rng.choice(twin.legal_moves()))
    assert secrets.snapshot(game) == before, "playing in a copy changed the original"


def check_plain_machine(engine, game, rng):
    """For the next few moves, it lists the same moves as the fast one, and leaves the same state."""
    plain = secrets.PlainTwin(engine, game)
    for _ in range(4):
        if not game.over:
            move = random_move(game.legal_moves(), rng)
            plain.follow(game.legal_moves(), move)
            game.play(move)
    plain.compare(game)


def check_refusals(engine, game, candidates):
    """Those of `candidates` that aren't listed are refused with a reason, as are things that are not moves."""
    before = secrets.snapshot(game)
    for move in [*candidates, None, 0, "pass"]:
        if move not in game.legal_moves():
            with pytest.raises(engine.IllegalMove) as refusal:
                game.play(move)
            message = str(refusal.value)
            assert str(move) in message
            assert len(message.replace(str(move), "").split()) >= 4, f"no reason in {message!r}"
            assert all(clause in message for clause in refusal.value.clauses)
    assert secrets.snapshot(game) == before, "a refused move changed the game"


def check_ending(game):
    scores = game.scores()
    assert not game.legal_moves()
    assert game.view(0).phase == "over"
    assert [sum(game.score_sheet(seat).values()) for seat in range(game.players)] == scores
    if game.view(0).winner is None:
        assert {scores[seat] for seat in game.winners()} == {max(scores)}
    else:
        assert list(game.winners()) == [game.view(0).winner]
    check_cards(game)
    check_tokens(game)
    tickets_in_play(game)
    for view in views(game):
        assert min([*view.pieces().values(), *view.boxed().values(), *view.unbuilt().values()]) >= 0
        assert all(view.seat in view.owners(route) for route in view.routes())


def check_replay(engine, game):
    replayed = engine.Game.replay(json.loads(json.dumps(game.record())))
    assert secrets.snapshot(replayed) == secrets.snapshot(game)
    assert replayed.record() == game.record()
