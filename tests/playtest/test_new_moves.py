"""`play` with tokens, choices and stand-ins, and among several people."""

import json
import re
import sys
from pathlib import Path
from random import Random

import pytest

from rulesdsl.cli import play
from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.play import position, words
from rulesdsl.tools.play.effect_words import ONLOOKER
from rulesdsl.tools.play.menus import menu_for
from rulesdsl.tools.play.narration import Narrator
from tests.playtest.boards import grid
from tests.support.games import engine_of, model_of, shipped_engine, shipped_model

NAMES = ["A", "B", "C"]
TOKENS = "tokens:\n  coin: {each: 7, secret: true}\n  gem: {counted: true, sorts: {ruby: 40}}\n"
RULES = """\
rules:
  mine: when you claim a route, gain a ruby gem and take 1 coin from each rival
  worth: at the end, score the number of your coins plus the number of your gems
  race: you win once the number of your routes is at least 2
"""


def first_moves(menu):
    for choice in menu.choices:
        yield from first_moves(choice.opens()) if choice.opens else [choice.moves[0]]


@pytest.mark.parametrize(
    ("board", "told"),
    [
        ("united-kingdom", r'uses "technology", then buys [\w-]+ technology with .* as stand-ins'),
        ("germany", r"asks for \d \w+.*takes 1 \w+ passenger from"),
        ("old-west", r"builds a marker in"),
        ("europa-1912", r"puts 1 train card in the warehouse, then (takes the face-up|draws)"),
        ("france", r"puts 1 \w+ [\w-]+ track on"),
    ],
)
def test_a_walk_through_the_menus_is_legal_and_is_told(board, told):
    game, rng, lines = shipped_engine(board).Game(3, 1), Random(1), []
    narrator = Narrator(game, NAMES)
    while game.view(0).turns < 24:
        menu = menu_for(game)
        if game.view(0).phase in ("choose", "split") and board != "united-kingdom":
            assert set(first_moves(menu)) == set(game.legal_moves())
        while (choice := rng.choice(menu.choices)).opens:
            menu = choice.opens()
        lines += [line for move in choice.moves for line in narrator.play(move)]
    assert re.search(told, " ".join(lines))
    assert " ".join(lines).count("builds") == sum(len(game.view(seat).buildings()) for seat in range(3))


@pytest.mark.parametrize(
    ("listener", "heard", "unheard"),
    [
        (None, ["A claims", "gains 1 ruby gem", "B pays 1 coin to A", "C pays 1 coin to A"], []),
        (1, ["gains 1 gem", "B pays 1 coin to A"], ["ruby", "C pays"]),
        (ONLOOKER, ["gains 1 gem"], ["ruby", "coin"]),
    ],
)
def test_secret_tokens_are_told_only_to_those_who_see_them(run, listener, heard, unheard):
    folder = grid(tokens=TOKENS, rules=RULES)
    game = engine_of(folder).Game(3, 1)
    narrator, text = Narrator(game, NAMES, listener), ""
    while not game.over:
        wanted = ("keep", "pay", "claim" if game.player == 0 else "take")
        moves = game.legal_moves()
        text += "\n".join(narrator.play(next((move for move in moves if move.action in wanted), moves[0])))
    assert all(each in text for each in [*heard, "That wins the game for A."])
    assert not any(each in text for each in unheard)
    assert words.outcome(game, NAMES).startswith("A wins outright")
    shown = list(position.position(model_of(folder), game.view(1), NAMES))
    assert [line for line in shown if " has " in line] == ["A has 2 gems", "B has 5 coins"]


@pytest.mark.parametrize("board", ["united-kingdom", "old-west", "france"])
def test_a_ban_that_will_lift_leaves_every_ticket_a_way(board):
    view = shipped_engine(board).Game(4, 1).view(0)
    assert not [line for line in position.tickets(shipped_model(board), view, view.board.tickets) if "no way" in line]


def test_a_way_says_which_ban_it_waits_for(run):
    folder = grid(rules="rules:\n  wait: you cannot claim a route if the number of rounds is 0\n")
    assert 'for now "wait" bars the way' in run("play", folder, "--seed", 1, typed="").output


def test_people_who_share_the_terminal_see_only_their_own_and_can_resume(run):
    typed = "\n1\n\n\n1\n\n\n1\n1\n\nquit\n"
    output = run("play", "usa", "--people", 2, "--players", 3, "--seed", 2, typed=typed).output
    record = json.loads(Path("usa-saved.json").read_text(encoding="utf-8"))
    game = shipped_engine("usa").Game.replay(record)
    assert (record["seats"], game.player) == (["you", "you", "planner"], 1)
    resumed = run("play", "--resume", "usa-saved.json", typed="\nquit\n").output
    screens = [*output.split("-" * 40)[:3], resumed]
    for seat, screen in zip([0, 1, 0, 1], screens, strict=True):
        waiting, seen = screen.split(f"Seat {seat + 1} is next.")
        assert not any(str(ticket) in waiting for ticket in game.view(0).board.tickets)
        assert [all(str(each) in seen for each in game.view(who).tickets) for who in range(3)] == [
            who == seat for who in range(3)
        ]


@pytest.mark.parametrize(
    ("options", "said"), [(["--people", 6], "no seats for 6"), (["--people", 5, "--bots", "random"], "none for --bots")]
)
def test_too_many_people(run, options, said):
    assert said in run("play", "usa", *options).stderr


def test_no_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(CannotRun, match="standard input"):
        play.command.main(["usa"], standalone_mode=False)
