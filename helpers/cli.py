"""The `workbook` command."""

import os
import secrets
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="The NLP workbook.", no_args_is_help=True, add_completion=False)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Report a problem that the user can mend as a message, not a traceback."""
    try:
        yield
    except (OSError, ValueError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(help="Where to keep your work.")],
    solutions: Annotated[bool, typer.Option("--solutions", help="Add the instructors' notebooks.")] = False,
) -> None:
    """Copy the lessons into a folder of your own, and say which have changed. No file is ever overwritten."""
    from helpers.course import workspace

    with plain_errors():
        outcomes = workspace.copy_lessons(folder.expanduser(), solutions)
    for name, outcome in outcomes.items():
        typer.echo(f"{outcome:<8}{folder / name}")
    if "changed" in outcomes.values():
        typer.echo(
            "\nThe workbook has another edition of each notebook marked 'changed'. Your copy is untouched.\n"
            "To get the new one beside it, rename yours and run this again."
        )


@app.command()
def doctor() -> None:
    """Say what is missing from this installation, and how to mend it. It uses no network."""
    from helpers.doctor import examine

    states = []
    for name, finding in examine():
        typer.echo(f"{finding.state:<7}{name:<15}{finding.found}")
        if finding.mend:
            typer.echo(textwrap.indent(finding.mend, " " * 22 + "-> "))
        states.append(finding.state)
    if "fault" in states:
        raise typer.Exit(1)


@app.command(context_settings={"ignore_unknown_options": True})
def lab(
    folder: Annotated[
        Path | None, typer.Option(help="Where you keep your work.", show_default="my-work")
    ] = None,
    jupyter_options: Annotated[
        list[str] | None, typer.Argument(help="Passed on, such as --port=9000.")
    ] = None,
) -> None:
    """Open your copy of the lessons in JupyterLab, first adding any that it lacks."""
    from helpers.course import workspace

    options = jupyter_options or []
    if options and not options[0].startswith("-"):
        raise typer.BadParameter(f"To work in {options[0]}, write --folder {options[0]}.")
    folder = (folder or workspace.default_folder()).expanduser()
    init(folder)
    command = workspace.lab_command(folder) + options
    if sys.platform == "win32":
        raise typer.Exit(subprocess.call(command))
    sys.stdout.flush()
    os.execv(command[0], command)  # so that Ctrl-C reaches Jupyter alone


@app.command()
def data(
    names: Annotated[list[str] | None, typer.Argument(help="Corpora to fetch now.")] = None,
    fetch: Annotated[bool, typer.Option("--fetch", help="Fetch all that the lessons use.")] = False,
    benchmarks: Annotated[bool, typer.Option("--benchmarks", help="Fetch the benchmark corpora.")] = False,
) -> None:
    """List the corpora, or fetch them ahead for use offline."""
    from helpers.datasets import store
    from helpers.datasets.catalogue import catalogue, look_up
    from helpers.storage import cache_folder

    uses = {"course": fetch, "benchmark": benchmarks}
    with plain_errors():
        wanted = [look_up(name) for name in names or []] + [c for c in catalogue().values() if uses[c.use]]
        for corpus in wanted:
            store.fetch(corpus.name)
        typer.echo(f"{'corpus':<24}{'used by':<11}{'size':>9}  {'state':<13}licence")
        for c in wanted or catalogue().values():
            typer.echo(
                f"{c.name:<24}{c.use:<11}{c.size / 1e6:>6.1f} MB  {store.state(c.name):<13}{c.licence}"
            )
    typer.echo(f"\nThe cache is {cache_folder() / 'corpora'}")


@app.command()
def progress(
    folder: Annotated[Path | None, typer.Argument(help="Your work.", show_default="my-work")] = None,
) -> None:
    """Check your saved answers, and show what is right, wrong and not attempted in each lesson."""
    from helpers.course import workspace
    from helpers.course.classroom import marking, submissions

    with plain_errors():
        found = submissions.find_submissions((folder or workspace.default_folder()).expanduser())
        results = marking.mark_all([s for s in found if not s.file.startswith("solutions/")], seed=0)
    width = max((len(marked.submission.file) for marked in results), default=0)
    for marked in results:
        counts = ", ".join(
            f"{marked.count(status)} {status}" for status in ("right", "wrong", "not attempted")
        )
        typer.echo(f"{marked.submission.file:<{width}}  {marked.submission.problem or counts}")
        for status in ("wrong", "not attempted") if marked.count("right") + marked.count("wrong") else ():
            if ids := [id for id, verdict in marked.verdicts.items() if verdict.status == status]:
                typer.echo(
                    textwrap.fill(
                        f"{status}: {', '.join(ids)}",
                        100,
                        initial_indent="    ",
                        subsequent_indent="      ",
                        break_on_hyphens=False,
                    )
                )


@app.command()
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


@app.command()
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
