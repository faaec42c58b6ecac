"""Sizes beyond which content is refused. The limits on single values and lists are in the schemas."""

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule

FILE_BYTES = 4_000_000  # also the most text that aliases may expand to
DEPTH = 20
VALUES = 300_000  # in one file, with aliases expanded
BASES = 20
MISTAKES = 500  # reported of one file's shape, or of one sort of unknown name

KINDS = 16  # of piece; also of building, and of deck
DIFFERENT_CARDS = 500
CARDS = 10_000
SORTS_OF_TOKEN = 500
CITIES = 10_000
REGIONS = 1000
LANES = 30_000
LANES_ABREAST = 8
TICKETS = 20_000
TICKETS_DEALT = 12  # each subset that may be kept is a move

TOO_LARGE = Rule(
    "too-large",
    "error",
    "Content is past one of the limits on size.",
    "The limits are far above what a game on a table needs. Past them, checking or playing could take hours.",
    "make it smaller: the limits are listed in docs/content.md",
    bad={"game.yaml": "format: 1\nname: Example\nextends: europe\nsetup:\n  tickets: {draw: 12}\n"},
    good={"game.yaml": "format: 1\nname: Example\nextends: europe\nsetup:\n  tickets: {draw: 4}\n"},
)


class Unreadable(Exception):
    """Nothing more can be made of a file."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        self.diagnostics = diagnostics
