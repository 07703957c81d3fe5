"""Linear support vector machines over named features, for relations and for answer types.

Each label gets weights w that minimise |w|²/2 + c Σ max(0, 1 - y w·x)², where y is 1 for its own examples
and -1 for the rest. The method is Hsieh and others' (2008) dual coordinate descent, for all labels at once.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import count

import numpy as np
from scipy.sparse import csr_matrix

from helpers.compiling import njit
from helpers.progress import progress
from helpers.validation import require_at_least, require_at_most, require_choice, require_tokens

BIAS = "bias"  # a feature that every example has
MOST_LABELS, MOST_EPOCHS = 1000, 1000
TOLERANCE = 0.05  # training ends when no margin is further than this from where it should be
WORK = 10**8  # multiplications between chances to interrupt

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
    if X.shape[0] != len(y):
        raise ValueError(f"There are {X.shape[0]} examples, but {len(y)} labels.")
    W, alpha = np.zeros((X.shape[1], y.shape[1]), np.float32), np.zeros_like(y)
    rows, rng = (X.indptr, X.indices, X.data.astype(np.float32)), np.random.default_rng(0)
    for _ in progress(range(MOST_EPOCHS), "Training the SVM"):
        batches = np.array_split(rng.permutation(len(y)), 1 + X.nnz * y.shape[1] // WORK)
        if max(_descend(W, alpha, *rows, y, batch, np.float32(0.5 / c)) for batch in batches) < TOLERANCE:
            break
    return W


@njit(cache=True, error_model="numpy")
def _descend(
    W: np.ndarray,
    alpha: np.ndarray,
    starts: np.ndarray,
    features: np.ndarray,
    values: np.ndarray,
    y: np.ndarray,
    batch: np.ndarray,
    softness: np.float32,
) -> float:
    """Keep w = Σ alpha y x, and give each example in turn its best alpha. Returns the worst error."""
    worst, K = 0.0, W.shape[1]
    scores = np.empty(K, np.float32)
    for i in batch:
        scores[:], curvature = 0, softness
        for j in range(starts[i], starts[i + 1]):
            w, x = W[features[j]], values[j]
            curvature += x * x
            for k in range(K):
                scores[k] += w[k] * x
        for k in range(K):
            gradient = y[i, k] * scores[k] - 1 + softness * alpha[i, k]
            if gradient < 0 or alpha[i, k] > 0:  # or else it is safely on the right side
                worst = max(worst, abs(gradient))
                change = max(-gradient / curvature, -alpha[i, k])
                alpha[i, k] += change
                for j in range(starts[i], starts[i + 1]):
                    W[features[j], k] += change * y[i, k] * values[j]
    return worst
