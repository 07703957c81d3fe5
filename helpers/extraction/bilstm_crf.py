"""A BiLSTM-CRF over words and their characters. Importing this loads PyTorch.

Lample, Ballesteros, Subramanian, Kawakami and Dyer (2016), "Neural architectures for named entity
recognition". Unlike theirs, its word embeddings are not pretrained, and it is trained with Adam.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn

from helpers.extraction.spelt_corpus import Batch, SpeltCorpus, plain
from helpers.neural.batching import equal_length_batches
from helpers.neural.layers import SentenceDropout
from helpers.neural.training import seeded, train
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.syntax.chain import EDGE, forward_backward, viterbi
from helpers.syntax.crf import MOST_LABELS
from helpers.syntax.tagging import Sentences
from helpers.text import Vocabulary, repair_iob
from helpers.validation import Model, as_parallel, as_sentences, require_at_least, require_at_most

CHARACTER_DIM = 32
WORD_DROPOUT = 0.15  # the share of words shown as unknown, so that the network learns to read the spelling


class LogZ(torch.autograd.Function):
    """The sum of the sentences' log Z. Its gradient is the marginals, which forward-backward gives too."""

    @staticmethod
    def forward(ctx: Any, emissions: Tensor, transitions: Tensor) -> Tensor:
        """Sum log Z, and keep the marginals for later."""
        a = transitions.double().numpy()
        log_z, labels, pairs = zip(*(forward_backward(e, a) for e in emissions.double().numpy()))
        ctx.marginals = torch.from_numpy(np.stack(labels)), torch.from_numpy(np.sum(pairs, axis=0))
        return emissions.new_tensor(sum(log_z))

    @staticmethod
    def backward(ctx: Any, outer: Tensor) -> tuple[Tensor, ...]:
        """The chain rule: the marginals, times the gradient that arrives from the loss."""
        return tuple(outer * marginal.to(outer.dtype) for marginal in ctx.marginals)


def crf_loss(emissions: Tensor, transitions: Tensor, gold: Tensor) -> Tensor:
    """The sum of -log P(gold) over the sentences: log Z, less the score of the gold tags."""
    path = nn.functional.pad(gold, (1, 1), value=EDGE)
    score = emissions.gather(2, gold[..., None]).sum() + transitions[path[:, :-1], path[:, 1:]].sum()
    return LogZ.apply(emissions, transitions) - score


class Network(nn.Module):
    """Turns a batch into emission scores. It also holds the CRF's transitions."""

    def __init__(self, n_words: int, n_characters: int, K: int, dim: int, dropout: float) -> None:
        super().__init__()
        self.embed_word = nn.Embedding(n_words, dim)
        nn.init.normal_(self.embed_word.weight, std=0.1)
        self.embed_character = nn.Embedding(n_characters + 1, CHARACTER_DIM)  # the last is for padding
        self.spellers = nn.ModuleList(nn.LSTM(CHARACTER_DIM, CHARACTER_DIM, batch_first=True) for _ in "fb")
        self.bilstm = nn.LSTM(dim + 2 * CHARACTER_DIM, dim, batch_first=True, bidirectional=True)
        self.dropout, self.output = SentenceDropout(dropout), nn.Linear(2 * dim, K)
        self.transitions = nn.Parameter(torch.zeros(K + 1, K + 1))

    def forward(self, batch: Batch) -> Tensor:
        """A score for each tag at each token."""
        characters = self.embed_character(batch.spellings)
        last_states = [lstm(c)[0][:, -1] for lstm, c in zip(self.spellers, characters)]
        spelt = nn.functional.embedding(batch.which, torch.cat(last_states, dim=1))
        x = torch.cat([self.embed_word(batch.words), spelt], dim=2)
        h, _ = self.bilstm(self.dropout(x))
        return self.output(self.dropout(h))  # (sentences, T, K)


class NeuralEntityTagger(Model):
    """Marks names with IOB tags, from features that it learns. `characters=False` hides the spelling."""

    def __init__(
        self,
        dim: int = 100,
        epochs: int = 8,
        learning_rate: float = 0.01,
        dropout: float = 0.3,
        batch_size: int = 32,
        characters: bool = True,
        random_state: int | None = 0,
    ) -> None:
        self.dim, self.epochs, self.learning_rate, self.dropout = dim, epochs, learning_rate, dropout
        self.batch_size, self.characters, self.random_state = batch_size, characters, random_state

    def fit(self, sentences: Sentences, iob_tags: Sentences) -> Self:
        """Learn the `network_`, and keep the loss at each step in `losses_`."""
        require_at_least(1, dim=self.dim, batch_size=self.batch_size)
        words, tags = as_parallel(sentences=sentences, iob_tags=iob_tags)
        if not any(map(len, words)):
            raise ValueError("There are no tagged words to learn from.")
        tags = [repair_iob(sentence) for sentence in tags]
        labels = sorted(set(chain.from_iterable(tags)))
        require_at_most(MOST_LABELS, **{"The number of different tags": len(labels)})
        vocabulary = Vocabulary(min_count=2).fit(list(map(plain, sentence)) for sentence in words)
        alphabet = Vocabulary(min_count=2).fit_counts(Counter("".join(chain.from_iterable(words))))
        gold = [[labels.index(tag) for tag in sentence] for sentence in tags]
        encoded = SpeltCorpus(words, vocabulary, alphabet, self.characters)
        rng = np.random.default_rng(self.random_state)

        def loss_of(numbers: Sequence[int]) -> Tensor:
            batch = encoded.batch(numbers)
            hidden = batch._replace(words=batch.words * (torch.rand(batch.words.shape) > WORD_DROPOUT))
            right = torch.tensor([gold[i] for i in numbers])
            return crf_loss(network(hidden), network.transitions, right) / self.batch_size

        def make_batches() -> list[Sequence[int]]:
            return equal_length_batches(list(map(len, words)), self.batch_size, rng)

        with seeded(self.random_state):
            network = Network(len(vocabulary), len(alphabet), len(labels), self.dim, self.dropout)
            self.losses_ = train(network, loss_of, make_batches, self.epochs, self.learning_rate)
        self.labels_, self.words_, self.characters_, self.network_ = labels, vocabulary, alphabet, network
        return self

    @torch.no_grad()
    def predict(self, sentences: Sentences) -> list[list[str]]:
        """An IOB tag for each token."""
        transitions, words = self.network_.transitions.double().numpy(), as_sentences(sentences)
        encoded = SpeltCorpus(words, self.words_, self.characters_, self.characters)
        predicted: list[list[str]] = [[] for _ in words]
        for numbers in equal_length_batches(list(map(len, words)), 128):
            for i, emissions in zip(numbers, self.network_(encoded.batch(numbers)).double().numpy()):
                predicted[i] = repair_iob([self.labels_[y] for y in viterbi(emissions, transitions)])
        return predicted

    def save(self, path: PathLike) -> None:
        """Write the model as an .npz file."""
        weights = {name: tensor.numpy() for name, tensor in self.network_.state_dict().items()}
        counts = {"words": self.words_.as_counts(), "characters": self.characters_.as_counts()}
        rest = {"settings": self.settings(), "labels": self.labels_, **counts}
        save_arrays(path, "NeuralEntityTagger", rest | weights)

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_arrays(path, "NeuralEntityTagger")
        model = cls(**saved.pop("settings"))
        model.labels_ = saved.pop("labels")
        model.words_, model.characters_ = (
            Vocabulary().fit_counts(saved.pop(k)) for k in ("words", "characters")
        )
        sizes = len(model.words_), len(model.characters_), len(model.labels_)
        model.network_ = Network(*sizes, model.dim, model.dropout).eval()
        model.network_.load_state_dict({name: torch.from_numpy(array) for name, array in saved.items()})
        return model
