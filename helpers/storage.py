"""Where the workbook's files live, and how to save one so that it is never seen half-written."""

import json
import os
import secrets
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import Any, BinaryIO, Never

import numpy as np
import platformdirs

type PathLike = str | os.PathLike[str]

FORMAT_VERSION = 1

# What json, zipfile and NumPy raise for a file that is not what it should be.
DAMAGE = ValueError, KeyError, EOFError, OSError, RuntimeError, TokenError, zipfile.BadZipFile, zlib.error


class Saved(dict[str, Any]):
    """A saved model's content. Asking for a part that it lacks says which file is at fault."""

    path: PathLike

    def __missing__(self, name: str) -> Never:
        raise ValueError(f"{self.path} is damaged: it has no {name!r}.")


def cache_folder() -> Path:
    """The user's own folder for corpora and trained components. WORKBOOK_CACHE moves it."""
    return Path(os.environ.get("WORKBOOK_CACHE") or platformdirs.user_cache_dir("nlp-workbook")).expanduser()


def bundled(name: str) -> Path:
    """The `data` or `notebooks` folder: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parent
    return package / "bundled" / name if (package / "bundled").is_dir() else package.parent / name


@contextmanager
def replacing(path: PathLike) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is complete."""
    target = Path(path).expanduser()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"Cannot save {target.name}: there is no folder {target.parent}.")
    partial = target.with_name(f".{target.name}.{secrets.token_hex(4)}.partial")
    try:
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def save_json(path: PathLike, kind: str, content: dict[str, Any]) -> None:
    """Save a model, labelled with its kind and the version of the format."""
    with replacing(path) as file:
        file.write(_labelled(kind, content))


def load_json(path: PathLike, kind: str) -> dict[str, Any]:
    """The content that `save_json` was given."""
    content = Path(path).expanduser().read_bytes()
    try:
        saved = json.loads(content)
    except DAMAGE as error:
        raise ValueError(f"{path} is not a saved {kind}: {error}") from None
    return _unlabelled(saved, path, kind)


def save_arrays(path: PathLike, kind: str, content: dict[str, Any]) -> None:
    """Save a model as .npz: its arrays as they are, and the rest as JSON in one more."""
    arrays: dict[str, Any] = {name: v for name, v in content.items() if isinstance(v, np.ndarray)}
    rest = _labelled(kind, {name: value for name, value in content.items() if name not in arrays})
    with replacing(path) as file:
        np.savez(file, json=np.frombuffer(rest, np.uint8), **arrays)


def load_arrays(path: PathLike, kind: str) -> dict[str, Any]:
    """The content that `save_arrays` was given."""
    with Path(path).expanduser().open("rb") as file:
        try:
            arrays = dict(np.lib.npyio.NpzFile(file, allow_pickle=False))
            rest = json.loads(bytes(arrays.pop("json")))
        except DAMAGE as error:
            raise ValueError(f"{path} is not a saved {kind}: {error}") from None
    saved = _unlabelled(rest, path, kind)
    saved.update(arrays)
    return saved


def _labelled(kind: str, content: dict[str, Any]) -> bytes:
    labelled = {"kind": kind, "version": FORMAT_VERSION, **content}
    return json.dumps(labelled, default=np.generic.item).encode()  # a setting may be one of NumPy's numbers


def _unlabelled(saved: object, path: PathLike, kind: str) -> dict[str, Any]:
    if not isinstance(saved, dict) or saved.pop("kind", None) != kind:
        raise ValueError(f"{path} is not a saved {kind}.")
    if (version := saved.pop("version", None)) != FORMAT_VERSION:
        raise ValueError(f"{path} has format version {version}. Update the workbook to open it.")
    content = Saved(saved)
    content.path = path
    return content
