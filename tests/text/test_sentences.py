import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from helpers import datasets, text
from helpers.text.boundaries import word_statistics
from helpers.text.decision_tree import best_threshold, decide, grow


def test_a_threshold_worked_by_hand():
    # Below 2.5 both are negative. Above it, 2 of 3 are positive: 3 * 2 * 2/3 * 1/3.
    assert best_threshold(np.array([1, 2, 3, 4, 5]), np.array([0, 0, 1, 1, 0]), 1) == pytest.approx(
        (4 / 3, 2.5)
    )


@pytest.mark.parametrize("seed", range(5))
def test_the_tree_matches_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    X = rng.random((600, 3))
    y = X[:, 0] + X[:, 1] ** 2 + rng.normal(0, 0.3, 600) > 0.8
    tree = grow(dict(zip("abc", X.T)), y, depth=3, min_leaf=21)
    features = {name: lambda row, i=i: row[i] for i, name in enumerate("abc")}
    shares = DecisionTreeClassifier(max_depth=3, min_samples_leaf=21).fit(X, y).predict_proba(X)[:, 1]
    assert [decide(tree, features, row) for row in X] == list(shares >= 0.5)


def test_word_statistics_worked_by_hand():
    statistics = word_statistics(["The Dr. left.", "The Dr. left.", "Ask The Dr. who left."])
    assert statistics.starts["The"] == pytest.approx((2 + 0.3) / 4)
    assert statistics.ends == pytest.approx({"dr": 0.9 / 4, "left": 3.9 / 4})


def test_saving_with_features_of_ones_own(tmp_path):
    features = text.FEATURES | {"long word": lambda c: len(c.before) > 5}
    model = text.SentenceSegmenter(features).fit(datasets.paragraphs("treebank", "dev"))
    model.save(tmp_path / "model.json")
    loaded = text.SentenceSegmenter.load(tmp_path / "model.json", features)
    assert (loaded.tree_, loaded.statistics_) == (model.tree_, model.statistics_)
    with pytest.raises(ValueError, match="long word"):
        text.SentenceSegmenter.load(tmp_path / "model.json")


def test_tiny_training_sets():
    assert text.SentenceSegmenter().fit([["One.", "Two."]]).split("A cat. A dog.") == ["A cat.", "A dog."]
    with pytest.raises(ValueError, match="nothing to learn"):
        text.SentenceSegmenter().fit([])
