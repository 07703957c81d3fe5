"""Maps of vectors in two dimensions: exact t-SNE, and PCA to compare it with."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse.linalg import svds

from helpers.compiling import njit
from helpers.embeddings.affinities import as_points, joint_probabilities, row_blocks, squared_distances
from helpers.parallel import in_threads
from helpers.progress import progress
from helpers.validation import require_at_least, require_choice, require_positive, require_same_length

type Floats = NDArray[np.floating]

FIRST_SPREAD = 1e-4  # points that start close together can pass one another freely
EARLY_SHARE = 1 / 3  # of the iterations, during which P is exaggerated
FRAME_SHARES = (0, 0.02, 0.04, 0.08, 0.16, EARLY_SHARE, 0.34, 0.36, 0.4, 0.5, 0.7, 1)


def pca(matrix: ArrayLike) -> NDArray[np.float64]:
    """Each row's position along the two directions in which the rows vary most."""
    points = as_points(matrix)
    centred = points - points.mean(axis=0)
    layout = np.zeros((len(points), 2))
    if not np.ptp(points, axis=0).any():
        return layout
    if min(centred.shape) > 50:  # finding only two directions is then much quicker
        u, s, _ = svds(centred / (unit := np.abs(centred).max()), 2, random_state=0)
        s *= unit
    else:
        u, s, _ = np.linalg.svd(centred, full_matrices=False)
    for axis, k in enumerate(np.argsort(-s)[:2]):
        # SVD leaves each direction's sign open: put the furthest point on the positive side.
        layout[:, axis] = u[:, k] * s[k] * np.sign(u[np.abs(u[:, k]).argmax(), k])
    return layout


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def forces(P: Floats, x: Floats, y: Floats, start: int, stop: int) -> Floats:
    """For each point i from start to stop: Σⱼ pᵢⱼ wᵢⱼ (yᵢ - yⱼ), Σⱼ wᵢⱼ² (yᵢ - yⱼ) and Σⱼ wᵢⱼ."""
    zero, one = np.float32(0), np.float32(1)  # a plain 1 would widen the loop to float64, at half the speed
    sums = np.empty((stop - start, 5))
    for i in range(start, stop):
        pull_x = pull_y = push_x = push_y = total = zero
        p, x_i, y_i = P[i], x[i], y[i]
        for j in range(len(x)):
            dx, dy = x_i - x[j], y_i - y[j]
            w = one / (one + dx * dx + dy * dy)  # the Student-t kernel
            pull_x += p[j] * w * dx
            pull_y += p[j] * w * dy
            push_x += w * w * dx
            push_y += w * w * dy
            total += w if j != i else zero
        sums[i - start] = pull_x, pull_y, push_x, push_y, total
    return sums


def gradient(P: Floats, layout: Floats, exaggeration: float = 1, n_jobs: int | None = None) -> Floats:
    """∂KL/∂yᵢ = 4 Σⱼ (pᵢⱼ - qᵢⱼ) wᵢⱼ (yᵢ - yⱼ), where wᵢⱼ = 1 / (1 + |yᵢ - yⱼ|²) and qᵢⱼ = wᵢⱼ / Z.

    The p part attracts and the q part repels. Summing them apart lets one pass find Z as well.
    """
    _require_matching(P, layout)
    x, y = np.ascontiguousarray(layout.T, np.float32)
    blocks = in_threads(lambda rows: forces(P, x, y, rows.start, rows.stop), row_blocks(len(P)), n_jobs)
    sums = np.concatenate(blocks)
    attraction, repulsion, Z = sums[:, 0:2], sums[:, 2:4], sums[:, 4].sum()
    return 4 * (exaggeration * attraction - repulsion / Z)


def descend(
    P: Floats, layout: Floats, n_steps: int, exaggeration: float, n_jobs: int | None = None
) -> Iterator[Floats]:
    """The layout after each step of gradient descent with momentum.

    Exaggerating P makes neighbours pull harder, so that clusters form before the map spreads out.
    """
    learning_rate = len(P) / (4 * exaggeration)  # a row of P sums to about 1/n; longer steps overshoot
    velocity, gains = np.zeros_like(layout), np.ones_like(layout)
    for _ in range(n_steps):
        slope = gradient(P, layout, exaggeration, n_jobs)
        # Each coordinate speeds up while it is heading downhill, and slows once it has overshot.
        gains = np.where(velocity * slope < 0, gains + 0.2, gains * 0.8).clip(0.01)
        velocity = 0.8 * velocity - learning_rate * gains * slope
        layout = _recentred(layout + velocity)
        yield layout


def tsne_frames(
    matrix: ArrayLike,
    perplexity: float = 30,
    n_iterations: int = 750,
    exaggeration: float = 12,
    init: str = "pca",
    random_state: int | None = 0,
    n_jobs: int | None = None,
) -> dict[int, Floats]:
    """The layouts that `tsne` passes through, by iteration: a dozen, from 0 to the last."""
    require_at_least(1, n_iterations=n_iterations)
    require_positive(exaggeration=exaggeration)
    require_choice(("pca", "random"), init=init)
    P = joint_probabilities(matrix, perplexity, n_jobs)
    start = pca(matrix) if init == "pca" else np.random.default_rng(random_state).normal(size=(len(P), 2))
    frames = {0: _at_first_spread(start)}
    wanted = {round(share * n_iterations) for share in FRAME_SHARES}
    layouts = _both_phases(P, frames[0], n_iterations, exaggeration, n_jobs)
    for iteration, layout in zip(progress(range(1, n_iterations + 1), "t-SNE"), layouts):
        if iteration in wanted:
            frames[iteration] = layout
    return frames


def tsne(
    matrix: ArrayLike,
    perplexity: float = 30,
    n_iterations: int = 750,
    exaggeration: float = 12,
    init: str = "pca",
    random_state: int | None = 0,
    n_jobs: int | None = None,
) -> Floats:
    """A point in the plane for each row, near the rows that are its neighbours. At most 5,000 rows.

    `perplexity` is roughly the number of neighbours that count, and must be below the number of rows.
    P is multiplied by `exaggeration` for the first third of the iterations. The map starts from "pca",
    or from "random" points drawn with `random_state`. `n_jobs` does not change the result.
    """
    return tsne_frames(matrix, perplexity, n_iterations, exaggeration, init, random_state, n_jobs)[
        n_iterations
    ]


def kl_divergence(matrix: ArrayLike, layout: ArrayLike, perplexity: float = 30) -> float:
    """KL(P‖Q) = Σ pᵢⱼ log(pᵢⱼ / qᵢⱼ), the cost that t-SNE lowers. Compare it only at one perplexity."""
    points, positions = as_points(matrix), as_points(layout, "layout")
    require_same_length(matrix=points, layout=positions)
    P = joint_probabilities(points, perplexity)
    w = 1 / (1 + squared_distances(positions))
    np.fill_diagonal(w, 0)
    p, q = P[P > 0], w[P > 0] / w.sum()
    return float(p @ np.log(p / q))


def _both_phases(
    P: Floats, start: Floats, n_iterations: int, exaggeration: float, n_jobs: int | None
) -> Iterator[Floats]:
    n_early, layout = round(EARLY_SHARE * n_iterations), start
    for layout in descend(P, start, n_early, exaggeration, n_jobs):
        yield layout
    yield from descend(P, layout, n_iterations - n_early, 1, n_jobs)


def _recentred(layout: Floats) -> Floats:
    # Exaggeration would shrink a map without clear clusters until rounding erased it. At this size the
    # forces are proportional to distance, so the map can be enlarged without harm.
    centred = layout - layout.mean(axis=0)
    spread = centred.std()
    return centred * (FIRST_SPREAD / spread) if 0 < spread < FIRST_SPREAD else centred


def _at_first_spread(layout: Floats) -> Floats:
    scaled = layout / (np.abs(layout).max() or 1)
    return FIRST_SPREAD * scaled / (scaled.std() or 1)


def _require_matching(P: Floats, layout: Floats) -> None:
    n = len(layout)
    if n < 2 or P.shape != (n, n) or layout.shape != (n, 2):
        raise ValueError(
            f"For 2 or more points, P must be n by n and layout n by 2, not {P.shape} and {layout.shape}."
        )
