import csv
import re

import nbformat
import pytest
from typer.testing import CliRunner

from helpers.cli import app
from helpers.course import registry
from helpers.course.classroom import calculations, sheets
from helpers.course.workspace import lessons


def workbook(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def submit(path, lesson, changes, added=()):
    """`changes` gives the new source of each exercise's cell, or None to delete it."""
    notebook = nbformat.read(lessons()[lesson], as_version=4)
    for cell in notebook.cells:
        cell.source = changes.get(cell.metadata.get("exercise") or cell.metadata.get("answers"), cell.source)
    notebook.cells = [
        *map(nbformat.v4.new_code_cell, added),
        *(c for c in notebook.cells if c.source is not None),
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    distinct = (
        "def f(words):\n    return len(set(lowered(words)))\nf(missing_data)\ncheck('00-count-distinct', f)"
    )
    helper = (
        "%time 1\nimport re\ndef lowered(ws): return [re.sub('^$', '', w.lower()) for w in ws]\nwhile "
        "True: pass"
    )
    submit(
        folder / "in/Zoë/work.ipynb",
        0,
        {"00-count-words": "answer = 6", "00-count-distinct": distinct},
        [helper],
    )
    submit(
        folder / "in/=1+1.ipynb",
        0,
        {"00-count-words": "while True: print('x')", "00-count-distinct": "check('00-count-distinct', len)"},
    )
    submit(
        folder / "in/dies.IPYNB",
        0,
        {"00-count-words": "import os; os._exit(1)", "00-count-distinct": "check('00-count-distinct', len)"},
    )
    submit(folder / "in/deletes.ipynb", 0, {"00-count-words": None, "00-count-distinct": "def broken(:"})
    submit(folder / "in/writes.ipynb", 2, {"02-why-smooth": "*Your answer:* <script>zeros</script> cost $5"})
    submit(folder / "in/.ipynb_checkpoints/writes-checkpoint.ipynb", 2, {})
    (folder / "in/corrupt.ipynb").write_text('{"cells": [')
    result = workbook("mark", folder / "in", "--out", folder / "marks", "--seconds", 3)
    assert result.exit_code == 0, result.output
    assert "Marked 5 of 6" in result.output
    return folder / "marks"


def test_each_fault_costs_only_its_own_answer(marks):
    rows = {row["student"]: row for row in read_csv(marks / "gradebook.csv")}
    points = {name: (row["00-count-words"], row["00-count-distinct"]) for name, row in rows.items()}
    assert points == {
        "Zoë": ("1", "1"),
        "'=1+1": ("0", "0"),
        "dies": ("0", "0"),
        "deletes": ("", "0"),
        "writes": ("", ""),
        "corrupt": ("", ""),
    }
    reasons = {
        "'=1+1": "still running after 3 s",
        "dies": "kernel died",
        "deletes": "missing from",
        "corrupt": "could not be read",
    }
    for name, reason in reasons.items():
        assert reason in (marks / rows[name]["feedback"]).read_text("utf-8")


def test_the_answers_after_a_fault_are_still_diagnosed(marks):
    (row,) = [
        row for row in read_csv(marks / "misconceptions.csv") if "repeats included" in row["misconception"]
    ]
    assert row["students"] == "2"


def test_written_answers_stand_beside_their_marking_points(marks):
    page = (marks / "written.html").read_text("utf-8")
    assert page.index("Continuation counts") < page.index(
        "<pre>&lt;script&gt;zeros&lt;/script&gt; cost $5</pre>"
    )
    assert "<script>" not in page


def test_a_gradebook_is_never_replaced(marks):
    before = (marks / "gradebook.csv").read_bytes()
    result = workbook("mark", marks.parent / "in", "--out", marks)
    assert (result.exit_code, (marks / "gradebook.csv").read_bytes()) == (1, before)
    assert "--out" in result.output


@pytest.mark.parametrize(("name", "message"), [("absent", "no file or folder"), (".", "no notebooks")])
def test_nothing_to_mark(tmp_path, name, message):
    assert message in workbook("mark", tmp_path / name, "--out", tmp_path / "marks").output


def test_progress(tmp_path):
    workbook("init", tmp_path)
    submit(tmp_path / lessons()[0].name, 0, {"00-count-words": "answer = 6\ncheck('00-count-words', answer)"})
    first, waiting, second, *_ = workbook("progress", tmp_path).output.splitlines()
    assert first.endswith("1 right, 0 wrong, 1 not attempted")
    assert waiting.strip() == "not attempted: 00-count-distinct"
    assert second.endswith(f"0 right, 0 wrong, {len(registry.exercises('01'))} not attempted")


@pytest.mark.parametrize("lesson", list(registry.LESSONS)[1:])
def test_a_sheet_has_every_question_and_needs_no_other_file(lesson):
    plain, answered = sheets.sheet(lesson), sheets.sheet(lesson, answers=True)
    n_questions, n_calculations = len(registry.questions(lesson)), len(calculations.calculations(lesson, 1))
    assert plain.count("<h2>") == answered.count("<h2>") == n_questions + n_calculations
    assert answered.count("Marking points") == answered.count("To run in class") == n_questions
    assert "answer.</strong>" not in plain
    assert not re.search(r'(src|href)="(?!data:|#)|<script|<s>', answered)


@pytest.mark.parametrize("lesson", calculations.MAKERS)
def test_variants_differ_and_repeat(lesson):
    variants = [calculations.calculations(lesson, n) for n in range(25)]
    assert variants[3] == calculations.calculations(lesson, 3)
    assert all(len({problem.text for problem in versions}) > 18 for versions in zip(*variants))


@pytest.mark.parametrize("variant", range(10))
def test_the_working_agrees_with_the_result(variant):
    (gibbs,), (mrr,) = calculations.calculations("07", variant), calculations.calculations("06", variant)
    a, b = (
        eval(weight.replace(")(", ")*("))
        for weight in re.search(r"are (.*) and (.*?)\. ", gibbs.working).groups()
    )
    assert f"{a / (a + b):.3f} of their sum" in gibbs.working
    total, result = re.search(r"(\(.*\) / 4) = (.*)\.", mrr.working).groups()
    assert f"{eval(total):.3f}" == result
    for part, whole, t in re.findall(
        r"gets (\S+) from \S+ out of (\d+).*?= (\d\.\d+)", calculations.calculations("04", variant)[0].working
    ):
        assert float(part) / int(whole) == pytest.approx(float(t), abs=6e-4)


def test_the_workshop_command_replaces_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert workbook("workshop", 4, "--variant", 2, "--answers").exit_code == 0
    (path,) = tmp_path.iterdir()
    assert path.name == "workshop-04-variant-2-answers.html"
    path.write_text("my edits")
    assert workbook("workshop", "04", "--variant", 2, "--answers").exit_code == 1
    assert path.read_text() == "my edits"
    assert "Choose from: 01" in workbook("workshop", 99).output
