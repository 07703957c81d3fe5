"""Named entities: the score, the CRF and the BiLSTM-CRF."""

from collections.abc import Callable, Iterator
from functools import partial

from seqeval.metrics import f1_score
from seqeval.scheme import IOB2

from benchmarks.classical import Lists, crfsuite
from benchmarks.measuring import Row, compare, percent
from helpers import datasets, extraction, metrics
from helpers.extraction.entity_features import Token

type Predict = Callable[[Lists], Lists]

# Chosen on WNUT's development set. Its names are few and new, so a cautious tagger misses most of them.
BOLDNESS, DROPOUT = 1, 0


def rows() -> Iterator[Row]:
    for part in scoring, spanish, social_media:
        yield from part()


def our_f1(gold: Lists, predicted: Lists, strict: bool) -> float:
    return metrics.entity_f1(gold, predicted, strict).f1


def scoring() -> Iterator[Row]:
    gold, submitted = datasets.named_entities("wnut17", "test").tags, datasets.wnut_submission()
    for strict, copies in (False, 1), (False, 10), (True, 1):
        both, options = (
            (gold * copies, submitted * copies),
            {"mode": "strict", "scheme": IOB2} if strict else {},
        )
        yield from compare(
            f"Entity F1, {'strict' if strict else 'lenient'}, a WNUT-17 submission: {len(both[0]):,} "
            "sentences",
            partial(our_f1, *both, strict),
            {"seqeval": partial(f1_score, *both, **options)},
            percent,
            "Equal; 5x" if strict else "40.78; 5x",
        )


def f1_on(corpus: str) -> Callable[[Predict], str]:
    test = datasets.named_entities(corpus, "test")
    return lambda predict: "F1 " + percent(our_f1(test.tags, predict(test.words), strict=False))


def peer_of(tagger: extraction.EntityTagger, words: Lists, tags: Lists) -> dict[str, Callable[[], Predict]]:
    """CRFsuite with the features of the tagger, which `compare` has trained by then."""
    return {
        "CRFsuite, same features": partial(
            crfsuite, lambda s: tagger.features(list(map(Token, s))), words, tags
        )
    }


def spanish() -> Iterator[Row]:
    train, quality = datasets.named_entities("conll2002-spanish", "train"), f1_on("conll2002-spanish")
    tagger = extraction.EntityTagger()
    yield from compare(
        "Entity CRF, CoNLL-2002 Spanish testb: training",
        lambda: tagger.fit(*train).predict,
        peer_of(tagger, *train),
        quality,
        "F1 80; 2x",
    )
    yield from compare(
        "BiLSTM-CRF, same data: training",
        lambda: extraction.NeuralEntityTagger().fit(*train).predict,
        {},
        quality,
        "F1 77 in 5 minutes",
    )


def social_media() -> Iterator[Row]:
    train, clusters = (
        datasets.named_entities("wnut17", "train"),
        extraction.word_clusters(datasets.pretrained_vectors()),
    )
    tagger = extraction.EntityTagger(
        gazetteers=datasets.gazetteers(), clusters=clusters, dropout=DROPOUT, boldness=BOLDNESS
    )
    yield from compare(
        "Entity CRF with gazetteers and word clusters, biased to recall, WNUT-17 test: training",
        lambda: tagger.fit(*train).predict,
        peer_of(tagger, *train),
        f1_on("wnut17"),
        "F1 25",
    )
