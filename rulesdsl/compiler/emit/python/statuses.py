"""Python for the kernel's adjectives that change in play."""

from typing import assert_never

from rulesdsl.compiler.model.expressions import Status

# Those of a ticket, which its holder's routes or moves settle.
PROGRESS = (Status.COMPLETED, Status.UNFINISHED, Status.ORDERED, Status.SHOWN, Status.TWICE_JOINED)


def having(status: Status) -> str:
    """The things that have a status; {} is their holder."""
    match status:
        case Status.CLAIMED | Status.UNCLAIMED | Status.PAID:
            return f"game.{status.value}"
        case Status.COMPLETED | Status.UNFINISHED | Status.ORDERED | Status.PLACED | Status.BUILT | Status.UNBUILT:
            return f"game.{status.value}({{}})"
        case Status.REMAINING:
            return "{}.pieces"
        case Status.BOXED | Status.SHOWN:
            return f"{{}}.{status.value}"
        case Status.FACE_UP:
            return "game.face_up"
        case Status.TWICE_JOINED:
            return "twice_joined(game, {})"
        case Status.CONNECTED:
            return "connected_regions(game, {})"
        case Status.BLIND | Status.MATCHING | Status.YOURS | Status.RIVAL:
            raise ValueError(f"{status} describes one thing, not a set")
        case _:
            assert_never(status)
