"""Keep each trained component on disk, under a hash of the code and the data that made it."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from helpers.datasets.catalogue import look_up
from helpers.storage import cache_folder

PACKAGE = Path(__file__).parents[1]


class Saveable(Protocol):
    def save(self, path: Path) -> None: ...


def trained[M: Saveable](
    file_name: str, train: Callable[[], M], load: Callable[[Path], M], code: list[str], corpora: list[str]
) -> M:
    """The saved component, or else a new one, which is then saved. `code` names packages of helpers."""
    path = cache_folder() / "english" / f"{_fingerprint(code, corpora)}-{file_name}"
    with suppress(FileNotFoundError, ValueError):  # not there, or damaged
        return load(path)
    model = train()
    path.parent.mkdir(parents=True, exist_ok=True)
    model.save(path)
    return model


def _fingerprint(code: list[str], corpora: list[str]) -> str:
    sources = [
        path for name in ["english", "datasets", *code] for path in sorted(PACKAGE.glob(f"{name}/*.py"))
    ]
    parts = [path.read_bytes() for path in sources] + [look_up(name).sha256.encode() for name in corpora]
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]
