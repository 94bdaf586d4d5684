"""A posterior is right if it differs from prior times likelihood by a constant factor."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from labkit import random_covariance
from prml import gaussian_priors as p

rng = np.random.default_rng(0)
X, mu, W = rng.normal(1, 2, (7, 3)), rng.normal(size=3), random_covariance(3, rng)
x = X[:, 0]
means, lams = rng.normal(size=6), rng.uniform(0.2, 3, 6)
vectors, matrices = rng.normal(size=(6, 3)), [random_covariance(3, rng) for _ in range(6)]
normal, mvn = stats.norm.logpdf, stats.multivariate_normal.logpdf


def assert_bayes(log_density, prior, posterior, log_likelihood):
    assert np.ptp(log_density(posterior) - log_density(prior) - log_likelihood) < 1e-8


def test_densities():
    gamma = stats.gamma.logpdf(lams, 2.6, scale=1 / 1.7)
    assert_allclose(p.log_gamma_density(lams, 2.6, 1.7), gamma)
    joint = p.log_gaussian_gamma(means, lams, p.GaussianGamma(0.4, 3, 2.6, 1.7))
    assert_allclose(joint, gamma + normal(means, 0.4, (3 * lams) ** -0.5))
    for nu in (3.4, 5000):
        assert_allclose(p.log_wishart(matrices[0], W, nu), stats.wishart.logpdf(matrices[0], nu, W))


def test_mean():
    prior = p.Normal(-0.7, 0.6)
    likelihood = normal(x[:, None], means, 1.5).sum(axis=0)
    posterior = p.update_mean(prior, x, 1.5**2)
    assert_bayes(lambda q: normal(means, q.mu, q.sigma2**0.5), prior, posterior, likelihood)


def test_precision():
    prior = p.Gamma(2.6, 1.7)
    likelihood = normal(x[:, None], 0.4, lams**-0.5).sum(axis=0)
    posterior = p.update_precision(prior, x, 0.4)
    assert_bayes(lambda q: p.log_gamma_density(lams, *q), prior, posterior, likelihood)


def test_gaussian_gamma():
    prior = p.GaussianGamma(-0.4, 3, 2.6, 1.7)
    likelihood = normal(x[:, None], means, lams**-0.5).sum(axis=0)
    posterior = p.update_gaussian_gamma(prior, x)
    assert_bayes(lambda q: p.log_gaussian_gamma(means, lams, q), prior, posterior, likelihood)


def test_wishart():
    def log_density(q):
        return np.array([p.log_wishart(Lambda, *q) for Lambda in matrices])

    prior = p.Wishart(W, 3.4)
    likelihood = [mvn(X, mu, np.linalg.inv(Lambda)).sum() for Lambda in matrices]
    assert_bayes(log_density, prior, p.update_wishart(prior, X, mu), likelihood)


def test_gaussian_wishart():
    pairs = list(zip(vectors, matrices, strict=True))

    def log_density(q):
        return np.array(
            [
                mvn(m, q.mu, np.linalg.inv(q.beta * S)) + p.log_wishart(S, q.W, q.nu)
                for m, S in pairs
            ]
        )

    prior = p.GaussianWishart(mu, 2.2, W, 3.4)
    likelihood = [mvn(X, m, np.linalg.inv(S)).sum() for m, S in pairs]
    assert_bayes(log_density, prior, p.update_gaussian_wishart(prior, X), likelihood)


@pytest.mark.parametrize("cut", [0, 3])
@pytest.mark.parametrize(
    ("update", "prior", "data", "known"),
    [
        (p.update_mean, p.Normal(-0.7, 0.6), x, [2.1]),
        (p.update_precision, p.Gamma(2.6, 1.7), x, [0.4]),
        (p.update_gaussian_gamma, p.GaussianGamma(-0.4, 3, 2.6, 1.7), x, []),
        (p.update_wishart, p.Wishart(W, 3.4), X, [mu]),
        (p.update_gaussian_wishart, p.GaussianWishart(mu, 2.2, W, 3.4), X, []),
    ],
)
def test_two_batches_equal_one(update, prior, data, known, cut):
    stepwise = update(update(prior, data[:cut], *known), data[cut:], *known)
    for part, whole in zip(stepwise, update(prior, data, *known), strict=True):
        assert_allclose(part, whole)


def test_data_far_from_the_origin():
    near = p.update_gaussian_gamma(p.GaussianGamma(0, 3, 2, 1), x)
    far = p.update_gaussian_gamma(p.GaussianGamma(1e9, 3, 2, 1), x + 1e9)
    assert far.b == pytest.approx(near.b, rel=1e-6)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (p.update_mean, (p.Normal(0, 0), x, 1), "positive"),
        (p.update_mean, (p.Normal(0, 1), X, 1), "shape"),
        (p.update_precision, (p.Gamma(1, 1), [np.nan], 0), "NaN"),
        (p.update_gaussian_gamma, (p.GaussianGamma(0, -1, 1, 1), x), "beta"),
        (p.update_wishart, (p.Wishart(W, 2), X, mu), "greater than"),
        (p.log_wishart, (-W, W, 4), "positive definite"),
        (p.log_gamma_density, (-1, 1, 1), "positive"),
    ],
)
def test_bad_input(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
