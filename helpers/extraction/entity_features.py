"""What an entity tagger may notice about a token, in groups that can be left out one at a time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from helpers.syntax.features import EDGE_WORD, short_shape, word_shape
from helpers.validation import require_tokens

type Features = Sequence[Sequence[str]]  # the names of each token's features


class Token(NamedTuple):
    """A word, with its part of speech and its chunk tag if they are known."""

    word: str
    pos: str = ""
    chunk: str = ""


def identity(word: str) -> list[str]:
    """The word itself, with and without its capitals."""
    return [f"word={word.lower()}", f"exact={word}"]


def affixes(word: str) -> list[str]:
    """The first and last one to four characters."""
    lengths = range(1, min(len(word), 5))
    return [f"prefix={word[:n]}" for n in lengths] + [f"suffix={word[-n:].lower()}" for n in lengths]


def shapes(word: str) -> list[str]:
    """The long and the short shape.

    >>> shapes("L'Occitane")
    ["long shape=X'Xxxxxxxx", "shape=X'Xx"]
    """
    return [f"long shape={word_shape(word)}", f"shape={short_shape(word)}"]


SPELLING = {"word": identity, "affixes": affixes, "shape": shapes}


@lru_cache(maxsize=2**16)  # worked out once for each word, not once for each token
def spelling(word: str, groups: tuple[str, ...]) -> list[str]:
    """The features of the chosen groups that depend on the word alone."""
    return ["bias", *(feature for name in groups if name in SPELLING for feature in SPELLING[name](word))]


def context(words: Sequence[str]) -> Features:
    """The words and shapes on either side, and the words just outside a run of capitals."""
    w = [EDGE_WORD] * 2 + [word.lower() for word in words] + [EDGE_WORD] * 2
    s = ["edge"] * 2 + [short_shape(word) for word in words] + ["edge"] * 2
    found = [
        [
            f"word-1={w[i - 1]}", f"word+1={w[i + 1]}", f"word-2={w[i - 2]}", f"word+2={w[i + 2]}",
            f"shape-1={s[i - 1]}", f"shape+1={s[i + 1]}", f"shapes={s[i - 1]} {s[i]} {s[i + 1]}",
            f"word-1, shape={w[i - 1]} {s[i]}", f"word+1, shape={w[i + 1]} {s[i]}",
        ]
        for i in range(2, len(words) + 2)
    ]  # fmt: skip
    for start, end in capitalised_runs(words):
        first, last = start + 2, end + 1
        around = [
            f"run starts={w[first]}", f"run ends={w[last]}", f"run={' '.join(w[first : last + 1][:6])}",
            f"before run={w[first - 1]}", f"two before run={w[first - 2]} {w[first - 1]}",
            f"after run={w[last + 1]}", f"two after run={w[last + 1]} {w[last + 2]}",
        ]  # fmt: skip
        for i in range(start, end):
            found[i] += *around, f"place in run={min(i - start, 2)} {min(end - i, 3)}"
    return found


def capitalised_runs(words: Sequence[str]) -> list[tuple[int, int]]:
    """The (start, end) of each unbroken run of words that begin with a capital."""
    capital = [False, *(word[:1].isupper() for word in words), False]
    changes = [i for i in range(len(words) + 1) if capital[i] != capital[i + 1]]
    return list(zip(changes[::2], changes[1::2]))


def in_window(name: str, values: Sequence[str]) -> Features:
    """A value, such as the part of speech, at each token and its two neighbours."""
    v = ["edge", *values, "edge"]
    return [[f"{name}={b}", f"{name}-1={a}", f"{name}+1={c}"] for a, b, c in zip(v, v[1:], v[2:])]


class Gazetteers:
    """Lists of names, by kind. A name's tokens are separated by spaces, and capitals are ignored.

    >>> Gazetteers({"city": ["New York"]}).matches(["in", "New", "York"])
    [[], ['B-city'], ['I-city']]
    """

    def __init__(self, lists: Mapping[str, Iterable[str]]) -> None:
        self.kinds: dict[str, list[str]] = defaultdict(list)
        self.longest: dict[str, int] = {}  # of the names that begin with each word
        for kind, names in lists.items():
            require_tokens(names, f"The gazetteer {kind!r}")
            for words in filter(None, map(str.split, {name.lower() for name in names})):
                self.kinds[" ".join(words)].append(kind)
                self.longest[words[0]] = max(len(words), self.longest.get(words[0], 0))

    def matches(self, words: Sequence[str]) -> list[list[str]]:
        """For each token, the kinds of the listed names that it begins or continues."""
        lower = [word.lower() for word in words]
        found: list[list[str]] = [[] for _ in words]
        for start, word in enumerate(lower):
            for end in range(start + 1, min(start + self.longest.get(word, 0), len(words)) + 1):
                for kind in self.kinds.get(" ".join(lower[start:end]), ()):
                    for i in range(start, end):
                        found[i].append(f"{'B' if i == start else 'I'}-{kind}")
        return found

    def features(self, words: Sequence[str]) -> Features:
        """Each match, and all of them together, with the token's shape: "Bath" is not "bath"."""
        matches = self.matches(words)
        together = [f"{short_shape(word)} {' '.join(found)}" for word, found in zip(words, matches)]
        return [
            [*window, *(f"listed={match} {word[:1].isupper()}" for match in found)]
            for word, found, window in zip(words, matches, in_window("lists", together))
        ]


def cluster_features(words: Sequence[str], clusters: Mapping[str, Sequence[str]]) -> Features:
    """The clusters of each word, and the first cluster of each of its neighbours."""
    own = [clusters.get(word) or clusters.get(word.lower()) or ["none"] for word in words]
    return [
        [*window, *(f"cluster={name} {word[:1].isupper()}" for name in names)]
        for word, names, window in zip(words, own, in_window("cluster", [names[0] for names in own]))
    ]
