"""Completing tickets, first times, and winning outright."""

from tests.engine.small_game import Table, assert_random_play_is_sound, small_engine

SWAP = {"swap-tickets": "as your turn, you may discard your unfinished tickets and draw 2 tickets"}


def test_a_replacement_that_is_already_complete_counts_at_once_and_may_win(tmp_path):
    rules = SWAP | {
        "replace": "when you complete a ticket, show it and draw a ticket",
        "head-start": "at set-up, score 10 times your seat",
        "three": "you win once the number of your shown tickets is at least 3",
    }
    engine = small_engine(tmp_path, rules, tickets=[{"from": "Ash", "to": "Birch", "points": 2, "copies": 6}])
    table = Table(engine)
    table.play("use", "swap-tickets")
    assert (table.game.player, table.view.ticket_count(0), table.view.tickets_left) == (1, 2, 2)
    table.claim(0)
    assert (len(table.view.shown(1)), table.view.tickets_left) == (3, 0)
    assert (table.game.over, table.game.winners(), table.view.winner) == (True, [1], 1)
    assert table.game.scores() == [10, 20, 30]
    assert_random_play_is_sound(engine)


def test_a_first_time_pays_each_player_once_and_a_race_pays_one(tmp_path):
    rules = {
        "coast": "the first time you connect an eastern city to a western city, gain a bonus",
        "race": 'the first player to connect "Ash" to "Birch" scores 10',
        "bonuses": "at the end, score 3 per bonus",
    }
    engine = small_engine(
        tmp_path,
        rules,
        tokens={"bonus": {"bank": 4}},
        cities={"Ash": {"tags": ["western"]}, "Birch": {"tags": ["eastern"]}},
        tags={"city": ["eastern", "western"]},
    )
    table = Table(engine, players=2)
    assert table.view.score_if(routes=table.board.routes[:1]) == 13
    for route in (0, 1, 2):
        table.claim(route)
    assert (table.tokens(0), table.tokens(1), table.game.scores()) == ({"bonus": 1}, {"bonus": 1}, [10, 0])


def test_an_action_that_can_always_be_used_does_not_keep_a_game_from_ending(tmp_path):
    table = Table(small_engine(tmp_path, SWAP | {"end": "the game ends once the number of rounds is at least 99"}))
    while not table.game.over:
        table.game.play(next(move for move in table.game.legal_moves() if move.action != "use"))
    assert table.game.view(0).turns < 99
