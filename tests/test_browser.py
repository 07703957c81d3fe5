"""A student's first sitting, in headless Chromium against `workbook lab`. `make test-browser` runs this."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from helpers import plots
from helpers.course.workspace import lessons

pytestmark = pytest.mark.browser

PATIENCE = 120  # seconds: the longest wait for anything, on a busy machine
FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
).split()
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},  # cells out of view stay in the page
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
TYPED = "<script>window.ran = 1</script> <b>costs</b> $5 and $6"
DISPLAYS = [
    "plots.table([[typed]], ['text'])",
    "plots.table([], [typed])",
    "plots.tokens(typed.split())",
    "plots.phrases(typed.split(), [(0, 1, '')])",
    "plots.stack(typed)",
    "plots.Slider(lambda n: plots.tree(syntax.Tree([typed], ['X'], [0], ['root'])), 'n', [1, 2], start=1)",
    "plots.Slider(lambda n: plots.stack(typed), 'n', [1, 2], start=1)",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("my-work")


@pytest.fixture(scope="module")
def server(folder, tmp_path_factory):
    """The running server's address and token."""
    home = tmp_path_factory.mktemp("jupyter")
    kinds = "_RUNTIME", "_CONFIG", "_DATA", "LAB_SETTINGS", "LAB_WORKSPACES"
    env = os.environ | {f"JUPYTER{kind}_DIR": str(home / kind) for kind in kinds}
    for name, values in SETTINGS.items():
        path = home / "LAB_SETTINGS/@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values))
    options = "--no-browser", "--allow-root", "--port=0", "--LabApp.extension_manager=readonly"
    command = [Path(sys.executable).with_name("workbook"), "lab", "--folder", folder, *options]
    process = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL)
    try:
        yield wait_for_server(process, home / "_RUNTIME")
    finally:
        process.terminate()
        process.wait(PATIENCE)


def wait_for_server(process, runtime):
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(StopIteration, ValueError, OSError):  # not yet written, or not yet listening
            info = json.loads(next(runtime.glob("jpserver-*.json")).read_text())
            socket.create_connection(("127.0.0.1", info["port"])).close()
            return f"http://127.0.0.1:{info['port']}", info["token"]
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
    pytest.fail("`workbook lab` did not start.")


@pytest.fixture(scope="module")
def browser():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else ["chromium", "google-chrome"]
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.fail("Install Chromium, or set CHROMIUM to its path.")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def page(server, browser):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.set_default_timeout(PATIENCE * 1000)
    yield page
    page.close()


def open_and_run(page, server, path=""):
    address, token = server
    page.goto(f"{address}/{path}?token={token}")
    expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_be_visible()
    prompts = page.locator(".jp-CodeCell .jp-InputPrompt")
    expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle")
    for _ in range(5):  # JupyterLab can drop a request to run that comes while it is still connecting
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_role("menuitem", name="Run All Cells", exact=True).click()
        with suppress(AssertionError):
            expect(prompts.first).to_have_text(re.compile(r"\[\d+\]"), timeout=PATIENCE * 1000 / 5)
            break
    expect(prompts.last).to_have_text(re.compile(r"\[\d+\]"))
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)


def run_cells(page, server, folder, name, sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    metadata = {"kernelspec": nbformat.read(lessons()[0], 4).metadata.kernelspec}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), folder / f"{name}.ipynb")
    open_and_run(page, server, f"lab/workspaces/{name}/tree/{name}.ipynb")


def test_the_first_lesson_runs_and_an_exercise_goes_from_wrong_to_right(page, server):
    open_and_run(page, server)
    expect(page.locator(".jp-RenderedImage img")).to_have_count(2)
    cell = page.locator(".jp-CodeCell", has_text='check("00-count-words"')
    output = cell.locator(".jp-OutputArea")
    expect(output).to_contain_text("Not attempted")
    for answer, verdict in (4, "Likely cause: You counted the different words"), (6, "✓ Right"):
        cell.locator(".cm-line").first.click()
        page.keyboard.press("End")
        page.keyboard.press("Shift+Home")
        page.keyboard.insert_text(f"answer = {answer}")
        page.keyboard.press("Shift+Enter")
        expect(output).to_contain_text(verdict)


def test_a_lessons_slider_redraws_its_picture(page, server, folder):
    lesson = nbformat.read(next(path for path in lessons() if path.name.startswith("04")), 4)
    slider = next(cell.source for cell in lesson.cells if "plots.Slider(" in cell.source)
    run_cells(page, server, folder, "slider", ["from helpers import plots, translation", slider])
    picture = page.locator("img.widget-image")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    address, before = picture.get_attribute("src"), picture.screenshot()
    handle = page.locator(".noUi-handle")
    handle.hover()
    page.mouse.down()
    page.mouse.move(1200, handle.bounding_box()["y"], steps=5)
    page.mouse.up()
    expect(page.locator(".widget-readout")).to_have_text("10")
    expect(picture).not_to_have_attribute("src", address)
    picture.evaluate("image => image.decode()")
    assert picture.screenshot() != before


def test_markup_and_dollars_show_as_typed(page, server, folder):
    set_up = f"from IPython.display import Markdown\nfrom helpers import plots, syntax\ntyped = {TYPED!r}"
    run_cells(page, server, folder, "typed", [set_up, *DISPLAYS, "Markdown('$x$')"])
    expect(page.locator(".jp-CodeCell").last.locator("mjx-container")).to_be_visible()  # MathJax has run
    shown = page.locator(".jp-OutputArea .mathjax_ignore")
    expect(shown).to_have_count(len(DISPLAYS))
    for code, text in zip(DISPLAYS, shown.all_text_contents()):
        assert "".join(TYPED.split()) in "".join(text.split()), code
    expect(shown.locator("script, mjx-container")).to_have_count(0)
    assert page.evaluate("window.ran") is None


def test_tokens_stand_apart(page):
    page.set_content(plots.tokens(["a", "b"]).as_html())
    first, second = (page.get_by_text(token).bounding_box() for token in "ab")
    assert second["x"] - (first["x"] + first["width"]) >= 2
