"""A student's own folder of lessons, and JupyterLab opened on it."""

import hashlib
import json
import sys
from pathlib import Path
from typing import Literal

import nbformat

from helpers.storage import bundled, replacing

type Outcome = Literal["added", "kept", "changed"]


def lessons() -> list[Path]:
    """The lessons as they are shipped, in order."""
    return sorted(bundled("notebooks").glob("[0-9][0-9]-*.ipynb"))


def lesson_path(number: str) -> Path:
    """The shipped lesson with this number, such as "05"."""
    return next(path for path in lessons() if path.name.startswith(number))


def copy_lessons(folder: Path, solutions: bool = False) -> dict[str, Outcome]:
    """Copy each notebook that the folder lacks. One is "changed" if ours has changed since it was copied."""
    shipped = bundled("notebooks")
    names = [lesson.name for lesson in lessons()]
    if solutions:
        names += [f"solutions/{name}" for name in names if (shipped / "solutions" / name).exists()]
    return {name: _add(folder / name, shipped / name, name.startswith("solutions/")) for name in names}


def _add(target: Path, source: Path, keep_outputs: bool) -> Outcome:
    edition = _edition(source)
    if target.exists(follow_symlinks=False):
        return "kept" if _copied_from(target) in (edition, None) else "changed"
    notebook = nbformat.read(source, as_version=4)
    notebook.metadata["workbook"] = {"edition": edition}
    for cell in notebook.cells:
        if cell.cell_type == "code" and not keep_outputs:
            cell.outputs, cell.execution_count = [], None
    target.parent.mkdir(parents=True, exist_ok=True)
    with replacing(target) as file:
        file.write(nbformat.writes(notebook).encode())
    return "added"


def _edition(notebook: Path) -> str:
    """A hash of the cells' sources alone, so that new outputs are not a new edition."""
    sources = ["".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"]]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:16]


def _copied_from(copy: Path) -> str | None:
    """The edition that a copy records, or None if it does not say."""
    try:
        return json.loads(copy.read_bytes())["metadata"]["workbook"]["edition"]
    except (OSError, ValueError, LookupError, TypeError):
        return None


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
