"""Find what is missing from an installation, and say how to mend it. Nothing here uses the network.

Each check imports what it needs, so that one missing package does not hide the other findings.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from importlib import import_module, metadata
from pathlib import Path
from typing import Literal, NamedTuple

MODELS = ("distilbert/distilbert-base-cased-distilled-squad", "google-t5/t5-small")
MODEL_FILES = ("config.json", "model.safetensors", "tokenizer.json")
COMPILED = ("numba", "sklearn", "gensim", "torch")  # these can be installed and still fail to load
REINSTALL = "Install the workbook again, with the command that you first used."


class Finding(NamedTuple):
    state: Literal["ok", "note", "fault"]  # a note is something that the lessons can put right themselves
    found: str
    mend: str = ""


def packages() -> Finding:
    """Every requirement is installed, in a version that we accept."""
    from packaging.requirements import Requirement

    needed = [Requirement(line) for line in metadata.requires("nlp-workbook") or []]
    needed = [need for need in needed if not need.marker or need.marker.evaluate({"extra": ""})]
    unmet = {}
    for need in needed:
        try:
            if not need.specifier.contains(version := metadata.version(need.name), prereleases=True):
                unmet[f'"{need}"'] = f"{need.name} is version {version}"
        except metadata.PackageNotFoundError:
            unmet[f'"{need}"'] = f"{need.name} is missing"
    if unmet:
        return Finding("fault", "; ".join(unmet.values()), f"{_python()} -m pip install {' '.join(unmet)}")
    for name in COMPILED:
        import_module(name)
    return Finding("ok", f"all {len(needed)} are installed")


def kernel() -> Finding:
    """Jupyter runs the lessons in this Python, and not in one that lacks the workbook."""
    from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel

    try:
        spec = KernelSpecManager().get_kernel_spec("python3")
    except NoSuchKernel:
        return Finding("fault", "Jupyter has no Python kernel", f"{_python()} -m pip install ipykernel")
    program = spec.argv[0]
    is_own = program in ("python", "python3", "python{}.{}".format(*sys.version_info))  # Jupyter's aliases
    # Compare folders: the Pythons of two virtual environments are links to the same file.
    found = shutil.which(program)
    if is_own or (found and Path(found).parent.resolve() == Path(sys.executable).parent.resolve()):
        return Finding("ok", sys.executable)
    return Finding(
        "fault",
        f"Jupyter's python3 kernel runs {program}, not {sys.executable}",
        f"Move or delete {spec.resource_dir}, and Jupyter will use this Python.",
    )


def cache() -> Finding:
    """Corpora and trained components can be saved."""
    from helpers.storage import cache_folder

    folder = cache_folder()
    try:
        for inner in folder / "corpora", folder / "english":
            nearest = next(path for path in (inner, *inner.absolute().parents) if os.path.lexists(path))
            tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        mend = "Set WORKBOOK_CACHE to a folder of your own."
        return Finding("fault", f"cannot write in {folder} ({error.strerror})", mend)
    return Finding("ok", str(folder))


def shared_data() -> Finding:
    """WORKBOOK_DATA, if it is set, names a folder of corpora."""
    from helpers.datasets.catalogue import catalogue, digest

    if not (setting := os.environ.get("WORKBOOK_DATA")):
        return Finding("ok", "not set, and not needed")
    root = Path(setting).expanduser()
    mend = "Set it to the folder that has a folder for each corpus, or unset it."
    if not root.is_dir() or not os.access(root, os.R_OK | os.X_OK):
        return Finding("fault", f"{root} is not a folder that you can read", mend)
    if not (held := [corpus for corpus in catalogue().values() if (root / corpus.name).is_dir()]):
        return Finding("fault", f"{root} holds no corpus", mend)
    if damaged := " ".join(c.name for c in held if digest(root / c.name, c) != c.sha256):
        mend = f"Ask its owner to fetch them again: workbook data {damaged}"
        return Finding("note", f"these differ from the catalogue, and are not used: {damaged}", mend)
    return Finding("ok", f"{root} holds {len(held)} of the corpora")


def corpora() -> Finding:
    """The lessons' corpora are on this machine."""
    from helpers.datasets import store
    from helpers.datasets.catalogue import catalogue

    needed = [corpus.name for corpus in catalogue().values() if corpus.use == "course"]
    if absent := [name for name in needed if store.state(name) == "to download"]:
        return Finding("note", f"to download on first use: {', '.join(absent)}", "workbook data --fetch")
    return Finding("ok", f"all {len(needed)} are on this machine")


def models() -> Finding:
    """The pretrained models are in Hugging Face's cache."""
    from huggingface_hub import try_to_load_from_cache

    absent = [
        m for m in MODELS if not all(isinstance(try_to_load_from_cache(m, f), str) for f in MODEL_FILES)
    ]
    if absent:
        mend = "\n".join(
            f'hf download {name} --include "*.json" --include model.safetensors' for name in absent
        )
        return Finding("note", f"to download on first use: {', '.join(absent)}", mend)
    return Finding("ok", ", ".join(MODELS))


CHECKS: dict[str, Callable[[], Finding]] = {
    "packages": packages,
    "kernel": kernel,
    "cache": cache,
    "WORKBOOK_DATA": shared_data,
    "corpora": corpora,
    "models": models,
}


def examine() -> Iterator[tuple[str, Finding]]:
    """Each check's name and finding. A check that cannot be made is a fault."""
    for name, check in CHECKS.items():
        try:
            yield name, check()
        except PermissionError as error:
            yield name, Finding("fault", f"cannot read {error.filename}", "Ask its owner to let you read it.")
        except Exception as error:  # a broken package can raise anything as it loads
            yield name, Finding("fault", f"{type(error).__name__}: {error}", REINSTALL)


def _python() -> str:
    return f'"{sys.executable}"' if " " in sys.executable else sys.executable
