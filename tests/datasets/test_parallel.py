import pytest

from helpers import datasets
from helpers.datasets import parallel


def test_no_comtrans_sentence_is_in_two_splits():
    train, dev, test = (datasets.parallel_text("comtrans", s, "fr", "en") for s in ("train", "dev", "test"))
    assert [len(split[0]) for split in (train, dev, test)] == [31_334, 1_000, 1_000]
    assert (train[0][0], train[1][0][0]) == (["reprise", "de", "la", "session"], "resumption")
    for side in 0, 1:
        a, b, c = (set(map(tuple, split[side])) for split in (train, dev, test))
        assert len(a | b | c) == len(a) + 2_000


def test_direction_and_length_do_not_move_pairs_between_splits():
    french, english = datasets.parallel_text("comtrans", "dev", "fr", "en")
    short = [(e, f) for e, f in zip(english, french) if len(e) <= 12 and len(f) <= 12]
    assert short
    assert list(zip(*datasets.parallel_text("comtrans", "dev", "en", "fr", max_length=12))) == short


def test_apostrophes_are_repaired_and_quotation_marks_left():
    assert parallel._tidy("Today ' s ' so ' isn't", "en") == "today 's ' so ' isn 't"
    assert parallel._tidy("L ' Union qu'il dit ' oui '", "fr") == "l' union qu' il dit ' oui '"


def test_the_benchmark_formats(tmp_path, monkeypatch):
    monkeypatch.setattr(parallel, "fetch", lambda _: tmp_path)
    (tmp_path / "tok").mkdir()
    for name, text in {
        "tok/val.lc.norm.tok.en": "a man &apos;s",
        "tok/val.lc.norm.tok.fr": "d&apos; un",
        "enfr.src-tgt": "Yes .  ||| Mais oui . ",
        "enfr.gold": "1-2 1p1 2-3",
    }.items():
        (tmp_path / name).write_text(text)
    assert datasets.parallel_text("multi30k", "dev", "fr", "en") == ([["d'", "un"]], [["a", "man", "'s"]])
    sure = {(0, 1), (1, 2)}
    assert datasets.hansards() == ([["yes", "."]], [["mais", "oui", "."]], [sure], [sure | {(0, 0)}])


def test_own_files_keep_their_empty_lines_and_must_match(tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    a.write_bytes("Été\u2028chaud\r\n\r\nOui\r\n".encode())
    b.write_bytes(b"Summer\nNo\nYes")
    assert datasets.read_parallel(a, b) == (["Été\u2028chaud", "", "Oui"], ["Summer", "No", "Yes"])
    b.write_bytes(b"Summer\n")
    with pytest.raises(ValueError, match=r"has 3 and .* has 1"):
        datasets.read_parallel(a, b)


@pytest.mark.parametrize(("target", "message"), [("en", "different languages"), ("es", "Choose from")])
def test_a_wrong_language_is_named(target, message):
    with pytest.raises(ValueError, match=message):
        datasets.parallel_text("comtrans", "dev", "en", target)
