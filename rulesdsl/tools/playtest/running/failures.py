"""What to say when a bot or the engine fails, and how a bot is named in a report."""

import re
import traceback
from pathlib import Path
from typing import NamedTuple

_LONGEST_CAUSE = 400
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+|_rulesdsl_\w+\.")  # these would differ from one process to the next


class BotFailure(NamedTuple):
    cause: str
    bot: str  # empty if the engine itself failed
    line: int | None  # in the file of a designer's bot


def engine_error(error: BaseException) -> BotFailure:
    return BotFailure(_tidy(f"the engine failed with {type(error).__name__}: {error}"), "", None)


def illegal_move(bot: str, seat: int, error: BaseException) -> BotFailure:
    return BotFailure(_tidy(f"{bot_label(bot)} in seat {seat + 1} chose an illegal move: {error}"), bot, None)


def bot_error(bot: str, seat: int, error: BaseException) -> BotFailure:
    file = Path(bot_file(bot)).expanduser()
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == file]
    said = "".join(traceback.format_exception_only(error)).strip()
    where = f" at line {lines[-1]}" if lines else ""
    cause = f"{bot_label(bot)} in seat {seat + 1} failed{where} with {said}"
    return BotFailure(_tidy(cause), bot, lines[-1] if lines else None)


def bot_file(bot: str) -> str:
    """Empty for a built-in bot."""
    return bot.rpartition(":")[0]


def bot_label(bot: str) -> str:
    """A bot's name with no absolute path in it."""
    return Path(bot).name if Path(bot).is_absolute() else bot


def _tidy(cause: str) -> str:
    text = " ".join(_ADDRESS.sub("", cause).split()).encode("utf-8", "replace").decode("utf-8")
    return text if len(text) <= _LONGEST_CAUSE else text[: _LONGEST_CAUSE - 1] + "…"
