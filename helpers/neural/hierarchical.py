"""An encoder with one LSTM over the words and another over the sentences."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from helpers.neural.encoder_decoder import Encoder


class HierarchicalEncoder(Encoder):
    """`boundary` is the number of the token that opens each sentence after the first."""

    def __init__(self, n_features: int, D: int, dropout: float, boundary: int) -> None:
        super().__init__(n_features, D, dropout)
        self.boundary = boundary
        self.sentence_lstm = nn.LSTM(D, D // 2, batch_first=True, bidirectional=True)

    def forward(self, source: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Read the words, and then the sentences."""
        H, h, c = super().forward(source)
        sentence = (source[:, :, 0] == self.boundary).cumsum(dim=1)
        belongs = nn.functional.one_hot(sentence).float()  # (batch, words, sentences)
        means = belongs.mT @ H / belongs.sum(dim=1)[..., None].clamp(min=1)
        # Attention now scores a word and its sentence, and adds the two.
        return H + belongs @ self._read(means, sentence[:, -1] + 1), h, c

    def _read(self, sentences: Tensor, lengths: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=False):  # sequences of unequal length run in float32
            packed = pack_padded_sequence(sentences.float(), lengths, batch_first=True, enforce_sorted=False)
            return pad_packed_sequence(self.sentence_lstm(packed)[0], batch_first=True)[0]
