"""Dead ends, regions, tokens and choices of ends, in the diagrams and in rules.md."""

import re

import pytest

from rulesdsl.compiler.analysis.fingerprint import fingerprint
from rulesdsl.compiler.emit.diagrams import Paint, board_svg, dot_files, render_svg
from rulesdsl.compiler.emit.reference import rules_markdown
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.pipeline import compile_game, read_game
from tests.support.games import CONTENT, write_game
from tests.support.pictures import Picture, overlap, shipped_board

pytest.importorskip("pygraphviz")

MAP = """
cities:
  - {name: A, x: 0, y: 0, region: North, tokens: {share: 2}}
  - {name: B, x: 100, y: 0, region: North}
  - {name: C, x: 100, y: 100}
  - {name: D, x: 0, y: 100}
  - {name: Abroad, x: 200, y: 0, dead-end: true, tokens: {erie share: 1}}
routes:
  - {from: A, to: B, length: 3, color: [red, blue, green], shows: [erie]}
  - {from: A, to: C, length: 4, color: red, crosses: [[B, D]]}
  - {from: B, to: D, length: 4, color: red}
  - {from: B, to: Abroad, length: 3, color: red}
  - {from: D, to: Abroad, length: 1, color: red}
"""
TICKETS = "tickets:\n  - {from: A, to: {C: 4, Abroad: 7}, tags: [long]}\n"
TOKENS = "tokens:\n  share: {sorts: {erie: 3, reading: 2}}\n"


def test_a_small_board_with_everything(tmp_path):
    settings = "tags: {ticket: [long]}\nticket-piles: [long]"
    game = read_game(write_game(tmp_path / "game", "classic", settings, map=MAP, tickets=TICKETS, tokens=TOKENS)).game
    board, tickets = (Picture(render_svg(dot)) for dot in dot_files(game).values())
    assert {"dead end", "North", "erie share", "2 share tokens", "crosses another"} <= set(board.texts)
    assert (board.texts.count("E"), board.texts.count("×"), board.texts.count("+2")) == (3 + 1, 2 + 1, 1 + 1)
    assert board.texts.count("+1") == 1 + 1  # a flag doesn't repeat the tokens
    assert board.texts.count("Abroad") == 2  # the short route from D ends at a flag of its own
    assert {"Long tickets (1)", "to C: 4", "or Abroad: 7", "4–7"} <= set(tickets.texts)
    assert {tip for tip in tickets.tooltips if " – " in tip and ":" not in tip} == {"A – C", "A – Abroad"}
    page = rules_markdown(game)
    assert "Dead ends: Abroad." in page and "Routes that cross: A–C and B–D." in page
    assert (
        "| North | A and B |" in page
        and "| erie share | 3 |" in page
        and "put 2 shares and 1 erie share on the board" in page
    )


def test_spaces_spread_along_a_route_that_is_long_for_them(tmp_path):
    map = """
        cities: [{name: A, x: 0, y: 0}, {name: B, x: 10, y: 0}, {name: C, x: 20, y: 0}, {name: Far, x: 0, y: 60}]
        routes:
          - {from: A, to: B, length: 3, color: red}
          - {from: B, to: C, length: 3, color: red}
          - {from: A, to: Far, length: 4, color: white}
    """
    game = read_game(write_game(tmp_path / "game", "classic", map=map)).game
    drawn = Picture(render_svg(dot_files(game)["map.dot"]))
    start, end = (drawn.cities()[name][0].imag for name in ("A", "Far"))
    shares = [(corners[0].imag - start) / (end - start) for fill, _, corners in drawn.spaces() if fill == "#ffffff"]
    assert [int(share * 4) for share in sorted(shares)] == [0, 1, 2, 3]


def test_the_picture_of_a_game_in_play_keeps_its_tags():
    world = shipped_board("world")
    port = next(city for city in world.cities if "port" in city.tags)
    drawn = Picture(board_svg(world, "Round 3", {0: Paint("red")}, {port.id: Paint("red", "H")}, marked=True))
    assert (drawn.texts.count("P"), drawn.texts.count("Pa")) == (38 + 1, 5 + 1)
    assert {"port", "pair route", "harbor"} <= set(drawn.texts)


@pytest.mark.parametrize("name", ["europa-1912", "first-journey-usa", "france", "united-kingdom", "old-west"])
def test_every_rule_of_the_newer_sorts_is_in_the_reference_once(name):
    game = compile_game(CONTENT / name).game
    names = re.findall(r"\*\((.*)\)\*$", rules_markdown(game), flags=re.MULTILINE)
    assert sorted(names) == sorted(clause.name for clause in game.clauses if not isinstance(clause.meaning, Check))


def test_a_designers_wording(tmp_path):
    def game(name, base, rules):
        return compile_game(write_game(tmp_path / name, base, rules=rules))

    worded = game("worded", "classic", "wording: {longest: '# The longest line wins 10.'}").game
    assert r"- \# The longest line wins 10. *(longest)*" in rules_markdown(worded)
    assert fingerprint(worded) == fingerprint(compile_game(CONTENT / "classic").game)
    assert "line wins 10" in rules_markdown(game("heir", "worded", "rules: {extra: 'at the end, score 1'}").game)
    assert "line wins 10" not in rules_markdown(game("new", "worded", "rules: {longest: 'at the end, score 1'}").game)
    (slip,) = game("slip", "classic", "wording: {longst: Words.}").in_files
    assert 'no rule named "longst"' in slip.message and "longest" in slip.help


def test_a_long_route_goes_round_a_city_even_if_others_flank_it(tmp_path):
    map = """
        cities:
          - {name: West, x: 0, y: 0}
          - {name: East, x: 80, y: 0}
          - {name: Middle, x: 40, y: 0}
          - {name: North, x: 40, y: -11}
          - {name: South, x: 40, y: 11}
        routes:
          - {from: West, to: East, length: 8, color: white}
          - {from: West, to: Middle, length: 4, color: red}
          - {from: Middle, to: East, length: 4, color: red}
    """
    drawn = Picture(render_svg(dot_files(read_game(write_game(tmp_path / "game", "classic", map=map)).game)["map.dot"]))
    white, red = ([corners for fill, _, corners in drawn.spaces() if fill == each] for each in ("#ffffff", "#d9342b"))
    assert len(white) == 8 and not any(overlap(one, other) for one in white for other in red)
