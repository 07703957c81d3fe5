"""Compiled code never outlives the source that it was made from."""

import os
import shutil
import subprocess
import sys

import pytest

from helpers.sources import PACKAGE

KERNEL = (
    "from helpers.compiling import njit\n{imports}\n@njit(cache=True)\ndef {name}():\n    return {value}\n"
)
ASK = "from helpers.outer import outer; print(outer(), len(outer.stats.cache_hits))"


@pytest.mark.compiled
def test_a_kernel_is_recompiled_when_one_that_it_calls_changes(tmp_path):
    package = tmp_path / "helpers"
    package.mkdir()
    for name in "__init__.py", "compiling.py", "sources.py":
        shutil.copy(PACKAGE / name, package)
    calling = KERNEL.format(imports="from helpers.inner import inner", name="outer", value="inner()")
    (package / "outer.py").write_text(calling)

    def answer(value):
        (package / "inner.py").write_text(KERNEL.format(imports="", name="inner", value=value))
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-B", "-c", ASK], cwd=tmp_path, env=environment)

    assert [answer(value).split() for value in (1, 1, 2)] == [[b"1", b"0"], [b"1", b"1"], [b"2", b"0"]]


def test_every_kernel_takes_its_decorator_from_one_place():
    direct = [path.name for path in PACKAGE.rglob("*.py") if b"from numba import" in path.read_bytes()]
    assert direct == ["compiling.py"]
