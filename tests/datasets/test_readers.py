import csv
import io

import conllu
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets

DOCUMENTS = ["Good, very good; really", "NA", "007", 'She said "no"\nand left', "café 北京"]


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def table(rows, separator=","):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows(rows)
    return buffer.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("top", [[], [["Reviews, 2020"], []], [["Text", ""], ["", ""]], [["sep=;"]]])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_table_as_people_save_it(saved, separator, top, mark):
    rows = [*top, ["id", " Text "], *enumerate(DOCUMENTS[:2]), ["", ""], *enumerate(DOCUMENTS[2:]), []]
    assert datasets.read_documents(saved("reviews.CSV", mark + table(rows, separator))) == DOCUMENTS


@pytest.mark.parametrize("separator", ",;\t")
def test_one_column(saved, separator):
    rows = [["review"], ["Good, very good"], ["review"], ["So; so"]]
    assert datasets.read_documents(saved("a.csv", table(rows, separator)), "review") == [
        "Good, very good",
        "review",
        "So; so",
    ]


@given(st.lists(st.text('ab,;\t|"\n é', min_size=1).map(str.strip).filter(bool)), st.sampled_from(",;\t"))
def test_any_cells_come_back(tmp_path_factory, cells, separator):
    path = tmp_path_factory.getbasetemp() / "fuzz.csv"
    path.write_bytes(table([["id", "text"], *enumerate(cells)], separator).encode())
    assert datasets.read_documents(path) == cells


def test_a_row_without_text_is_left_out_unless_it_is_wanted_and_a_long_cell_is_whole(saved):
    path = saved("a.csv", "id,text\n1,\n2\n3," + "x" * 200_000)
    assert datasets.read_documents(path) == ["x" * 200_000]
    assert datasets.read_documents(path, keep_empty=True) == ["", "", "x" * 200_000]


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ("Total,,9", []),
        (",TOTAL:,£9.50", []),
        ("Total,Oil prices fell,9", ["Oil prices fell"]),
        (",Total,", ["Total"]),
    ],
)
def test_a_last_row_of_totals_is_no_document(saved, last, expected):
    path = saved("a.csv", f"firm,text,sales\nAcme,Fine,9\n{last}\n,,\n")
    assert datasets.read_documents(path, keep_empty=True) == ["Fine", *expected]


def test_a_tsv_with_quotations_in_its_text(saved):
    path = saved("a.tsv", 'id\ttext\n1\t"Stop," she said\n2\tfine\n')
    with pytest.raises(ValueError, match=r"a\.tsv, line 2: a quotation mark"):
        datasets.read_documents(path)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,review\n1,x", r"no column called 'text'.*\['id', 'review'\]"),
        ("a.csv", "id,text\n1,fine\n2,one, two", "line 3: 3 cells under 2 headings"),
        ("a.csv", 'id,text\n1,"never closed\n2,x', "line 2: a quotation mark"),
        ("a.csv", "id,text\n1,\n2, ", "'text' is empty in every row"),
        ("a.csv", "text,text\n1,2", "more than one column"),
        ("a.jsonl", '{"text": "a"}\n{"text": ', "line 2: this is not one JSON value"),
        ("a.jsonl", '{"body": "a"}', r"line 1: there is no 'text'.*body"),
        ("a.jsonl", '{"text": ["a"]}', "holds a list"),
        ("a.txt", "ok\ncafé".encode("cp1252"), "line 2: this is not utf-8"),
        ("a.txt", "ok".encode("utf-16-le"), "null characters"),
        ("a.xlsx", "PK", "Save it as plain text"),
    ],
)
def test_a_bad_file_gets_its_cause(saved, name, content, message):
    with pytest.raises(ValueError, match=message):
        datasets.read_documents(saved(name, content))


def test_json_lines(saved):
    path = saved("a.jsonl", '\ufeff{"Text": "a\u2028b"}\r\n\r\n{"text": 1.50}\n{"text": null}\n"bare"')
    assert datasets.read_documents(path) == ["a\u2028b", "1.50", "bare"]


def test_text_files_and_folders(saved, tmp_path):
    for name in "b.TXT", "sub/c.md", "._a.txt", ".ipynb_checkpoints/a.txt", "photo.png":
        saved(name, name)
    assert datasets.read_documents(saved("a.txt", "\ufeffone\r\ntwo")) == ["one\ntwo"]
    assert datasets.read_documents(tmp_path) == ["one\ntwo", "b.TXT", "sub/c.md"]
    assert datasets.read_documents(saved("d.txt", "é".encode("utf-16")), encoding="utf-16") == ["é"]


def test_only_real_line_ends_end_a_line(saved):
    path = saved("a.txt", "one\u2028still one\r\ntwo\x85still two\n\nfour\n")
    assert datasets.read_lines(path) == ["one\u2028still one", "two\x85still two", "", "four"]


def test_conll_has_no_comments_or_quoting(saved):
    path = saved("a.conll", '-DOCSTART- O\n\n# O\n1 O\nLeeds B-LOC\n\n \n#rain\tO\n10\xa0km  O\n" O')
    assert datasets.read_conll(path) == [
        [("#", "O"), ("1", "O"), ("Leeds", "B-LOC")],
        [("#rain", "O"), ("10\xa0km", "O"), ('"', "O")],
    ]
    with pytest.raises(ValueError, match="line 2: 1 columns"):
        datasets.read_conll(saved("b.conll", "a O\nb"))


def conllu_text(*rows):
    return "# sent_id = 1\n" + "".join(
        f"{id}\t{form}\t_\tX\t_\t_\t{head}\tdep\t_\t_\n" for id, form, head in rows
    )


def test_conllu_skips_ranges_and_empty_nodes(saved):
    rows = [
        ("0.1", "_"),
        ("1-2", "don't"),
        (1, "do"),
        (2, "n't"),
        (3, "pay"),
        (3.1, "pay"),
        (4, "10 000"),
        (5, "#"),
    ]
    (sentence,) = datasets.read_conllu(saved("a.conllu", conllu_text(*((*row, "_") for row in rows))))
    assert (sentence.words, sentence.heads) == (["do", "n't", "pay", "10 000", "#"], [])


@given(st.lists(st.text("a#é-.1", min_size=1), min_size=1))
def test_conllu_matches_the_conllu_package(tmp_path_factory, words):
    content = conllu_text(*((i + 1, word, i) for i, word in enumerate(words)))
    path = tmp_path_factory.getbasetemp() / "fuzz.conllu"
    path.write_bytes(content.encode())
    (ours,), (theirs,) = datasets.read_conllu(path), conllu.parse(content)
    assert list(zip(ours.words, ours.heads)) == [(token["form"], token["head"]) for token in theirs]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("1 a _ _", "line 1: expected 10"),
        (conllu_text((2, "a", 0)), "expected word 1"),
        (conllu_text((1, "a", "x")), "head"),
    ],
)
def test_a_bad_conllu_line_is_named(saved, content, message):
    with pytest.raises(ValueError, match=message):
        datasets.read_conllu(saved("a.conllu", content))
