"""Training, development and test splits."""

from pathlib import Path

SPLITS = ("train", "dev", "test")


def part_of(paths: list[Path], split: str) -> list[Path]:
    """A corpus's own split, if its files are named so. Otherwise, of each ten files, eight, one and one."""
    if split not in SPLITS:
        raise ValueError(f"There is no split called {split!r}. Choose from: {', '.join(SPLITS)}.")
    named = [path for path in paths if path.stem.endswith(SPLITS)]
    if named:
        return [path for path in named if path.stem.endswith(split)]
    return [path for i, path in enumerate(paths) if {8: "dev", 9: "test"}.get(i % 10, "train") == split]
