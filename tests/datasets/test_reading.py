import json
from itertools import combinations

import pytest

from helpers import datasets

CONTEXT = "Zoë saw a cat, and the cat saw Zoë."


def squad_file(folder, *questions, encoding="utf-8"):
    content = {"data": [{"title": "Cats", "paragraphs": [{"context": CONTEXT, "qas": questions}]}]}
    (folder / "mine.json").write_text(json.dumps(content, ensure_ascii=False), encoding)
    return folder / "mine.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_answers_and_unanswerable_questions(tmp_path, encoding):
    answerable = {"question": "Who?", "answers": [{"text": "Zoë", "answer_start": 31}]}
    impossible = {"question": "Why?", "is_impossible": True, "plausible_answers": answerable["answers"]}
    assert datasets.read_squad(squad_file(tmp_path, answerable, impossible, encoding=encoding)) == [
        ("Who?", CONTEXT, ["Zoë"], [31], "Cats"),
        ("Why?", CONTEXT, [], [], "Cats"),
    ]


@pytest.mark.parametrize(("stated", "start"), [(25, 23), ("23", 23), (23.0, 23), (None, 10), (-12, 10)])
def test_a_wrong_offset_moves_to_the_nearest_occurrence(tmp_path, stated, start):
    path = squad_file(tmp_path, {"question": "What?", "answers": [{"text": "cat", "answer_start": stated}]})
    assert datasets.read_squad(path)[0].starts == [start]


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"question": "?", "answers": [{"text": "dog"}]}, r"qas\[0\], answers\[0\]: the answer 'dog' is not"),
        ({"question": "?", "answers": [{"text": ""}]}, "text is empty"),
        ({"question": "?"}, '"answers" is a list'),
        ("Who?", '"question" is a string'),
    ],
)
def test_errors_name_the_place(tmp_path, question, message):
    with pytest.raises(ValueError, match=message):
        datasets.read_squad(squad_file(tmp_path, question))


def test_broken_json_names_its_line(tmp_path):
    (tmp_path / "mine.json").write_text('{\n"data": [')
    with pytest.raises(ValueError, match="line 2"):
        datasets.read_squad(tmp_path / "mine.json")


def test_science_questions_mark_whole_words_and_are_split_by_story():
    splits = [datasets.science_questions(split) for split in ("train", "dev", "test")]
    assert list(map(len, splits)) == [149, 49, 96]
    assert splits[0][2][::2] == ("In which city is Carleton University?", ["Ottawa"], splits[0][0].title)
    for a, b in combinations(splits, 2):
        assert not {e.context for e in a} & {e.context for e in b}
    for example in (example for split in splits for example in split):
        for answer, start in zip(example.answers, example.starts, strict=True):
            around = f" {example.context} "
            assert answer == answer.strip() != ""
            assert not around[start].isalnum()
            assert not around[start + len(answer) + 1].isalnum()


def test_trec():
    questions, labels = datasets.trec_questions("train")
    assert (len(questions), len(set(labels)), len(datasets.trec_questions("test")[0])) == (5452, 50, 500)
