import numpy as np
import pytest
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from helpers.extraction import svm


def test_features_count_once_and_unknown_ones_are_left_out():
    ids, X = svm.numbered_features([["a", "a"], ["b"]])
    assert (list(ids), X.toarray().tolist()) == ([svm.BIAS, "a", "b"], [[1, 1, 0], [1, 0, 1]])
    assert svm.feature_matrix([["b", "c"]], ids).toarray().tolist() == [[1, 0, 1]]


def test_two_examples_by_hand():
    # w²/2 + 2(1 - 2w)² is least at w = 8/17.
    weights = svm.svm_weights(csr_matrix([[2.0], [-2.0]]), np.array([[1], [-1]]), 1)
    assert weights.item() == pytest.approx(8 / 17, abs=0.01)


@pytest.mark.parametrize("c", [0.03, 1])
def test_a_label_at_a_time_gives_the_weights_of_one_fit(c):
    rng = np.random.default_rng(0)
    X, labels = rng.normal(size=(40, 12)) * (rng.random((40, 12)) < 0.3), rng.choice(list("abc"), 40).tolist()
    expected = LinearSVC(C=c, fit_intercept=False).fit(X, labels).coef_.T
    assert svm.svm_weights(csr_matrix(X), svm.one_against_rest(labels)[1], c) == pytest.approx(
        expected, abs=0.03
    )


def test_too_few_labels_are_refused():
    with pytest.raises(ValueError, match="3 examples, but 2 labels"):
        svm.svm_weights(csr_matrix(np.eye(3)), svm.one_against_rest(["a", "b"])[1], 1)
