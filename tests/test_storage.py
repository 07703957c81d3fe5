import subprocess
import sys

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
