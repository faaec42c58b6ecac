"""Every finder, in the order of their warnings."""

from collections.abc import Callable, Iterator, Sequence

from rulesdsl.compiler.language.misreadings import (
    bare_nouns,
    bare_numbers,
    colors,
    double_pay,
    edges,
    empty_sets,
    ladders,
    moments,
    opening,
    overlaps,
    prices,
    recounts,
    repeats,
    scores,
    times,
    words,
)
from rulesdsl.compiler.language.misreadings.reading import Reading, Uncertainty

_FINDERS: Sequence[Callable[[Reading], Iterator[Uncertainty]]] = (
    words.next_to,
    words.connected_to,
    words.scope_of_only,
    words.drawn_or_kept,
    empty_sets.no_such_route,
    bare_nouns.counted_stock,
    prices.optional_extra,
    prices.optional_plain,
    prices.optional_pieces,
    prices.card_less,
    prices.discount_floor,
    colors.unstated_color,
    colors.unstated_deck,
    colors.color_per_space,
    colors.extra_on_gray,
    moments.asks_who_holds_it,
    moments.asks_for_the_new_one,
    repeats.repeated_reward,
    recounts.recounted_goal,
    times.no_time,
    scores.score_before,
    scores.score_already_changed,
    edges.all_of_none,
    edges.negative_loss,
    bare_numbers.bare_number,
    bare_numbers.no_tickets,
    ladders.dead_branch,
    ladders.idle_alternative,
    overlaps.shadowed,
    double_pay.paid_twice,
)


def uncertainties(reading: Reading) -> list[Uncertainty]:
    found = [each for finder in _FINDERS for each in finder(reading)]
    # A misread word often makes a condition hold from the start, and then says more about why.
    return found or [*opening.true_from_the_start(reading), *opening.no_first_claim(reading)]
