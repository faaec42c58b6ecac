"""The bot that plays for its tickets. Start at bot.py.

Terms used throughout:

link      The lanes between two cities that are interchangeable: an `Edge` of the graph.
site      A building in a particular city.
purchase  A link to claim, a site to build or a key to buy, for which cards are being collected.
work      What a link takes, in turns: collecting its cards, claiming it, and an allowance for its pieces.
rate      The points that a turn's work earns on a good route. It converts turns to points.
weight    A link's cost in a path search: its work in points, less what it scores.
short     How many cards are missing, each of which a wild could replace.
shut      Forbidden for now by a clause, though nobody has claimed it.
lock      What it would take to open a shut link; see `Lock`.
key       A token whose holder may claim a shut link.
cover     A token that opens a shut link when it is put on it.
loan      A rival's link that a building would borrow.
offered   The legal moves, as a bit mask; see `MoveIndex`.
"""
