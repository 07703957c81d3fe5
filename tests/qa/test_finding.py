import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets, english, metrics, qa


def test_a_query_by_hand():
    query = qa.QuestionProcessor({"did"}, entity_weight=2).query("When did Mount Tambora stop erupting?")
    assert query.keywords == ["mount", "tambora", "stop", "erupting"]
    assert query.terms == ["mount", "tambora", "stop", "erupt"]
    assert query.weights == {"mount": 2, "tambora": 2, "mount tambora": 2}


def test_components_can_be_replaced():
    query = qa.QuestionProcessor((), str.upper, lambda _: ["köln"], 3).query("Wo liegt köln?")
    assert (query.terms, query.weights) == (["WO", "LIEGT", "KÖLN"], {"KÖLN": 3})


@given(st.lists(st.text("ab é\n\r."), max_size=4), st.text("ab é?"))
def test_passages_are_slices_of_their_documents(documents, question):
    documents = [*documents, "ab\nab"]
    for passage in qa.PassageFinder().fit(documents).find(question):
        assert documents[passage.document].startswith(passage.text, passage.start)
        assert passage.covers(passage.document, [passage.start])
        assert not passage.covers(passage.document, [passage.start + len(passage.text)])


def test_the_science_stories():
    stories = datasets.science_stories()
    finder = english.passage_finder(stories)
    relevance = (
        [passage.covers(stories.index(e.context), e.starts) for passage in finder.find(e.question, 10)]
        for e in datasets.science_questions("dev")
    )
    assert metrics.mean_reciprocal_rank(relevance) > 0.45
    assert finder.find("Who was Rumpelstiltskin?") == finder.find("") == []
    with pytest.raises(TypeError, match="one string"):
        english.passage_finder(stories[0])
