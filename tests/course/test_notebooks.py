"""What nbval does not check: that it has something to compare, and that lessons match the registry."""

import ast
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest

from helpers.course import registry
from helpers.course.execution import execute
from helpers.course.judging import judge
from helpers.course.workspace import lessons

ROOT = Path(__file__).parents[2]
NOTEBOOKS = [*lessons(), *(lesson.parent / "solutions" / lesson.name for lesson in lessons())]
each_lesson = pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")


def cells(path):
    return nbformat.read(path, as_version=4).cells


def code_cells(path):
    return [cell for cell in cells(path) if cell.cell_type == "code"]


def ids(path, key):
    return [cell.metadata[key] for cell in cells(path) if key in cell.metadata]


@each_notebook
def test_every_cell_was_executed_in_order(path):
    counts = [cell.execution_count for cell in code_cells(path)]
    assert counts == list(range(1, len(counts) + 1))


@each_notebook
def test_most_cells_are_compared_and_none_is_skipped(path):
    tags = [cell.metadata.get("tags", []) for cell in code_cells(path)]
    assert all(tag in ([], ["nbval-ignore-output"]) for tag in tags)
    assert tags.count([]) >= 0.7 * len(tags)
    assert not any(re.search("NBVAL_|PYTEST_VALIDATE|;$", cell.source) for cell in code_cells(path))


@each_notebook
def test_shown_code_is_displayed(path):
    for cell in code_cells(path):
        if re.search(r"^show\(", cell.source, re.MULTILINE):
            assert len(re.findall(r"^show\(", cell.source, re.MULTILINE)) == 1
            assert "```python" in cell.outputs[-1].data["text/markdown"]


@each_notebook
def test_every_printed_claim_holds(path):
    printed = "\n".join(output.get("text", "") for cell in code_cells(path) for output in cell.outputs)
    assert not re.findall(r"^.*: False$", printed, re.MULTILINE)


@each_notebook
def test_stored_outputs_are_clean(path):
    outputs = [output for cell in code_cells(path) for output in cell.outputs]
    assert not any(output.output_type == "error" or output.get("name") == "stderr" for output in outputs)
    assert not re.search(
        r'"iopub\.|jupyter\.widget|[ "\'](/home|/root|/tmp|/Users)/', path.read_text("utf-8")
    )
    assert path.stat().st_size < 2e6


@each_lesson
def test_lesson_solutions_and_registry_agree(path):
    lesson, solutions = path.name[:2], path.parent / "solutions" / path.name
    assert ids(path, "exercise") == ids(solutions, "exercise") == list(registry.exercises(lesson))
    assert ids(path, "question") == ids(solutions, "question") == list(registry.questions(lesson))
    assert ids(solutions, "demonstrates") == ids(path, "question")
    assert set(ids(path, "question")) <= set(ids(path, "answers"))
    assert all(id.startswith(f"{lesson}-") for id in ids(path, "exercise") + ids(path, "question"))


@each_lesson
def test_links_between_lessons_lead_to_real_sections(path):
    prose = "\n".join(cell.source for cell in cells(path) if cell.cell_type == "markdown")
    links = re.findall(r"\]\(([\w-]+\.ipynb)(?:#(\S*?))?\)", prose)
    assert links or path.name[:2] == "01"
    for name, anchor in links:
        assert not anchor or anchors(path.parent / name).count(unquote(anchor)) == 1


@cache
def anchors(path):
    prose = "\n".join(cell.source for cell in cells(path) if cell.cell_type == "markdown")
    return [heading.replace(" ", "-") for heading in re.findall(r"^#+ (.*)", prose, re.MULTILINE)]


def test_every_registered_lesson_has_a_notebook():
    assert [path.name[:2] for path in lessons()] == list(registry.LESSONS)


@each_lesson
def test_an_answer_cell_needs_only_the_imports_and_starts_not_attempted(path):
    set_up = ast.parse(code_cells(path)[0].source)
    set_up.body = [
        statement for statement in set_up.body if isinstance(statement, ast.Import | ast.ImportFrom)
    ]
    for cell in code_cells(path):
        if "exercise" in cell.metadata:
            namespace, calls = {}, []
            exec(ast.unparse(set_up), namespace)
            exec(cell.source, namespace | {"check": lambda *arguments, calls=calls: calls.append(arguments)})
            ((id, answer),) = calls
            assert id == cell.metadata["exercise"]
            assert judge(registry.exercise(id), answer).status == "not attempted"


@each_lesson
def test_each_part_needs_only_the_set_up_cell(path, tmp_path):
    parts = [[]]
    for cell in cells(path):
        if cell.cell_type == "code":
            parts[-1].append(cell.source)
        elif path.name[:2] != "00" and re.search("^## ", cell.source, re.MULTILINE):
            parts.append([])
    for number, part in enumerate(parts[1:] or [[]]):
        (tmp_path / f"part_{number}.py").write_text("\n".join(parts[0] + part), "utf-8")
    result = run("ruff", "check", "--isolated", "--select=F821", tmp_path)
    assert result.returncode == 0, result.stdout


def run(module, *arguments, **options):
    return subprocess.run(
        [sys.executable, "-m", module, *arguments], capture_output=True, text=True, **options
    )


@pytest.mark.parametrize("change", ["nothing", "helper", "stored output"])
def test_nbval_turns_red(tmp_path, change):
    """The real first lesson under the Makefile's own options, with a copy of the package."""
    for folder in "helpers", "data":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(lessons()[0], tmp_path / "lesson.ipynb")
    edits = {
        "nothing": ("lesson.ipynb", "Start here", "Begin here"),
        "helper": ("helpers/datasets/corpora.py", "clitics = [", 'clitics = ["said", '),
        "stored output": ("lesson.ipynb", "{'said': 4", "{'said': 5"),
    }
    file, old, new = edits[change]
    content = (tmp_path / file).read_text("utf-8")
    assert old in content
    (tmp_path / file).write_text(content.replace(old, new), "utf-8")
    options = re.search(r"NBVAL := (.*)", (ROOT / "Makefile").read_text())[1].split()
    result = run(
        "pytest", *options, "lesson.ipynb", cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)}
    )
    assert result.returncode == (0 if change == "nothing" else 1), result.stdout
    assert ("Cell outputs differ" in result.stdout) == (change != "nothing")


def test_re_executing_changes_nothing(tmp_path):
    original = lessons()[0].parent / "solutions" / lessons()[0].name
    copy = Path(shutil.copy(original, tmp_path))
    execute(copy)
    assert copy.read_bytes() == original.read_bytes()
