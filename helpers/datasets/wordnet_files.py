"""WordNet's files, as a graph of senses and as the lemmatiser's dictionary."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from helpers.datasets.documents import read_lines
from helpers.datasets.store import fetch
from helpers.embeddings.wordnet import Synset, WordNet
from helpers.text.lemmas import Lexicon

# Each part of speech's name in WordNet's files, and its numbers in sense keys (5 is a satellite adjective).
PARTS = {"NOUN": ("noun", "1"), "VERB": ("verb", "2"), "ADJ": ("adj", "35"), "ADV": ("adv", "4")}
EXAMPLE = re.compile(r'"[^"]*"')  # a gloss is a definition and examples in quotes


def wordnet() -> WordNet:
    """WordNet 3.0's nouns, verbs, adjectives and adverbs."""
    folder = fetch("wordnet")
    synsets: list[Synset] = []
    index = {}
    for pos, (part, _) in PARTS.items():
        # An index line ends with the offsets of its lemma's synsets, and its third field counts them.
        offsets = {row[0]: row[-int(row[2]) :] for row, _ in _records(folder / f"index.{part}")}
        by_offset = _synsets(folder / f"data.{part}", offsets)
        index[pos] = {lemma: tuple(by_offset[o].name for o in senses) for lemma, senses in offsets.items()}
        synsets += by_offset.values()
    return WordNet(synsets, index)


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


def nouns_by_field() -> dict[int, set[str]]:
    """WordNet's nouns, by the number of their broad field: 15 is places, for one, and 18 is people."""
    nouns: dict[int, set[str]] = {}
    for row, _ in _records(fetch("wordnet") / "data.noun"):
        nouns.setdefault(int(row[1]), set()).update(lemma.replace("_", " ") for lemma in _lemmas(row))
    return nouns


def _always_capitalised(path: Path) -> dict[str, str]:
    words = {word for row, _ in _records(path) for word in _lemmas(row)}
    return {word.lower(): word for word in sorted(words) if word.lower() not in words}


def _synsets(path: Path, offsets: dict[str, list[str]]) -> dict[str, Synset]:
    """A data file's synsets, by offset."""
    names, entries = {}, []
    for row, gloss in _records(path):
        offset, lemmas = row[0], _lemmas(row)
        first = lemmas[0].lower()
        names[offset] = f"{first}.{row[2]}.{offsets[first].index(offset) + 1:02}"
        pointers = row[5 + 2 * len(lemmas) :]  # four fields each; @ is "a kind of", @i "an instance of"
        above = [target for kind, target in zip(pointers[::4], pointers[1::4]) if kind in ("@", "@i")]
        entries.append((offset, lemmas, EXAMPLE.sub("", gloss).strip("; "), above))
    return {
        offset: Synset(names[offset], lemmas, definition, tuple(map(names.__getitem__, above)))
        for offset, lemmas, definition, above in entries
    }


def _records(path: Path) -> Iterator[tuple[list[str], str]]:
    """Each line's fields and gloss. The indented lines are the licence."""
    for line in read_lines(path):
        if not line.startswith(" "):
            fields, _, gloss = line.partition("|")
            yield fields.split(), gloss


def _lemmas(row: list[str]) -> tuple[str, ...]:
    """A line of a data file gives its number of words in hexadecimal, then each word and an id."""
    return tuple([word.partition("(")[0] for word in row[4 : 4 + 2 * int(row[3], 16) : 2]])
