"""Charts and tables. They are plain boxes, so that their text stays readable at any width."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from rulesdsl.common.text import counted
from rulesdsl.tools.playtest.report.markup import Content, Markup, tag
from rulesdsl.tools.playtest.statistics import Estimate
from rulesdsl.tools.playtest.wording import figure, interval

_MOST_COLUMNS = 32
_MOST_TICKS = 7


def _round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers `span` in `most` steps."""
    steps = (int(f"{unit}{'0' * zeros}") for zeros in count() for unit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def histogram(counts: Counter[int], noun: str, label: str) -> Markup:
    step = _round_step(max(counts) - min(counts) + 1, _MOST_COLUMNS)
    columns: Counter[int] = Counter()
    for value, times in counts.items():
        columns[value // step] += times
    places = range(min(columns), max(columns) + 1)
    every, tallest = _round_step(len(places), _MOST_TICKS), max(columns.values())

    def column(place: int) -> Markup:
        first = place * step
        values = f"{first} to {first + step - 1}" if step > 1 else str(first)
        return tag(
            "div",
            tag("i", style=f"height:{columns[place] / tallest:.1%}"),
            tag("span", f"{first:,}") if place % every == 0 else None,
            title=f"{values}: {counted(columns[place], noun)}",
        )

    return tag("div.histogram", map(column, places), role="img", aria_label=label)


def bars(rows: Sequence[tuple[str, Estimate | None]], is_rate: bool, fair: float | None = None) -> Markup:
    """Each with a whisker for its interval. `fair` is marked by a dashed line."""
    ends = [end for _, estimate in rows for end in estimate or () if end is not None]
    low, high = min([0.0, *ends]), max([2 * fair if fair and fair < 0.5 else float(is_rate), *ends])

    def stretch(kind: str, start: float, end: float) -> Markup:
        span = high - low or 1
        return tag(f"i.{kind}", style=f"left:{(min(start, end) - low) / span:.1%};width:{abs(end - start) / span:.1%}")

    def row(label: str, estimate: Estimate | None) -> Content:
        marks = []
        if estimate is not None:
            marks.append(stretch("bar.loss" if estimate.value < 0 else "bar", 0, estimate.value))
            if estimate.low is not None and estimate.high is not None and estimate.high > estimate.low:
                marks.append(stretch("whisker", estimate.low, estimate.high))
        if fair is not None:
            marks.append(stretch("fair", fair, fair))
        return tag("span", label), tag("div.track", marks), tag("span.number", with_reach(estimate, is_rate))

    return tag("div.bars", (row(*each) for each in rows))


def with_reach(estimate: Estimate | None, is_rate: bool) -> Content:
    return tag("b", figure(estimate, is_rate)), " ", tag("small", interval(estimate, is_rate))


def rate_cell(estimate: Estimate | None) -> Markup:
    if estimate is None:
        return tag("td.number", figure(None, True), data_value=-1)
    share = f"{estimate.value:.1%}"
    return tag("td.number.rate", with_reach(estimate, True), data_value=share, style=f"--share:{share}")


def mean_cell(estimate: Estimate | None) -> Markup:
    return tag("td.number.mean", with_reach(estimate, False), data_value=estimate.value if estimate else -1)


def number_cell(value: int) -> Markup:
    return tag("td.number", f"{value:,}", data_value=str(value))


def table(headings: Sequence[str], rows: Iterable[Content]) -> Markup:
    """The first column holds names. The page's script sorts by any column."""
    head = [
        tag("th.number" if place else "th", tag("button", words, type="button"), scope="col")
        for place, words in enumerate(headings)
    ]
    body = tag("tbody", (tag("tr", row) for row in rows))
    return tag("div.scroll", tag("table", tag("thead", tag("tr", head)), body), tabindex=0)
