"""Texts with summaries that people wrote."""

import json
from typing import NamedTuple

from helpers.datasets.documents import read_lines, read_text
from helpers.datasets.splits import SPLITS, split_files
from helpers.datasets.store import fetch
from helpers.validation import require_choice


class Summarised(NamedTuple):
    """A text, and its reference summaries."""

    id: str
    sentences: list[str]
    references: list[str]


def opinosis(split: str = "all") -> list[Summarised]:
    """51 topics, each a heap of sentences from different people's reviews.

    The corpus has no splits. Ours are "dev", every third topic by name from the first, and "test", the rest.
    """
    require_choice(("all", "dev", "test"), split=split)
    folder = fetch("opinosis")
    topics = []
    for i, name in enumerate(sorted(path.name.split(".")[0] for path in folder.glob("topics/*.data"))):
        if split in ("all", "test" if i % 3 else "dev"):
            lines = read_lines(folder / "topics" / f"{name}.txt.data", "cp1252")
            gold = sorted(folder.glob(f"summaries-gold/{name}/*.gold"))
            references = [read_text(path, "cp1252").strip() for path in gold]
            topics.append(Summarised(name, list(filter(None, map(str.strip, lines))), references))
    return topics


def scitldr(split: str) -> list[Summarised]:
    """Abstracts of papers on machine learning, with summaries of one sentence by authors and from reviews."""
    require_choice(SPLITS, split=split)
    (path,) = split_files("scitldr", "*.jsonl", split)
    papers = map(json.loads, read_lines(path))
    return [Summarised(p["paper_id"], [s.strip() for s in p["source"]], p["target"]) for p in papers]
