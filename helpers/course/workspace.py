"""A student's own folder of lessons, and JupyterLab opened on it."""

import sys
from pathlib import Path

import nbformat

from helpers.storage import bundled, replacing


def lessons() -> list[Path]:
    """The lessons as they are shipped, in order."""
    return sorted(bundled("notebooks").glob("[0-9][0-9]-*.ipynb"))


def copy_lessons(folder: Path) -> dict[str, bool]:
    """Copy each lesson that the folder lacks, without its outputs. Returns which ones were added."""
    folder.mkdir(parents=True, exist_ok=True)
    return {lesson.name: _add(folder / lesson.name, lesson) for lesson in lessons()}


def _add(target: Path, lesson: Path) -> bool:
    if target.exists(follow_symlinks=False):
        return False
    notebook = nbformat.read(lesson, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    with replacing(target) as file:
        file.write(nbformat.writes(notebook).encode())
    return True


def default_folder() -> Path:
    """`my-work`, in the current folder, unless the current folder already is a student's."""
    first = lessons()[0]
    is_students = Path(first.name).exists() and Path.cwd().resolve() != first.parent.resolve()
    return Path() if is_students else Path("my-work")


def lab_command(folder: Path) -> list[str]:
    """JupyterLab at the first lesson, for this machine only. Jupyter makes up a token."""
    return [
        sys.executable,
        "-m",
        "jupyterlab",
        "--ServerApp.ip=127.0.0.1",
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{lessons()[0].name}",
    ]
