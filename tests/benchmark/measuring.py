from statistics import median


def interleaved(rounds, *measures):
    """Takes each measure in turn, round after round, so that a busy spell slows them alike. Round 0 warms up."""
    return [[measure(number) for measure in measures] for number in range(rounds + 1)][1:]


def middle(results, figure):
    """The median over rounds of a figure worked out from one round's results."""
    return median(figure(*result) for result in results)
