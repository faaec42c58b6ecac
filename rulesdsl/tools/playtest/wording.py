"""Figures in words."""

import textwrap

from rulesdsl.common.text import visible
from rulesdsl.tools.playtest.statistics import Estimate, Sums

NO_FIGURE = "–"


def percent(share: float) -> str:
    """Never rounds some to none, or most to all."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def in_games(sums: Sums) -> str:
    return f"{sums.amount or 'none'} of {sums.base:,} games"


def decimal(value: float) -> str:
    return f"{round(value, 1) + 0.0:,.1f}"  # adding 0.0 turns -0.0 into 0.0


def figure(estimate: Estimate | None, is_rate: bool) -> str:
    return NO_FIGURE if estimate is None else (percent if is_rate else decimal)(estimate.value)


def interval(estimate: Estimate | None, is_rate: bool) -> str:
    if estimate is None or estimate.low is None or estimate.high is None:
        return ""
    if is_rate:
        return f"{estimate.low * 100:.0f}–{estimate.high:.0%}"
    return f"{decimal(estimate.low)} to {decimal(estimate.high)}"


def with_interval(estimate: Estimate | None, is_rate: bool) -> str:
    reach = interval(estimate, is_rate)
    return figure(estimate, is_rate) + (f" ({reach})" if reach else "")


def wrap(text: str, width: int, first: str, rest: str) -> list[str]:
    """`first` and `rest` start the lines. Names can't move the cursor, and are not cut at their hyphens."""
    wrapper = textwrap.TextWrapper(max(width, len(rest) + 30), first, rest, break_on_hyphens=False)
    wrapper.break_long_words = False
    return wrapper.wrap(visible(text)) or [first.rstrip()]
