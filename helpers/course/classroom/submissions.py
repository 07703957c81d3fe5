"""Find students' notebooks, and the answers in them. No stored output is read."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from helpers.course import registry
from helpers.course.workspace import lesson_path

CHECK = re.compile(r"""^check\(\s*["'](\d\d-[\w-]+)["']\s*,\s*(\w*)""", re.MULTILINE)
LARGEST_FILE = 200_000_000  # bytes


class Cell(NamedTuple):
    """What marking needs of a notebook's cell."""

    source: str
    is_code: bool
    exercise: str  # the id of the exercise that it answers in code, if any
    answers: str  # the id of the question or experiment that it answers in words, if any


class Submission(NamedTuple):
    """One student's notebook for one lesson."""

    student: str
    file: str
    lesson: str
    cells: list[Cell]
    problem: str = ""  # why nothing in it could be marked


def find_submissions(place: Path) -> list[Submission]:
    """The notebooks in and below a folder. Each is named for its folder or, if that is shared, for itself."""
    if not place.exists():
        raise FileNotFoundError(f"There is no file or folder called {place}.")
    if place.is_file() and place.suffix.lower() != ".ipynb":
        raise ValueError(
            f"{place} is not a notebook. Give a folder of .ipynb files, and unpack any archive first."
        )
    root, paths = (place.parent, [place]) if place.is_file() else (place, sorted(place.rglob("*")))
    names = [path.relative_to(root) for path in paths if path.suffix.lower() == ".ipynb" and path.is_file()]
    found = [_read(root, name) for name in names if not any(part.startswith(".") for part in name.parts)]
    if not found:
        raise ValueError(f"There are no notebooks in {place}.")
    claims = Counter((submission.student, submission.lesson) for submission in found)
    return [
        s if claims[s.student, s.lesson] == 1 else s._replace(student=s.file[: -len(".ipynb")]) for s in found
    ]


def read_cells(path: Path) -> list[Cell]:
    """A notebook's cells. An answer cell that has lost its metadata is known by its call to `check`."""
    cells = []
    for cell in json.loads(path.read_bytes())["cells"]:
        source, metadata = "".join(cell["source"]), cell.get("metadata", {})
        is_code = cell["cell_type"] == "code"
        call = CHECK.search(source)
        exercise = (call[1] if call else str(metadata.get("exercise", ""))) if is_code else ""
        cells.append(Cell(source.replace("\r\n", "\n"), is_code, exercise, str(metadata.get("answers", ""))))
    return cells


@cache
def shipped(lesson: str) -> list[Cell]:
    """The lesson as it was handed out."""
    return read_cells(lesson_path(lesson))


def answer_cell(submission: Submission, id: str) -> int | None:
    """The exercise's last cell that the student has changed, or else any unchanged one."""
    untouched = {cell.source for cell in shipped(submission.lesson)}
    places = [i for i, cell in enumerate(submission.cells) if cell.exercise == id]
    changed = [i for i in places if submission.cells[i].source not in untouched]
    return max(changed or places, default=None)


def written_answers(submission: Submission) -> dict[str, str]:
    """What was written in each cell for an answer in words, and in any text cells added straight after it."""
    untouched = {cell.source for cell in shipped(submission.lesson)}
    written: dict[str, str] = {}
    current = ""
    for cell in submission.cells:
        is_new = cell.source not in untouched
        current = cell.answers or (
            current if is_new and not cell.exercise and not cell.source.startswith("#") else ""
        )
        if current and is_new:
            text = re.sub(r"^\*Your \w+[.:]\*", "", cell.source).strip()
            written[current] = f"{written.get(current, '')}\n\n{text}".strip()
    return written


def _read(root: Path, name: Path) -> Submission:
    student = name.parent.as_posix() if name.parent.name else name.stem
    try:
        if (root / name).stat().st_size > LARGEST_FILE:
            raise ValueError(f"it is over {LARGEST_FILE // 10**6} MB; clear its outputs")
        cells = read_cells(root / name)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        return Submission(
            student, name.as_posix(), "", [], f"The file could not be read as a notebook ({error})."
        )
    votes = Counter(id[:2] for cell in cells if (id := cell.exercise or cell.answers)[:2] in registry.LESSONS)
    if not votes:
        return Submission(
            student, name.as_posix(), "", cells, "The notebook has none of the course's exercises."
        )
    return Submission(student, name.as_posix(), votes.most_common(1)[0][0], cells)
