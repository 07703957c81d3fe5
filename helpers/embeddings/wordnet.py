"""WordNet as a graph: each sense is a node, joined to the more general senses that it is a kind of."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from helpers.validation import require_choice, require_text


class Synset(NamedTuple):
    """One sense, and the words that can have it."""

    name: str  # such as "bank.n.01": its first lemma, part of speech, and number among that lemma's senses
    lemmas: tuple[str, ...]
    definition: str
    hypernyms: tuple[str, ...]  # the names of the senses that it is a kind, or an instance, of


class WordNet:
    """`index[pos][lemma]` names a lower-cased lemma's synsets, commonest first."""

    def __init__(self, synsets: Iterable[Synset], index: Mapping[str, Mapping[str, tuple[str, ...]]]) -> None:
        self.synsets = {synset.name: synset for synset in synsets}
        self.index = index

    def __repr__(self) -> str:
        return f"WordNet({len(self.synsets):,} synsets)"

    def senses(self, word: str, pos: str = "NOUN") -> list[Synset]:
        """The senses of a word in its dictionary form ("mouse", not "mice"), commonest first."""
        require_text(word, "word")
        require_choice(self.index, pos=pos)
        return [self.synsets[name] for name in self.index[pos].get("_".join(word.lower().split()), ())]

    def hypernym_path(self, synset: Synset | str) -> list[Synset]:
        """The shortest chain from a sense, or its name, up to one that has no hypernym."""
        if isinstance(synset, str):
            if synset not in self.synsets:
                raise KeyError(f"No synset is named {synset!r}. Use senses(word) to find a word's synsets.")
            synset = self.synsets[synset]
        paths = self._paths_up([synset]).values()
        return next(path for path in paths if not path[-1].hypernyms)

    def path_similarity(self, word_a: str, word_b: str, pos: str = "NOUN") -> float:
        """1 / (1 + the fewest edges between a sense of each word, through a shared hypernym), or else 0."""
        up_a = self._paths_up(self.senses(word_a, pos))
        up_b = self._paths_up(self.senses(word_b, pos))
        edges = [len(up_a[shared]) + len(up_b[shared]) - 2 for shared in up_a.keys() & up_b.keys()]
        return 1 / (1 + min(edges)) if edges else 0.0

    def _paths_up(self, starts: list[Synset]) -> dict[str, list[Synset]]:
        """Breadth-first search: the shortest path from any start to each sense above, nearest first."""
        paths = {synset.name: [synset] for synset in starts}
        queue = list(paths.values())
        for path in queue:
            for name in path[-1].hypernyms:
                if name not in paths:
                    paths[name] = [*path, self.synsets[name]]
                    queue.append(paths[name])
        return paths
