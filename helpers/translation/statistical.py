"""Phrase-based translation: the best weighted sum of a phrase table, a language model and a few counts.

With weights of 1 for p(f|e) and the language model, and 0 for the rest, this is the noisy channel.
"""

from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Self

import numpy as np

from helpers.ngrams import NgramModel
from helpers.ngrams.trie import MISSING, Trie
from helpers.parallel import batches, in_threads
from helpers.progress import progress
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.text.vocabulary import Vocabulary
from helpers.translation.aligner import WordAligner
from helpers.translation.derivations import FEATURES, Candidates, Derivation, derive, gather
from helpers.translation.grids import Sentences, sentence_pairs, short_sentences
from helpers.translation.phrases import SCORES, PhraseTable, build_table, phrase_nodes
from helpers.translation.stacks import Search, decode
from helpers.validation import Model, as_sentences, require_at_least, require_at_most, require_choice

# Tuned for BLEU on Multi30k's German-English validation split, by benchmarks/tune_translator.py.
WEIGHTS = {
    "p(f|e)": 0.6,
    "p(e|f)": 0.5,
    "lex(f|e)": 0.4,
    "lex(e|f)": 0.3,
    "words": 1.5,
    "phrases": 0.0,
    "unknown": -10.0,
    "language model": 1.0,
    "distortion": 1.0,
}
PARTS: dict[str, type[Trie | PhraseTable]] = {"source_phrases_": Trie, "table_": PhraseTable, "ngrams_": Trie}


class StatisticalTranslator(Model):
    """`n` is the language model's order. Unknown words pass through.

    `weights`, `beam_width` and `distortion_limit` can be changed after `fit`: for example,
    `translator.weights["language model"] = 0`. A distortion limit of 0 keeps the source's order.
    """

    def __init__(
        self,
        max_phrase_length: int = 5,
        n: int = 4,
        beam_width: int = 50,
        distortion_limit: int = 6,
        weights: Mapping[str, float] | None = None,
        n_jobs: int | None = None,
    ) -> None:
        self.max_phrase_length, self.n, self.n_jobs = max_phrase_length, n, n_jobs
        self.beam_width, self.distortion_limit = beam_width, distortion_limit
        self.weights = WEIGHTS | dict(weights or {})

    def fit(self, sources: Sentences, targets: Sentences, monolingual: Sentences | None = None) -> Self:
        """Align, extract phrases and count n-grams. `monolingual` is more text in the target language."""
        require_at_least(1, max_phrase_length=self.max_phrase_length)
        require_at_most(10, max_phrase_length=self.max_phrase_length)
        self._search()
        sources, targets = sentence_pairs(sources, targets, to_learn_from=True)
        more = [] if monolingual is None else as_sentences(monolingual, "monolingual")
        lm, fs = NgramModel(self.n).fit(targets + more), Vocabulary()
        alignments = WordAligner(n_jobs=self.n_jobs).fit(sources, targets).align(sources, targets)
        self.source_phrases_, self.table_ = build_table(
            fs.fit_encode(sources), lm.vocabulary_.encode_corpus(targets), alignments, self.max_phrase_length
        )
        self.source_vocabulary_, self.target_vocabulary_, self.ngrams_ = fs, lm.vocabulary_, lm.trie_
        return self

    def translate(self, sources: Sentences) -> list[list[str]]:
        """Each sentence's translation."""
        translations = []
        for batch in progress(batches(short_sentences(sources, "sources"), 64), "Translating"):
            translations += in_threads(self._translate, batch, self.n_jobs)
        return translations

    def derivation(self, source: Sequence[str]) -> Derivation:
        """How one sentence is translated: the phrases in the target's order, and what each scores."""
        (source,) = short_sentences([source], "source")
        candidates, chosen, score = self._decode(source)
        return derive(source, candidates, chosen, score, self.ngrams_, self.target_vocabulary_)

    def phrase_translations(self, phrase: Sequence[str], k: int = 10) -> dict[str, dict[str, float]]:
        """Up to k translations of a source phrase, by falling p(e|f), each with its four probabilities."""
        require_at_least(0, k=k)
        nodes, table = self._nodes(phrase), self.table_
        if not 0 < len(phrase) <= nodes.shape[1] or (node := nodes[0, len(phrase) - 1]) == MISSING:
            return {}
        rows = range(table.first[node], table.first[node + 1])
        found = {}
        for row in sorted(rows, key=lambda row: -table.scores[row, SCORES.index("p(e|f)")])[:k]:
            words = self.target_vocabulary_.decode(w for w in table.words[row] if w != MISSING)
            found[" ".join(words)] = dict(zip(SCORES, np.exp(table.scores[row]).tolist()))
        return found

    def save(self, path: PathLike) -> None:
        """Write the model as an .npz file."""
        content = {part + k: v for part in PARTS for k, v in getattr(self, part)._asdict().items()}
        words = [self.source_vocabulary_.as_counts(), self.target_vocabulary_.as_counts()]
        save_arrays(path, "StatisticalTranslator", {"settings": self.settings(), "words": words, **content})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_arrays(path, "StatisticalTranslator")
        model = cls(**saved["settings"])
        model.source_vocabulary_, model.target_vocabulary_ = (
            Vocabulary().fit_counts(w) for w in saved["words"]
        )
        for part, kind in PARTS.items():
            setattr(model, part, kind(*(saved[part + field] for field in kind._fields)))
        return model

    def _search(self) -> tuple[Search, np.ndarray]:
        """The decoder's settings and each of FEATURES' weights, checked now since they may have changed."""
        require_at_least(1, beam_width=self.beam_width)
        require_at_least(0, distortion_limit=self.distortion_limit)
        require_at_most(1000, beam_width=self.beam_width)
        require_at_most(20, distortion_limit=self.distortion_limit)
        weights = WEIGHTS | dict(self.weights)
        for name, weight in weights.items():
            require_choice(WEIGHTS, feature=name)
            if not isinstance(weight, Real) or not abs(float(weight)) <= 1e6:
                raise ValueError(f"The weight of {name!r} must be a number within ±1e6, not {weight!r}.")
        lm, distortion = float(weights["language model"]), float(weights["distortion"])
        search = Search(lm, distortion, int(self.distortion_limit), int(self.beam_width))
        return search, np.array([weights[name] for name in FEATURES], float)

    def _nodes(self, words: Sequence[str]) -> np.ndarray:
        return phrase_nodes(self.source_phrases_, np.array(self.source_vocabulary_.encode(words), np.int32))

    def _decode(self, source: Sequence[str]) -> tuple[Candidates, np.ndarray, float]:
        search, weights = self._search()
        candidates = gather(self._nodes(source), self.table_, self.ngrams_, weights, search.lm_weight)
        if len(source) == 0:
            return candidates, np.zeros(0, int), 0.0
        return candidates, *decode(candidates.options, len(source), self.ngrams_, search)

    def _translate(self, source: Sequence[str]) -> list[str]:
        candidates, chosen, _ = self._decode(source)
        return [word for k in chosen for word in candidates.target(k, source, self.target_vocabulary_)]
