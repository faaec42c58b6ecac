"""A small game whose files have comments and mixed styles."""

from tests.support.games import write_game

MAP = """\
# The isles, drawn by eye.
cities:
  - {name: Aln, x: 100, y: 100}    # the capital
  - {name: Bree, x: 400, y: 100}
  # Inland:
  - name: Corve
    x: 400  # roughly
    y: 400
  - {name: "Dun", x: 100, y: 400}
  - {name: Esk, x: 700, y: 250}

routes:
  - {from: Aln, to: Bree, length: 4, color: red}   # the main line
  - {from: Bree, to: Corve, length: 3, color: [blue, green]}
  - from: Corve  # over the moor
    to: Dun
    length: 5
  - {from: Dun, to: Aln, length: 2, color: white}
  - {from: Bree, to: Esk, length: 6, color: black}
# The end.
"""
TICKETS = """\
tickets:
  # Long ones first.
  - {from: Aln, to: Esk, points: 10}  # by Bree
  - {from: Aln, to: Corve, points: 7}
"""
SETTINGS = """\
players: {min: 2, max: 2}
setup: {tickets: {draw: 1, keep: 1}}  # the deck is tiny
"""


def write_isles(folder, **files):
    return write_game(folder, "classic", SETTINGS, **{"map": MAP, "tickets": TICKETS} | files)


def route_key(one, other):
    return 'route:["{}", "{}"]0'.format(*sorted((one, other)))


def files_of(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir()) if path.is_file()}
