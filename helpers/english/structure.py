"""Tags, chunks and dependency trees of raw text."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from helpers import datasets
from helpers.english.cache import trained
from helpers.english.words import lemmatise, split_sentences
from helpers.syntax import Chunker, DependencyParser, PosTagger, Tree
from helpers.syntax.crf import require_sentence_lengths
from helpers.text import Phrase, iob_to_spans, locate, tokenise

# The treebank has only these, so the models are shown these. What they return has the text's own marks.
PLAIN_MARKS = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "—": "--", "–": "--", "…": "..."})
INNER_HYPHEN = re.compile(r"(?<=[^\W_])-(?=[^\W_])")  # between letters or digits


class Analysis(NamedTuple):
    """All that the classical pipeline finds in one sentence."""

    text: str
    words: list[str]
    lemmas: list[str]
    tags: list[str]
    chunks: list[Phrase]
    tree: Tree


def tag(text: str) -> list[list[tuple[str, str]]]:
    """Each sentence's words, with their Universal Dependencies tags."""
    words, _, tags = _tagged(split_sentences(text))
    return [list(zip(*pair)) for pair in zip(words, tags)]


def chunk(text: str) -> list[list[tuple[str, str]]]:
    """Each sentence's flat phrases, such as ("the old boat", "NP")."""
    sentences = split_sentences(text)
    words, plain, tags = _tagged(sentences)
    found = []
    for sentence, tokens, iob in zip(sentences, words, chunker().predict(plain, tags)):
        at = locate(tokens, sentence)
        found.append(
            [(sentence[at[start][0] : at[end - 1][1]], label) for start, end, label in iob_to_spans(iob)]
        )
    return found


def parse(text: str) -> list[Tree]:
    """Each sentence's dependency tree."""
    return _trees(*_tagged(split_sentences(text)))


def analyse(text: str) -> list[Analysis]:
    """Each sentence's words, lemmas, tags, chunks and tree."""
    sentences = split_sentences(text)
    words, plain, tags = _tagged(sentences)
    lemmas = [list(map(lemmatise, *pair)) for pair in zip(words, tags)]
    chunks = [iob_to_spans(iob) for iob in chunker().predict(plain, tags)]
    return list(map(Analysis, sentences, words, lemmas, tags, chunks, _trees(words, plain, tags)))


def treebank_tokens(sentence: str) -> list[str]:
    """The tokens, with hyphenated words whole, as they are in the text that the models learn from.

    >>> treebank_tokens("A well-known one - or two.")
    ['A', 'well-known', 'one', '-', 'or', 'two', '.']
    """
    tokens = tokenise(sentence)
    if "-" not in tokens:
        return tokens
    spans: list[tuple[int, int]] = []
    for start, end in locate(tokens, sentence):
        if spans[-1:] == [(start - 1, start)] and INNER_HYPHEN.match(sentence, start - 1):
            start = spans[-2][0]
            del spans[-2:]
        spans.append((start, end))
    return [sentence[start:end] for start, end in spans]


def _tagged(sentences: Sequence[str]) -> tuple[list[list[str]], list[list[str]], list[list[str]]]:
    """The words as written, the words as the models see them, and their tags."""
    words = [treebank_tokens(sentence) for sentence in sentences]
    require_sentence_lengths(words)
    plain = [[word if word.isascii() else word.translate(PLAIN_MARKS) for word in tokens] for tokens in words]
    return words, plain, tagger().predict(plain)


def _trees(words: list[list[str]], plain: list[list[str]], tags: list[list[str]]) -> list[Tree]:
    return [tree._replace(words=tokens) for tokens, tree in zip(words, parser().predict(plain, tags))]


@cache
def tagger() -> PosTagger:
    """The tagger, trained on the Wall Street Journal and on MASC's many genres."""

    def train() -> PosTagger:
        news, (words, tags) = datasets.columns(datasets.treebank("treebank", "train")), datasets.masc("train")
        return PosTagger(epochs=5).fit(news.words + words, news.tags + tags)

    return trained("tagger.npz", train, PosTagger.load, ["treebank", "masc_tagged"])


@cache
def chunker() -> Chunker:
    """The chunker, trained on CoNLL-2000."""
    return trained(
        "chunker.npz",
        lambda: Chunker().fit(*datasets.chunked("train")),
        Chunker.load,
        ["conll2000"],
    )


@cache
def parser() -> DependencyParser:
    """The parser, trained on dependencies derived from the Wall Street Journal's trees."""

    def train() -> DependencyParser:
        return DependencyParser(epochs=8).fit(*datasets.columns(datasets.treebank("treebank", "train")))

    return trained("parser.npz", train, DependencyParser.load, ["treebank"])
