"""Files as people save them, and damaged ones: a right result, or a ValueError that names the file."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import datasets, extraction, syntax

CONLL = "Go\tO\nto\tO\nLeeds\tB-LOC\n\nNA\tO\n"
CONLLU = "# text = Go on\n1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\t_\n2\ton\ton\tADV\t_\t_\t1\tadvmod\t_\t_\n"
SEMEVAL = '1\t"A <e1>cup</e1> of <e2>tea</e2>."\nOther\nComment:\n'
MCTEST = "id\tnotes\tA story.\tone: Who?\ta\tb\tc\td\n"
QUESTION = {"question": "Who?", "answers": [{"text": "cat", "answer_start": 2}]}
SQUAD = json.dumps({"data": [{"paragraphs": [{"context": "A cat.", "qas": [QUESTION]}]}]})
SCRAPS = [*'\t\n\r ,;"#_-.09[]{}\\\0\ufeff\u2028é北²', "", "\n\n", "<e1>", "</e2>", "null", "[" * 20_000]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")

    def save(content, name="mine.txt"):
        (folder / name).write_bytes(content.encode())
        return folder / name

    return save


def read_mctest(path):
    path.with_suffix(".ans").write_text("b\n")
    return datasets.read_mctest(path, path.with_suffix(".ans"))


def read_beside_two_lines(path):
    path.with_suffix(".fr").write_text("un\ndeux\n")
    return datasets.read_parallel(path, path.with_suffix(".fr"))


def sound_texts(texts):
    return all(isinstance(text, str) and "\0" not in text and "\r" not in text for text in texts)


def sound_rows(sentences):
    rows = [row for sentence in sentences for row in sentence]
    return all(sentences) and all(map(all, rows)) and len(set(map(len, rows))) <= 1


def sound_trees(trees):
    return all(len(t.heads) in (0, len(t.words)) and max([0, *t.heads]) <= len(t.words) for t in trees)


def sound_answers(examples):
    return all(e.context.startswith(*answer) for e in examples for answer in zip(e.answers, e.starts))


def sound_pairs(read):
    return all(a.start < a.end <= b.start < b.end <= len(s) and "<e1>" not in s for s, a, b in read[0])


@pytest.mark.parametrize(
    ("read", "name", "content", "sound"),
    [
        (datasets.read_documents, "mine.txt", "One.\nTwo.", sound_texts),
        (datasets.read_documents, "mine.csv", 'id,text\n1,"a, b"\n2,NA\n', sound_texts),
        (datasets.read_documents, "mine.jsonl", '{"text": "a"}\n{"text": 7}\n', sound_texts),
        (datasets.read_conll, "mine.conll", CONLL, sound_rows),
        (datasets.read_conllu, "mine.conllu", CONLLU, sound_trees),
        (datasets.read_squad, "mine.json", SQUAD, sound_answers),
        (datasets.read_semeval, "mine.txt", SEMEVAL, sound_pairs),
        (read_mctest, "mine.tsv", MCTEST, lambda found: [len(each.options) for each in found] == [4]),
        (read_beside_two_lines, "mine.en", "one\ntwo\n", lambda sides: len(sides[0]) == len(sides[1]) == 2),
    ],
    ids=["text", "csv", "jsonl", "conll", "conllu", "squad", "semeval", "mctest", "parallel"],
)
@settings(max_examples=100)
@given(data=st.data())
def test_a_damaged_file_is_read_soundly_or_refused_by_name(saved, read, name, content, sound, data):
    edit = st.tuples(st.integers(0, len(content)), st.integers(0, 3), st.sampled_from(SCRAPS))
    for at, cut, scrap in data.draw(st.lists(edit, max_size=3)):
        content = content[:at] + scrap + content[at + cut :]
    try:
        assert sound(read(saved(content, name)))
    except ValueError as error:
        if "mine." not in str(error):
            raise


@pytest.mark.parametrize(
    ("read", "name", "content", "message"),
    [
        (datasets.read_documents, "a.csv", "id,kind\n1,text\n2,image\n", "no column called 'text'"),
        (datasets.read_documents, "a.csv", '""', "no column called 'text'"),
        (datasets.read_documents, "a.txt", "ok\n\0", "line 2"),
        (datasets.read_conll, "a.csv", "Go,O\n,,O\nLeeds,B-LOC\n", "seems to be CSV"),
        (datasets.read_conllu, "a.conllu", CONLLU.replace("2\ton", "2.0\ton"), "line 3: expected word 2"),
        (datasets.read_conllu, "a.conllu", CONLLU.replace("1\tadv", "3\tadv"), "line 3: the head"),
        (datasets.read_semeval, "a.txt", SEMEVAL.replace("A", "<e1>A</e1>"), "line 1"),
        (read_mctest, "a.tsv", "\n" + MCTEST.replace("\td", ""), r"a\.tsv, line 2"),
        (read_beside_two_lines, "a.en", "one\n\ntwo\n", "line for line"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(saved, read, name, content, message):
    with pytest.raises(ValueError, match=message):
        read(saved(content, name))


def test_what_spreadsheets_and_editors_add_is_taken_off(saved):
    quoted = saved('""""\tO\t\r\n","\tO\t\r\n\t\t\r\n\ufeff007\tO\t\r\n')
    assert datasets.read_conll(quoted) == [[('"', "O"), (",", "O")], [("007", "O")]]
    assert datasets.read_conll(saved('"\tO\n","\tO\n')) == [[('"', "O"), ('","', "O")]]
    assert read_beside_two_lines(saved("one\ntwo\n\n \n")) == (["one", "two"], ["un", "deux"])
    assert read_mctest(saved(MCTEST.replace("\n", "\t\t\n"))) == [("A story.", "Who?", list("abcd"), 1)]


def test_annotated_files_train_models_as_the_students_page_shows(saved):
    sentences = datasets.read_conll(saved(CONLL))
    words, tags = ([[row[k] for row in rows] for rows in sentences] for k in (0, -1))
    assert extraction.EntityTagger().fit(words, tags).predict(words) == tags
    words, tags, heads, labels = datasets.columns(datasets.read_conllu(saved(CONLLU)))
    assert syntax.DependencyParser().fit(words, tags, heads, labels).predict(words, tags)[0].heads == [0, 1]
