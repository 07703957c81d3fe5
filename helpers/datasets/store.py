"""Find a corpus on this machine, or fetch it. It is checked, and arrives whole or not at all."""

import importlib.util
import os
import shutil
import sys
import zipfile
from functools import cache
from pathlib import Path
from urllib.parse import quote

from helpers.datasets.catalogue import Corpus, digest, files_in, look_up
from helpers.storage import cache_folder


class CorpusUnavailableError(OSError):
    """A corpus is not on this machine and could not be downloaded."""


def fetch(name: str) -> Path:
    """The folder that holds a corpus, checked against the catalogue.

    It looks in the user's cache, then in the read-only folder WORKBOOK_DATA, then in the installed
    packages, and then downloads.
    """
    return _fetch(name, _cached(name), _shared(name))


def files(name: str) -> list[Path]:
    """The paths of a corpus's files, in order."""
    folder = fetch(name)
    return [folder / file for file in files_in(folder, look_up(name))]


def state(name: str) -> str:
    """Where `fetch` would find a corpus: "cached", "shared", "installed" or "to download"."""
    corpus = look_up(name)
    places = {"cached": _cached(name), "shared": _shared(name), "installed": _installed(corpus)}
    return next((place for place, folder in places.items() if _holds(folder, corpus)), "to download")


@cache  # so that a corpus is checked once in a process
def _fetch(name: str, cached: Path, shared: Path | None) -> Path:
    corpus = look_up(name)
    for folder in (cached, shared):
        if folder and _holds(folder, corpus):
            return folder
    from filelock import FileLock  # slow to import, and seldom needed

    cached.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(cached.with_name(f".{name}.lock")):
        if not _holds(cached, corpus):  # another process may have filled it while we waited
            _fill(cached, corpus)
    return cached


def _fill(cached: Path, corpus: Corpus) -> None:
    """Build the corpus in a scratch folder, and rename it into place."""
    scratch = cached.with_name(f".{corpus.name}.partial")
    shutil.rmtree(scratch, ignore_errors=True)  # left by a run that was killed
    try:
        whole = _copy(_installed(corpus), scratch / "installed", corpus)
        whole = whole or _copy(_download(corpus, scratch / "downloads"), scratch / "downloaded", corpus)
        if not whole:
            raise _unavailable(corpus, "what was downloaded does not match the catalogue")
        shutil.rmtree(cached, ignore_errors=True)  # a damaged copy
        whole.rename(cached)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _copy(source: Path | None, target: Path, corpus: Corpus) -> Path | None:
    """Copy the corpus's files, and return the copy if it is right."""
    if source is None:
        return None
    for file in files_in(source, corpus):
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / file, target / file)
    return target if _holds(target, corpus) else None


def _download(corpus: Corpus, scratch: Path) -> Path:
    """Download the corpus's files and unpack its archives."""
    import pooch

    pooch.get_logger().setLevel("WARNING")
    folder = scratch / corpus.name
    for file, checksum in corpus.downloads.items():
        url = corpus.source + quote((corpus.moved or {}).get(file, file))
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        try:
            path = pooch.retrieve(url, checksum, fname=file, path=folder)
        except (OSError, ValueError) as error:  # no connection, or the wrong checksum
            raise _unavailable(corpus, f"{url} failed ({type(error).__name__}: {error})") from None
        if url.endswith(".zip"):
            with zipfile.ZipFile(path) as archive:
                has_own_folder = any(name.startswith(f"{corpus.name}/") for name in archive.namelist())
                archive.extractall(scratch if has_own_folder else folder)
    return folder


def _unavailable(corpus: Corpus, reason: str) -> CorpusUnavailableError:
    shared = _shared(corpus.name)
    if shared and shared.exists():
        reason += f"; and the copy in {shared} does not match the catalogue"
    return CorpusUnavailableError(
        f"The corpus {corpus.name!r} is not on this machine. With a network connection, run "
        f"`workbook data {corpus.name}`; or set WORKBOOK_DATA to a folder that has a copy in "
        f"{corpus.name}/. The cause: {reason}."
    )


def _holds(folder: Path | None, corpus: Corpus) -> bool:
    return folder is not None and folder.is_dir() and digest(folder, corpus) == corpus.sha256


def _cached(name: str) -> Path:
    return cache_folder().absolute() / "corpora" / name


def _shared(name: str) -> Path | None:
    root = os.environ.get("WORKBOOK_DATA")
    return Path(root).expanduser().absolute() / name if root else None


def _installed(corpus: Corpus) -> Path | None:
    """The corpus's folder in conda's nltk_data, or in a Python package."""
    package, _, path = corpus.installed.partition(":")
    if package == "nltk_data":
        roots = [Path(sys.prefix, parent, "nltk_data") for parent in ("lib", "", "share")]
    else:
        spec = importlib.util.find_spec(package) if package else None
        roots = [Path(spec.origin).parent] if spec and spec.origin else []
    return next((root / path for root in roots if (root / path).is_dir()), None)
