"""A cheap test for hallucination. It cannot see a false claim that is made of the source's own words."""

import re
from collections.abc import Collection, Sequence

from helpers.validation import require_tokens


def unsupported(summary: Sequence[str], source: Sequence[str], names: Collection[str] = ()) -> list[str]:
    """The numbers and names in a summary that its source lacks.

    A name has a capital in the middle of a sentence, or is among the lower-case `names`.

    >>> unsupported("Profit at Acme rose 12 %".split(), "Acme said profit rose 21 %".split())
    ['12']
    """
    require_tokens(summary, "summary")
    require_tokens(source, "source")
    present, flagged = set(map(_plain, source)), []
    for before, word in zip([".", *summary], summary):
        is_name = word.lower() in names or (word[:1].isupper() and before not in '.!?"“:')
        if (is_name or any(map(str.isdigit, word))) and _plain(word) not in present:
            flagged.append(word)
    return flagged


def _plain(word: str) -> str:
    """So that 1,500 is 1500, and U.S. is US."""
    return re.sub(r",|(?<!\d)\.", "", word.casefold())
