import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from helpers import datasets, extraction, metrics, text
from helpers.embeddings.vectors import WordVectors
from helpers.extraction.entity_features import Gazetteers, Token, affixes, capitalised_runs
from helpers.validation import NotFittedError

WORDS = [s.split() for s in ["Ann Lee met Tom", "we flew to New York", "", "Tom left York"]]
TAGS = [s.split() for s in ["B-PER I-PER O B-PER", "O O O B-LOC I-LOC", "", "B-PER O B-LOC"]]
TAGGERS = [extraction.EntityTagger, extraction.TokenClassifier]
FITTED = extraction.EntityTagger().fit(WORDS, TAGS)


def test_features_by_hand():
    assert affixes("Lee") == ["prefix=L", "prefix=Le", "suffix=e", "suffix=ee"]
    assert capitalised_runs("Ann Lee met 東京 Tom".split()) == [(0, 2), (4, 5)]
    lists = Gazetteers({"city": ["New York", "York", " "], "paper": ["New York Times"]})
    assert lists.matches("in new York".split()) == [[], ["B-city"], ["I-city", "B-city"]]


def test_only_the_chosen_groups_are_used():
    tagger = extraction.EntityTagger(["shape"], gazetteers={"name": ["Ann"]}).fit(WORDS, TAGS)
    assert tagger.features([Token("Ann", "PROPN")]) == [["bias", "long shape=Xxx", "shape=Xx"]]


@pytest.mark.parametrize("kind", TAGGERS)
def test_it_learns_and_survives_saving(kind, tmp_path):
    tagger = kind(gazetteers={"city": {"York"}}, clusters={"Tom": ["a"]}, epochs=50).fit(
        iter(WORDS), iter(TAGS)
    )
    tagger.save(tmp_path / "model.npz")
    loaded = kind.load(tmp_path / "model.npz")
    assert tagger.predict(WORDS) == loaded.predict(iter(WORDS)) == TAGS
    assert loaded.features([Token("York"), Token("Tom")]) == tagger.features([Token("York"), Token("Tom")])


@pytest.mark.parametrize(
    ("options", "column"),
    [
        ({"gazetteers": {"city": ["aa", "cc"]}}, None),
        ({"clusters": {"aa": ["1"], "cc": ["1"], "bb": ["2"], "dd": ["2"]}}, None),
        ({}, "pos"),
        ({}, "chunks"),
    ],
)
def test_each_outside_clue_reaches_unseen_words(options, column):
    given = {column: [["x"], ["y"]]} if column else {}
    tagger = extraction.EntityTagger(**options).fit([["aa"], ["bb"]], [["B-LOC"], ["O"]], **given)
    assert tagger.predict([["cc"], ["dd"]], **given) == [["B-LOC"], ["O"]]


def test_boldness_trades_precision_for_recall():
    timid, bold = (
        extraction.EntityTagger(boldness=b).fit(WORDS, TAGS).predict(WORDS[:1])[0] for b in (-30, 30)
    )
    assert set(timid) == {"O"}
    assert "O" not in bold


@given(st.lists(st.sampled_from(["Lee", "York", "to", "New", "", "東京"]), max_size=6))
def test_the_tags_are_always_valid(words):
    (tags,) = FITTED.predict([words])
    assert text.spans_to_iob(text.iob_to_spans(tags, strict=True), len(words)) == tags


@pytest.mark.compiled
def test_the_classifier_agrees_with_scikit_learn_and_the_crf_beats_it():
    words, tags = (column[:500] for column in datasets.named_entities("ieer", "train"))
    dev = datasets.named_entities("ieer", "dev")
    classifier = extraction.TokenClassifier().fit(words, tags)

    def rows(sentences):
        return [dict.fromkeys(own, 1) for s in sentences for own in classifier.features(list(map(Token, s)))]

    vectoriser = DictVectorizer().fit(rows(words))
    peer = LogisticRegression(tol=1e-3).fit(vectoriser.transform(rows(words)), [t for s in tags for t in s])
    ours = classifier.predict(dev.words)
    assert (
        metrics.accuracy(peer.predict(vectoriser.transform(rows(dev.words))), [t for s in ours for t in s])
        > 0.95
    )
    by_crf = extraction.EntityTagger().fit(words, tags).predict(dev.words)
    assert metrics.entity_f1(dev.tags, by_crf).f1 > metrics.entity_f1(dev.tags, ours).f1


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: extraction.EntityTagger().predict(WORDS), NotFittedError, "call fit"),
        (lambda: extraction.EntityTagger().fit([[]], [[]]), ValueError, "no tagged words"),
        (lambda: extraction.EntityTagger().fit([["a"]], [["NOUN"]]), ValueError, "not an IOB tag"),
        (lambda: extraction.EntityTagger(["shapes"]).fit(WORDS, TAGS), ValueError, "Choose from"),
        (lambda: extraction.EntityTagger(gazetteers={"a": "York"}).fit(WORDS, TAGS), TypeError, "gazetteer"),
        (lambda: FITTED.predict(["Ann left"]), TypeError, "list of lists"),
        (lambda: FITTED.predict(WORDS, pos=TAGS), ValueError, "neither pos nor chunks"),
    ],
)
def test_bad_input_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_clusters_follow_directions():
    vectors = WordVectors(list("abcd"), [[1, 0], [9, 1], [0, 1], [1, 9]])
    clusters = extraction.word_clusters(vectors, [2])
    assert clusters["a"] == clusters["b"] != clusters["c"] == clusters["d"]
    assert len(extraction.word_clusters(vectors)["a"]) == 4


def test_each_kind_of_error():
    gold = "B-PER O B-LOC O B-ORG I-ORG O B-ORG I-ORG O O B-PER".split()
    ours = "O O B-PER O B-ORG O O B-LOC O O B-LOC B-PER".split()
    errors = extraction.entity_errors([[], gold], [[], ours])
    kinds = ["missed", "wrong type", "wrong boundary", "wrong type and boundary", "spurious"]
    assert [error.kind for error in errors] == kinds
    assert errors[2][1:] == (1, (4, 6, "ORG"), (4, 5, "ORG"))


@given(st.lists(st.tuples(*[st.sampled_from(["O", "B-PER", "I-PER", "B-LOC"])] * 2), max_size=8))
def test_every_unfound_entity_is_one_error(pairs):
    gold, ours = ([pair[side] for pair in pairs] for side in (0, 1))
    unfound = sorted(set(text.iob_to_spans(gold)) - set(text.iob_to_spans(ours)))
    assert [error.gold for error in extraction.entity_errors([gold], [ours]) if error.gold] == unfound
