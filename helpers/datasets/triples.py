"""Open information extraction: the CaRB benchmark, and a judged sample of our own triples."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from helpers.datasets.documents import read_lines
from helpers.datasets.news import reuters
from helpers.datasets.store import fetch
from helpers.metrics.triples import Triple
from helpers.storage import bundled
from helpers.validation import require_choice

OPENIE5_PHRASE = re.compile(r"\w+\((.*?),List\(")
BRACKET_OR_MARK = re.compile(r"-[LR][RSC]B-|[\W_]")


class JudgedTriple(NamedTuple):
    """A triple, the sentence that it came from, and whether it is right."""

    triple: Triple
    sentence: str
    verdict: str  # "right", "garbled" or "not asserted"


def judged_triples() -> list[JudgedTriple]:
    """A random sample of the triples found in Reuters' acquisition stories, with model-labelled verdicts."""
    texts = {story.id: story.text for story in reuters("acq")}
    judged = []
    for row in csv.DictReader(read_lines(bundled("data") / "reuters-triples.tsv"), delimiter="\t"):
        sentence, subject, relation, obj = (
            _excerpt(texts[row["story"]], row[part]) for part in ("sentence", "subject", "relation", "object")
        )
        triple = Triple(subject, relation or "is", obj, float(row["confidence"]))
        judged.append(JudgedTriple(triple, sentence, row["verdict"]))
    return judged


def carb(split: str) -> dict[str, list[Triple]]:
    """CaRB's sentences, with spaces between tokens, and their triples. Further arguments join the object."""
    require_choice(["dev", "test"], split=split)
    gold: dict[str, list[Triple]] = {}
    for line in read_lines(fetch("carb") / "gold" / f"{split}.tsv"):
        sentence, relation, *fields = (field.strip() for field in line.strip().split("\t"))
        subject, *objects = [field for field in fields if "C: " not in field] or [""]  # C marks a context
        gold.setdefault(sentence, []).append(Triple(subject, relation, " ".join(objects)))
    return gold


def carb_output(system: str) -> list[list[Triple]]:
    """What "clausie" or "openie5" found in each sentence of `carb("test")`."""
    readers = {"clausie": _clausie, "openie5": _openie5}
    require_choice(readers, system=system)
    found: dict[str, list[Triple]] = {}
    for sentence, triple in readers[system](fetch("carb") / "system_outputs/test" / f"{system}_output.txt"):
        found.setdefault(BRACKET_OR_MARK.sub("", sentence), []).append(triple)
    return [found.get(BRACKET_OR_MARK.sub("", sentence), []) for sentence in carb("test")]


def _excerpt(text: str, spans: str) -> str:
    return " ".join(text[int(start) : int(end)] for start, end in re.findall(r"(\d+)-(\d+)", spans))


def _clausie(path: Path) -> Iterator[tuple[str, Triple]]:
    """A sentence has a line of its own, above its triples. CaRB skips those with no object."""
    sentence = ""
    for line in read_lines(path):
        match line.strip().split("\t"):
            case [text]:
                sentence = text
            case [_, subject, relation, obj, confidence]:
                yield sentence, Triple(subject[1:-1], relation[1:-1], obj[1:-1], float(confidence))


def _openie5(path: Path) -> Iterator[tuple[str, Triple]]:
    for line in read_lines(path):
        confidence, *fields, sentence = line.strip().split("\t")
        context, subject, relation, obj = (" ".join(OPENIE5_PHRASE.findall(field)) for field in fields)
        if not f"{subject} {relation}".startswith(context):
            subject = f"{context} {subject}"
        if obj:
            yield sentence, Triple(subject, relation, obj, float(confidence))
