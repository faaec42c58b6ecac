"""The order in which layouts are tried: the kept one, mended as little as will do; then afresh, size by size."""

from collections.abc import Callable, Iterable
from functools import cached_property
from math import inf
from typing import NamedTuple

from rulesdsl.common.text import counted
from rulesdsl.compiler.emit.diagrams.geometry import Line
from rulesdsl.compiler.loader.files import LAYOUT_FILE
from rulesdsl.tools.printing.layout.crossings import crossed_courses
from rulesdsl.tools.printing.layout.draft import Draft, Problem, Size
from rulesdsl.tools.printing.layout.faults import contortion
from rulesdsl.tools.printing.layout.fitting import fit
from rulesdsl.tools.printing.layout.linkage import Linkage
from rulesdsl.tools.printing.layout.options import DoesNotFit, Misfit, Progress
from rulesdsl.tools.printing.layout.record import Kept
from rulesdsl.tools.printing.layout.revising import jump_to_pins, loosen_for_pins, restore
from rulesdsl.tools.printing.layout.sizes import (
    LARGEST_SIDE,
    STANDARD_SIZES,
    USUAL_SLACK,
    candidate_sizes,
    in_words,
    squeeze,
)
from rulesdsl.tools.printing.layout.sketch import fit_sketch, sketch_map
from rulesdsl.tools.printing.layout.untangling import untangle

_REACHES = (0, 45, 110, inf)  # how far from an edit things may move, in millimetres
_SLACKEST = 1.5  # an edited route this many times too long for its spaces is worth moving its neighbours for
_WINDING = 6.5  # degrees of contortion
_NEAR_MISS = 3.0  # millimetres in all
_USUAL_STEPS = 90
_MOST_MISFITS = 8


class Attempt(NamedTuple):
    draft: Draft
    misfits: tuple[Misfit, ...]

    @property
    def lack(self) -> float:
        return sum(misfit.millimetres for misfit in self.misfits)


class LayoutSearch:
    def __init__(self, problem: Problem, kept: Kept | None, progress: Progress) -> None:
        self._problem, self._kept, self._progress = problem, kept, progress
        self._steps = 0
        self.notes: list[str] = []

    def run(self) -> Draft:
        problem, kept, size = self._problem, self._kept, self._problem.options.size
        usable = kept and not problem.options.fresh and size in (None, kept.size)
        if kept and usable and len(kept.cities) * 2 > len(problem.game.cities):
            if draft := self._revised(kept):
                return draft
            self.notes.append("The change did not fit the kept layout, so the whole board was laid out afresh.")
        elif kept and usable:
            self.notes.append("Most of the cities have changed, so the whole board was laid out afresh.")
        pins = [*problem.pins.values(), *problem.waypoints.values()]
        if kept and pins and not size and all(problem.holds(kept.size, pin) for pin in pins):
            size = kept.size  # pins are places on that board
        attempt = self._afresh(size, USUAL_SLACK) if size else self._smallest()
        if attempt.misfits:
            raise self._refusal(attempt, size is not None)
        return attempt.draft

    @cached_property
    def _sketch(self) -> Draft:
        problem = self._problem
        return sketch_map(problem, untangle(problem, problem.places.points, problem.placeless()))

    def _ticker(self, text: str) -> Callable[[], None]:
        def tick() -> None:
            self._steps += 1
            self._progress(1 - 0.5 ** (self._steps / _USUAL_STEPS), text)

        return tick

    def _revised(self, kept: Kept) -> Draft | None:
        problem, slack_one = self._problem, None
        for reach in _REACHES:
            draft = restore(problem, kept)
            if reach == 0 and self._has_new_crossings(draft):
                return None
            loosen_for_pins(problem, draft)
            edited = [strand for strand in draft.strands if not strand.settled]
            if fit(problem, draft, self._ticker("Fitting the changes into the kept layout"), reach):
                continue
            if reach == inf and not slack_one:
                self.notes.append("To make room for the change, the whole board has shifted a little.")
            spans = [problem.courses[strand.course].span(problem.options.city_radius) for strand in edited]
            if all(Line(draft.line(each)).length < _SLACKEST * span for each, span in zip(edited, spans, strict=True)):
                return draft
            if slack_one:
                return draft
            slack_one = draft
        return slack_one

    def _has_new_crossings(self, draft: Draft) -> bool:
        """Whether an edited route crosses another, where on the designer's map it need not."""
        edited = {strand.course for strand in draft.strands if not strand.settled}
        crossed = {pair for pair in crossed_courses(draft) if pair[0] in edited}
        return bool(crossed and crossed - crossed_courses(self._sketch))

    def _afresh(self, size: Size, slack: float) -> Attempt:
        problem = self._problem
        attempts = [self._attempt(size, slack, jump=False)]
        if 0 < attempts[0].lack < _NEAR_MISS:  # often bad luck, which a slightly different start avoids
            attempts.append(
                self._attempt(size, 0.97 * min(slack, squeeze(problem, self._sketch.size, size)), jump=False)
            )
        if attempts[-1].misfits and (problem.pins or problem.waypoints):
            attempts.append(self._attempt(size, slack, jump=True))
        return min(attempts, key=lambda attempt: attempt.lack)

    def _attempt(self, size: Size, slack: float, jump: bool) -> Attempt:
        draft = fit_sketch(self._problem, self._sketch, size, slack)
        loosen_for_pins(self._problem, draft)
        if jump:
            jump_to_pins(self._problem, draft)
        return Attempt(draft, fit(self._problem, draft, self._ticker(f"Laying out {in_words(size)}")))

    def _smallest(self, above: Size = (0, 0)) -> Attempt:
        """The first size that fits, or else the last that was tried."""
        attempt = None
        sizes = candidate_sizes(self._problem, self._sketch.size)
        for size, slack in sizes:
            if size[0] > above[0] or size[1] > above[1]:
                attempt = self._afresh(size, slack)
                if not attempt.misfits:
                    return self._eased(attempt, (size for size, _ in sizes))
        return attempt or self._afresh((LARGEST_SIDE, LARGEST_SIDE), USUAL_SLACK)

    def _eased(self, attempt: Attempt, larger: Iterable[Size]) -> Attempt:
        """A board that fits only by winding its routes about gives way to a standard one on which they lie at ease."""
        problem, natural = self._problem, self._sketch.size
        bent = contortion(Linkage(problem, attempt.draft))
        now = squeeze(problem, natural, attempt.draft.size)
        if bent <= _WINDING or now >= 1:
            return attempt
        standard = (size for size in larger if (max(size), min(size)) in STANDARD_SIZES)
        if size := next((size for size in standard if squeeze(problem, natural, size) > 1.15 * now), None):
            roomier = self._afresh(size, USUAL_SLACK)
            if not roomier.misfits and contortion(Linkage(problem, roomier.draft)) < 0.75 * bent:
                self.notes.append(f"It would also fit {in_words(attempt.draft.size)}, but only with winding routes.")
                return roomier
        return attempt

    def _refusal(self, attempt: Attempt, size_is_given: bool) -> DoesNotFit:
        problem, (draft, misfits) = self._problem, attempt
        lines = [f"at true size, {problem.game.name} does not fit a board of {in_words(draft.size)}:"]
        lines += [f"  {misfit.message}" for misfit in misfits[:_MOST_MISFITS]]
        if len(misfits) > _MOST_MISFITS:
            lines.append(f"  and {counted(len(misfits) - _MOST_MISFITS, 'smaller clash', 'smaller clashes')}")
        lines.append("What would help:")
        if problem.pins or problem.waypoints:
            lines.append(f"  moving or deleting the pins and bends near these, in {LAYOUT_FILE}")
        elif size_is_given and not (larger := self._smallest(draft.size)).misfits:
            width, height = larger.draft.size
            lines.append(f"  a larger board: it fits with --size {width:g}x{height:g}")
        lines.append("  fewer spaces or lanes on these routes, or their cities farther apart (`shift` in map.yaml)")
        lines.append(f"  if your pieces are smaller than trains, their size under `spaces` in {LAYOUT_FILE}")
        return DoesNotFit("\n".join(lines), misfits)
