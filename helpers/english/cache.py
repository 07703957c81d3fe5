"""Keep each trained component on disk, under a hash of the code and the data that made it."""

import hashlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from helpers.datasets.catalogue import look_up
from helpers.sources import fingerprint
from helpers.storage import cache_folder


class Saveable(Protocol):
    """A component that can be kept on disk."""

    def save(self, path: Path) -> None:
        """Write it to a file."""


def trained[M: Saveable](
    file_name: str, train: Callable[[], M], load: Callable[[Path], M], corpora: list[str]
) -> M:
    """The saved component, or else a new one, which is then saved."""
    path = cache_folder() / "english" / f"{_key(train, corpora)}-{file_name}"
    with suppress(FileNotFoundError, ValueError):  # not there, or damaged
        return load(path)
    model = train()
    path.parent.mkdir(parents=True, exist_ok=True)
    model.save(path)
    return model


def _key(train: Callable[[], object], corpora: list[str]) -> str:
    parts = [fingerprint(Path(inspect.getfile(train))), *(look_up(name).sha256 for name in corpora)]
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]
