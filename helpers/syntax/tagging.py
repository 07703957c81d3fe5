"""Part-of-speech taggers: a baseline, and a CRF."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Self

from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.syntax.crf import CRF
from helpers.syntax.features import tagger_features
from helpers.validation import Model, as_parallel, as_sentences, require_tokens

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
    """Gives each word its most frequent tag, and an unseen word the tag that rare words have most.

    >>> MostFrequentTagger().fit([["the", "cat", "the"]], [["DET", "NOUN", "DET"]]).predict([["the", "yak"]])
    [['DET', 'NOUN']]
    """

    def fit(self, sentences: Sentences, tags: Sentences) -> Self:
        """Learn the `tag_of_` each word, and the `default_`."""
        counts = count_tags(*map(chain.from_iterable, as_parallel(sentences=sentences, tags=tags)))
        tag_of = {word: seen.most_common(1)[0][0] for word, seen in counts.items()}
        rare = Counter(tag_of[word] for word, seen in counts.items() if seen.total() == 1)
        self.tag_of_, self.default_ = tag_of, (rare or Counter(tag_of.values())).most_common(1)[0][0]
        return self

    def predict(self, sentences: Sentences) -> list[list[str]]:
        """A tag for each word."""
        tag_of, default = self.tag_of_, self.default_
        return [[tag_of.get(word, default) for word in words] for words in as_sentences(sentences)]


class PosTagger(Model):
    """A CRF over each word's spelling and neighbours, and the tags that they usually have."""

    def __init__(self, epochs: int = 12, random_state: int | None = 0) -> None:
        self.epochs, self.random_state = epochs, random_state

    def fit(self, sentences: Sentences, tags: Sentences) -> Self:
        """Learn the `usual_tags_` of each familiar word, and the `crf_`."""
        sentences, tags = as_parallel(sentences=sentences, tags=tags)
        counts = count_tags(map(str.lower, chain.from_iterable(sentences)), chain.from_iterable(tags))
        usual_tags = {
            word: "/".join(sorted(tag for tag, count in seen.items() if count >= 0.15 * seen.total()))
            for word, seen in counts.items()
            if seen.total() >= FAMILIAR
        }
        crf = CRF(partial(tagger_features, usual_tags), self.epochs, random_state=self.random_state)
        self.crf_, self.usual_tags_ = crf.fit(sentences, tags), usual_tags
        return self

    def predict(self, sentences: Sentences) -> list[list[str]]:
        """A tag for each word."""
        return self.crf_.predict(sentences)

    def features(self, words: Sequence[str]) -> list[list[str]]:
        """The features of each token."""
        require_tokens(words, "words")
        return tagger_features(self.usual_tags_, words)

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
        model.usual_tags_, model.crf_ = (
            saved["usual"],
            CRF(partial(tagger_features, saved["usual"])).restore(saved),
        )
        return model
