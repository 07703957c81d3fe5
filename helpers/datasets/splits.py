"""Training, development and test splits."""

from pathlib import Path

from helpers.datasets.store import files
from helpers.validation import require_choice

SPLITS = ("train", "dev", "test")


def split_files(name: str, pattern: str, split: str) -> list[Path]:
    """A corpus's own split, if its files are named so. Otherwise, of each ten files, eight, one and one."""
    require_choice(SPLITS, split=split)
    paths = [path for path in files(name) if path.match(pattern)]
    named = [path for path in paths if path.stem.endswith(SPLITS)]
    if named:
        return [path for path in named if path.stem.endswith(split)]
    return in_split(paths, split)


def in_split[T](items: list[T], split: str) -> list[T]:
    """Of each ten items, eight are for "train", one for "dev" and one for "test"."""
    return [item for i, item in enumerate(items) if {8: "dev", 9: "test"}.get(i % 10, "train") == split]
