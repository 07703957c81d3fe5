"""Neural machine translation. Importing this loads PyTorch."""

from helpers.neural.seq2seq import Sentences, Seq2Seq
from helpers.text.vocabulary import UNK
from helpers.validation import as_sentences


class NeuralTranslator(Seq2Seq):
    """An LSTM encoder-decoder, with dot-product attention unless you turn it off."""

    def translate(
        self, sources: Sentences, beam_width: int = 5, length_normalise: bool = True
    ) -> list[list[str]]:
        """Each source's translation. With attention, UNK gives way to the source word most attended to."""
        sources = as_sentences(sources, "sources")
        translations = self.predict(sources, beam_width, length_normalise)
        for source, words in zip(sources, translations):
            if self.attention and UNK in words:
                attended = self.attention_weights(source, words).argmax(axis=1)
                words[:] = [source[i] if word == UNK else word for word, i in zip(words, attended)]
        return translations
