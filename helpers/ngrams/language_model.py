"""An n-gram language model: the probability of each word, given the n - 1 before it."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np

from helpers.ngrams.counting import require_order
from helpers.ngrams.smoothing import contexts_after, for_kneser_ney, probabilities
from helpers.ngrams.trie import Trie, build_trie, is_sound
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.text.vocabulary import Vocabulary
from helpers.validation import (
    Model,
    require_at_least,
    require_choice,
    require_positive,
    require_text,
    require_tokens,
)

START, END = "<s>", "</s>"


class NgramModel(Model):
    """`smoothing` is "kneser-ney", "add-k" or "none". Words seen under `min_count` times become UNK.

    >>> NgramModel(2, smoothing="none").fit([["we", "row"], ["we", "sail"]]).probability("row", ["we"])
    0.5
    """

    def __init__(
        self,
        n: int = 3,
        smoothing: str = "kneser-ney",
        k: float = 1.0,
        discount: float | None = None,
        min_count: int = 1,
        random_state: int | None = None,
    ) -> None:
        self.n, self.smoothing, self.k, self.discount = n, smoothing, k, discount
        self.min_count, self.random_state = min_count, random_state

    def fit(self, sentences: Iterable[Sequence[str]]) -> Self:
        """Count the n-grams. The model adds the markers <s> and </s> to each sentence itself."""
        self._check_settings()
        vocabulary = Vocabulary(self.min_count)
        ids, starts = vocabulary.fit_encode(sentences)
        if len(starts) == 1:
            raise ValueError("There are no sentences to learn from.")
        if START in vocabulary or END in vocabulary:
            raise ValueError(f"The sentences hold {START} or {END}. Leave them out: the model adds its own.")
        trie = build_trie(*_padded(ids, starts, len(vocabulary)), len(vocabulary) + 1, self.n)
        return self._keep(
            vocabulary, for_kneser_ney(trie, self.discount) if self.smoothing == "kneser-ney" else trie
        )

    def perplexity(self, sentences: Iterable[Sequence[str]]) -> float:
        """exp of the mean of -log P(word | context), over the words and the end markers."""
        log_p = self.log_probabilities(sentences)
        if len(log_p) == 0:
            raise ValueError("There are no sentences to score.")
        return float(np.exp(-log_p.mean()))

    def log_probabilities(self, sentences: Iterable[Sequence[str]]) -> np.ndarray:
        """log P(word | context) for each word and each end marker, in one array."""
        ids, starts = self.vocabulary_.encode_corpus(sentences)
        words, _ = _padded(ids, starts, len(self.vocabulary_))
        predicted = words != len(self.words_)
        with np.errstate(divide="ignore"):  # without smoothing, log 0 is the right answer
            return np.log(self._p(contexts_after(self.trie_, words)[:-1][predicted], words[predicted]))

    def probability(self, word: str, context: Sequence[str] = ()) -> float:
        """P(word | context). A context that opens a sentence starts with "<s>"."""
        require_text(word, "word")
        return 0.0 if word == START else float(self._p(self._context(context), self._ids([word]))[0])

    def distribution(self, context: Sequence[str] = ()) -> np.ndarray:
        """P(word | context) for each of `words_`."""
        words = np.arange(len(self.words_), dtype=np.int32)
        return self._p(self._context(context).repeat(len(words)), words)

    def likeliest(self, context: Sequence[str], k: int = 10) -> dict[str, float]:
        """The k most probable next words."""
        require_at_least(0, k=k)
        p = self.distribution(context)
        return {self.words_[w]: float(p[w]) for w in np.argsort(-p, kind="stable")[:k]}

    def generate(
        self, opening: Sequence[str] = (), max_length: int = 50, random_state: int | None = None
    ) -> list[str]:
        """Sample a sentence word by word, until the end marker comes. UNK is never chosen."""
        require_tokens(opening, "opening")
        require_at_least(0, max_length=max_length)
        rng = self.rng_ if random_state is None else np.random.default_rng(random_state)
        sentence = list(opening)
        while len(sentence) < max_length:
            p = self.distribution([START, *sentence])[1:]  # UNK is word 0
            word = self.words_[1 + rng.choice(len(p), p=p / p.sum())] if p.any() else END
            if word == END:
                break
            sentence.append(word)
        return sentence

    def save(self, path: PathLike) -> None:
        """Write the model as an .npz file."""
        content = {"settings": self.settings(), "words": self.vocabulary_.as_counts(), **self.trie_._asdict()}
        save_arrays(path, "NgramModel", content)

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_arrays(path, "NgramModel")
        model, vocabulary = cls(**saved["settings"]), Vocabulary().fit_counts(saved["words"])
        model._check_settings()
        trie = Trie(*(saved[field] for field in Trie._fields))
        if (trie.n, trie.n_words) != (model.n, len(vocabulary) + 1) or not is_sound(trie):
            raise ValueError(f"{path} is damaged: its n-grams do not fit together.")
        return model._keep(vocabulary, trie)

    def _check_settings(self) -> None:
        require_order(self.n)
        require_choice(["kneser-ney", "add-k", "none"], smoothing=self.smoothing)
        require_positive(k=self.k)
        if self.discount is not None and not 0 < self.discount <= 1:
            raise ValueError(f"discount must be above 0 and at most 1, not {self.discount}.")

    def _keep(self, vocabulary: Vocabulary, trie: Trie) -> Self:
        self.rng_ = np.random.default_rng(self.random_state)
        self.vocabulary_, self.words_, self.trie_ = vocabulary, [*vocabulary.words_, END], trie
        return self

    def _ids(self, tokens: Sequence[str]) -> np.ndarray:
        markers = {END: len(self.words_) - 1, START: len(self.words_)}
        return np.array(
            [markers.get(t, i) for t, i in zip(tokens, self.vocabulary_.encode(tokens))], np.int32
        )

    def _context(self, tokens: Sequence[str]) -> np.ndarray:
        require_tokens(tokens, "context")
        return contexts_after(self.trie_, self._ids(tokens[-self.n :]))[-1:]

    def _p(self, contexts: np.ndarray, words: np.ndarray) -> np.ndarray:
        k = {"kneser-ney": -1.0, "add-k": float(self.k), "none": 0.0}[self.smoothing]
        return probabilities(self.trie_, contexts, words, k)


def _padded(ids: np.ndarray, starts: np.ndarray, end: int) -> tuple[np.ndarray, np.ndarray]:
    """The corpus with markers round each sentence, and where the sentences now start. START is `end` + 1."""
    markers = np.tile(np.array([end + 1, end], np.int32), len(starts) - 1)
    return np.insert(ids, starts.repeat(2)[1:-1], markers), starts + 2 * np.arange(len(starts))
