import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.sparse import eye
from scipy.spatial.distance import pdist, squareform
from sklearn.datasets import make_blobs
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE, trustworthiness
from sklearn.manifold._t_sne import _joint_probabilities, _joint_probabilities_nn
from sklearn.neighbors import kneighbors_graph

from helpers.embeddings import affinities
from helpers.embeddings.affinities import joint_probabilities, neighbour_probabilities
from helpers.embeddings.maps import gradient, kl_divergence, pca, tsne, tsne_frames

BLOBS, LABELS = make_blobs(90, n_features=10, centers=3, random_state=0)


def test_perplexity_search_by_hand():
    # At β = log 2 the weights are 1, 1/2, 1/2, and the entropy is 1.5 bits.
    assert neighbour_probabilities(np.array([1.0, 2, 2]), 2**1.5) == pytest.approx(
        [0.5, 0.25, 0.25], abs=1e-4
    )


def test_gradient_by_hand():
    # Two points 1 apart have w = p = q = 1/2: they rest, until P is tripled: 4 (3/2 - 1/2) / 2 = 2.
    P, layout = np.array([[0, 0.5], [0.5, 0]], np.float32), np.array([[0.0, 0], [1, 0]])
    assert gradient(P, layout) == pytest.approx(np.zeros((2, 2)), abs=1e-6)
    assert gradient(P, layout, exaggeration=3) == pytest.approx(np.array([[-2, 0], [2, 0]]), abs=1e-6)


@pytest.mark.parametrize("perplexity", [2, 10])
def test_p_over_the_nearest_neighbours_matches_scikit_learn(perplexity):
    graph = kneighbors_graph(BLOBS, 3 * perplexity, mode="distance").power(2)
    expected = _joint_probabilities_nn(graph, perplexity, 0).toarray()
    assert joint_probabilities(BLOBS, perplexity) == pytest.approx(expected, rel=1e-2, abs=1e-7)


@pytest.mark.parametrize("perplexity", [30, 80])
def test_p_over_all_pairs_matches_scikit_learn(perplexity):
    expected = squareform(_joint_probabilities(squareform(pdist(BLOBS, "sqeuclidean")), perplexity, 0))
    assert joint_probabilities(BLOBS, perplexity) == pytest.approx(expected, rel=1e-2, abs=1e-7)


@pytest.mark.parametrize("changed", [BLOBS * 1e-200, BLOBS * 1e200, BLOBS + 1e7])
def test_units_and_origin_do_not_matter(changed):
    assert joint_probabilities(changed) == pytest.approx(joint_probabilities(BLOBS), abs=1e-7)
    assert trustworthiness(BLOBS, tsne(changed)) > 0.95


def test_gradient_matches_finite_differences():
    matrix, layout = BLOBS[:21], np.random.default_rng(0).normal(size=(21, 2))
    nudges = 1e-5 * np.eye(42).reshape(42, 21, 2)
    rises = [kl_divergence(matrix, layout + h, 5) - kl_divergence(matrix, layout - h, 5) for h in nudges]
    assert gradient(joint_probabilities(matrix, 5), layout).ravel() == pytest.approx(
        np.divide(rises, 2e-5), abs=1e-6
    )


@settings(max_examples=25, deadline=None)
@given(
    arrays(float, st.tuples(st.integers(2, 8), st.integers(1, 3)), elements=st.integers(-2, 2)),
    st.floats(0, 1),
)
def test_tiny_and_repeated_points_give_a_distribution_and_a_finite_map(matrix, share):
    perplexity = 1 + share * (len(matrix) - 2)
    P = joint_probabilities(matrix, perplexity)
    assert P.sum() == pytest.approx(1, abs=1e-5)
    assert (P == P.T).all()
    assert not P.diagonal().any()
    layout = tsne(matrix, perplexity)
    assert layout.shape == (len(matrix), 2)
    assert np.isfinite(layout).all()


def test_as_good_as_scikit_learns_exact_method():
    peer = TSNE(method="exact", random_state=0)
    theirs, ours = peer.fit_transform(BLOBS), tsne(BLOBS)
    assert kl_divergence(BLOBS, theirs) == pytest.approx(peer.kl_divergence_, abs=0.01)
    assert kl_divergence(BLOBS, ours) < 1.15 * peer.kl_divergence_
    assert (LABELS[squareform(pdist(ours)).argsort()[:, 1]] == LABELS).all()


@pytest.mark.parametrize("init", ["pca", "random"])
@pytest.mark.parametrize("n", [4, 12, 40])
def test_a_map_without_clusters_recovers_from_exaggeration(n, init):
    matrix = np.random.default_rng(n).normal(size=(n, 50))
    layout = tsne(matrix, n / 3, init=init)
    assert kl_divergence(matrix, layout, n / 3) < 0.7 * kl_divergence(matrix, np.zeros((n, 2)), n / 3)


def test_identical_rows_stay_together():
    assert not tsne(np.full((5, 3), 0.1), 2).any()
    layout = tsne(np.vstack([BLOBS, BLOBS[:1]]))
    assert np.linalg.norm(layout[:-1] - layout[-1], axis=1).argmin() == 0


def test_the_seed_matters_only_for_a_random_start_and_threads_never(monkeypatch):
    monkeypatch.setattr(affinities, "PAIRS_A_JOB", 2_000)

    def run(**options):
        return tsne(BLOBS, n_iterations=60, **options).tolist()

    assert run(n_jobs=1) == run(n_jobs=3, random_state=1)
    assert run(init="random") == run(init="random") != run(init="random", random_state=1)


@pytest.mark.compiled
def test_frames_run_from_the_start_to_the_result():
    frames = tsne_frames(BLOBS)
    assert len(frames) == 12
    assert (frames[750] == tsne(BLOBS)).all()
    costs = [kl_divergence(BLOBS, frames[iteration]) for iteration in (0, 270, 750)]
    assert costs[0] > costs[1] > costs[2]
    assert list(tsne_frames(BLOBS, n_iterations=1)) == [0, 1]


@pytest.mark.parametrize("shape", [(20, 5), (5, 20), (70, 60)])
def test_pca_matches_scikit_learn(shape):
    matrix = np.random.default_rng(0).normal(3, size=shape)
    assert abs(pca(matrix)) == pytest.approx(abs(PCA(2, svd_solver="full").fit_transform(matrix)))


def test_pca_of_one_column():
    assert pca([[0], [1], [5]]) == pytest.approx(np.array([[-2, 0], [-1, 0], [3, 0]]))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tsne(BLOBS[:6], perplexity=30), "6 points.*not 30"),  # embeddings-05
        (lambda: tsne(BLOBS, perplexity=0.5), "from 1 to 89"),
        (lambda: tsne(np.zeros((5_001, 2))), "5,000 points.*sklearn"),
        (lambda: tsne([[0, 1], [np.nan, 1]], 1), "Row 1.*NaN"),
        (lambda: tsne([[0, 1]]), "2 or more"),
        (lambda: pca([1, 2, 3]), "shape"),
        (lambda: tsne(eye(40)), "sparse"),
        (lambda: tsne(BLOBS, init="spectral"), "pca, random"),
        (lambda: tsne(BLOBS, n_iterations=0), "n_iterations"),
        (lambda: kl_divergence(BLOBS, np.zeros((3, 2))), "same length"),
        (lambda: gradient(np.zeros((2, 2)), np.zeros((3, 2))), "n by n"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()
