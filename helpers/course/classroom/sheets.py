"""A lesson's workshop questions, as one page to print."""

from pathlib import Path
from typing import Any

import nbformat

from helpers.course import registry
from helpers.course.classroom.calculations import calculations
from helpers.course.classroom.pages import page, preformatted, rendered
from helpers.course.feedback import model_answer
from helpers.course.workspace import lesson_path
from helpers.storage import replacing

SPACE = '<div class="space"></div>'


def lesson_number(name: str) -> str:
    """The number "05", from "5", "05" or the notebook's name."""
    number, choices = name.partition("-")[0].zfill(2), [n for n in registry.LESSONS if n != "00"]
    if number not in choices:
        raise ValueError(f"There is no workshop for lesson {name!r}. Choose from: {', '.join(choices)}.")
    return number


def sheet(lesson: str, answers: bool = False, variant: int = 1) -> str:
    """The page. The same variant always has the same numbers, with or without its answers."""
    path = lesson_path(lesson)
    cells = nbformat.read(path.parent / "solutions" / path.name, as_version=4).cells
    demonstrations = {cell.metadata.get("demonstrates"): cell for cell in cells}
    parts = [
        rendered(model_answer(id).text) + _demonstration(demonstrations[id])
        if answers
        else rendered(question.text) + SPACE
        for id, question in registry.questions(lesson).items()
    ]
    parts += [
        rendered(problem.text) + (rendered(f"**Worked answer.** {problem.working}") if answers else SPACE)
        for problem in calculations(lesson, variant)
    ]
    name = cells[0].source.partition("\n")[0].lstrip("# ").removesuffix(": solutions")
    title = f"Workshop {name} (variant {variant}{', with answers' * answers})"
    return page(title, [f"<h2>{number}</h2>{part}" for number, part in enumerate(parts, start=1)])


def save_sheet(html: str, path: Path) -> None:
    """Write the page, unless that would replace something different."""
    if path.exists() and path.read_bytes() != html.encode():
        raise FileExistsError(
            f"{path} already exists, and differs. Remove it, or choose another name with --out."
        )
    with replacing(path) as file:
        file.write(html.encode())


def _demonstration(cell: Any) -> str:
    intro = "<p><b>To run in class,</b> after the first cell of the solutions notebook:</p>"
    return intro + preformatted(cell.source) + "".join(map(_output, cell.outputs))


def _output(output: Any) -> str:
    data = output.get("data", {"text/plain": output.get("text", "")})
    if "image/png" in data:
        encoded = data["image/png"].strip()
        return f'<img alt="The picture that the cell draws" src="data:image/png;base64,{encoded}">'
    return data.get("text/html") or data.get("image/svg+xml") or preformatted(data["text/plain"])
