import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from scipy.stats import norm
from sklearn.neighbors import KernelDensity, KNeighborsClassifier, NearestNeighbors

from prml.nonparametric import (
    cube_density,
    histogram_density,
    leave_one_out_score,
    log_kernel_density,
    log_neighbour_density,
    nearest,
    neighbour_classify,
    neighbour_posterior,
    smallest,
)

rng = np.random.default_rng(25)
X, X_new = rng.normal(0.3, [1, 2, 0.6], (41, 3)), rng.normal(size=(17, 3))
t = rng.integers(0, 4, 41)


def test_histogram_matches_numpy_with_unequal_bins_and_points_on_edges():
    edges = np.array([-7, -0.5, 0.1, 0.4, 8, 9, 11])
    x = np.concatenate([X[:, 1], [-7, 0.1, 11]])
    assert_allclose(histogram_density(x, edges), np.histogram(x, edges, density=True)[0])
    assert_allclose(histogram_density([0.3], [0, 4]), [0.25])


def test_cube_matches_counting():
    counts = [sum(all(abs(x - x_n) <= 0.85) for x_n in X) for x in X_new]
    assert 0 in counts and max(counts) > 1
    assert_allclose(cube_density(X, X_new, 1.7), np.array(counts) / (41 * 1.7**3))


def test_cube_includes_its_faces_and_survives_a_vanishing_volume():
    assert_allclose(cube_density([[0.0]], [[1.0], [1.001]], 2), [0.5, 0])
    assert cube_density(np.zeros((2, 500)), np.ones((1, 500)), 0.01) == 0


def test_kernel_matches_scikit_learn():
    reference = KernelDensity(bandwidth=0.7).fit(X).score_samples(X_new)
    assert_allclose(log_kernel_density(X, X_new, 0.7), reference)


def test_kernel_is_normalised_in_two_dimensions():
    axis = np.arange(-10, 10, 0.2)
    grid = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
    assert_allclose(np.exp(log_kernel_density(X[:, :2], grid, 0.4)).sum() * 0.2**2, 1)


@pytest.mark.parametrize(("D", "h"), [(1, 1e-8), (800, 0.01), (3, 1e200)])
def test_kernel_at_extreme_settings(D, h):
    log_p = log_kernel_density(np.full((3, D), 1e9), np.full((1, D), 1e9 + 50), h)
    assert_allclose(log_p, D * norm.logpdf(50, scale=h))


def test_kernel_beyond_the_range_of_a_float():
    log_p = log_kernel_density([[0.0]], [[0.0], [1.0]], 1e-200)
    assert_allclose(log_p, [norm.logpdf(0, scale=1e-200), -np.inf])


def test_leave_one_out_matches_refitting():
    scores = [
        KernelDensity(bandwidth=0.9).fit(np.delete(X, n, axis=0)).score(X[[n]]) for n in range(41)
    ]
    assert_allclose(leave_one_out_score(X, 0.9), np.mean(scores))


def test_nearest_matches_scikit_learn():
    distances, rows = NearestNeighbors(n_neighbors=6).fit(X).kneighbors(X_new)
    assert_allclose(nearest(X, X_new, 6)[0], distances)
    assert_array_equal(nearest(X, X_new, 6)[1], rows)


@pytest.mark.parametrize(("D", "unit_ball"), [(1, 2), (2, np.pi), (3, 4 * np.pi / 3)])
def test_neighbour_density_uses_the_volume_of_a_ball(D, unit_ball):
    r = np.sort(np.linalg.norm(X_new[:, None, :D] - X[:, :D], axis=2), axis=1)[:, 4]
    p = np.exp(log_neighbour_density(X[:, :D], X_new[:, :D], 5))
    assert_allclose(p, 5 / (41 * unit_ball * r**D))


def test_neighbour_density_on_a_data_point_and_in_high_dimensions():
    assert log_neighbour_density(X, X[:1], 1) == np.inf
    wide = np.random.default_rng(1).normal(size=(6, 2000))
    log_p = log_neighbour_density(wide[:5], wide[5:], 2)
    assert_allclose(log_neighbour_density(3 * wide[:5], 3 * wide[5:], 2) - log_p, -2000 * np.log(3))


@pytest.mark.parametrize("K", [1, 4, 7, 41])
def test_posterior_matches_scikit_learn_and_the_winner_maximises_it(K):
    posterior = neighbour_posterior(X, t, X_new, K)
    assert_allclose(posterior, KNeighborsClassifier(K).fit(X, t).predict_proba(X_new))
    winners = neighbour_classify(X, t, X_new, K)
    assert_array_equal(posterior[np.arange(17), winners], posterior.max(axis=1))


def test_ties():
    line = [[1.0], [2.0], [3.0], [4.0], [5.0]]
    assert neighbour_classify(line, [0, 2, 1, 1, 2], [[0], [3.4]], 5).tolist() == [2, 1]
    assert nearest(line, [[2.5]], 3)[1].tolist() == [[1, 2, 0]]


def test_nothing_to_evaluate():
    none = np.empty((0, 3))
    assert log_kernel_density(X, none, 1).shape == (0,)
    assert neighbour_classify(X, t, none, 3).shape == (0,)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (histogram_density, ([0.5], [0]), "at least two"),
        (histogram_density, ([0.5], [0, 1, 1]), "increasing"),
        (histogram_density, ([1.5], [0, 1]), "outside"),
        (histogram_density, ([], [0, 1]), "at least one"),
        (cube_density, (X, X_new, 0), "positive"),
        (log_kernel_density, (X, X_new, -1), "positive"),
        (log_kernel_density, (X, X_new, [1, 2, 3]), "shape"),
        (log_kernel_density, (X, X_new[:, :2], 1), "shape"),
        (log_kernel_density, (X[:0], X_new, 1), "empty"),
        (log_kernel_density, ([[np.nan]], [[0]], 1), "NaN"),
        (leave_one_out_score, (X[:1], 1), "two points"),
        (nearest, (X, X_new, 0), "integer"),
        (nearest, (X, X_new, 2.5), "integer"),
        (log_neighbour_density, (X, X_new, 42), "integer"),
        (neighbour_posterior, (X, t[1:], X_new, 3), "shape"),
        (neighbour_classify, (X, t - 1, X_new, 3), "whole"),
        (neighbour_classify, (X, t / 2, X_new, 3), "whole"),
    ],
)
def test_bad_input(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)


@pytest.mark.parametrize("K", [1, 7, 300])
def test_smallest_matches_a_full_stable_sort(K):
    d = np.random.default_rng(0).integers(100, size=(40, 300)).astype(float)
    assert_array_equal(smallest(d, K), np.argsort(d, axis=1, kind="stable")[:, :K])


@pytest.mark.parametrize("D", [2, 12], ids=["search tree", "matrix product"])
@pytest.mark.parametrize(
    "change",
    [
        lambda X: X,
        np.round,
        lambda X: X[np.arange(len(X)) % 70],
        lambda X: np.round(X, 1) + 1e8,
        lambda X: X + 1e8 * (X[:, :1] > 0),
        lambda X: X * 1e200,
        lambda X: X * 1e-200,
    ],
    ids=["plain", "ties", "duplicates", "offset", "far apart", "overflow", "underflow"],
)
def test_the_quick_search_matches_a_sort_of_all_distances(D, change):
    points, new = np.split(change(np.random.default_rng(D).normal(size=(160, D))), [120])
    expected = np.argsort(cdist(new, points), axis=1, kind="stable")[:, :4]
    each_its_own = np.arange(len(points))  # so the classes name the neighbours
    voters = neighbour_posterior(points, each_its_own, new, 4).nonzero()[1].reshape(-1, 4)
    assert_array_equal(voters, np.sort(expected))
    assert_array_equal(neighbour_classify(points, each_its_own, new, 4), expected[:, 0])
    assert neighbour_classify(points, each_its_own, new[:0], 4).shape == (0,)
