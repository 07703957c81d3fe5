from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chi2_contingency
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from helpers import english, plots, summarisation
from helpers.summarisation import centrality, extract, mmr
from helpers.summarisation.combining import cue_scores, phrase_support
from helpers.summarisation.salience import log_likelihood_ratio

BACKGROUND = summarisation.Background().fit([["said"] * 500 + ["owl"], ["said"] * 500, ["said"]])
SCORERS = [
    summarisation.lead,
    summarisation.random_scores,
    centrality,
    partial(summarisation.tf_idf_salience, background=BACKGROUND),
    partial(summarisation.likelihood_salience, background=BACKGROUND),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scorer", SCORERS)
@pytest.mark.parametrize(
    "sentences",
    [
        [],
        ["It is.", "..."],
        ["It is.", "...", "Owls hunt voles.", "Trains run late."],
        ["Being late, Running Dogs ran.", "The dogs were being fed.", "Others kept running."],
    ],
)
def test_every_scorer_copes_with_awkward_sentences(scorer, sentences):
    summary = extract(sentences, 2, scorer, english.content_words)
    assert len(summary) == min(2, len(sentences))
    assert summary == sorted(summary, key=sentences.index)


def test_salience_by_hand():
    sentences = [["owl", "said"], ["owl", "owl", "owl"], []]
    weight = 4 * np.log(4 / 2)
    assert summarisation.tf_idf_salience(sentences, BACKGROUND) == pytest.approx([weight / 2, weight, 0])
    # "said" is very surprising too, but for being rare.
    assert summarisation.likelihood_salience(sentences, BACKGROUND).tolist() == [0.5, 1, 0]


@given(st.integers(1, 50), st.integers(0, 499))
def test_the_ratio_is_a_one_sided_g_test(k1, k2):
    G2 = chi2_contingency([[k1, 50 - k1], [k2, 500 - k2]], correction=False, lambda_=0).statistic
    assert log_likelihood_ratio(k1, 50, k2, 500) == pytest.approx(G2 * (k1 * 10 > k2), abs=1e-9)


def test_the_hub_is_most_central():
    sentences = ["Rivers flood.", "Bakers knead.", "Rivers feed bakers near quarries.", "Quarries echo."]
    assert extract(sentences, 1, centrality, english.content_words) == [sentences[2]]


@given(st.lists(st.lists(st.sampled_from("abcde")), min_size=1).filter(any))
def test_the_centroid_gives_the_mean_of_all_cosines(sentences):
    X = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(sentences)
    assert centrality(sentences) == pytest.approx(cosine_similarity(X).mean(axis=1))


@given(st.integers(0, 1000), st.sampled_from([0.1, 0.5, 1]))
def test_mmr_follows_its_definition(seed, lambda_):
    rng = np.random.default_rng(seed)
    relevance, vectors = rng.random(6), rng.random((6, 3))
    cosines, chosen = cosine_similarity(vectors), []
    for _ in range(6):
        marginal = lambda_ * relevance - (1 - lambda_) * cosines[:, chosen].max(axis=1, initial=0)
        chosen.append(max(set(range(6)) - set(chosen), key=marginal.__getitem__))
    assert mmr(relevance, vectors, 9, lambda_) == chosen


def test_the_ceiling_drops_repeats():
    assert mmr([1, 0.9, 0], [[1, 0], [2, 0], [0, 0]], 3, lambda_=1, ceiling=0.9) == [0, 2]


def test_the_other_clues_by_hand():
    assert phrase_support([["a", "b"], ["a", "b", "c"], []]) == pytest.approx([1 / 12, 1 / 13, 0])
    sentences = ['"This work is fun," she said.', "We propose it.", "No.", "This paper ends."]
    assert cue_scores(sentences).tolist() == [0, 1, 0, 0.5]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ([], []),
        (["", " "], []),
        ("Hi", ["Hi"]),
        ("It is. It is. It is!", ["It is."]),
        ("東京は晴れ。東京は晴れ。大阪は雨。", ["東京は晴れ。", "大阪は雨。"]),
    ],
)
def test_tiny_and_foreign_texts(text, expected):
    assert english.summarise(text, 3) == expected


def test_a_sentence_is_not_cut_off_after_its_opening_abbreviation():
    opening = "The U.S. Agriculture Department said wheat exports rose last week."
    assert english.summarise(f"{opening} Traders were calm.", 1) == [opening]


def test_several_texts_give_what_they_agree_on_and_only_once():
    reviews = ["My aunt has one.", "The battery life is long.", "Its battery life is very long.", "Too dear."]
    assert english.summarise(reviews, 1, verbatim=True) in ([reviews[1]], [reviews[2]])
    assert sum("battery" in sentence for sentence in english.summarise(reviews, 4, verbatim=True)) == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: english.summarise(None), "text_or_texts"),
        (lambda: english.summarise({"title": "text"}), "dict"),
        (lambda: english.summarise([["a"]]), "Each text"),
        (lambda: english.summarise("a", -1), "n_sentences"),
        (lambda: centrality(["a sentence"]), "list of lists"),
        (lambda: mmr([1], [[1]], 1, 2), "lambda_"),
        (lambda: mmr([1, 2], [[1]], 1), "vector for each"),
        (lambda: mmr([np.nan], [[1]], 1), "finite"),
        (lambda: plots.shaded_sentences(["a"], [1, 2]), "one for each"),
        (lambda: plots.shaded_sentences(["a"], [1], ["a"]), "positions"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


def test_shading_escapes_text_and_gives_numbers():
    shown = plots.shaded_sentences(["<b>x</b>", "y"], [0.25, 0.75], [1])
    assert "<b>" not in shown.markup
    assert shown.markup.index(",0.00)") < shown.markup.index(",0.60)")
    assert shown.plain.splitlines()[2].split() == ["1", "✓", "0.75", "y"]
