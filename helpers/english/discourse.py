"""The structure of a text, and the editing of sentences that are taken out of it."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from helpers import datasets
from helpers.english.names import entities
from helpers.english.structure import _tagged, _trees
from helpers.english.words import split_sentences
from helpers.summarisation import realisation, simplification
from helpers.summarisation.discourse import Discourse, Unit
from helpers.summarisation.discourse_parsing import join_units, unit_starts
from helpers.summarisation.mentions import Source
from helpers.summarisation.ordering import ranked_entities
from helpers.summarisation.pronouns import Knowledge
from helpers.syntax import Tree
from helpers.text import Phrase, locate, tokenise
from helpers.validation import require_at_most, require_text, require_tokens

LONGEST_SENTENCE = 1_000  # words: the work of finding clauses grows faster than their number


def discourse_tree(text: str) -> Discourse:
    """The text's units and their tree. Sentences are numbered as by `split_sentences`."""
    sentences = split_sentences(text)
    _require_short(sentences)
    units, paragraph, previous_end = [], 0, 0
    for k, (tree, (start, end)) in enumerate(zip(_parsed(sentences), locate(sentences, text))):
        paragraph += bool(k and re.search(r"\n\s*\n", text[previous_end:start]))
        at, previous_end = locate(tree.words, sentences[k]), end
        edges = [start + at[i][0] for i in unit_starts(tree)] + [end]
        units += [Unit(text[a:b].rstrip(), a, k, paragraph) for a, b in pairwise(edges)]
    return join_units(units)


def simplify(sentence: str) -> list[simplification.Simplified]:
    """The sentence, and then its shorter versions."""
    require_text(sentence, "sentence")
    _require_short([sentence])
    [tree] = _parsed([sentence])
    return simplification.simplify(sentence, tree)


def sentence_entities(sentences: Sequence[str]) -> list[list[str]]:
    """Each sentence's nouns, the most prominent first, as `order_by_entities` takes them."""
    require_tokens(sentences, "sentences")
    listed = list(sentences)
    _require_short(listed)
    return [ranked_entities(tree) for tree in _parsed(listed)]


def realise(sentences: Sequence[str], sources: str | Sequence[str]) -> list[str]:
    """A summary's sentences with people named in full first and by surname after, and no lost "he" or "she".

    `sources` is the text or texts that they were taken from. Whatever is in doubt is left as it is.
    """
    require_tokens(sentences, "sentences")
    listed, texts = list(sentences), [sources] if isinstance(sources, str) else list(sources)
    for sentence in listed:
        require_text(sentence, "Each sentence")
    documents = [Source(text, locate(split_sentences(text), text), []) for text in texts]
    places = (realisation.origin(sentence, documents) for sentence in listed)
    for d in {place.document for place in places if place}:  # only these need tagging
        if max(map(_length, documents[d].sentence_texts)) <= LONGEST_SENTENCE:  # or else it is not prose
            documents[d].entities = [Phrase(e.start, e.end, e.label) for s in entities(texts[d]) for e in s]
    return realisation.realise(listed, documents, _knowledge())


@cache
def _knowledge() -> Knowledge:
    male, female = (
        set(datasets.read_lines(datasets.fetch("names") / f"{kind}.txt")) for kind in ("male", "female")
    )
    pronouns = dict.fromkeys(male - female, "he") | dict.fromkeys(female - male, "she")
    return Knowledge(lambda sentence: _parsed([sentence])[0], set(datasets.gazetteers()["role"]), pronouns)


def _require_short(sentences: Sequence[str]) -> None:
    longest = max(map(_length, sentences), default=0)
    require_at_most(LONGEST_SENTENCE, **{"A sentence's length in words": longest})


def _length(sentence: str) -> int:
    return len(tokenise(sentence))


def _parsed(sentences: Sequence[str]) -> list[Tree]:
    return _trees(*_tagged(sentences))
