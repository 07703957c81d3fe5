"""Pairs of mentions, labelled with the relation between them."""

import csv
import re

from helpers.datasets.documents import read_lines
from helpers.datasets.news import reuters
from helpers.datasets.store import files
from helpers.extraction.mentions import NO_RELATION, MarkedPair
from helpers.storage import PathLike, bundled
from helpers.text import Phrase
from helpers.validation import require_choice

SEMEVAL_LINE = re.compile(r'\d+\t"(.*)<e1>(.+)</e1>(.*)<e2>(.+)</e2>(.*)"\s*')


def labelled_relations(name: str, split: str) -> tuple[list[MarkedPair], list[str]]:
    """The pairs and labels of "reuters" (model-labelled) or "semeval2010-task8", for "train" or "test"."""
    require_choice(("reuters", "semeval2010-task8"), name=name)
    require_choice(("train", "test"), split=split)
    if name == "reuters":
        return _reuters_pairs(split)
    return read_semeval(next(path for path in files(name) if path.name.startswith(split.upper())))


def read_semeval(path: PathLike, encoding: str = "utf-8") -> tuple[list[MarkedPair], list[str]]:
    """The pairs and labels in a file of SemEval-2010 Task 8's format. Its "Other" becomes "none"."""
    numbered = enumerate(read_lines(path, encoding), start=1)
    lines = ((n, line) for n, line in numbered if line.strip() and not line.startswith("Comment"))
    pairs, labels = [], []
    for number, line in lines:
        match = SEMEVAL_LINE.fullmatch(line) if len(re.findall("</?e[12]>", line)) == 4 else None
        label = next(lines, (0, ""))[1].strip()
        if not match or len(label.split()) != 1:
            raise ValueError(
                f"{path}, line {number}: expected a number, a tab and a quoted sentence with one <e1> "
                "and then one <e2>, and then a line with its label."
            )
        a, b, c, d = (len("".join(match.groups()[:n])) for n in range(1, 5))
        pairs.append(MarkedPair("".join(match.groups()), Phrase(a, b, "NOUN"), Phrase(c, d, "NOUN")))
        labels.append(NO_RELATION if label == "Other" else label)
    return pairs, labels


def _reuters_pairs(split: str) -> tuple[list[MarkedPair], list[str]]:
    texts = {story.id: story.text for story in reuters("acq") if story.split == split}
    table = csv.DictReader(read_lines(bundled("data") / "reuters-relations.tsv"), delimiter="\t")
    rows = [row for row in table if row["story"] in texts]

    def mention(row: dict[str, str], n: int) -> Phrase:
        return Phrase(int(row[f"start{n}"]), int(row[f"end{n}"]), row[f"type{n}"])

    pairs = [MarkedPair(texts[row["story"]], mention(row, 1), mention(row, 2)) for row in rows]
    return pairs, [row["label"] for row in rows]
