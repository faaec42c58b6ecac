import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.source.everything import EVERYTHING, edited
from tests.support.games import write_game

FILES = {
    "map": """
        cities: [{name: Ash, x: 0, y: 0}, {name: Birch}, {name: Cedar}, {name: Dale}]
        routes:
          - {from: Ash, to: Birch, length: 2, color: [red, blue]}
          - {from: Birch, to: Cedar, length: 2, color: gray}
          - {from: Ash, to: Dale, length: 3, color: red}
          - {from: Dale, to: Cedar, length: 3, color: green}
    """,
    "tickets": "tickets: [{from: Ash, to: Cedar, points: 4}]",
    "rules": "rules: {toll: 'when you claim a route, lose 1'}",
    "settings": "",
}
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


def version(folder, base="classic", **edits):
    """`edits` has, for a file, its new text or a pair of old and new text."""
    files = FILES | {kind: FILES[kind].replace(*e) if isinstance(e, tuple) else e for kind, e in edits.items()}
    return write_game(Path(folder), base, **files)


def changes(result):
    assert result.exit_code == 0, result.output
    return [line.strip() for line in result.stdout.splitlines() if line.startswith("  ")]


def git(*arguments, folder="."):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    subprocess.run(["git", *settings, *arguments], cwd=folder, env=environment, check=True, capture_output=True)


def commit_all(folder="."):
    for step in ["init"], ["add", "."], ["commit", "-m", "First"]:
        git(*step, folder=folder)


def test_reordering_and_reformatting_are_no_change(run):
    new = version(
        "new",
        map="""
            routes:
              - {from: Cedar, to: Dale, length: "3", color: Green, kind: train}
              - {from: Dale, to: Ash, length: 3, color: red}
              - {from: Birch, to: Cedar, length: 2, color: grey}
              - {from: Birch, to: Ash, length: 2, color: [blue, red]}
            cities: [{name: Dale}, {name: Cedar}, {name: Birch}, {name: Ash, y: 0.0, x: 0}]
        """,
        tickets="tickets:\n- points: 4\n  from: Cedar\n  to: Ash",
        rules="rules:\n  toll: When you claim a route,\n    lose 1.",
        settings="pieces: {train: 45}",
    )
    assert run("diff", version("old"), new).output == "No changes.\n"


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        (
            {"map": ("2, color: gray", "3, color: gray")},
            ["~ Birch - Cedar: length 2 -> 3", "~ Ash - Cedar (4 points): spaces 4 -> 5"],
        ),
        (
            {"map": ("2, color: gray", "5, color: gray")},
            ["~ Birch - Cedar: length 2 -> 5", "~ Ash - Cedar (4 points): spaces 4 -> 6; now by Ash - Dale - Cedar"],
        ),
        ({"map": ("3, color: red", "1, color: red")}, ["~ Ash - Dale: length 3 -> 1"]),  # a tie moves nothing
        ({"map": ("[red, blue]", "[red, white]")}, ["~ Ash - Birch: color blue -> white"]),
        ({"map": ("[red, blue]", "red")}, ["- Ash - Birch: length 2; color blue"]),
        ({"map": ("Birch", "Beech")}, ["~ Birch: name Birch -> Beech"]),
        ({"map": ("x: 0", "x: 1.5")}, ["~ Ash: x 0 -> 1.5"]),
        ({"tickets": ("4", "5")}, ["~ Ash - Cedar: points 4 -> 5"]),
        ({"tickets": ("Ash", "Dale")}, ["- Ash - Cedar: points 4", "+ Cedar - Dale: points 4"]),
        ({"settings": "setup: {tickets: {keep: 1}}"}, ["~ setup.tickets.keep: 2 -> 1"]),
        ({"rules": ("toll", "fee")}, ["~ toll: name toll -> fee"]),
        ({"rules": ("1", "2")}, ["~ toll: when you claim a route, lose 1 -> when you claim a route, lose 2"]),
        (
            {"rules": FILES["rules"] + "\ntables: {route-points: {1: 1, 2: 2, 3: 5, 4: 7, 5: 10, 6+: 15}}"},
            ["~ route-points: for 3: 4 -> 5; for 6: 15 -> none; for 6+: none -> 15"],
        ),
    ],
)
def test_an_edit(run, edits, expected):
    assert changes(run("diff", version("old"), version("new", **edits))) == expected


def test_cards_that_change_alike_share_a_line(run):
    decks = "decks: {train: [{face: train, colors: all, count: 10}, {face: wild, wild: true, count: 14}]}"
    assert "~ train in black, blue, green, orange, purple, red, white, yellow: count 12 -> 10" in changes(
        run("diff", version("old"), version("new", decks=decks))
    )


@pytest.mark.parametrize(
    ("name", "shown"),
    [("<b>x</b>", "`<b>x</b>`"), ("@team", "`@team`"), ("a`*b*", "`` a`*b* ``"), ("www.x.org", "`www.x.org`")],
)
def test_a_name_stays_text_in_markdown(run, name, shown):
    new = version("new", map=("{name: Dale}", f'{{name: Dale}}, {{name: "{name}"}}'))
    output = run("diff", version("old"), new, "--format", "markdown").stdout
    assert output.splitlines()[-3:] == ["### Cities", "", f"- **Added** {shown}"]


def test_a_part_with_errors_is_not_compared(run):
    result = run("diff", version("old", map=("to: Dale", "to: Dael")), version("new", tickets=("4", "5")))
    assert result.exit_code == 1
    assert "Routes\n  Not compared" in result.stdout
    assert "points 4 -> 5" in result.stdout


@needs_git
def test_a_revision_brings_its_own_bases(run):
    write_game(Path("bases/house"), "classic", "pieces: {train: 30}")
    version("games/mine", "../../bases/house")
    commit_all()
    assert run("diff", "HEAD", "games/mine").output == "No changes.\n"
    write_game(Path("bases/house"), "classic", "pieces: {train: 20}")
    assert changes(run("diff", "HEAD", "games/mine")) == ["~ pieces.train: 30 -> 20"]


@needs_git
def test_a_game_that_is_a_repository_may_have_its_base_outside(run):
    write_game(Path("house"), "classic")
    commit_all(version("mine", "house"))
    version("mine", "house", tickets=("4", "5"))
    assert changes(run("diff", "HEAD", "mine")) == ["~ Ash - Cedar: points 4 -> 5"]


@needs_git
def test_a_folder_of_games(run):
    version("games/kept")
    version("games/gone")
    commit_all()
    Path("games/gone").rename("games/fresh")
    assert run("diff", "HEAD", "games").stdout.split("\n\n") == [
        "Test: a new game, with 5 routes and 1 ticket",
        "Test: a removed game, with 5 routes and 1 ticket\n",
    ]


@needs_git
def test_an_error_in_a_revision_is_shown_under_its_name(run):
    version("mine", map=("to: Dale", "to: Dael"))
    commit_all()
    assert "--> HEAD:mine/map.yaml:" in run("diff", "HEAD", version("mine")).stderr


@needs_git
def test_an_unknown_revision(run):
    version("mine")
    commit_all()
    result = run("diff", "mian", "mine")
    assert (result.exit_code, "neither a game's folder nor a revision" in result.output) == (2, True)


def test_a_variant_against_the_bundled_game_by_its_name(run):
    write_game(Path("mine"), tickets="change: [{from: Denver, to: El Paso, points: 12}]")
    assert "Denver - El Paso: points 4 -> 12" in run("diff", "usa", "mine").output
    assert "Denver - El Paso: points 12 -> 4" in run("diff", "mine", "usa").output


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (("game", "refill: own", "refill: any"), ["- decks.terrain.refill: own"]),
        (("game", "most: {long: 1}", "most: 2"), ["+ setup.tickets.most: 2", "- setup.tickets.most.long: 1"]),
        (("tokens", "each: 30", "each: 20"), ["~ coin: each 30 -> 20"]),
        (("tokens", "  pot: {}\n", ""), ["- pot"]),
        (("rules", "3: [55", "3: [50"), ["~ coin-prizes: for 3 players: 55, 35, 0 -> 50, 35, 0"]),
        (("map", "bonus: 3", "bonus: 4"), ["~ North: bonus 3 -> 4"]),
        (("map", "{passenger: 3}", "{passenger: 2}"), ["~ Ash: tokens 3 passenger -> 2 passenger"]),
        (
            ("tickets", "[Ash, France], points: 7", "{France: 7, Ash: 6}"),
            ["~ Cedar - Ash or France: points to Ash 7 -> 6"],
        ),
    ],
)
def test_an_edit_to_tokens_regions_or_piles(run, edit, expected):
    write_game(Path("a"), **EVERYTHING)
    write_game(Path("b"), **edited(*edit))
    assert changes(run("diff", "a", "b")) == expected


def test_a_new_dead_end_moves_the_paths_through_it(run):
    version("a")
    version("b", map=("{name: Birch}", "{name: Birch, dead-end: true}"))
    assert changes(run("diff", "a", "b")) == [
        "~ Birch: dead-end none -> yes",
        "~ Ash - Cedar (4 points): spaces 4 -> 6; now by Ash - Dale - Cedar",
    ]


def test_a_change_of_case_is_a_rename_even_if_a_route_changed_too(run):
    version("a")
    version("b", map=FILES["map"].replace("Dale", "DALE").replace("length: 3, color: red", "length: 4, color: red"))
    assert changes(run("diff", "a", "b")) == ["~ Dale: name Dale -> DALE", "~ Ash - DALE: length 3 -> 4"]


@needs_git
def test_a_revision_from_a_hook_in_a_worktree(run, monkeypatch):
    version("main/games/mine")
    commit_all("main")
    git("worktree", "add", "../other", folder="main")
    version("other/games/mine", tickets=("4", "5"))
    monkeypatch.setenv("GIT_DIR", str(Path("main/.git/worktrees/other").resolve()))
    assert changes(run("diff", "HEAD", "other/games/mine")) == ["~ Ash - Cedar: points 4 -> 5"]


@needs_git
def test_a_base_in_a_submodule_is_taken_at_the_recorded_commit(run):
    commit_all(write_game(Path("house"), "classic", "pieces: {train: 30}"))
    version("main/mine", "../house")
    git("init", folder="main")
    git("-c", "protocol.file.allow=always", "submodule", "add", str(Path("house").resolve()), folder="main")
    commit_all("main")
    commit_all(write_game(Path("main/house"), "classic", "pieces: {train: 20}"))
    assert changes(run("diff", "HEAD", "main/mine")) == ["~ pieces.train: 30 -> 20"]


@needs_git
@pytest.mark.skipif(os.name == "nt", reason="Windows lets few people make links")
@pytest.mark.parametrize("can_link", [True, False])
def test_only_the_links_that_lead_to_content_are_made_again(run, monkeypatch, can_link):
    write_game(Path("bases/house"), "classic", "pieces: {train: 30}")
    version("mine", "house")
    Path("notes.txt").write_text("")
    for link, target in {"house": "bases/house", "latest": "notes.txt", "gone": "nowhere", "loop": "loop"}.items():
        Path(link).symlink_to(target)
    commit_all()
    write_game(Path("bases/house"), "classic", "pieces: {train: 20}")
    tried = []

    def symlink_to(link, target, target_is_directory):
        tried.append(link.name)
        if not can_link:
            raise PermissionError
        os.symlink(target, link)

    monkeypatch.setattr(Path, "symlink_to", symlink_to)
    assert changes(run("diff", "HEAD", "mine")) == ["~ pieces.train: 30 -> 20"]
    assert tried == ["house"]
