import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets, english
from helpers.english import structure
from helpers.syntax import Chunker, DependencyParser, PosTagger
from helpers.syntax.trees import is_tree


def use(patch, **models):
    for name, model in models.items():
        patch.setattr(structure, name, lambda model=model: model)


@pytest.fixture(scope="module", autouse=True)
def _tiny_models():
    """The same models, trained on one sentence, so that the tests are quick with an empty cache."""
    words, tags = [['"', "Owls", "hunt"]], [["PUNCT", "NOUN", "VERB"]]
    with pytest.MonkeyPatch.context() as patch:
        use(
            patch,
            tagger=PosTagger().fit(words, tags),
            chunker=Chunker().fit(words, tags, [["O", "B-NP", "B-VP"]]),
            parser=DependencyParser(beam_width=1).fit(words, tags, [[3, 3, 0]]),
        )
        yield


@pytest.mark.compiled
def test_a_sentence_goes_through_the_whole_pipeline(monkeypatch):
    news = datasets.columns(datasets.treebank("treebank", "dev") + datasets.treebank("treebank", "test"))
    use(
        monkeypatch,
        tagger=PosTagger(epochs=5).fit(news.words, news.tags),
        chunker=Chunker(epochs=3).fit(*datasets.chunked("dev")),
        parser=DependencyParser(beam_width=4, epochs=3).fit(*news),
    )
    text = "The company is buying a small firm for $1 billion."
    (found,) = english.analyse(text)
    assert found.tags == "DET NOUN AUX VERB DET ADJ NOUN ADP SYM NUM NUM PUNCT".split()
    assert found.lemmas[2:4] == ["be", "buy"]
    assert found.tree.heads[:7] == [2, 4, 4, 0, 7, 7, 4]
    assert found.tree.labels[:7] == "det nsubj aux root det amod obj".split()
    assert english.chunk(text)[0][:3] == [("The company", "NP"), ("is buying", "VP"), ("a small firm", "NP")]
    assert english.tag(text) == [list(zip(found.words, found.tags))]
    assert english.parse(text) == [found.tree]


def test_curly_marks_are_parsed_as_plain_ones_and_come_back_as_written():
    (curly,), (plain,) = (
        english.parse("“We don’t know,” she said."),
        english.parse('"We don\'t know," she said.'),
    )
    assert curly.words[:4] == ["“", "We", "do", "n’t"]
    assert curly[1:] == plain[1:]


def test_hyphenated_words_stay_whole():
    assert structure.treebank_tokens("- a state-of-the-art mill - shut-") == [
        "-",
        "a",
        "state-of-the-art",
        "mill",
        "-",
        "shut",
        "-",
    ]


@given(st.text() | st.text("ab1-. \n’“—猫я") | st.sampled_from(["Это кошка. Она спит.", "किताब अच्छी है।"]))
def test_any_text_keeps_its_characters_and_gets_trees(text):
    analyses = english.analyse(text)
    assert "".join(word for found in analyses for word in found.words) == "".join(text.split())
    for found in analyses:
        assert len(found.words) == len(found.tags) == len(found.lemmas) == len(found.tree.heads)
        assert is_tree(found.tree.heads)
    assert all(phrase in text for phrases in english.chunk(text) for phrase, _ in phrases)


@pytest.mark.parametrize("step", [english.tag, english.chunk, english.parse, english.analyse])
def test_empty_text_and_lists(step):
    assert step("") == step(" \n") == []
    with pytest.raises(TypeError, match="must be a string"):
        step(["already", "split"])


def test_a_text_with_no_stops_is_refused():
    with pytest.raises(ValueError, match="at most 100,000 tokens"):
        english.parse("word " * 100_001)
