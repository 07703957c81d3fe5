"""helpers.text, and the English components made from it."""

from collections import Counter

from benchmarks.growth import Calls
from helpers import datasets, english, text


def calls(scale: int) -> Calls:
    raw = datasets.texts("abc")["science"][: 100_000 * scale]
    tokens, unspaced = text.tokenise(raw), "".join(raw.split())
    sentences = [text.tokenise(sentence) for sentence in english.split_sentences(raw)]
    paragraphs = datasets.paragraphs("brown", "train")[: 200 * scale]
    vocabulary, counts, bpe = text.Vocabulary().fit(sentences), Counter(tokens), text.BPE(2000).fit([raw])
    ids, subwords, pieces = vocabulary.encode(tokens), bpe.encode(raw), set(tokens[:1000])
    phrases = [(start, start + 2, "NP") for start in range(0, len(tokens) - 2, 3)]
    tags, curve = text.spans_to_iob(phrases, len(tokens)), text.vocabulary_growth(tokens, every=1)
    english.lemmatiser()  # loaded before it is timed
    one_word = unspaced[: 50_000 * scale] + "ations"
    return {
        "tokenise, one long text": lambda: text.tokenise(raw),
        "tokenise, no spaces": lambda: text.tokenise(unspaced),
        "token_rules": lambda: text.token_rules(raw),
        "locate": lambda: text.locate(tokens, raw),
        "clean": lambda: text.clean(tokens, {"the", "of"}),
        "rank_frequencies": lambda: text.rank_frequencies(tokens),
        "vocabulary_growth": lambda: text.vocabulary_growth(tokens),
        "fit_power_law": lambda: text.fit_power_law(*curve),
        "Vocabulary.fit": lambda: text.Vocabulary().fit(sentences),
        "Vocabulary.fit_encode": lambda: text.Vocabulary().fit_encode(sentences),
        "Vocabulary.encode_corpus": lambda: vocabulary.encode_corpus(sentences),
        "Vocabulary.oov_rate": lambda: vocabulary.oov_rate(sentences),
        "Vocabulary.decode": lambda: vocabulary.decode(ids),
        "BPE.fit, more merges": lambda: text.BPE(500 * scale).fit([raw[:100_000]]),
        "BPE.fit, one long word": lambda: text.BPE(200).fit([unspaced]),
        "BPE.encode": lambda: bpe.encode(raw),
        "BPE.encode, one long word": lambda: bpe.encode(unspaced),
        "BPE.decode": lambda: bpe.decode(subwords),
        "wordpiece_split": lambda: [text.wordpiece_split(token, pieces) for token in tokens[: 3000 * scale]],
        "edit_distance, one string longer": lambda: text.edit_distance(raw[: 1000 * scale], raw[-500:]),
        "edit_path, one string longer": lambda: text.edit_path(raw[: 1000 * scale], raw[-500:]),
        "SpellingCorrector.fit": lambda: text.SpellingCorrector().fit(counts),
        "porter_trace, one long word": lambda: text.porter_trace(one_word),
        "lemmatise, one long word": lambda: english.lemmatise(one_word, "VERB"),
        "SentenceSegmenter.fit": lambda: text.SentenceSegmenter().fit(paragraphs),
        "SentenceSegmenter.candidates": lambda: english.segmenter().candidates(raw),
        "split_sentences, one long text": lambda: english.split_sentences(raw),
        "iob_to_spans": lambda: text.iob_to_spans(tags),
        "spans_to_io": lambda: text.spans_to_io(phrases, len(tokens)),
        "repair_iob": lambda: text.repair_iob(tags),
    }
