"""A game that is over in a few turns. Every card is red and every route gray, so any route can be paid for at once."""

GAME = """\
format: 1
name: Four towns
players: {min: 2, max: 3}  # a small table
colors: [red]
pieces: {train: 9}
setup: {hand: {train: 6}, display: {train: 2}, tickets: {draw: 1, keep: 1}}
turn: {picks: 2, tickets: {draw: 1, keep: 1}}
"""
FILES = {
    "game": GAME,
    "decks": "decks:\n  train:\n    - {face: train, colors: all, count: 40}\n",
    "map": """\
cities:
  - {name: Ash, x: 0, y: 0}
  - {name: <b>Birch</b>, x: 300, y: 0}
  - {name: Cedar, x: 300, y: 300}
  - {name: Dale, x: 0, y: 300}
routes:
  - {from: Ash, to: <b>Birch</b>, length: 3}
  - {from: <b>Birch</b>, to: Cedar, length: 3}
  - {from: Cedar, to: Dale, length: 1}
  - {from: Dale, to: Ash, length: 3}
""",
    "tickets": """\
tickets:
  - {from: Ash, to: Cedar, points: 4}
  - {from: <b>Birch</b>, to: Dale, points: 5}
  - {from: Ash, to: Dale, points: 3}
  - {from: Cedar, to: Dale, points: 1}
""",
    "tokens": "tokens:\n  bribe: {bank: 9, secret: true}\n",
    "rules": """\
# The rules
rules:
  price: to claim a route, pay train cards worth its length in its color
  laying: when you claim a route, score its length  # one a space
  graft: when you claim a route, gain 2 bribes
  purse: at the end, score 1 per bribe
  no-short: you cannot claim a route if its length is 1
  end: the game ends once the number of rounds is at least 2
""",
}


def four_towns(tmp_path):
    folder = tmp_path / "towns"
    folder.mkdir()
    for kind, text in FILES.items():
        (folder / f"{kind}.yaml").write_text(text, encoding="utf-8")
    return folder


def variant_of(base, tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "game.yaml").write_text(f"format: 1\nname: Mine\nextends: {base}\n", encoding="utf-8")
    return folder
