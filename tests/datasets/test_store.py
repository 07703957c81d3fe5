import hashlib
import multiprocessing
import os
import shutil
import signal
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from helpers import datasets
from helpers.datasets import store
from helpers.datasets.catalogue import Corpus, catalogue, digest

FILES = {"a.txt": "one", "sub/b.txt": "two"}


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """A corpus that a loopback server offers as a zip, and an empty cache."""
    for name, content in FILES.items():
        (tmp_path / "origin/toy" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "origin/toy" / name).write_text(content)
    shutil.make_archive(tmp_path / "served/toy", "zip", tmp_path / "origin")
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "served")
    )
    threading.Thread(target=partial(server.serve_forever, 0.01), daemon=True).start()
    downloads = {"toy.zip": "md5:" + hashlib.md5((tmp_path / "served/toy.zip").read_bytes()).hexdigest()}
    corpus = Corpus(
        "toy", "", "course", "", "", ["**/*.txt"], 6, "", f"http://127.0.0.1:{server.server_port}/", downloads
    )
    corpus = corpus._replace(sha256=digest(tmp_path / "origin/toy", corpus), installed="nltk_data:toy")
    monkeypatch.setitem(catalogue(), "toy", corpus)
    monkeypatch.setattr("sys.prefix", str(tmp_path / "prefix"))
    monkeypatch.setenv("WORKBOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("WORKBOOK_DATA", raising=False)
    yield tmp_path
    server.shutdown()
    server.server_close()


def contents():
    return [path.read_text() for path in datasets.files("toy")]


def test_an_archive_need_not_have_a_top_folder(toy, monkeypatch):
    shutil.make_archive(toy / "served/flat", "zip", toy / "origin/toy")
    downloads = {"flat.zip": "md5:" + hashlib.md5((toy / "served/flat.zip").read_bytes()).hexdigest()}
    monkeypatch.setitem(catalogue(), "toy", catalogue()["toy"]._replace(downloads=downloads))
    assert contents() == ["one", "two"]


def test_a_download_is_cached(toy):
    assert (store.state("toy"), contents(), store.state("toy")) == ("to download", ["one", "two"], "cached")


def test_separate_files_keep_their_folders(toy, monkeypatch):
    shutil.copytree(toy / "origin/toy", toy / "served", dirs_exist_ok=True)
    downloads = {name: hashlib.sha256(content.encode()).hexdigest() for name, content in FILES.items()}
    monkeypatch.setitem(catalogue(), "toy", catalogue()["toy"]._replace(downloads=downloads))
    assert contents() == ["one", "two"]


def test_a_shared_copy_is_read_in_place(toy, monkeypatch):
    monkeypatch.setenv("WORKBOOK_DATA", str(toy / "origin"))
    assert (store.state("toy"), datasets.fetch("toy")) == ("shared", toy / "origin/toy")
    assert not (toy / "cache").exists()


def test_an_installed_copy_needs_no_download(toy):
    shutil.copytree(toy / "origin", toy / "prefix/lib/nltk_data")
    (toy / "served/toy.zip").unlink()
    assert (store.state("toy"), contents(), store.state("toy")) == ("installed", ["one", "two"], "cached")


@pytest.mark.parametrize("place", ["cache/corpora", "shared", "prefix/lib/nltk_data"])
def test_a_copy_that_differs_is_passed_over(toy, monkeypatch, place):
    monkeypatch.setenv("WORKBOOK_DATA", str(toy / "shared"))
    shutil.copytree(toy / "origin", toy / place)
    (toy / place / "toy/a.txt").write_text("changed")
    assert contents() == ["one", "two"]


@pytest.mark.parametrize("spoil", [os.remove, lambda path: path.write_text("not the zip")])
def test_a_failed_download_says_what_to_do_and_leaves_nothing(toy, spoil):
    spoil(toy / "served/toy.zip")
    with pytest.raises(datasets.CorpusUnavailableError, match=r"workbook data toy.*WORKBOOK_DATA"):
        datasets.fetch("toy")
    assert not [path for path in (toy / "cache/corpora").iterdir() if path.is_dir()]


def run_forked(target, n=1):
    processes = [multiprocessing.get_context("fork").Process(target=target) for _ in range(n)]
    for process in processes:
        process.start()
    for process in processes:
        process.join(60)
    return [process.exitcode for process in processes]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_killed_run_leaves_no_half_corpus(toy):
    def die_after_one_file():
        copy = shutil.copyfile
        shutil.copyfile = lambda a, b: (copy(a, b), os.kill(os.getpid(), signal.SIGKILL))
        datasets.fetch("toy")

    assert run_forked(die_after_one_file) == [-signal.SIGKILL]
    assert not (toy / "cache/corpora/toy").exists()
    assert contents() == ["one", "two"]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_concurrent_first_runs(toy):
    assert run_forked(lambda: os._exit(contents() != ["one", "two"]), n=4) == [0] * 4


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(ValueError, match="gutenberg"):
        datasets.fetch("gutenburg")


@pytest.mark.parametrize("name", [c.name for c in catalogue().values() if c.use == "course"])
def test_the_catalogue_describes_each_course_corpus(name):
    assert sum(path.stat().st_size for path in datasets.files(name)) == catalogue()[name].size
