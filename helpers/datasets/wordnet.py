"""WordNet, as the lemmatiser's dictionary."""

import re
from collections import Counter
from pathlib import Path

from helpers.datasets.documents import read_lines
from helpers.datasets.store import fetch
from helpers.text.lemmas import Lexicon

# Each part of speech's name in WordNet's files, and its numbers in sense keys (5 is a satellite adjective).
PARTS = {"NOUN": ("noun", "1"), "VERB": ("verb", "2"), "ADJ": ("adj", "35"), "ADV": ("adv", "4")}


def wordnet_lexicons() -> dict[str, Lexicon]:
    """WordNet's one-word lemmas with their counts in tagged text, and its irregular forms."""
    folder = fetch("wordnet")
    senses = [
        line.split() for line in read_lines(folder / "index.sense") if "_" not in line.partition("%")[0]
    ]
    lexicons = {}
    for pos, (name, numbers) in PARTS.items():
        counts: Counter[str] = Counter()
        for key, _, _, n_uses in senses:
            lemma, _, kind = key.partition("%")
            if kind[0] in numbers:
                counts[lemma] += int(n_uses)
        exceptions: dict[str, list[str]] = {}
        for form, *lemmas in map(str.split, read_lines(folder / f"{name}.exc")):
            exceptions.setdefault(form, []).extend(lemmas)
        capitalised = _always_capitalised(folder / "data.adj") if pos == "ADJ" else {}
        lexicons[pos] = Lexicon(dict(counts), exceptions, capitalised)
    return lexicons


def _always_capitalised(path: Path) -> dict[str, str]:
    """A line of a data file gives its number of words in hexadecimal, then each word and an id."""
    rows = (line.split() for line in read_lines(path) if not line.startswith(" "))
    words = {re.sub(r"\(.*", "", word) for row in rows for word in row[4 : 4 + 2 * int(row[3], 16) : 2]}
    return {word.lower(): word for word in sorted(words) if word.lower() not in words}
