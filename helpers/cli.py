"""The `workbook` command."""

import os
import subprocess
import sys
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
def init(folder: Annotated[Path, typer.Argument(help="Where to keep your work.")]) -> None:
    """Copy the lessons into a folder of your own. No file is ever overwritten."""
    from helpers.course import workspace

    with plain_errors():
        for name, added in workspace.copy_lessons(folder.expanduser()).items():
            typer.echo(f"{'added' if added else 'kept '}  {folder / name}")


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
