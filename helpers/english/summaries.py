"""Summaries of one text or of several, made of their own sentences."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import islice

from helpers import datasets, metrics, summarisation, text
from helpers.english.discourse import realise
from helpers.english.words import split_sentences
from helpers.summarisation.combining import combined_scores
from helpers.summarisation.redundancy import mmr_order
from helpers.validation import require_at_least, require_text

LAMBDA = 0.8
SAME_POINT = 0.7  # the cosine above which one sentence is taken to repeat another

_stop_words = cache(datasets.stop_words)
_stem = lru_cache(maxsize=100_000)(text.porter_stem)


def content_words(passage: str) -> list[str]:
    """The stems of the words that are not stop words.

    >>> content_words("The rivers were flooding.")
    ['river', 'flood']
    """
    require_text(passage, "passage")
    stop_words = _stop_words()
    return [_stem(word) for word in metrics.rouge_words(passage) if word not in stop_words]


def summarise(text_or_texts: str | Iterable[str], n_sentences: int = 3, verbatim: bool = False) -> list[str]:
    """The sentences that best sum up one text or several: fewer than asked for, if the rest are repeats.

    They keep the order of the texts, so give those oldest first. An opening sentence counts for more, so
    give separate reviews or stories as separate texts. From several texts, people's names and lost pronouns
    are mended by `realise`, unless `verbatim`.

    >>> summarise("Owls hunt voles. Owls hunt voles. Trains run late.", 3)
    ['Owls hunt voles.', 'Trains run late.']
    """
    require_at_least(0, n_sentences=n_sentences)
    texts = _texts(text_or_texts)
    documents = [split_sentences(each) for each in texts]
    sentences = [sentence for document in documents for sentence in document]
    if not sentences:
        return []
    chosen = sorted(_choose(documents, sentences, n_sentences))
    summary = [sentences[i] for i in chosen]
    if verbatim or len(texts) == 1:
        return summary
    sources = [each for each, document in zip(texts, documents) for _ in document]
    return realise(summary, list(dict.fromkeys(sources[i] for i in chosen)))


def _choose(documents: list[list[str]], sentences: list[str], k: int) -> list[int]:
    words = [metrics.rouge_words(sentence, stem=True) for sentence in sentences]
    content = [content_words(sentence) for sentence in sentences]
    # A sentence with no content words stands for itself, so that its repeats are seen too.
    X = summarisation.sentence_vectors(
        c or [f"[{' '.join(w) or s}]"] for c, w, s in zip(content, words, sentences)
    )
    central = X @ X.sum(axis=0) * [bool(stems) for stems in content]  # without content, it is not central
    relevance = combined_scores(documents, words, central)
    return list(islice(mmr_order(relevance, X, LAMBDA, SAME_POINT), min(k, len(sentences))))


def _texts(given: str | Iterable[str]) -> list[str]:
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        require_text(given, "text_or_texts, unless it is a list of strings,")
    texts = [given] if isinstance(given, str) else list(given)
    for each in texts:
        require_text(each, "Each text")
    return texts
