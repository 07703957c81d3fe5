import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest

from helpers import storage


def test_a_failed_save_leaves_the_old_file(tmp_path):
    path = tmp_path / "model.json"
    storage.save_json(path, "Toy", {"n": 1})
    with pytest.raises(TypeError):
        storage.save_json(path, "Toy", {"n": object()})
    assert storage.load_json(path, "Toy") == {"n": 1}
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "not a saved Toy"),
        ('{"kind": "Other"}', "not a saved Toy"),
        ('{"kind": "Toy", "version": 99}', "99"),
    ],
)
def test_the_wrong_file_is_named(tmp_path, content, message):
    (tmp_path / "file").write_text(content)
    with pytest.raises(ValueError, match=message):
        storage.load_json(tmp_path / "file", "Toy")


def test_importing_loads_no_data_and_no_heavy_library(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBOOK_CACHE", str(tmp_path))
    imports = "from helpers import cli, course, datasets, english, metrics, ngrams, plots, syntax, text"
    code = f"import sys; {imports}; print({{'torch', 'transformers', 'sklearn', 'nltk'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
    assert not any(tmp_path.iterdir())


def test_a_missing_part_is_named(tmp_path):
    storage.save_arrays(tmp_path / "toy.npz", "Toy", {"n": 1})
    with pytest.raises(ValueError, match=r"toy\.npz is damaged: it has no 'weights'"):
        storage.load_arrays(tmp_path / "toy.npz", "Toy")["weights"]


def test_any_damaged_byte_is_refused_or_harmless(tmp_path):
    path = tmp_path / "toy.npz"
    storage.save_arrays(path, "Toy", {"weights": np.arange(3)})
    whole = path.read_bytes()
    for i, byte in enumerate(whole):
        path.write_bytes(whole[:i] + bytes([byte ^ 0xFF]) + whole[i + 1 :])
        with suppress(ValueError):
            assert storage.load_arrays(path, "Toy")["weights"].tolist() == [0, 1, 2]
