"""Part-of-speech taggers: a baseline, and a CRF."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Self

from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.syntax.crf import CRF
from helpers.syntax.features import short_shape, word_features
from helpers.validation import Model, as_parallel, as_sentences

type Sentences = Iterable[Sequence[str]]

FAMILIAR = 3  # how often a word must be seen for its tags to be known


def count_tags(words: Iterable[str], tags: Iterable[str]) -> dict[str, Counter[str]]:
    """How often each word has each tag."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for (word, tag), count in Counter(zip(words, tags)).items():
        counts[word][tag] = count
    if not counts:
        raise ValueError("There are no tagged words to learn from.")
    return dict(counts)


class MostFrequentTagger(Model):
    """Gives each word its most frequent tag, and an unseen word the tag that rare words have most."""

    def fit(self, sentences: Sentences, tags: Sentences) -> Self:
        counts = count_tags(*map(chain.from_iterable, as_parallel(sentences=sentences, tags=tags)))
        self.tag_of_ = {word: seen.most_common(1)[0][0] for word, seen in counts.items()}
        rare = Counter(self.tag_of_[word] for word, seen in counts.items() if seen.total() == 1)
        self.default_ = (rare or Counter(self.tag_of_.values())).most_common(1)[0][0]
        return self

    def predict(self, sentences: Sentences) -> list[list[str]]:
        return [
            [self.tag_of_.get(word, self.default_) for word in words] for words in as_sentences(sentences)
        ]


class PosTagger(Model):
    """A CRF over each word's spelling and neighbours, and the tags that they usually have."""

    def __init__(self, epochs: int = 12, random_state: int | None = 0) -> None:
        self.epochs, self.random_state = epochs, random_state

    def fit(self, sentences: Sentences, tags: Sentences) -> Self:
        """Learn the `usual_tags_` of each familiar word, and the `crf_`."""
        sentences, tags = as_parallel(sentences=sentences, tags=tags)
        counts = count_tags(map(str.lower, chain.from_iterable(sentences)), chain.from_iterable(tags))
        self.usual_tags_ = {
            word: "/".join(sorted(tag for tag, count in seen.items() if count >= 0.15 * seen.total()))
            for word, seen in counts.items()
            if seen.total() >= FAMILIAR
        }
        self.crf_ = CRF(self.features, self.epochs, random_state=self.random_state).fit(sentences, tags)
        return self

    def predict(self, sentences: Sentences) -> list[list[str]]:
        """A tag for each word."""
        return self.crf_.predict(sentences)

    def features(self, words: Sequence[str]) -> list[list[str]]:
        """The features of each token."""
        lower = [word.lower() for word in words]
        usual = [
            "edge",
            *(self.usual_tags_.get(w) or short_shape(word) for w, word in zip(lower, words)),
            "edge",
            "edge",
        ]
        style = "upper" if sum(word[:1].isupper() for word in words) > len(words) / 2 else "lower"
        found = word_features(words)
        for i, (own, word) in enumerate(zip(found, lower)):
            before, here, after, later = usual[i : i + 4]
            own += (
                f"usual={here} {words[i][:1].isupper()} {style if i else 'first'}",
                f"usual-1={before} {here}",
                f"usual+1={here} {after}",
                f"usual+2={after} {later}",
                f"around={before} {after}",
                f"word, usual+1={word} {after}",
                f"word, usual-1={word} {before}",
            )
        return found

    def save(self, path: PathLike) -> None:
        """Write the model as an .npz file."""
        save_arrays(
            path, "PosTagger", {"settings": self.settings(), "usual": self.usual_tags_, **self.crf_.learnt()}
        )

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_arrays(path, "PosTagger")
        model = cls(**saved["settings"])
        model.usual_tags_, model.crf_ = saved["usual"], CRF(model.features).restore(saved)
        return model
