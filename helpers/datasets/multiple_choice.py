"""MCTest: children's stories, each with four multiple-choice questions."""

from typing import NamedTuple

from helpers.datasets.documents import read_lines
from helpers.datasets.splits import SPLITS
from helpers.datasets.store import fetch
from helpers.storage import PathLike
from helpers.validation import require_choice


class MultipleChoice(NamedTuple):
    """A question about a story. `answer` is the number of the right option."""

    story: str
    question: str
    options: list[str]
    answer: int


def mctest(split: str) -> list[MultipleChoice]:
    """The questions of MC500."""
    require_choice(SPLITS, split=split)
    return read_mctest(fetch("mctest") / f"mc500.{split}.tsv", fetch("mctest") / f"mc500.{split}.ans")


def read_mctest(stories: PathLike, answers: PathLike, encoding: str = "utf-8") -> list[MultipleChoice]:
    """The questions of a .tsv file in MCTest's format, with the letters of its .ans file."""
    lines, keys = (
        [(number, line) for number, line in enumerate(read_lines(path, encoding), 1) if line.strip()]
        for path in (stories, answers)
    )
    if len(lines) != len(keys):
        raise ValueError(f"{stories} has {len(lines)} stories, but {answers} has answers for {len(keys)}.")
    found = []
    for (number, line), (key_number, key) in zip(lines, keys):
        fields, letters = line.rstrip("\t").split("\t"), key.upper().split()
        if not set(letters) <= set("ABCD"):
            raise ValueError(f"{answers}, line {key_number}: expected a letter A-D for each question.")
        if len(fields) != 3 + 5 * len(letters):
            raise ValueError(
                f"{stories}, line {number}: expected an id, notes and a story, then a question and four "
                f"options for each of the {len(letters)} answers, all separated by tabs."
            )
        story = fields[2].replace("\\newline", "\n").replace("\\tab", "\t")
        for k, letter in enumerate(letters):
            question, *options = fields[3 + 5 * k : 8 + 5 * k]
            question = question.removeprefix("one: ").removeprefix("multiple: ")
            found.append(MultipleChoice(story, question, options, "ABCD".index(letter)))
    return found
