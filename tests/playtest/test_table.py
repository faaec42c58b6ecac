"""`play` and `replay`."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from rulesdsl.tools.play import prompts, session
from rulesdsl.tools.play.menus import menu_for
from rulesdsl.tools.play.narration import Narrator
from rulesdsl.tools.records.files import Record, moves_of
from tests.playtest.boards import grid, own_bot
from tests.support.games import BOARDS, engine_of, shipped_engine, shipped_model


def saved(name="grid-saved.json"):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def random_moves(game, seed):
    rng = Random(seed)
    while not game.over:
        yield rng.choice(game.legal_moves())


def reachable(menu):
    for choice in menu.choices:
        yield from reachable(choice.opens()) if choice.opens else [choice.moves]


@pytest.mark.parametrize("board", BOARDS)
def test_menus_offer_every_legal_move_and_no_other(board):
    game = shipped_engine(board).Game(3, 5)
    for number, move in enumerate(random_moves(game, 5)):
        if number % 15 == 0:
            legal = set()
            for first in game.legal_moves():
                if first.action in ("claim", "build", "exchange"):
                    twin = game.copy()
                    twin.play(first)
                    legal |= {(first, second) for second in twin.legal_moves()}
                else:
                    legal.add((first,))
            menu = menu_for(game)
            assert set(reachable(menu)) == legal
            assert game.view(0).phase != "turn" or len(menu.choices) <= 12
        game.play(move)


@pytest.mark.parametrize("board", BOARDS)
def test_a_record_gives_back_its_moves_and_rivals_secrets_are_not_told(board):
    engine = shipped_engine(board)
    game, moves, lines = engine.Game(3, 8), [], []
    narrator = Narrator(game, ["Me", "Rival", "Rival"], listener=0)
    for move in random_moves(game, 8):
        moves.append(move)
        lines += narrator.play(move)
    assert moves_of(Record(Path(), game.record()), shipped_model(board), engine) == moves

    mine, rivals = ("\n".join(line for line in lines if line.startswith(f"  {who}")) for who in ("Me", "Rival"))
    assert all(str(ticket) in mine for ticket in game.view(0).tickets)
    assert not any(str(ticket) in rivals for ticket in engine.BOARD.tickets)
    assert re.search(r"draws [a-z ]+ from the deck", mine)
    assert not re.search(r"draws [a-z ]+ from the deck|starts with", rivals)
    assert sum(line.startswith(("  Me", "  Rival")) for line in lines[lines.index("Round 1") :]) == game.view(0).turns


def test_a_whole_game_is_played_saved_and_replayed(run):
    played = run("play", grid(), "--seed", 4, "--players", 3, "--seat", 2, typed="1\n" * 300)
    game = engine_of(Path("grid")).Game.replay(saved())
    assert game.over
    assert saved()["seats"] == ["planner", "you", "planner"]
    replayed = run("replay", "grid-saved.json")
    for output in played.output, replayed.output:
        assert re.search(r"Total +(\S+) +(\S+) +(\S+)", output).groups() == tuple(map(str, game.scores()))
    assert all(f"Seat 1 (planner) claims {route}" in replayed.output for route in game.view(0).routes())
    assert "the final board" in Path("grid-saved.svg").read_text(encoding="utf-8")


def test_a_rivals_tickets_stay_hidden_whatever_is_asked(run):
    output = run(
        "play", "usa", "--seed", 4, typed="1\n" * 9 + "look\nroutes\nroutes den\nrules\nhelp\npicture\nquit\n"
    ).output
    game = shipped_engine("usa").Game.replay(saved("usa-saved.json"))
    assert "costs train cards worth" in output
    assert all(str(ticket) in output for ticket in game.view(0).tickets)
    assert not any(str(ticket) in output for seat in (1, 2, 3) for ticket in game.view(seat).tickets)


@pytest.mark.parametrize("stop", ["quit\n", "save\n"])
def test_a_resumed_game_goes_on_as_it_would_have(run, stop):
    run("play", grid(), "--seed", 6, "--save", "whole.json", typed="1\n" * 300)
    assert run("play", "grid", "--seed", 6, typed="1\n" * 6 + stop).exit_code == 0
    assert 0 < len(saved()["moves"]) < len(saved("whole.json")["moves"])
    run("play", "--resume", "grid-saved.json", typed="1\n" * 300)
    assert saved() == saved("whole.json")


def test_other_bots_can_take_over(run):
    run("play", grid(), "--bots", "random", "--seed", 1, typed="1\n" * 6)
    run("play", "--resume", "grid-saved.json", "--bots", "planner", typed="1\n" * 300)
    assert engine_of(Path("grid")).Game.replay(saved()).over


def test_ctrl_c_saves(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(session, "ask", interrupt)
    assert run("play", grid(), "--seat", 3).exit_code == 0
    assert len(saved()["moves"]) == 2


def test_a_bot_that_fails_loses_no_game_and_is_not_run_from_a_record(run):
    result = run("play", grid(), "--bots", own_bot("Cheats"), typed="1\n")
    assert (result.exit_code, len(saved()["moves"])) == (2, 1)
    assert "chose an illegal move" in result.output
    Path("bots.py").write_text("open('ran', 'w')", encoding="utf-8")
    assert "--bots bots.py:Cheats" in run("play", "--resume", "grid-saved.json").output
    assert not Path("ran").exists()


def test_saving_and_drawing_spare_other_files(run):
    for name in "grid-saved.json", "grid-saved-2.svg":
        Path(name).write_text("mine", encoding="utf-8")
    run("play", grid(), typed="save\nsave\n")
    for _ in range(2):
        run("replay", "grid-saved-2.json")
    assert run("play", "grid", "--save", "grid-saved.json").exit_code == 2
    files = {path.name: path.read_text(encoding="utf-8") == "mine" for path in Path().glob("*.*")}
    assert files == {
        "grid-saved.json": True,
        "grid-saved-2.svg": True,
        "grid-saved-2.json": False,
        "grid-saved-2-2.svg": False,
    }


def test_typing_letters_words_and_slips():
    game = shipped_engine("world").Game(2, 3)

    def choose(*lines):
        typed = iter(lines)
        moves = prompts.ask(menu_for(game), lambda line: None, lambda: next(typed), {})
        assert next(typed, None) is None
        return moves

    offered = game.view(0).offered
    (keep,) = choose("0", "99", "²", "-1", "zebra", "", "a b", "E, a, C")
    assert set(keep.target) == {offered[0], offered[2], offered[4]}
    while game.view(0).phase != "turn":
        game.play(game.legal_moves()[0])
    city = next(move.target.cities[0] for move in game.legal_moves() if move.action == "claim")
    claim, pay = choose("exchange", "back", "claim", city.name.upper(), "1", "1.")
    assert city in claim.target.cities
    assert pay.target is claim.target


@pytest.fixture
def record(run):
    run("play", grid(), "--seed", 1, typed="1\n" * 6)
    return saved()


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda record: "", "empty"),
        (lambda record: json.dumps(record)[:200], "its JSON breaks at line 1"),
        (lambda record: "[" * 100_000, "not a game record"),
        (lambda record: "[]", "not a game record"),
        (lambda record: {"format": 1, "findings": []}, "a playtest's report"),
        (lambda record: record | {"format": 2}, "has format 2"),
        (lambda record: record | {"fingerprint": "0"}, "other content"),
        (lambda record: record | {"fingerprint": "0", "game": "Lost", "folder": "\0"}, "was not found"),
        (lambda record: record | {"seed": None}, '"seed" is missing'),
        (lambda record: record | {"players": 99}, "can't have 99 players"),
        (lambda record: record | {"moves": [*record["moves"][:5], {"x": 1}]}, "move 6"),
    ],
)
def test_a_bad_record_is_refused(run, record, damage, said):
    damaged = damage(record)
    Path("bad.json").write_text(damaged if isinstance(damaged, str) else json.dumps(damaged), encoding="utf-8")
    for command in ["replay"], ["play", "--resume"]:
        result = run(*command, "bad.json")
        assert (result.exit_code, result.stdout) == (2, "")
        assert said in result.stderr


def test_a_record_needs_its_own_content_wherever_that_is(run, record):
    assert 'not of "USA"' in run("replay", "grid-saved.json", "usa").stderr
    Path("grid").rename("moved")
    grid(points={"A1-B2": 5})
    assert "have changed since" in run("replay", "grid-saved.json", "grid").stderr
    Path("grid-saved.json").write_text(json.dumps(record), encoding="utf-16")
    assert "The record stops here, with Seat 1 (you) to move" in run("replay", "grid-saved.json").output
