import json
import shutil
import socket
import sys

import pytest
from typer.testing import CliRunner

from helpers import doctor
from helpers.cli import app
from helpers.datasets import store
from helpers.datasets.catalogue import look_up


@pytest.fixture(autouse=True)
def small_and_offline(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    monkeypatch.delenv("WORKBOOK_DATA", raising=False)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(sys.modules[look_up.__module__], "catalogue", lambda: {"stopwords": STOPWORDS})
    monkeypatch.setattr(doctor, "COMPILED", ("numba",))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("The doctor used the network."))
    set_kernel(tmp_path, "python")


STOPWORDS = look_up("stopwords")


def set_kernel(folder, program):
    (folder / "kernels/python3").mkdir(parents=True, exist_ok=True)
    (folder / "kernels/python3/kernel.json").write_text(json.dumps({"argv": [program], "display_name": "P"}))


def test_what_can_be_downloaded_later_is_no_fault(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_installed", lambda _: None)
    result = CliRunner().invoke(app, ["doctor"])
    assert result.exit_code == 0, result.output
    assert "-> workbook data --fetch" in result.output
    assert "-> hf download google-t5/t5-small" in result.output
    assert not (tmp_path / "cache").exists()


def test_a_fault_fails_the_command_and_hides_no_other_finding(monkeypatch):
    monkeypatch.setattr(doctor, "COMPILED", ("a_broken_library",))
    result = CliRunner().invoke(app, ["doctor"])
    assert result.exit_code == 1
    assert "a_broken_library" in result.output
    assert "ok     corpora" in result.output


def test_missing_and_old_packages_are_named(monkeypatch):
    needs = ["numpy>=999", "not-installed", "scipy>=1", "a-peer; extra == 'bench'"]
    monkeypatch.setattr(doctor.metadata, "requires", lambda _: needs)
    assert doctor.packages().mend.endswith('pip install "numpy>=999" "not-installed"')


def test_another_environments_kernel_is_a_fault(tmp_path):
    set_kernel(tmp_path, sys.executable)
    assert doctor.kernel().state == "ok"
    (tmp_path / "python").symlink_to(sys.executable)
    set_kernel(tmp_path, str(tmp_path / "python"))
    assert doctor.kernel().state == "fault"
    assert str(tmp_path / "kernels/python3") in doctor.kernel().mend


def test_a_cache_that_cannot_be_written_is_a_fault(tmp_path):
    (tmp_path / "cache").touch()
    assert doctor.cache().state == "fault"


def test_shared_data_may_be_absent_empty_whole_or_damaged(tmp_path, monkeypatch):
    source, shared = store.fetch("stopwords"), tmp_path / "shared"
    monkeypatch.setenv("WORKBOOK_DATA", str(shared))
    assert "not a folder" in doctor.shared_data().found
    shared.mkdir()
    assert "holds no corpus" in doctor.shared_data().found
    shutil.copytree(source, shared / "stopwords")
    assert doctor.shared_data().state == "ok"
    next(path for path in shared.rglob("*") if path.is_file()).write_text("damaged")
    assert doctor.shared_data().mend.endswith("workbook data stopwords")


def test_a_model_counts_only_with_its_weights(tmp_path):
    for name in doctor.MODELS:
        folder = tmp_path / "hub" / f"models--{name.replace('/', '--')}"
        for file in "refs/main", *(f"snapshots/abc/{file}" for file in doctor.MODEL_FILES):
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text("abc")
    assert doctor.models().state == "ok"
    (folder / "snapshots/abc/model.safetensors").unlink()
    assert doctor.models().found == f"to download on first use: {name}"
