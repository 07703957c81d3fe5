"""A student's commands: copy the lessons, open them, and see what is left to do."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from helpers.cli.errors import plain_errors

STILL_TO_DO = ("wrong", "not attempted")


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
    wrapper = textwrap.TextWrapper(100, " " * 4, " " * 6, break_on_hyphens=False)
    for marked in results:
        counts = ", ".join(f"{marked.count(status)} {status}" for status in ("right", *STILL_TO_DO))
        typer.echo(f"{marked.submission.file:<{width}}  {marked.submission.problem or counts}")
        is_begun = marked.count("right") or marked.count("wrong")
        for status in STILL_TO_DO:
            ids = [id for id, verdict in marked.verdicts.items() if verdict.status == status]
            if is_begun and ids:
                typer.echo(wrapper.fill(f"{status}: {', '.join(ids)}"))
