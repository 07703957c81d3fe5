"""Tell when code has changed, so that nothing compiled or trained by an older edition is reused."""

import hashlib
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent
IMPORT = re.compile(rb"^ *from helpers((?:\.\w+)*) import (\([^)]*\)|.*)", re.MULTILINE)


@cache
def fingerprint(source: Path) -> str:
    """A hash of a module, and of every module of helpers that it imports, directly or through others."""
    found, waiting = {source}, [source]
    while waiting:
        new = _imported_by(waiting.pop()) - found
        found |= new
        waiting += new
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in sorted(found))).hexdigest()


@cache
def _imported_by(source: Path) -> frozenset[Path]:
    modules = []
    for dotted, names in IMPORT.findall(source.read_bytes()):
        parent = PACKAGE.joinpath(*dotted.decode().split("."))
        modules += [parent, *(parent / name for name in re.findall(r"\w+", names.decode()))]
    files = (file for module in modules for file in (module.with_suffix(".py"), module / "__init__.py"))
    return frozenset(filter(Path.is_file, files))
