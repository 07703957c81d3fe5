"""The commands that check an installation, and fetch its corpora."""

import textwrap
from typing import Annotated

import typer

from helpers.cli.errors import plain_errors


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
