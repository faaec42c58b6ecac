"""What `rulesdsl test` prints."""

from collections.abc import Sequence

from rulesdsl.common.text import counted, visible
from rulesdsl.tools.scenarios.runner import Outcome

_LONGEST_LINE = 140


def failure_text(outcome: Outcome) -> str:
    lines = [f"FAILED {outcome.scenario.span}: {outcome.scenario.name}"]
    for span, expected, found, details in outcome.failures:
        written = span.source.line_text(span.line).strip()
        if len(written) > _LONGEST_LINE:
            written = span.source.text[span.start : min(span.end, span.start + _LONGEST_LINE)].partition("\n")[0]
        lines += [f"  {span}: {written}", f"    expected: {expected}", f"    found:    {found}"]
        lines += [f"      {detail}" for detail in details]
    return "\n".join(map(visible, lines)) + "\n"


def tally(outcomes: Sequence[Outcome]) -> str:
    failed = sum(bool(outcome.failures) for outcome in outcomes)
    if not failed:
        return f"{counted(len(outcomes), 'scenario')} passed"
    return f"{counted(failed, 'scenario')} failed, {len(outcomes) - failed:,} passed"
