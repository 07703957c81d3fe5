"""Sentences beside their translations, and gold links between their words."""

import html
import re
from collections import Counter
from functools import cache

import numpy as np

from helpers.datasets.documents import read_lines
from helpers.datasets.splits import SPLITS
from helpers.datasets.store import fetch
from helpers.storage import PathLike
from helpers.validation import require_at_least, require_choice

type Sentences = list[list[str]]
type Links = set[tuple[int, int]]
type Pair = tuple[str, str]

LANGUAGES = ("de", "en", "fr")
HELD_OUT = 1_000  # pairs in comtrans's development split, and again in its test split
MULTI30K_SPLITS = {"train": "train", "dev": "val", "test": "test_2016_flickr"}

# comtrans writes both "today ' s" and "today 's", and both "l ' union" and "l' union".
APOSTROPHES = {
    "en": (re.compile(r"(?<=\w) ?' ?(?=(?:s|t|d|m|ll|re|ve)(?: |$))"), " '"),
    "fr": (re.compile(r"(?:(?<=\b[cdjlmnst])|(?<=qu)|(?<=aujourd)) ?' ?(?=\w)"), "' "),
}


def parallel_text(
    name: str, split: str, source: str, target: str, max_length: int | None = None
) -> tuple[Sentences, Sentences]:
    """Lower-cased token lists from "comtrans" or "multi30k", between any two of "de", "en" and "fr".

    `max_length` leaves out the split's pairs that have more tokens than that on either side.
    """
    require_choice(("comtrans", "multi30k"), name=name)
    require_choice(SPLITS, split=split)
    require_choice(LANGUAGES, source=source, target=target)
    if source == target:
        raise ValueError(f"source and target must be different languages, but both are {source!r}.")
    if max_length is not None:
        require_at_least(1, max_length=max_length)
    first, second = sorted([source, target])
    lines = _comtrans(first, second)[split] if name == "comtrans" else _multi30k(first, second, split)
    pairs = [(a.split(), b.split()) for a, b in lines]
    if max_length is not None:
        pairs = [(a, b) for a, b in pairs if max(len(a), len(b)) <= max_length]
    sides = {first: [a for a, _ in pairs], second: [b for _, b in pairs]}
    return sides[source], sides[target]


def hansards() -> tuple[Sentences, Sentences, list[Links], list[Links]]:
    """447 lower-cased English and French sentences, with their sure links and their possible links.

    A link is (English position, French position), counted from 0. Every sure link is also possible.
    The French has no elisions: it writes "de un" where comtrans has "d' un".
    """
    folder = fetch("hansards-align")
    pairs = [line.lower().split("|||") for line in read_lines(folder / "enfr.src-tgt")]
    gold = read_lines(folder / "enfr.gold")
    sure, possible = ([_links(line, marks) for line in gold] for marks in ("-", "-p"))
    return [english.split() for english, _ in pairs], [french.split() for _, french in pairs], sure, possible


def read_parallel(
    source_path: PathLike, target_path: PathLike, encoding: str = "utf-8"
) -> tuple[list[str], list[str]]:
    """The lines of two files, in which each line of one translates the same line of the other."""
    sources, targets = read_lines(source_path, encoding), read_lines(target_path, encoding)
    # Editors leave blank lines at the end, and not the same number in both files.
    end = max(
        (n for lines in (sources, targets) for n, line in enumerate(lines, 1) if line.strip()), default=0
    )
    sources, targets = sources[:end], targets[:end]
    if len(sources) != len(targets):
        raise ValueError(
            f"The files must match line for line, but {source_path} has {len(sources):,} "
            f"and {target_path} has {len(targets):,}."
        )
    return sources, targets


def _links(line: str, marks: str) -> Links:
    """The file counts from 1, and writes a sure link as 1-2 and a possible one as 1p2."""
    return {(int(i) - 1, int(j) - 1) for i, j in re.findall(rf"(\d+)[{marks}](\d+)", line)}


def _multi30k(first: str, second: str, split: str) -> list[Pair]:
    stem = fetch("multi30k") / "tok" / f"{MULTI30K_SPLITS[split]}.lc.norm.tok"
    sides = read_parallel(f"{stem}.{first}", f"{stem}.{second}")
    return [(html.unescape(a), html.unescape(b)) for a, b in zip(*sides)]


@cache
def _comtrans(first: str, second: str) -> dict[str, list[Pair]]:
    # Each pair takes three lines. The third holds a program's links, which are not gold.
    lines = read_lines(fetch("comtrans") / f"alignment-{first}-{second}.txt", "latin-1")
    pairs = [(_tidy(a, first), _tidy(b, second)) for a, b in zip(lines[0::3], lines[1::3])]
    return _hold_out([pair for pair in pairs if all(pair)])


def _tidy(line: str, language: str) -> str:
    line = " ".join(line.lower().split())
    if "'" in line and language in APOSTROPHES:
        pattern, repair = APOSTROPHES[language]
        return pattern.sub(repair, line)
    return line


def _hold_out(pairs: list[Pair]) -> dict[str, list[Pair]]:
    """Hold out only pairs whose sentences occur once, so that nothing leaks in either direction."""
    counts = Counter(sentence for pair in pairs for sentence in set(pair))
    unique = [i for i, (a, b) in enumerate(pairs) if counts[a] == counts[b] == 1]
    drawn = np.random.RandomState(0).permutation(unique).tolist()  # the same in every version of NumPy
    split_of = dict(zip(drawn, ["dev"] * HELD_OUT + ["test"] * HELD_OUT))
    return {
        split: [pair for i, pair in enumerate(pairs) if split_of.get(i, "train") == split] for split in SPLITS
    }
