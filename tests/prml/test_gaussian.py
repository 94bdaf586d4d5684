import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from labkit import random_covariance
from prml import gaussian as g

rng = np.random.default_rng(0)
mu, Sigma = rng.normal(size=5), random_covariance(5, rng)
A, b, L = rng.normal(size=(3, 5)), rng.normal(size=3), random_covariance(3, rng)
X, y = rng.normal(size=(7, 5)), rng.normal(size=3)
logpdf = stats.multivariate_normal.logpdf


def test_normal_takes_a_variance_and_broadcasts():
    assert_allclose(g.normal(X, mu, 2.3), stats.norm.pdf(X, mu, np.sqrt(2.3)))


def test_log_density():
    assert_allclose(g.log_gaussian(X, mu, Sigma), logpdf(X, mu, Sigma))


def test_log_density_where_the_determinant_and_density_underflow():
    x = np.ones((1, 400))
    expected = stats.norm.logpdf(x, 0, 1e-3).sum()
    assert_allclose(g.log_gaussian(x, np.zeros(400), 1e-6 * np.eye(400)), expected)


def test_samples_have_the_right_moments():
    draws = g.sample(mu, Sigma, 100_000, np.random.default_rng(1))
    assert_allclose(draws.mean(axis=0), mu, atol=0.02 * np.sqrt(Sigma.max()))
    assert_allclose(np.cov(draws.T), Sigma, atol=0.02 * Sigma.max())


def test_ellipse_is_a_contour():
    offsets = g.ellipse(mu[:2], Sigma[:2, :2], 1.7) - mu[:2]
    assert_allclose((offsets @ np.linalg.inv(Sigma[:2, :2]) * offsets).sum(axis=1), 1.7**2)


def test_conditional_times_marginal_is_the_joint():
    for x in X:
        given = g.conditional(mu, Sigma, [3, 0], x[[3, 0]])
        product = logpdf(x[[1, 2, 4]], *given) + logpdf(x[[3, 0]], *g.marginal(mu, Sigma, [3, 0]))
        assert_allclose(product, logpdf(x, mu, Sigma))


def test_conditional_with_nearly_perfect_correlation():
    rho = 1 - 1e-12
    given = g.conditional([0, 0], [[1, rho], [rho, 1]], [1], [2])
    assert_allclose(given.Sigma, (1 - rho) * (1 + rho), rtol=1e-3)


def test_linear_gaussian_model_obeys_bayes_theorem():
    model = (mu, np.linalg.inv(Sigma), A, b, L)
    forward = logpdf(X, mu, Sigma) + logpdf(y - X @ A.T, b, np.linalg.inv(L))
    evidence = logpdf(y, *g.linear_gaussian_marginal(*model))
    assert_allclose(evidence + logpdf(X, *g.linear_gaussian_posterior(*model, y)), forward)


def test_precise_measurement_keeps_a_vague_prior():
    mean, S = g.linear_gaussian_posterior([1, -1], 1e-9 * np.eye(2), [[1, 1]], [0], [[1e9]], [4])
    assert_allclose(mean, [3, 1], rtol=1e-6)
    assert_allclose(S, 5e8 * np.array([[1, -1], [-1, 1]]), rtol=1e-6)


@pytest.mark.parametrize("offset", [0, 1e9])
def test_maximum_likelihood(offset):
    fit = g.maximum_likelihood(X + offset)
    assert_allclose(fit.mu, X.mean(axis=0) + offset)
    assert_allclose(fit.Sigma, np.cov(X.T, ddof=0), atol=1e-6)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (g.normal, (0, 0, 0), "positive"),
        (g.normal, (np.nan, 0, 1), "NaN"),
        (g.log_gaussian, (X[0], mu, Sigma), "shape"),
        (g.log_gaussian, (X, mu, -Sigma), "positive definite"),
        (g.log_gaussian, (X, mu, np.triu(Sigma)), "symmetric"),
        (g.marginal, (mu, Sigma, [1, 1]), "distinct"),
        (g.marginal, (mu, Sigma, [5]), "from 0 to 4"),
        (g.marginal, (mu, Sigma, [True, False]), "integer"),
        (g.conditional, (mu, Sigma, range(5), mu), "unobserved"),
        (g.conditional, (mu, Sigma, [0, 1], [1]), "shape"),
        (g.linear_gaussian_marginal, (mu, Sigma, A.T, b, L), "shape"),
        (g.maximum_likelihood, (X[:0],), "empty"),
    ],
)
def test_bad_input(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
