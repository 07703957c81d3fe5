"""Questions to answer from a text: SQuAD's format, the science stories, and TREC's question types."""

import csv
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from helpers.datasets.documents import read_lines, read_text
from helpers.datasets.splits import SPLITS
from helpers.datasets.store import fetch
from helpers.storage import PathLike, bundled
from helpers.validation import require_choice

OFFSET = re.compile(r"\s*\d{1,15}(\.0*)?\s*")  # a spreadsheet or data frame may write 12 as "12" or 12.0
JSON_NAMES: dict[type, str] = {list: "a list", str: "a string"}


class Example(NamedTuple):
    """`answers[i]` begins at `context[starts[i]]`. A question with no answer has two empty lists."""

    question: str
    context: str
    answers: list[str]
    starts: list[int]
    title: str


def read_squad(path: PathLike, encoding: str = "utf-8") -> list[Example]:
    """The questions in a JSON file of SQuAD's format, version 1.1 or 2.0, in order.

    An answer whose `answer_start` is missing or wrong is placed at its nearest occurrence in the context.
    """
    try:
        content = json.loads(read_text(path, encoding))
    except json.JSONDecodeError as error:
        raise ValueError(f"{path}, line {error.lineno}: this is not one JSON value ({error.msg}).") from None
    except RecursionError:
        raise ValueError(f"{path} is nested too deeply to be in SQuAD's format.") from None
    examples = []
    for article, place in _each(content, "data", str(path)):
        for paragraph, inner_place in _each(article, "paragraphs", place):
            context = _field(paragraph, "context", str, inner_place)
            title = str(article.get("title") or "")
            examples += [_example(qa, context, title, at) for qa, at in _each(paragraph, "qas", inner_place)]
    return examples


def xquad() -> list[Example]:
    """XQuAD's 1,190 English questions, on 240 paragraphs of Wikipedia. All are in SQuAD's dev set."""
    return read_squad(fetch("xquad") / "xquad.en.json")


def science_stories() -> list[str]:
    """The ABC's science stories of 2006. Each has a paragraph on each line, mostly after a caption."""
    blocks = re.split(r"\n\s*\n", read_text(fetch("abc") / "science.txt", "latin-1"))
    return [
        "\n".join(line.strip() for line in block.strip().split("\n")) for block in blocks if block.strip()
    ]


def science_questions(split: str) -> list[Example]:
    """Model-labelled questions on the science stories. The context is a story, and the title its first line.

    No story has questions in more than one of "train", "dev" and "test".
    """
    require_choice(SPLITS, split=split)
    stories, examples = science_stories(), []
    lines = read_lines(bundled("data") / "science-questions.tsv")
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        if row["split"] == split:
            story = stories[int(row["story"])]
            spans = [[int(offset) for offset in span.split("-")] for span in row["answers"].split()]
            answers, starts = [story[start:end] for start, end in spans], [start for start, _ in spans]
            examples.append(Example(row["question"], story, answers, starts, story.partition("\n")[0]))
    return examples


def trec_questions(split: str) -> tuple[list[str], list[str]]:
    """TREC's "train" or "test" questions, and the type of answer that each wants, such as "NUM:date"."""
    require_choice(("train", "test"), split=split)
    rows = [line.split(" ", 1) for line in read_lines(fetch("qc") / f"{split}.txt", "latin-1") if line]
    return [question.strip() for _, question in rows], [label for label, _ in rows]


def _example(record: Any, context: str, title: str, place: str) -> Example:
    question = _field(record, "question", str, place)
    listed = [] if record.get("is_impossible") is True else list(_each(record, "answers", place))
    starts = [_start(answer, context, at) for answer, at in listed]
    return Example(question, context, [answer["text"] for answer, _ in listed], starts, title)


def _start(answer: Any, context: str, place: str) -> int:
    text, stated = _field(answer, "text", str, place), answer.get("answer_start")
    stated = int(float(stated)) if OFFSET.fullmatch(str(stated)) else 0
    if not text.strip():
        raise ValueError(f'{place}: the text is empty. For a question with no answer, write "answers": [].')
    if context.startswith(text, stated):
        return stated
    found = [match.start() for match in re.finditer(re.escape(text), context)]
    if not found:
        raise ValueError(f"{place}: the answer {text!r} is not in its context. Copy it exactly.")
    return min(found, key=lambda start: abs(start - stated))


def _each(record: Any, name: str, place: str) -> Iterator[tuple[Any, str]]:
    """The items of a list field, each with its place for error messages."""
    return ((item, f"{place}, {name}[{i}]") for i, item in enumerate(_field(record, name, list, place)))


def _field(record: Any, name: str, kind: type, place: str) -> Any:
    if not isinstance(record, dict) or not isinstance(record.get(name), kind):
        raise ValueError(f'{place}: SQuAD\'s format has an object here whose "{name}" is {JSON_NAMES[kind]}.')
    return record[name]
