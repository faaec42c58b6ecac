"""Help for a name that isn't known."""

from collections.abc import Collection

from rulesdsl.common.text import listed

_MOST_LISTED = 12


def nearest(name: str, known: Collection[str]) -> str | None:
    """The known name that `name` is most likely a slip for."""
    from rapidfuzz import process  # only content with a mistake pays for the import
    from rapidfuzz.distance import OSA

    found = process.extractOne(
        name, list(known), scorer=OSA.normalized_similarity, processor=str.casefold, score_cutoff=0.6
    )
    return found[0] if found else None


def did_you_mean(name: str, known: Collection[str], otherwise: str = "") -> str:
    """The nearest match; failing that, the known names if they are few; failing that, `otherwise`."""
    return advice_on(nearest(name, known), known, otherwise)


def advice_on(match: str | None, known: Collection[str], otherwise: str = "") -> str:
    """As `did_you_mean`, once the nearest match has been looked for."""
    if match is not None:
        return f'did you mean "{match}"?'
    if 0 < len(known) <= _MOST_LISTED:
        return "use " + listed((f'"{each}"' for each in known), "or") + (f"; or {otherwise}" if otherwise else "")
    return otherwise
