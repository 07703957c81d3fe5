"""GUM's documents, with the discourse trees and the summaries that its annotators wrote."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from helpers.datasets.conll import read_conllu
from helpers.datasets.documents import read_lines
from helpers.datasets.splits import split_files
from helpers.storage import PathLike
from helpers.summarisation.discourse import Discourse, Join, Unit
from helpers.text import locate

# "cause:4->2:1" says that unit 4 depends on unit 2, and joins it in round 1. Nuclei's relations end in _m.
DEPENDENCY = re.compile(r"Discourse=(?:ROOT|([\w-]+):\d+->(\d+):(\d+))")


class GumDocument(NamedTuple):
    """A text, with its discourse tree and its summaries."""

    name: str
    date: str  # such as "2011-04-13"
    text: str
    sentences: list[str]
    tree: Discourse
    summaries: list[str]  # only those written by people


class Dependency(NamedTuple):
    """How a discourse unit hangs from another."""

    head: int  # -1 for the root
    round: int
    relation: str


def gum_documents(split: str) -> list[GumDocument]:
    """The "train", "dev" or "test" documents. These are the workbook's splits, not GUM's own."""
    return [read_gum(path) for path in split_files("gum", "*.conllu", split)]


def read_gum(path: PathLike) -> GumDocument:
    """One of GUM's CoNLL-U files, which mark the first word of each discourse unit."""
    lines, sentences = list(read_lines(path)), read_conllu(path)
    notes = dict(line[2:].split(" = ", 1) for line in lines if line.startswith("# ") and " = " in line)
    marks = (DEPENDENCY.search(line) for line in lines if re.match(r"\d+\t", line))
    text, paragraph, starts, dependencies = "", -1, [], []
    for k, sentence in enumerate(sentences):
        text += ("\n\n" if sentence.starts_paragraph else " ") * bool(k)
        paragraph += sentence.starts_paragraph or not k
        for (offset, _), mark in zip(locate(sentence.words, sentence.text), marks):
            if mark:
                starts.append((len(text) + offset, k, paragraph))
                dependencies.append(Dependency(int(mark[2] or 0) - 1, int(mark[3] or 0), mark[1] or ""))
        text += sentence.text
    ends = [start for start, _, _ in starts[1:]] + [len(text)]
    units = [Unit(text[place[0] : end].rstrip(), *place) for place, end in zip(starts, ends)]
    written = (re.match(r"\(human\d*\) *(.+)", value) for key, value in notes.items() if "::summary" in key)
    return GumDocument(
        notes.get("newdoc id", ""),
        notes.get("meta::dateCreated", ""),
        text,
        [sentence.text for sentence in sentences],
        Discourse(units, _joins(dependencies, path)),
        [summary[1] for summary in written if summary],
    )


def _joins(dependencies: list[Dependency], path: PathLike) -> list[Join]:
    """The binary tree that the dependencies stand for. A list of nuclei branches to the right."""
    below: dict[int, list[int]] = {}
    for unit, dependency in enumerate(dependencies):
        below.setdefault(dependency.head, []).append(unit)
    top_down = list(below.get(-1, []))
    for unit in top_down:
        top_down += below.get(unit, [])
    if len(below.get(-1, [])) != 1 or len(top_down) != len(dependencies):
        raise ValueError(f"{path} has no Discourse annotations that form one tree.")
    spans: dict[int, tuple[int, int]] = {}
    joins: list[Join] = []
    for head in reversed(top_down):
        start, end = head, head + 1
        waiting = sorted(below.get(head, []), key=lambda unit: (dependencies[unit].round, abs(unit - head)))
        for (_, _, relation), group in groupby(waiting, key=dependencies.__getitem__):
            parts, name = [spans[unit] for unit in group], relation.removesuffix("_m")
            if relation.endswith("_m"):
                edges, end = [start, *(a for a, _ in parts)], parts[-1][1]
                joins += reversed([Join(a, b, end, "NN", name) for a, b in pairwise(edges)])
                continue
            for a, b in parts:
                joins.append(Join(a, start, end, "SN", name) if a < head else Join(start, end, b, "NS", name))
                start, end = min(a, start), max(b, end)
        spans[head] = start, end
    return joins
