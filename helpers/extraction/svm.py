"""Linear support vector machines over named features, for relations and for answer types.

Each label gets weights w that minimise |w|²/2 + c Σ max(0, 1 - y w·x)², where y is 1 for its own examples
and -1 for the rest. scikit-learn finds them.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import count

import numpy as np
from scipy.sparse import csr_matrix

from helpers.progress import progress
from helpers.validation import require_at_least, require_at_most, require_choice, require_tokens

BIAS = "bias"  # a feature that every example has
MOST_LABELS = 1000

type Examples = Iterable[Iterable[str]]  # the names of each example's features


def require_groups(groups: Sequence[str], choices: Collection[str]) -> None:
    """Refuse anything but one or more of a classifier's groups of features."""
    require_tokens(groups, "groups")
    require_at_least(1, **{"The number of groups": len(groups)})
    for group in groups:
        require_choice(choices, group=group)


def numbered_features(examples: Examples) -> tuple[dict[str, int], csr_matrix]:
    """A number for each feature, and a matrix with a 1 wherever an example (a row) has one."""
    ids: dict[str, int] = defaultdict(count().__next__)
    matrix = _matrix(examples, lambda names: map(ids.__getitem__, names), ids)
    return dict(ids), matrix


def feature_matrix(examples: Examples, ids: Mapping[str, int]) -> csr_matrix:
    """The same matrix for new examples. Features that have no number are left out."""
    return _matrix(examples, lambda names: (ids[name] for name in names if name in ids), ids)


def _matrix(
    examples: Examples, number: Callable[[Iterable[str]], Iterable[int]], ids: Mapping[str, int]
) -> csr_matrix:
    columns: list[int] = []
    starts = [0]
    for names in examples:
        columns += number(dict.fromkeys([BIAS, *names]))
        starts.append(len(columns))
    return csr_matrix((np.ones(len(columns), np.float32), columns, starts), (len(starts) - 1, len(ids)))


def one_against_rest(labels: Sequence[str]) -> tuple[list[str], np.ndarray]:
    """The different labels, and y for each example (rows) and label (columns).

    >>> one_against_rest(["b", "a", "b"])[1].tolist()
    [[-1.0, 1.0], [1.0, -1.0], [-1.0, 1.0]]
    """
    require_tokens(labels, "labels")
    column = {label: k for k, label in enumerate(sorted(set(labels)))}
    if len(column) < 2:
        raise ValueError("Training needs examples of at least two labels.")
    require_at_most(MOST_LABELS, **{"The number of different labels": len(column)})
    return list(column), 2 * np.eye(len(column), dtype=np.float32)[[column[label] for label in labels]] - 1


def svm_weights(X: csr_matrix, y: np.ndarray, c: float) -> np.ndarray:
    """A weight for each feature (rows) and each column of y."""
    from sklearn.svm import LinearSVC  # slow to import

    if X.shape[0] != len(y):
        raise ValueError(f"There are {X.shape[0]} examples, but {len(y)} labels.")
    X, svm = (
        X.astype(float),
        LinearSVC(C=c, dual=True, fit_intercept=False, tol=0.05, max_iter=10_000, random_state=0),
    )
    W = np.zeros((X.shape[1], y.shape[1]), np.float32)
    for k in progress(range(y.shape[1]), "Training the SVM"):  # one at a time, as a fit cannot be interrupted
        if y[:, k].min() < y[:, k].max():  # a label that every example has tells none apart
            W[:, k] = svm.fit(X, y[:, k]).coef_[0]
    return W
