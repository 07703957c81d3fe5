"""Candidate pairs of entities in raw text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from helpers import datasets
from helpers.english.names import NAMES, entities
from helpers.english.structure import _tagged, _trees
from helpers.english.words import lemmatise, split_sentences
from helpers.extraction import Candidate, MarkedPair, candidate_pairs
from helpers.syntax import Tree
from helpers.text import Phrase, locate
from helpers.validation import require_text, require_tokens

_wordnet = cache(datasets.wordnet)


def relation_candidates(texts: Iterable[str], max_gap: int = 20) -> list[Candidate]:
    """Each pair of people, organisations or places that are near each other in a sentence of the texts."""
    require_tokens(texts, "texts")
    sentences, names, places = [], [], []
    for document, text in enumerate(texts):
        for (start, end), found in zip(locate(split_sentences(text), text), entities(text), strict=True):
            marked = [Phrase(e.start - start, e.end - start, e.label) for e in found if e.label in NAMES]
            if len(marked) > 1:
                sentences.append(text[start:end])
                names.append(marked)
                places.append((document, start))
    return [
        pair._replace(document=document, offset=offset)
        for sentence, (tree, mentions), (document, offset) in zip(
            sentences, _parsed(sentences, names), places
        )
        for pair in candidate_pairs(sentence, tree, mentions, max_gap)
    ]


def parse_pairs(pairs: Iterable[MarkedPair]) -> list[Candidate]:
    """The candidates for mentions that are already marked, as they are in labelled data."""
    narrowed = [_own_sentence(pair) for pair in pairs]
    parsed = _parsed([pair.text for pair, _ in narrowed], [pair[1:] for pair, _ in narrowed])
    return [
        Candidate(*tree, first, second, pair.text, document, offset)
        for document, ((pair, offset), (tree, (first, second))) in enumerate(zip(narrowed, parsed))
    ]


@cache
def noun_classes(noun: str) -> tuple[str, ...]:
    """All that WordNet says a noun is a kind of, in its two commonest senses."""
    require_text(noun, "noun")
    wordnet = _wordnet()
    senses = wordnet.senses(lemmatise(noun.lower(), "NOUN"))[:2]
    return tuple(sorted({above.name for sense in senses for above in wordnet.hypernym_path(sense)}))


def _own_sentence(pair: MarkedPair) -> tuple[MarkedPair, int]:
    """The pair with only the sentence or sentences that it is in, and where they start."""
    if isinstance(pair, str):
        raise TypeError("Expected marked pairs, not text. For text, use relation_candidates.")
    text, first, second = pair
    in_order = 0 <= first.start < first.end <= second.start < second.end <= len(text)
    if not in_order or any(text[start:end].isspace() for start, end, _ in (first, second)):
        raise ValueError(f"{first} and {second} must mark words of the text, in order and not overlapping.")
    at = locate(split_sentences(text), text)
    covered = _covering(at, Phrase(first.start, second.end, ""))
    start, end = min(at[covered.start][0], first.start), at[covered.end - 1][1]
    first, second = (Phrase(a - start, b - start, label) for a, b, label in (first, second))
    return MarkedPair(text[start:end], first, second), start


def _parsed(sentences: list[str], marked: Sequence[Sequence[Phrase]]) -> list[tuple[Tree, list[Phrase]]]:
    """Each sentence's tree, and its mentions in words instead of characters."""
    trees = _trees(*_tagged(list(map(_spaced, sentences, marked))))
    located = (locate(tree.words, sentence) for tree, sentence in zip(trees, sentences))
    return [
        (tree, [_covering(at, m) for m in mentions]) for tree, at, mentions in zip(trees, located, marked)
    ]


def _spaced(text: str, mentions: Sequence[Phrase]) -> str:
    """The text with a space wherever a mention's edge is inside a word, as in "Ohio-based"."""
    edges = sorted({edge for start, end, _ in mentions for edge in (start, end)})
    cuts = [i for i in edges if i and text[i - 1 : i + 1].replace("-", "a").replace("/", "a").isalnum()]
    return " ".join(text[start:end] for start, end in pairwise([0, *cuts, len(text)]))


def _covering(pieces: list[tuple[int, int]], characters: Phrase) -> Phrase:
    """The run of tokens or sentences that overlap some characters."""
    first = bisect_right(pieces, characters.start, key=lambda piece: piece[1])
    return Phrase(first, bisect_left(pieces, characters.end, key=lambda piece: piece[0]), characters.label)
