"""The workbook as a class gets it: built, installed outside the checkout, and read-only."""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import packages_distributions
from pathlib import Path

import nbformat
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from helpers.datasets import store

ROOT = Path(__file__).parents[1]
STRAYS = [
    "notebooks/Untitled.ipynb",
    "notebooks/00-start-here-Copy1.ipynb",
    "notebooks/.ipynb_checkpoints/00-start-here-checkpoint.ipynb",
    "notebooks/solutions/model.npz",
    "data/.DS_Store",
    "helpers/text/__pycache__/edits.nbi",
]
STUDENT = """
import nbclient, nbformat
lesson = nbformat.read("my-work/00-start-here.ipynb", 4)
extra = "print(text.BPE(2).fit(['low low lower']).encode('low'), text.__file__, datasets.fetch('gutenberg'))"
lesson.cells.append(nbformat.v4.new_code_cell(extra))
nbclient.execute(lesson, cwd="my-work", startup_timeout=300)
print(lesson.cells[-1].outputs[-1].text)
"""


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def pip(action, *arguments):
    run(sys.executable, "-m", "pip", action, "--no-deps", "--no-index", "--no-build-isolation", *arguments)


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def place():
    """A repository with stray files, and an install from its URL. Other users cannot enter `tmp_path`."""
    with tempfile.TemporaryDirectory() as name:
        place = Path(name).resolve()
        place.chmod(0o755)
        source = place / "source"
        for folder in "helpers", "data", "notebooks":
            shutil.copytree(
                ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", ".*")
            )
        for file in "pyproject.toml", "README.md", ".gitignore":
            shutil.copy(ROOT / file, source)
        for stray in STRAYS:
            (source / stray).parent.mkdir(exist_ok=True)
            (source / stray).touch()
        for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Release"]:
            run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *step, cwd=source)
        pip("install", "--no-compile", "--target", place / "site", f"git+{source.as_uri()}")
        yield place


def test_the_wheel_and_the_git_url_carry_the_course_and_nothing_else(place):
    expected = {
        path if path.startswith("helpers/") else f"helpers/bundled/{path}"
        for path in files_in(place / "source") - set(STRAYS)
        if path.startswith(("helpers/", "data/", "notebooks/"))
    }
    assert "helpers/bundled/notebooks/solutions/00-start-here.ipynb" in expected
    pip("wheel", "--wheel-dir", place, place / "source")
    with zipfile.ZipFile(next(place.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
    assert {f"helpers/{path}" for path in files_in(place / "site/helpers")} == expected


@pytest.mark.skipif(sys.platform == "win32", reason="It relies on Unix permissions.")
@pytest.mark.compiled
def test_two_users_work_at_once_from_one_read_only_install(place):
    site, shared = place / "site", place / "shared"
    for corpus in "gutenberg", "stopwords":
        shutil.copytree(store.fetch(corpus), shared / corpus)
    run("chmod", "-R", "a=rX", site, shared)
    before = files_in(site), files_in(shared)
    is_root = os.geteuid() == 0  # permissions do not bind root, so its students are real users
    if is_root and not all(folder.stat().st_mode & 0o001 for folder in Path(sys.executable).parents):
        pytest.skip("Other users cannot reach this Python.")

    def study(uid):
        home = place / f"home{uid}"
        home.mkdir(0o700)
        env = {"HOME": home, "PATH": os.defpath, "PYTHONPATH": site, "WORKBOOK_DATA": shared}
        options = {"cwd": home, "env": env}
        if is_root:
            os.chown(home, uid, uid)
            options |= {"user": uid, "group": uid, "extra_groups": []}
        run(sys.executable, site / "bin/workbook", "init", "my-work", "--solutions", **options)
        return home, run(sys.executable, "-c", STUDENT, **options)

    with ThreadPoolExecutor() as pool:
        for home, printed in pool.map(study, [60001, 60002]):
            assert printed.split()[-2:] == [str(site / "helpers/text/__init__.py"), str(shared / "gutenberg")]
            assert "'low'" in printed
            assert list(home.rglob("*.nbi")), "Numba keeps its compiled kernels in the user's own cache."
    assert (files_in(site), files_in(shared)) == before


def test_every_import_is_a_declared_dependency():
    sources = [path.read_text(encoding="utf-8") for path in ROOT.glob("helpers/**/*.py")]
    for path in ROOT.glob("notebooks/**/[0-9][0-9]-*.ipynb"):
        sources += [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    modules = set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            modules |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.add(node.module.split(".")[0])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    providers = packages_distributions()
    outside = modules - sys.stdlib_module_names - {"helpers"}
    assert not {m for m in outside if declared.isdisjoint(map(canonicalize_name, providers.get(m, [m])))}
