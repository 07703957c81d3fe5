import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import requests
from typer.testing import CliRunner

from helpers.cli import app
from helpers.course.workspace import default_folder, lessons


def workbook(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_init_copies_lessons_without_outputs_or_solutions(tmp_path):
    assert workbook("init", tmp_path / "my work").exit_code == 0
    copies = sorted((tmp_path / "my work").iterdir())
    assert [path.name for path in copies] == [path.name for path in lessons()]
    assert not any(cell.get("outputs") for path in copies for cell in nbformat.read(path, 4).cells)


def test_init_never_overwrites(tmp_path):
    mine = tmp_path / lessons()[0].name
    mine.write_text("my answers")
    assert f"kept    {mine}" in workbook("init", tmp_path).output
    assert mine.read_text() == "my answers"
    assert (tmp_path / lessons()[1].name).exists()


def test_init_adds_solutions_with_their_outputs_when_asked(tmp_path):
    assert workbook("init", tmp_path, "--solutions").exit_code == 0
    for lesson in lessons():
        assert any(
            cell.get("outputs") for cell in nbformat.read(tmp_path / "solutions" / lesson.name, 4).cells
        )


def test_after_an_upgrade_init_adds_what_is_new_and_names_what_changed(tmp_path, monkeypatch):
    shipped, mine = tmp_path / "shipped", tmp_path / "mine"
    shipped.mkdir()
    monkeypatch.setattr("helpers.course.workspace.bundled", lambda _: shipped)

    def ship(name, source, count=1):
        cell = nbformat.v4.new_code_cell(source, execution_count=count)
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), shipped / f"{name}.ipynb")

    for name in "00-edited", "01-rerun", "02-revised":
        ship(name, "old")
    workbook("init", mine)
    for name in "00-edited", "02-revised":
        path = mine / f"{name}.ipynb"
        path.write_text(path.read_text().replace('"old"', '"my answer"'))
    before = {path: path.read_bytes() for path in mine.iterdir()}
    ship("01-rerun", "old", count=2)
    ship("02-revised", "new")
    ship("03-new", "new")

    def outcomes():
        return [line.split()[0] for line in workbook("init", mine).output.splitlines()[:4]]

    assert outcomes() == ["kept", "kept", "changed", "added"]
    assert all(path.read_bytes() == content for path, content in before.items())
    (mine / "02-revised.ipynb").rename(mine / "02-mine.ipynb")
    assert outcomes() == ["kept", "kept", "added", "kept"]


def test_init_on_a_file_is_a_plain_error(tmp_path):
    (tmp_path / "file").touch()
    result = workbook("init", tmp_path / "file")
    assert (result.exit_code, result.output[:6]) == (1, "Error:")


def test_the_default_folder_is_never_the_shipped_one(tmp_path, monkeypatch):
    monkeypatch.chdir(lessons()[0].parent)
    assert default_folder() == Path("my-work")
    workbook("init", tmp_path)
    monkeypatch.chdir(tmp_path)
    assert default_folder() == Path()


def test_data_lists_and_fetches(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBOOK_CACHE", str(tmp_path))
    monkeypatch.delenv("WORKBOOK_DATA", raising=False)
    assert "cached" in workbook("data", "stopwords").output
    rows = {line.split()[0]: line for line in workbook("data").output.splitlines() if line}
    assert all(part in rows["ud-ewt"] for part in ["MB", "to download", "CC BY-SA"])
    assert "no corpus called 'nope'" in workbook("data", "nope").output


def test_lab_serves_the_students_copy_on_loopback_with_a_token(tmp_path):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    folders = {f"JUPYTER_{name}_DIR": str(tmp_path / name) for name in ("RUNTIME", "CONFIG")}
    command = [
        Path(sys.executable).with_name("workbook"),
        "lab",
        "--no-browser",
        "--allow-root",
        f"--port={port}",
    ]
    server = subprocess.Popen(command, cwd=tmp_path, env=os.environ | folders, stdin=subprocess.DEVNULL)
    session = requests.Session()
    session.trust_env = False
    url = f"http://127.0.0.1:{port}"
    try:
        for _ in range(600):
            try:
                home = session.get(url, allow_redirects=False, timeout=30)
                break
            except requests.ConnectionError:
                time.sleep(0.1)
        info = json.loads(next((tmp_path / "RUNTIME").glob("jpserver-*.json")).read_text())
        assert (info["hostname"], Path(info["root_dir"]).name) == ("127.0.0.1", "my-work")
        assert "00-start-here.ipynb" in home.headers["Location"]
        lesson = f"{url}/api/contents/00-start-here.ipynb"
        assert session.get(lesson).status_code == 403
        assert session.get(lesson, params={"token": info["token"]}).status_code == 200
    finally:
        server.terminate()
        server.wait(30)


def test_make_says_what_to_install_when_there_is_no_conda(tmp_path):
    for name in "Makefile", "environment.yml", "pyproject.toml":
        shutil.copy(Path(__file__).parents[1] / name, tmp_path)
    result = subprocess.run(
        [shutil.which("make"), "lab"], cwd=tmp_path, env={"PATH": ""}, capture_output=True, text=True
    )
    assert result.returncode != 0
    assert "Install Miniforge" in result.stdout
