"""What marking leaves behind: a gradebook, feedback, common misconceptions, and the written answers."""

import csv
import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from helpers.course import registry
from helpers.course.classroom.marking import Marked
from helpers.course.classroom.pages import page, preformatted, rendered
from helpers.course.classroom.submissions import shipped, written_answers
from helpers.course.feedback import HEADLINES, model_answer

POINTS = {"right": 1, "wrong": 0, "not attempted": ""}


def require_unused(folder: Path) -> None:
    """An earlier gradebook may hold marks that a person has added, so it is never replaced."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise FileExistsError(f"{folder} is already in use. Choose another folder with --out.")


def write_reports(results: Sequence[Marked], folder: Path) -> None:
    """Write all four into a new or empty folder."""
    require_unused(folder)
    (folder / "feedback").mkdir(parents=True)
    ids = [id for lesson in _lessons(results) for id in registry.exercises(lesson)]
    names = [_file_name(number, marked) for number, marked in enumerate(results, start=1)]
    header = ["student", "file", "lesson", "right", "wrong", "not attempted", "problem", "feedback", *ids]
    _write_csv(folder / "gradebook.csv", header, [_grades(*pair, ids) for pair in zip(results, names)])
    slips = Counter((id, v.misconception) for m in results for id, v in m.verdicts.items() if v.misconception)
    _write_csv(
        folder / "misconceptions.csv",
        ["students", "exercise", "misconception"],
        [(n, *slip) for slip, n in slips.most_common()],
    )
    (folder / "written.html").write_text(page("Written answers", _written(results)), "utf-8", "replace")
    for marked, name in zip(results, names):
        (folder / name).write_text(feedback(marked), "utf-8", "replace")


def feedback(marked: Marked) -> str:
    """What one student is told."""
    submission = marked.submission
    lines = [
        submission.file,
        submission.problem or f"{marked.count('right')} of {len(marked.verdicts)} right",
        "",
    ]
    for id, verdict in marked.verdicts.items():
        lines.append(f"{HEADLINES[verdict.status]}: {registry.exercise(id).title} ({id})")
        notes = [verdict.details, verdict.misconception and f"Likely cause: {verdict.misconception}"]
        lines += [textwrap.indent(note, "    ") for note in notes if note]
    return "\n".join(lines) + "\n"


def _grades(marked: Marked, name: str, ids: list[str]) -> list[object]:
    student, file, lesson, _, problem = marked.submission
    points = (POINTS[marked.verdicts[id].status] if id in marked.verdicts else "" for id in ids)
    return [student, file, lesson, *map(marked.count, POINTS), problem, name, *points]


def _write_csv(path: Path, header: list[str], rows: Iterable[Sequence[object]]) -> None:
    # The byte-order mark of utf-8-sig tells Excel that this is UTF-8.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([header, *(map(_as_text, row) for row in rows)])


def _as_text(cell: object) -> object:
    """A spreadsheet would run a student called =1+1 as a formula."""
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+\-@]|[\t\r]", cell) else cell


def _file_name(number: int, marked: Marked) -> str:
    """The number keeps two names apart when they differ only in case or punctuation."""
    return f"feedback/{number:03}-{re.sub(r'\W+', '-', marked.submission.student).strip('-')[-50:]}.txt"


def _lessons(results: Sequence[Marked]) -> list[str]:
    return sorted({marked.submission.lesson for marked in results} - {""})


def _written(results: Sequence[Marked]) -> list[str]:
    sections = []
    for lesson in _lessons(results):
        answers = {
            m.submission.student: written_answers(m.submission)
            for m in results
            if m.submission.lesson == lesson
        }
        for id in (cell.answers for cell in shipped(lesson) if cell.answers):
            given = [
                f"<h3>{escape(student)}</h3>{preformatted(own[id])}"
                for student, own in answers.items()
                if own.get(id)
            ]
            silent = ", ".join(student for student, own in answers.items() if not own.get(id))
            sections.append(
                f"<h2>{id}</h2>{rendered(_guidance(id))}{''.join(given)}"
                + (f"<p><b>No answer:</b> {escape(silent)}</p>" if silent else "")
            )
    return sections


def _guidance(id: str) -> str:
    if id in registry.questions(id[:2]):
        return model_answer(id).text
    exercise = registry.exercise(id)
    return f"**{exercise.title}** {getattr(exercise, 'discussion', '')}"
