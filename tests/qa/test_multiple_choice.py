import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets, qa
from helpers.qa.multiple_choice import distance, window_scores

STORY = "Ann has a red kite. It rained all day, and nobody went out. Bo bakes plum cakes and buns."
stories = st.lists(st.sampled_from("abcde"), min_size=1, max_size=20)
words = st.sets(st.sampled_from("abcde"))


@given(stories, words, st.integers(1, 25))
def test_the_best_window_agrees_with_brute_force(story, wanted, size):
    totals = [
        sum(math.log(1 + 1 / story.count(word)) for word in story[i : i + size] if word in wanted)
        for i in range(len(story))
    ]
    assert window_scores(story, wanted, size).max() == pytest.approx(max(totals))


@given(stories, words, words)
def test_the_distance_agrees_with_brute_force(story, question, option):
    pairs = [
        (i, j)
        for i, a in enumerate(story)
        for j, b in enumerate(story)
        if a in question and b in option - question
    ]
    assert distance(story, question, option) == min((abs(i - j) / len(story) for i, j in pairs), default=1)


def test_choices():
    reader = qa.SlidingWindowReader({"a", "the", "does"})
    assert reader.choose(STORY, "What does Bo bake?", ["a kite", "a cake", "bread"]) == 1
    assert reader.choose(STORY, "What does Bo not bake?", ["buns", "cakes", "bread"]) == 2
    assert reader.choose("", "", ["x", ""]) == 0
    with pytest.raises(ValueError, match="number of options"):
        reader.choose(STORY, "Who?", [])
    with pytest.raises(TypeError, match="options"):
        reader.choose(STORY, "Who?", "Ann")


def test_reading_mctest_s_format(tmp_path):
    stories, answers = tmp_path / "a.tsv", tmp_path / "a.ans"
    stories.write_text("id\tauthor\tOne.\\newlineTwo.\tmultiple: Who?\ta\tb\tc\td\r\n")
    answers.write_text("C\r\n")
    assert datasets.read_mctest(stories, answers) == [("One.\nTwo.", "Who?", list("abcd"), 2)]
    for wrong, message in ("C\tA", "four options"), ("E", "A-D"), ("", "answers for 0"):
        answers.write_text(wrong)
        with pytest.raises(ValueError, match=message):
            datasets.read_mctest(stories, answers)
