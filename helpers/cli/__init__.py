"""The `workbook` command. Each of its commands imports what it needs, so that the others start at once."""

import typer

from helpers.cli import installing, studying, teaching

app = typer.Typer(help="The NLP workbook.", no_args_is_help=True, add_completion=False)
app.command()(studying.init)
app.command(context_settings={"ignore_unknown_options": True})(studying.lab)
app.command()(studying.progress)
app.command()(installing.doctor)
app.command()(installing.data)
app.command()(teaching.workshop)
app.command()(teaching.mark)
