"""A small game that uses every key for tokens, regions, lanes and piles."""

EVERYTHING = {
    "game": """\
format: 1
name: Everything
extends: classic
players: {min: 2, max: 3}
pieces: {train: 12, ship: 5}
buildings: {depot: 2, harbor: 1}
tags: {token: [rare], region: [island]}
numbers: {token: [cost], region: [bonus]}
ticket-piles: [long]
decks:
  terrain: {refill: own, open: true}
setup:
  cards: {wild: 1}
  display: {terrain: 2}
  tickets: {draw: 2, keep: 1, split: true, rest: shuffle, most: {long: 1}}
turn:
  build: [harbor]
  tickets: {draw: 1, also: {long: 1}, keep: 1, most: 1, rest: discard}
""",
    "decks": """\
decks:
  terrain:
    - {face: desert, count: 6}
""",
    "tokens": """\
tokens:
  coin: {each: 30, bank: 200, secret: true}
  share: {counted: true, sorts: {erie: {bank: 8, prizes: [16, 10]}, reading: 7}}
  passenger: {colors: [red, blue], bank: 10}
  track: {bank: 2, numbers: {cost: 1}, sorts: {short: {colors: [red, blue]}, wide: {tags: [rare], numbers: {cost: 3}}}}
  loan: 5
spots:
  warehouse: {each: true}
  pot: {}
""",
    "map": """\
regions:
  - {name: North, tags: [island], numbers: {bonus: 3}}
cities:
  - {name: Ash, region: North, tokens: {passenger: 3}, shows: [erie]}
  - {name: Birch, region: North, tokens: {red passenger: 1}}
  - {name: Cedar, region: South}
  - {name: Dale}
  - {name: France, dead-end: true}
routes:
  - {from: Ash, to: Birch, kind: train, length: 2, color: [red, blue], shows: [erie, reading]}
  - {from: Ash, to: Birch, kind: ship, length: 2, double: true}
  - {from: Birch, to: Cedar, kind: train, length: 3, tokens: {wide: 1}}
  - {from: Birch, to: Cedar, kind: train, length: 4, double: false}
  - {from: Cedar, to: Dale, kind: train, length: 3, crosses: [[Birch, Ash]]}
  - {from: Ash, to: France, kind: train, length: 1}
  - {from: Dale, to: France, kind: train, length: 1}
""",
    "tickets": """\
tickets:
  - {from: Birch, to: {France: 5, Dale: 6}, copies: 2}
  - {from: Cedar, to: [Ash, France], points: 7}
  - {from: Ash, to: Dale, points: 8, tags: [long]}
""",
    "rules": """\
prizes:
  passenger-prizes: [20, 10]
  coin-prizes: {2: [35, 0], 3: [55, 35, 0]}
""",
}


def edited(kind, old, new):
    """The files, with one edit."""
    assert old in EVERYTHING[kind]
    return EVERYTHING | {kind: EVERYTHING[kind].replace(old, new, 1)}
