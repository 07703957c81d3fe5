"""A small span reader after DrQA (Chen et al., 2017). Importing this loads PyTorch.

It leaves out DrQA's pretrained vectors and its LSTM over the question, and reads only a few sentences.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, pad

from helpers.neural import seeded, train
from helpers.neural.batching import equal_length_batches
from helpers.neural.training import fast_arithmetic
from helpers.progress import progress
from helpers.qa.clues import CLUES, Annotator, Evidence, gather_evidence, labelled_evidence
from helpers.qa.spans import Labelled, Span, TokenScores, as_pairs, best_answer
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.text import Vocabulary
from helpers.validation import Model, require_at_least

SYMBOL_DIM = 12
N_WORDS = 200  # only the commonest words get a vector: a rare one's would be learnt by heart
PADDING_STEP = 16  # lengths are rounded up to a multiple of this, so that batches can be full


class SpanNetwork(nn.Module):
    """Scores each word as the start of the answer, and as its end."""

    def __init__(self, n_symbols: Sequence[int], dim: int) -> None:
        super().__init__()
        self.embeddings = nn.ModuleList(nn.Embedding(n, SYMBOL_DIM) for n in n_symbols)
        self.dropout = nn.Dropout(0.15)
        n_inputs = len(n_symbols) * SYMBOL_DIM + len(CLUES)
        self.lstm = nn.LSTM(n_inputs, dim, num_layers=2, bidirectional=True, batch_first=True)
        self.start, self.end = nn.Linear(2 * dim, 1), nn.Linear(2 * dim, 1)

    def forward(self, symbols: Tensor, clues: Tensor) -> tuple[Tensor, Tensor]:
        """`symbols` is each word's spelling, tag, chunk and entity, and the kind of question, as numbers."""
        vectors = [embed(symbols[..., k]) for k, embed in enumerate(self.embeddings)]
        x = torch.cat([self.dropout(torch.cat(vectors, dim=-1)), clues], dim=-1)
        h, _ = self.lstm(x)
        padding = symbols[..., -1] == 0
        s, e = self.start(h)[..., 0], self.end(h)[..., 0]
        return s.masked_fill(padding, -torch.inf), e.masked_fill(padding, -torch.inf)


class LstmReader(Model):
    """A span's score is log P(start) + log P(end)."""

    def __init__(
        self,
        annotate: Annotator,
        n_sentences: int = 3,
        max_length: int = 12,
        dim: int = 48,
        epochs: int = 8,
        learning_rate: float = 0.01,
        random_state: int | None = 0,
    ) -> None:
        self.annotate = annotate
        self.n_sentences = n_sentences
        self.max_length = max_length
        self.dim = dim
        self.epochs = epochs
        self.learning_rate = learning_rate
        self.random_state = random_state

    def fit(self, examples: Iterable[Labelled]) -> Self:
        """Learn from the questions whose answers are in their best sentences. Sets `losses_` too."""
        require_at_least(1, dim=self.dim, max_length=self.max_length)
        gathered, answers = zip(*labelled_evidence(examples, self.annotate, self.n_sentences))
        words, *others = (Vocabulary().fit(column) for column in zip(*map(_symbols, gathered)))
        symbols = [Vocabulary().fit_counts(dict(islice(words.as_counts().items(), N_WORDS + 1))), *others]
        inputs, gold = [_inputs(evidence, symbols) for evidence in gathered], torch.tensor(answers)
        lengths, rng = [len(ids) for ids, _ in inputs], np.random.default_rng(self.random_state)

        def loss(batch: Sequence[int]) -> Tensor:
            with fast_arithmetic():
                s, e = network(*_stacked(inputs, batch))
            return cross_entropy(s.float(), gold[batch, 0]) + cross_entropy(e.float(), gold[batch, 1])

        def make_batches() -> list[Sequence[int]]:
            return equal_length_batches(lengths, 32, rng)

        with seeded(self.random_state):
            network = self._untrained(symbols)
            losses = train(network, loss, make_batches, self.epochs, self.learning_rate, weight_decay=0.1)
        self.symbols_, self.network_, self.losses_ = symbols, network, losses
        return self

    def read(self, questions: Iterable[str], passages: Iterable[str]) -> list[Span]:
        """The best span for each question."""
        pairs = as_pairs(questions, passages)
        return [best_answer(p, found, self.max_length) for (_, p), found in zip(pairs, self._scores(pairs))]

    def token_scores(self, question: str, passage: str) -> list[TokenScores]:
        """The start and end scores in each sentence that is read."""
        return self._scores(as_pairs([question], [passage]))[0]

    def save(self, path: PathLike) -> None:
        """Write the model, without its annotator, as an .npz file."""
        settings = {name: value for name, value in self.settings().items() if name != "annotate"}
        weights = {name: tensor.numpy() for name, tensor in self.network_.state_dict().items()}
        counts = [vocabulary.as_counts() for vocabulary in self.symbols_]
        save_arrays(path, "LstmReader", {"settings": settings, "symbols": counts, **weights})

    @classmethod
    def load(cls, path: PathLike, annotate: Annotator) -> Self:
        """Read a model that `save` wrote. Give it the annotator that it was trained with."""
        saved = load_arrays(path, "LstmReader")
        model = cls(annotate, **saved.pop("settings"))
        model.symbols_ = [Vocabulary().fit_counts(counts) for counts in saved.pop("symbols")]
        model.network_ = model._untrained(model.symbols_).eval()
        model.network_.load_state_dict({name: torch.from_numpy(array) for name, array in saved.items()})
        return model

    def _untrained(self, symbols: list[Vocabulary]) -> SpanNetwork:
        return SpanNetwork([len(vocabulary) + 1 for vocabulary in symbols], self.dim)

    @torch.no_grad()
    def _scores(self, pairs: list[tuple[str, str]]) -> list[list[TokenScores]]:
        network = self.network_
        gathered = [gather_evidence(q, self.annotate(passage), self.n_sentences) for q, passage in pairs]
        inputs = [_inputs(evidence, self.symbols_) for evidence in gathered]
        found: list[list[TokenScores]] = [[] for _ in pairs]
        for batch in progress(equal_length_batches([len(x) for x, _ in inputs], 64), "Reading"):
            starts, ends = (scores.log_softmax(dim=1).numpy() for scores in network(*_stacked(inputs, batch)))
            for k, s, e in zip(batch, starts, ends):
                offsets = [(word.start, word.end) for word in gathered[k].words]
                found[k] = [TokenScores(offsets[r.start : r.stop], s[r], e[r]) for r in gathered[k].sentences]
        return found


def _inputs(evidence: Evidence, symbols: list[Vocabulary]) -> tuple[Tensor, Tensor]:
    """The symbols, numbered from 1 so that 0 can be padding, and the clues."""
    ids = np.array([v.encode(column) for v, column in zip(symbols, _symbols(evidence))], np.int64)
    padding = 0, 0, 0, -len(evidence.words) % PADDING_STEP
    clues = 3 * torch.from_numpy(evidence.clues)  # so that the many embedded numbers do not drown them
    return pad(torch.from_numpy(ids.T + 1), padding), pad(clues, padding)


def _symbols(evidence: Evidence) -> list[list[str]]:
    words = evidence.words
    spellings, kinds = [w.text.lower() for w in words], [evidence.kind] * len(words)
    return [spellings, [w.tag for w in words], [w.chunk for w in words], [w.entity for w in words], kinds]


def _stacked(inputs: Sequence[tuple[Tensor, Tensor]], batch: Sequence[int]) -> list[Tensor]:
    return [torch.stack(parts) for parts in zip(*(inputs[k] for k in batch))]
