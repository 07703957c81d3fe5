"""Relation classification: SemEval-2010 Task 8, and the model-labelled Reuters pairs."""

import time
from collections.abc import Iterator

from benchmarks.measuring import Row, compare, duration, percent
from helpers import datasets, english, extraction
from helpers.extraction import NO_RELATION, RelationClassifier

SEMEVAL = "semeval2010-task8"
SEMEVAL_C = 0.03  # chosen on the last 1,500 training sentences


def rows() -> Iterator[Row]:
    yield from scorer()
    yield from reuters()
    yield from semeval()


def macro_f1(gold: list[str], predicted: list[str]) -> str:
    return percent(extraction.macro_average(extraction.relation_scores(gold, predicted)).f1)


def scorer() -> Iterator[Row]:
    paths = {path.stem: path for path in datasets.files(SEMEVAL)}
    for n in 1, 2:
        key, answers = (
            dict(
                line.replace("Other", NO_RELATION).split()
                for line in datasets.read_lines(paths[name])
                if line
            )
            for name in (f"answer_key{n}", f"proposed_answer{n}")
        )
        ours = macro_f1(list(key.values()), [answers.get(number, NO_RELATION) for number in key])
        official = datasets.read_text(paths[f"result_scores{n}"]).rpartition("F1 = ")[2].partition("%")[0]
        yield Row(
            f"SemEval scorer, sample {n}",
            ours,
            peer="Its stored result",
            peer_quality=official,
            target="Equal",
        )


def reuters() -> Iterator[Row]:
    (train, labels), (test, gold) = (datasets.labelled_relations("reuters", s) for s in ("train", "test"))
    patterns = extraction.RelationPatterns(extraction.BUSINESS_PATTERNS)
    english.parse_pairs(test)  # so that training the parser is not timed
    systems = {
        "patterns": lambda: patterns.predict(english.parse_pairs(test)),
        "classifier": lambda: (
            RelationClassifier().fit(english.parse_pairs(train), labels).predict(english.parse_pairs(test))
        ),
    }
    for name, call in systems.items():
        work = f"Relations, {len(test)} model-labelled Reuters pairs: {name}"
        yield from compare(work, call, {}, lambda predicted: f"macro-F1 {macro_f1(gold, predicted)}")


def semeval() -> Iterator[Row]:
    (train, labels), (test, gold) = (datasets.labelled_relations(SEMEVAL, s) for s in ("train", "test"))
    start = time.perf_counter()
    model = RelationClassifier(
        c=SEMEVAL_C, vectors=datasets.pretrained_vectors(), word_classes=english.noun_classes
    )
    predicted = model.fit(english.parse_pairs(train), labels).predict(english.parse_pairs(test))
    yield Row(
        "SemEval-2010 Task 8, with WordNet and word vectors: parse, train and predict",
        f"macro-F1 {macro_f1(gold, predicted)}",
        duration(time.perf_counter() - start),
        peer="A CNN, as reported",
        peer_quality="82.7",
        target="78",
    )
