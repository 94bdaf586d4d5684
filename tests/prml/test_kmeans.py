from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.datasets import load_sample_image

from labkit.data import flower, old_faithful
from prml import kmeans as km


def blobs(seed=0, N=90):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(N, 3)) + 2 * rng.normal(size=(4, 3))[rng.integers(4, size=N)], rng


@pytest.mark.parametrize("seed", range(3))
def test_matches_scikit_learn(seed):
    X, rng = blobs(seed)
    start = km.random_prototypes(X, 4, rng)
    ours, theirs = km.kmeans(X, start), KMeans(4, init=start, n_init=1, tol=0).fit(X)
    assert_array_equal(ours.labels, theirs.labels_)
    assert_allclose(ours.mu, theirs.cluster_centers_)
    assert_allclose(ours.J[-1], theirs.inertia_)


@pytest.mark.parametrize("K", [1, 2, 3, 7, 40])
@pytest.mark.parametrize("X", [old_faithful(), flower(12).reshape(-1, 3)], ids=["geyser", "image"])
def test_no_step_raises_the_distortion(X, K):
    fit = km.kmeans(X, km.random_prototypes(X, K, np.random.default_rng(K)))
    assert fit.converged
    assert (np.diff(fit.J) <= 1e-12 * fit.J[0]).all()
    assert_array_equal(fit.labels, km.assign(X, fit.mu))
    assert_allclose(fit.mu, km.update_means(X, fit.labels, fit.mu))


def test_the_e_step_beats_every_assignment():
    X, rng = blobs(N=5)
    mu = rng.normal(size=(3, 3))
    best = min(product(range(3), repeat=5), key=lambda labels: km.distortion(X, labels, mu))
    assert_array_equal(km.assign(X, mu), best)


def test_ties_empty_clusters_and_identical_points():
    start = np.array([[0.0], [2.0], [50.0]])
    fit = km.kmeans([[1.0], [3.0]], start)
    assert_array_equal(fit.labels, [0, 1])
    assert_array_equal(fit.mu, [[1], [3], [50]])
    assert_array_equal(start, [[0], [2], [50]])
    same = km.kmeans(np.full((7, 2), 0.1), np.full((3, 2), 0.1))
    assert same.converged and not same.J.any()


def test_a_distant_origin_and_an_iteration_limit():
    X, _ = blobs()
    assert_array_equal(km.kmeans(X + 1e9, X[:4] + 1e9).labels, km.kmeans(X, X[:4]).labels)
    cut_short = km.kmeans(X, X[:9], max_iterations=1)
    assert not cut_short.converged and len(cut_short.J) == 3


@pytest.mark.parametrize("choose", [km.random_prototypes, km.spread_prototypes])
def test_starts_are_distinct_points(choose):
    X, rng = np.repeat([[0.0], [1.0], [5.0]], [50, 1, 2], axis=0), np.random.default_rng(0)
    assert sorted(choose(X, 3, rng)[:, 0]) == [0, 1, 5]
    with pytest.raises(ValueError, match="distinct"):
        choose(X, 4, rng)


def test_spread_prototypes_weights_by_squared_distance():
    rng = np.random.default_rng(1)
    pairs = np.array([km.spread_prototypes([[0], [1], [3]], 2, rng)[:, 0] for _ in range(1500)])
    assert abs(np.mean(pairs[pairs[:, 0] == 0, 1] == 3) - 0.9) < 0.05


def test_online_prototypes_are_the_means_of_what_they_won():
    X, rng = blobs()
    path = km.online_kmeans(X, X[:3] + rng.normal(size=(3, 3)))
    winners = np.array([km.assign([x], mu)[0] for x, mu in zip(X, path[:-1], strict=True)])
    assert_allclose(path[-1], [X[winners == k].mean(axis=0) for k in range(3)])
    assert_allclose(km.online_kmeans([[4.0]], [[0.0], [9.0]], [0.25])[-1], [[1], [9]])


def test_medoids_are_best_in_their_clusters_for_asymmetric_costs():
    X, rng = blobs(N=30)
    V = cdist(X, X) * rng.uniform(0.5, 2, (30, 30))
    labels, medoids = km.kmedoids(V, [0, 1, 2])
    assert_array_equal(labels, V[:, medoids].argmin(axis=1))
    for k, m in enumerate(medoids):
        assert m == min(np.flatnonzero(labels == k), key=lambda j: V[labels == k, j].sum())
    assert_array_equal(km.kmedoids(np.zeros((4, 4)), [3, 1])[1], [3, 1])


def test_bit_counts_are_the_books():
    assert [km.quantised_bits(43200, K) for K in (1, 2, 3, 10)] == [24, 43248, 86472, 173040]


def test_the_flower_is_read_whole_and_reduced_by_averaging():
    original = load_sample_image("flower.jpg") / 255
    assert_allclose(flower(), original)
    assert flower(4).shape == (106, 160, 3)
    assert_allclose(flower(4)[50, 80], original[200:204, 320:324].mean(axis=(0, 1)), atol=0.002)


@pytest.mark.parametrize(
    "call",
    [
        lambda: km.assign([[np.nan]], [[0]]),
        lambda: km.assign([[1, 2]], [[0]]),
        lambda: km.assign([[1e200]], [[0]]),
        lambda: km.kmeans(np.empty((0, 1)), [[0]]),
        lambda: km.kmeans([[1]], [[0]], max_iterations=0),
        lambda: km.distortion([[1]], [1], [[0]]),
        lambda: km.spread_prototypes([[1]], 0, np.random.default_rng(0)),
        lambda: km.online_kmeans([[1]], [[0]], [0]),
        lambda: km.kmedoids([[1]], [0]),
        lambda: km.kmedoids(np.zeros((2, 2)), [0, 0]),
        lambda: km.quantised_bits(10, 2.5),
        lambda: flower(0),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError):
        call()


@pytest.mark.parametrize("offset", [0, 1e8])
@pytest.mark.parametrize("seed", range(5))
def test_the_loop_takes_the_two_plain_steps_among_ties_and_duplicates(seed, offset):
    X = np.random.default_rng(seed).integers(5, size=(25, 2)) + offset
    fit = km.kmeans(X, mu := X[:8])
    labels = km.assign(X, mu)
    for after_M, after_E in fit.J[1:].reshape(-1, 2):
        mu = km.update_means(X, labels, mu)
        assert_allclose(after_M, km.distortion(X, labels, mu))
        labels = km.assign(X, mu)
        assert_allclose(after_E, km.distortion(X, labels, mu))
    assert_array_equal(fit.labels, labels)
    assert_array_equal(fit.mu, mu)


def test_a_point_leaves_its_prototype_for_an_equally_near_one_of_lower_index():
    fit = km.kmeans([[0.0], [2.0], [6.0]], [[0.0], [3.0]], max_iterations=1)
    assert_array_equal(fit.labels, [0, 0, 1])
