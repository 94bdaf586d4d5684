from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.integrate import quad
from scipy.special import logsumexp

from prml import discrete as d

ALPHA = np.array([0.6, 2.3, 4.1, 1.7])


@pytest.mark.parametrize("mu", [0, 1e-12, 0.31, 1])
@pytest.mark.parametrize("N", [0, 1, 13])
def test_binomial_matches_scipy(N, mu):
    m = np.arange(N + 1)
    assert_allclose(d.log_binomial(m, N, mu), stats.binom.logpmf(m, N, mu), atol=1e-12)


def test_large_counts_stay_normalised():
    m = np.arange(100_001)
    assert abs(logsumexp(d.log_binomial(m, m[-1], 0.31))) < 1e-8
    assert abs(logsumexp(d.log_beta_binomial(m, m[-1], 1e-12, 1e-12))) < 1e-8


@pytest.mark.parametrize(("a", "b"), [(0.4, 2.7), (1, 1), (1e-3, 1e-3), (3e6, 2e5)])
def test_beta_matches_scipy(a, b):
    mu = np.array([0, 1e-9, 0.3, 0.93, 1])
    assert_allclose(d.log_beta(mu, a, b), stats.beta.logpdf(mu, a, b), atol=1e-12)
    assert_allclose(d.beta_moments(a, b), stats.beta.stats(a, b))


def test_beta_binomial_matches_scipy():
    m = np.arange(10)
    assert_allclose(d.log_beta_binomial(m, 9, 0.7, 3.2), stats.betabinom.logpmf(m, 9, 0.7, 3.2))


def test_beta_update_is_bayes_theorem():
    x, a, b = [1, 0, 1, 1, 0, 1, 1], 1.6, 3.3

    def joint(mu):
        return stats.beta.pdf(mu, a, b) * stats.bernoulli.pmf(x, mu).prod()

    evidence = quad(joint, 0, 1)[0]
    assert_allclose(np.exp(d.log_beta(0.4, *d.beta_posterior(x, a, b))), joint(0.4) / evidence)
    mean = quad(lambda mu: mu * joint(mu), 0, 1)[0] / evidence
    assert_allclose(d.beta_predictive(x, a, b), mean)


def test_beta_update_in_pieces_and_with_no_data():
    x = [1, 0, 1, 1, 0, 1, 1]
    assert d.beta_posterior(x[:3], *d.beta_posterior(x[3:], 2, 5)) == d.beta_posterior(x, 2, 5)
    assert d.beta_posterior([], 2, 5) == (2, 5)


def test_prediction_needs_conditional_independence():
    """Each toss has mean mu in both models, but (2.19) fails when the second copies the first."""
    prior = stats.beta(1.6, 3.3)
    independent = prior.moment(2) / prior.mean()
    copied = prior.mean() / prior.mean()
    assert_allclose(d.beta_predictive([1], 1.6, 3.3), independent)
    assert d.beta_predictive([1], 1.6, 3.3) < copied / 2


def test_variance_of_a_plus_or_minus_one_variable():
    mu, x = 0.37, np.array([-1, 1])
    p = np.exp(d.log_binomial((1 + x) / 2, 1, (1 + mu) / 2))  # (2.261)
    assert_allclose(p @ (x - p @ x) ** 2, 1 - mu**2)


def test_multinomial_adds_up_sequences():
    mu, m = np.array([0.2, 0.5, 0.3]), [2, 0, 3]
    total = sum(
        mu[list(states)].prod()
        for states in product(range(3), repeat=5)
        if (d.one_of_k(states, 3).sum(axis=0) == m).all()
    )
    assert_allclose(np.exp(d.log_multinomial(m, mu)), total)
    assert d.log_multinomial([[4, 0], [3, 1]], [1, 0]).tolist() == [0, -np.inf]


def test_maximum_likelihood_beats_other_points():
    m, others = [7, 0, 2, 4], np.random.default_rng(0).dirichlet(np.ones(4), 5000)
    assert d.log_multinomial(m, others).max() < d.log_multinomial(m, d.multinomial_ml(m))


@pytest.mark.parametrize("scale", [1e-4, 1, 1e5])
def test_dirichlet_matches_scipy(scale):
    mu = np.random.default_rng(1).dirichlet(np.ones(4), 6)
    reference = stats.dirichlet(scale * ALPHA)
    assert_allclose(d.log_dirichlet(mu, scale * ALPHA), reference.logpdf(mu.T))
    mean, covariance = d.dirichlet_moments(scale * ALPHA)
    assert_allclose(mean, reference.mean())
    assert_allclose(covariance, reference.cov())


def test_variance_survives_a_dominant_state():
    assert_allclose(d.dirichlet_moments([1e18, 1])[1][0, 0], 1e-36)


def test_expected_log_matches_the_marginal():
    expected = [stats.beta(a, ALPHA.sum() - a).expect(np.log) for a in ALPHA]
    assert_allclose(d.dirichlet_expected_log(ALPHA), expected, rtol=1e-6)


def test_dirichlet_update_is_bayes_theorem():
    m, mu = [3, 0, 1, 5], np.random.default_rng(2).dirichlet(np.ones(4), 6)
    joint = stats.dirichlet.logpdf(mu.T, ALPHA) + stats.multinomial.logpmf(m, 9, mu)
    log_evidence = stats.dirichlet_multinomial.logpmf(m, ALPHA, 9)
    assert_allclose(d.log_dirichlet(mu, d.dirichlet_posterior(m, ALPHA)), joint - log_evidence)
    assert_allclose(d.dirichlet_predictive(m, ALPHA), stats.dirichlet.mean(ALPHA + m))


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (d.log_binomial, (4, 3, 0.5), "exceed"),
        (d.log_binomial, (1.5, 3, 0.5), "whole"),
        (d.log_binomial, (1, 3, 1.2), "between"),
        (d.log_beta_binomial, (4, 3, 1, 1), "exceed"),
        (d.log_beta, (0.5, 0, 1), "positive"),
        (d.beta_moments, (1, np.nan), "NaN"),
        (d.beta_posterior, ([-1, 1], 1, 1), "only 0 and 1"),
        (d.beta_posterior, ([[0, 1]], 1, 1), "shape"),
        (d.one_of_k, ([0, 3], 3), "less than"),
        (d.one_of_k, ([0], 2.5), "integer"),
        (d.log_multinomial, ([1, 2], [0.5, 0.6]), "sum to 1"),
        (d.log_multinomial, ([1, 2], [1.0]), "shape"),
        (d.multinomial_ml, ([0, 0],), "at least one"),
        (d.log_dirichlet, ([0, 0, 1], [0.5, 2, 2]), "no limit"),
        (d.dirichlet_moments, ([],), "each state"),
        (d.dirichlet_posterior, ([1, -1], [1, 1]), "negative"),
        (d.dirichlet_posterior, ([1], [1, 1]), "shape"),
    ],
)
def test_bad_input(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
