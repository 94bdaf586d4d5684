import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal

from labkit import random_covariance
from prml.mixture_density import log_mixture, responsibilities

rng = np.random.default_rng(0)
X, mu = rng.normal(size=(7, 2)), rng.normal(size=(3, 2))
Sigma = [random_covariance(2, rng) for _ in range(3)]
densities = np.column_stack([multivariate_normal.pdf(X, mu[k], Sigma[k]) for k in range(3)])


@pytest.mark.parametrize("pi", [[0.2, 0.3, 0.5], [0.4, 0, 0.6]])
def test_against_the_direct_sum(pi):
    assert_allclose(log_mixture(X, pi, mu, Sigma), np.log(densities @ pi))
    assert_allclose(responsibilities(X, pi, mu, Sigma), densities * pi / (densities @ pi)[:, None])


def test_far_from_every_mean():
    assert np.isfinite(log_mixture(1e6 * X, [0.2, 0.3, 0.5], mu, Sigma)).all()
    assert_allclose(responsibilities(1e6 * X, [0.2, 0.3, 0.5], mu, Sigma).sum(axis=1), 1)


@pytest.mark.parametrize(
    ("pi", "message"), [([0.5, 0.6, -0.1], "negative"), ([1, 1, 1], "sum"), ([0.5, 0.5], "shape")]
)
def test_bad_input(pi, message):
    with pytest.raises(ValueError, match=message):
        log_mixture(X, pi, mu, Sigma)
