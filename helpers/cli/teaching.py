"""An instructor's commands: print a workshop, and mark a class."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from helpers.cli.errors import plain_errors


def workshop(
    lesson: Annotated[str, typer.Argument(help="Its number, such as 05.")],
    answers: Annotated[bool, typer.Option("--answers", help="Add the answers and demonstrations.")] = False,
    variant: Annotated[int, typer.Option(help="Another number gives the calculations other figures.")] = 1,
    out: Annotated[Path | None, typer.Option(help="The file to write.")] = None,
) -> None:
    """Write a lesson's workshop questions as one printable page."""
    from helpers.course.classroom import sheets

    with plain_errors():
        number = sheets.lesson_number(lesson)
        name = f"workshop-{number}{f'-variant-{variant}' * (variant != 1)}{'-answers' * answers}.html"
        path = (out or Path(name)).expanduser()
        sheets.save_sheet(sheets.sheet(number, answers, variant), path)
    typer.echo(f"Wrote {path}")


def mark(
    submissions: Annotated[
        Path, typer.Argument(help="A folder of notebooks, or of a folder for each student.")
    ],
    out: Annotated[Path, typer.Option(help="A new folder for the results.")] = Path("marks"),
    seconds: Annotated[int, typer.Option(min=1, help="The time limit for each answer.")] = 30,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Students at once.", show_default="all cores")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Chooses the inputs.", show_default="a new one")] = None,
) -> None:
    """Mark a class's notebooks. This RUNS their code, with your permissions."""
    from helpers.course.classroom import marking, reports
    from helpers.course.classroom.submissions import find_submissions

    seed, out = secrets.randbelow(10**6) + 1 if seed is None else seed, out.expanduser()
    with plain_errors():
        found = find_submissions(submissions.expanduser())
        reports.require_unused(out)
        out.mkdir(parents=True, exist_ok=True)  # now, so that a folder that cannot be made wastes no marking
        reports.write_reports(marking.mark_all(found, seed, seconds, jobs), out)
    for submission in found:
        if submission.problem:
            typer.echo(f"{submission.file}: {submission.problem}")
    typer.echo(
        f"Marked {sum(not s.problem for s in found)} of {len(found)} notebooks, with --seed {seed}. See "
        f"{out / 'gradebook.csv'}"
    )
