"""Lesson 01."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import rustbpe
from nltk.stem import PorterStemmer
from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer
from nltk.tokenize.punkt import PunktTrainer
from spellchecker import SpellChecker

from benchmarks.measuring import Row, compare, percent
from benchmarks.notebooks import notebook_rows
from helpers import datasets, english, metrics, text

with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
    import pysbd


def rows() -> Iterator[Row]:
    for part in tokens, sentences, stems, lemmas, spelling, subwords:
        yield from part()
    yield from notebook_rows("01", "45 s, 2 GB")


def each(function: Callable[[str], Any], items: Any) -> Callable[[], list[Any]]:
    return lambda: [function(item) for item in items]


def piece_f1(gold: list[tuple[str, list[str]]], predicted: list[list[str]]) -> str:
    """Span F1, with offsets counted in the characters that are not spaces, so that any peer can be scored."""

    def spans(pieces: list[str], raw: str) -> Iterator[tuple[int, int]]:
        raw, end = "".join(raw.split()), 0
        for piece in ("".join(piece.split()) for piece in pieces):
            rewritten = piece in ("``", "''") and raw.startswith('"', end)  # by NLTK
            start, end = end, end + (1 if rewritten else len(piece))
            yield start, end

    found = [spans(pieces, raw) for pieces, (raw, _) in zip(predicted, gold, strict=True)]
    return "F1 " + percent(metrics.span_f1([spans(pieces, raw) for raw, pieces in gold], found).f1)


def tokens() -> Iterator[Row]:
    for split, size, target in ("test", "25,000", "F1 98.3; 3x"), ("train", "205,000", ""):
        gold = datasets.gold_tokens("ud-ewt", split)
        raw = [sentence for sentence, _ in gold]
        peers = {"NLTK": each(NLTKWordTokenizer().tokenize, raw)}
        yield from compare(
            f"Tokens, EWT {split} ({size})", each(text.tokenise, raw), peers, partial(piece_f1, gold), target
        )


def punkt(paragraphs: list[list[str]]) -> PunktSentenceTokenizer:
    trainer = PunktTrainer("\n\n".join(" ".join(paragraph) for paragraph in paragraphs))
    return PunktSentenceTokenizer(trainer.get_params())


def sentences() -> Iterator[Row]:
    web = datasets.paragraphs("ud-ewt", "train")
    prose = datasets.paragraphs("treebank", "train") + datasets.paragraphs("brown", "train")
    on_web, on_prose = (
        (text.SentenceSegmenter().fit(web).split, punkt(web)),
        (english.split_sentences, punkt(prose)),
    )
    for work, corpus, (ours, peer), target in [
        ("EWT test, trained on EWT", "ud-ewt", on_web, "F1 86; 2x Punkt"),
        ("EWT test, default", "ud-ewt", on_prose, ""),
        ("GUM test, default", "gum", on_prose, "Ahead of both"),
        ("Brown test, default", "brown", on_prose, "Ahead of both"),
    ]:
        gold = [(" ".join(paragraph), paragraph) for paragraph in datasets.paragraphs(corpus, "test")]
        raw = [paragraph for paragraph, _ in gold]
        peers = {"Punkt": each(peer.tokenize, raw), "pySBD": each(pysbd.Segmenter().segment, raw)}
        yield from compare(f"Sentences, {work}", each(ours, raw), peers, partial(piece_f1, gold), target)


def right(gold: list[str], predicted: list[str]) -> str:
    return percent(metrics.accuracy(gold, predicted)) + "%"


def stems() -> Iterator[Row]:
    reference = list(datasets.porter_stems("porter").items())
    for step, target in (10, ""), (1, "All; 2x"):
        words, gold = map(list, zip(*reference[::step]))
        peers = {"NLTK": each(PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM).stem, words)}
        yield from compare(
            f"Porter, {len(words):,} words",
            each(text.porter_stem, words),
            peers,
            partial(right, gold),
            target,
        )


def lemmas() -> Iterator[Row]:
    for split, target in ("test", "97%"), ("train", ""):
        words, tags, gold = map(list, zip(*datasets.gold_lemmas("ud-ewt", split)))
        ours = partial(lambda *columns: list(map(english.lemmatise, *columns)), words, tags)
        yield from compare(f"Lemmas, EWT {split}, gold tags", ours, {}, partial(right, gold), target)


def spelling() -> Iterator[Row]:
    checker, examples = SpellChecker(), datasets.toefl_misspellings("test")
    english.speller()
    for step, target in (50, ""), (5, "More accurate; 2x"):
        typed, meant = ([word.lower() for word in column] for column in zip(*examples[::step]))
        peers = {"pyspellchecker": each(checker.correction, typed)}
        work = f"Spelling, TOEFL-Spell test ({len(typed):,})"
        yield from compare(work, each(english.correct_spelling, typed), peers, partial(right, meant), target)


def subwords() -> Iterator[Row]:
    books, held_out = datasets.texts("gutenberg"), datasets.texts("state_union")["1990-Bush"]

    def train(texts: list[str]) -> text.BPE:
        return text.BPE(8000).fit(texts)

    def train_peer(texts: list[str]) -> Any:
        model = rustbpe.Tokenizer()
        model.train_from_iterator(iter(texts), 256 + 8000)
        return model

    def per_word(model: Any) -> str:
        return f"{len(model.encode(' '.join(held_out.split()))) / len(held_out.split()):.2f} tokens a word"

    for texts, target in ([books["melville-moby_dick"]], ""), (list(books.values()), "1x; aim for 2x"):
        work = f"BPE, 8,000 merges on {sum(map(len, texts)) / 1e6:.1f} MB"
        yield from compare(
            work, partial(train, texts), {"rustbpe": partial(train_peer, texts)}, per_word, target
        )

    ours, peer = train(texts), train_peer(texts)
    yield from compare(
        "BPE, encoding the same",
        each(ours.encode, texts),
        {"rustbpe": each(peer.encode, texts)},
        lambda encoded: f"{sum(map(len, encoded)) / 1e6:.2f}M tokens",
    )
