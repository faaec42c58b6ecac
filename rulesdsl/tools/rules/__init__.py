"""`rulesdsl rules`: each clause as it was understood, how it bears on the others, and an example from play."""

from rulesdsl.tools.rules.description import Description, describe
from rulesdsl.tools.rules.examples import worked_examples

__all__ = ["Description", "describe", "worked_examples"]
