"""The catalogue of corpora: what each one holds, where it comes from, and its checksum."""

import hashlib
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from helpers.storage import bundled


class Corpus(NamedTuple):
    """An entry in the catalogue."""

    name: str
    title: str
    use: str  # "course" (the lessons) or "benchmark"
    licence: str
    credit: str
    files: list[str]  # glob patterns for the files that we read
    size: int  # their bytes, in all
    sha256: str  # their digest
    source: str  # the address of a folder, pinned to a commit
    downloads: dict[str, str]  # the checksum of each file or archive to download from it
    installed: str = ""  # its folder in an installed package, as "package:path"
    moved: dict[str, str] | None = None  # a download's path under `source`, where that differs from ours


@cache
def catalogue() -> dict[str, Corpus]:
    """Every corpus, by name."""
    entries = tomllib.loads((bundled("data") / "catalogue.toml").read_text(encoding="utf-8"))
    return {name: Corpus(name, **entry) for name, entry in entries.items()}


def look_up(name: str) -> Corpus:
    """A corpus's entry in the catalogue."""
    if name not in catalogue():
        raise ValueError(f"There is no corpus called {name!r}. Choose from: {', '.join(catalogue())}.")
    return catalogue()[name]


def files_in(folder: Path, corpus: Corpus) -> list[str]:
    """The corpus's files under a folder, as relative paths, in the same order on every system."""
    paths = {path for pattern in corpus.files for path in folder.glob(pattern)}
    start = len(folder.as_posix()) + 1
    return sorted(path.as_posix()[start:] for path in paths if not path.name.startswith("."))


def digest(folder: Path, corpus: Corpus) -> str:
    """One SHA-256 over the names and contents of the corpus's files, as `sha256sum` would list them."""
    lines = (
        f"{hashlib.sha256((folder / name).read_bytes()).hexdigest()}  {name}\n"
        for name in files_in(folder, corpus)
    )
    return hashlib.sha256("".join(lines).encode()).hexdigest()
