"""The readers of users' files, on course corpora saved in each format."""

import csv
import io
import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.growth import Calls
from helpers import datasets

SCRATCH = TemporaryDirectory()  # removed when Python ends


def conllu(sentence: datasets.Sentence) -> str:
    rows = enumerate(zip(sentence.words, sentence.tags, sentence.heads, sentence.labels), start=1)
    return "".join(f"{i}\t{w}\t_\t{tag}\t_\t_\t{head}\t{label}\t_\t_\n" for i, (w, tag, head, label) in rows)


def calls(scale: int) -> Calls:
    folder = Path(SCRATCH.name, str(scale))
    (folder / "texts").mkdir(parents=True, exist_ok=True)

    def reading(read: Callable[[Path], object], name: str, lines: Iterable[str]) -> Callable[[], object]:
        (folder / name).write_text("\n".join(lines), encoding="utf-8")
        return partial(read, folder / name)

    stories = [story.text for story in datasets.reuters("acq")[:200]] * 3 * scale
    trees = datasets.treebank("treebank", "dev") * scale
    columns = ["".join(f"{word} {tag}\n" for word, tag in zip(tree.words, tree.tags)) for tree in trees]
    lines = [tree.text for tree in trees] * 10
    marked = [f'{i}\t"<e1>It</e1> <e2>said</e2> {line}"\nOther\n' for i, line in enumerate(lines)]
    questions = [{"question": "Which?", "answers": [{"text": "e", "answer_start": 0}]}]
    squad = {"data": [{"paragraphs": [{"context": f"The {story}", "qas": questions} for story in stories]}]}
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows([("id", "text"), *enumerate(stories)])
    for i, story in enumerate(stories[::5]):
        (folder / "texts" / f"{i}.txt").write_text(story, encoding="utf-8")
    (folder / "a.ans").write_text("A\n" * len(lines), encoding="utf-8")
    mctest = partial(datasets.read_mctest, answers=folder / "a.ans")
    return {
        "read_documents, a text": reading(datasets.read_documents, "a.txt", stories),
        "read_documents, a folder": partial(datasets.read_documents, folder / "texts"),
        "read_documents, CSV": reading(datasets.read_documents, "a.csv", [table.getvalue()]),
        "read_documents, JSON Lines": reading(datasets.read_documents, "a.jsonl", map(json.dumps, stories)),
        "read_lines": reading(datasets.read_lines, "a.en", lines),
        "read_parallel": partial(datasets.read_parallel, folder / "a.en", folder / "a.en"),
        "read_conll": reading(datasets.read_conll, "a.conll", columns),
        "read_conllu": reading(datasets.read_conllu, "a.conllu", map(conllu, trees)),
        "read_semeval": reading(datasets.read_semeval, "semeval.txt", marked),
        "read_squad": reading(datasets.read_squad, "a.json", [json.dumps(squad)]),
        "read_mctest": reading(mctest, "a.tsv", (f"1\t-\t{line}\tWho?\ta\tb\tc\td" for line in lines)),
    }
