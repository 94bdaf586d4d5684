"""Gaussian and sigmoidal design matrices."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import logistic, norm
from sklearn.metrics.pairwise import rbf_kernel

from prml.basis import gaussian, sigmoidal, with_bias

X, MU, S = np.array([-0.7, 0.1, 0.4, 1.3, 2.2]), np.array([-0.2, 0.5, 1.7]), 0.6


def test_gaussian_is_a_density_scaled_to_height_one():
    expected = norm.pdf(X[:, None], MU, S) / norm.pdf(0, 0, S)
    assert_allclose(gaussian(X, MU, S, bias=False), expected)


def test_gaussian_of_vectors_matches_scikit_learn():
    rng = np.random.default_rng(0)
    x, mu = rng.normal(size=(7, 3)), rng.normal(size=(4, 3))
    assert_allclose(gaussian(x, mu, S, bias=False), rbf_kernel(x, mu, gamma=1 / (2 * S**2)))


def test_sigmoidal_is_the_logistic_distribution_function():
    assert_allclose(sigmoidal(X, MU, S, bias=False), logistic.cdf(X[:, None], MU, S))


@pytest.mark.parametrize("basis", [gaussian, sigmoidal])
def test_the_constant_comes_first(basis):
    Phi = basis(X, MU, S)
    assert_array_equal(Phi[:, 0], 1)
    assert_array_equal(Phi[:, 1:], basis(X, MU, S, bias=False))
    assert basis(X, [], S).shape == (5, 1)
    assert basis([], MU, S).shape == (0, 4)


def test_extreme_widths_and_offsets():
    assert_array_equal(gaussian([-1e9, 0, 1], [0], 1e-300, bias=False)[:, 0], [0, 1, 0])
    assert_array_equal(sigmoidal([-1e9, 0, 1], [0], 1e-300, bias=False)[:, 0], [0, 0.5, 1])
    assert_allclose(gaussian([1e12 + 1], [1e12], 1), [[1, np.exp(-0.5)]])


@pytest.mark.parametrize("basis", [gaussian, sigmoidal])
@pytest.mark.parametrize(
    ("x", "mu", "s"),
    [
        (X, MU, 0),
        (X, MU, -1),
        (X, MU, np.nan),
        (X, MU, [1, 2, 3]),
        ([np.inf], MU, S),
        (0.3, MU, S),
        (X, np.ones((3, 2)), S),
        (np.ones((5, 2)), np.ones((3, 4)), S),
    ],
)
def test_bad_input_is_refused(basis, x, mu, s):
    with pytest.raises(ValueError, match=r"must|contains"):
        basis(x, mu, s)


def test_with_bias_needs_a_matrix():
    with pytest.raises(ValueError, match="shape"):
        with_bias(X)
