"""A kind of rule that no clause can state: settings.py and impossible.py list them."""

from typing import NamedTuple

from rulesdsl.compiler.language.english.titles import SOME_RANKS

# A sentence with any of these holds only for some players, or at some times.
FOR_SOME = (
    f"{SOME_RANKS} | ^ [ the/a ] :u start/starts/begin/begins/gets/is/draws | everyone/everybody/players but/except | "
    "whoever/leader/leading/trailing/trails/losing/loser/behind/lowest/highest/fewest/youngest/oldest/younger/kids"
    "/unless"
    " | last/first/second/third/fourth/fifth/later/starting player/players/place"
    " | goes/going/go/is/are last/first/second"
    " | player/players/anyone/anybody ( with/in/holding | who (?! must ) ) | if ( you/they/your | a player )"
    " | the most | when you claim/build/complete/have | in/during/after/before/from [ the ] WORD round/rounds"
)


class Elsewhere(NamedTuple):
    pattern: str
    message: str
    help: str
    key: str = ""  # of a setting, with `...` for each value
