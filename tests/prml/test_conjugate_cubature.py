import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from labkit import random_covariance
from prml.conjugate_cubature import dirichlet_rule, gaussian_wishart_rule


def test_dirichlet_rule_matches_scipy():
    reference = stats.dirichlet([0.7, 2.3, 4.1])
    weights, pi = dirichlet_rule(reference.alpha, nodes=16)
    assert_allclose(weights @ pi, reference.mean(), rtol=1e-5)
    assert_allclose(-weights @ reference.logpdf(pi.T), reference.entropy(), rtol=1e-5)


@pytest.mark.parametrize("D", [1, 2, 3])
def test_gaussian_wishart_rule_matches_scipy(D):
    rng = np.random.default_rng(D)
    m, W = rng.normal(size=D), random_covariance(D, rng)
    reference = stats.wishart(D + 3.4, W)
    weights, mu, Lambda = gaussian_wishart_rule(m, 1.7, W, D + 3.4)
    assert_allclose(np.tensordot(weights, Lambda, 1), reference.mean(), rtol=1e-5)
    assert_allclose(-weights @ reference.logpdf(Lambda.T), reference.entropy(), rtol=1e-5)
    assert_allclose(mu[0].mean(axis=0), m)
    assert_allclose(np.cov(mu[-1].T, bias=True), np.linalg.inv(1.7 * Lambda[-1]))


@pytest.mark.parametrize("alpha", [[], [1, -1], [1e-6, 1], np.ones(30)])
def test_bad_dirichlet(alpha):
    with pytest.raises(ValueError):
        dirichlet_rule(alpha)


@pytest.mark.parametrize(("beta", "sign", "nu"), [(0, 1, 3), (1, -1, 3), (1, 1, 1)])
def test_bad_gaussian_wishart(beta, sign, nu):
    with pytest.raises(ValueError):
        gaussian_wishart_rule([0, 0], beta, sign * np.eye(2), nu)
