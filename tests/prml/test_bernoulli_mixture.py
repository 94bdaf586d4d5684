from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.optimize import minimize
from scipy.special import expit, softmax
from sklearn.naive_bayes import BernoulliNB

from labkit.data import digits
from prml.bernoulli_mixture import (
    FLAT,
    Mixture,
    Prior,
    e_step,
    em,
    log_joint,
    log_mixture,
    m_step,
    moments,
    random_start,
    sample,
)
from prml.labels import one_of_k

THETA = Mixture(
    np.array([0.2, 0.5, 0.3]),
    np.array([[0.9, 0.8, 0.1, 0.3], [0.2, 0.15, 0.7, 0.6], [0.6, 0.1, 0.2, 0.95]]),
)
CERTAIN = Mixture(
    np.array([0.4, 0.6, 0.0]), np.array([[1, 0, 0.3, 1], [0.2, 0, 1, 0.6], [0.5] * 4])
)
STATES = np.array(list(product([0, 1], repeat=4)))
X, LABELS = sample(THETA, 60, np.random.default_rng(0))


def joint(X, theta):
    return theta.pi * stats.bernoulli.pmf(X[:, None], theta.mu).prod(axis=2)


def never_falls(history):
    return (np.diff(history) >= -1e-11 * (1 + np.abs(history[1:]))).all()


@pytest.mark.parametrize("theta", [THETA, CERTAIN])
def test_probabilities_and_moments_match_enumeration(theta):
    assert_allclose(np.exp(log_joint(STATES, theta)), joint(STATES, theta))
    p = np.exp(log_mixture(STATES, theta))
    assert_allclose(p.sum(), 1)
    mean, covariance = moments(theta)
    assert_allclose(mean, p @ STATES)
    assert_allclose(covariance, np.cov(STATES.T, aweights=p, bias=True), atol=1e-14)


def test_responsibilities_follow_bayes_theorem():
    p = joint(X, THETA)
    assert_allclose(e_step(X, THETA), p / p.sum(axis=1, keepdims=True))


def test_samples_follow_the_joint():
    X, labels = sample(THETA, 40_000, np.random.default_rng(1))
    counts = np.zeros((16, 3))
    np.add.at(counts, ((X @ [8, 4, 2, 1]).astype(int), labels), 1)
    assert stats.chisquare(counts.ravel(), 40_000 * joint(STATES, THETA).ravel()).pvalue > 0.001


def test_m_step_maximises_the_expected_log_posterior():
    gamma, prior = e_step(X, THETA), Prior(1.7, 3.2, 4.5)

    def unpack(v):
        return Mixture(softmax([0, *v[:2]]), expit(v[2:]).reshape(3, 4))

    def loss(v):
        pi, mu = theta = unpack(v)
        log_prior = np.sum(0.7 * np.log(mu) + 2.2 * np.log(1 - mu)) + 3.5 * np.log(pi).sum()
        return -np.sum(gamma * np.log(joint(X, theta))) - log_prior

    best = unpack(minimize(loss, np.zeros(14)).x)
    for ours, theirs in zip(m_step(X, gamma, prior), best, strict=True):
        assert_allclose(ours, theirs, atol=1e-5)


def test_with_every_label_known_it_is_naive_bayes():
    fit = em(X, THETA, Prior(2, 2), allowed=one_of_k(LABELS))
    reference = BernoulliNB(alpha=1).fit(X, LABELS)
    assert_allclose(e_step(STATES, fit.theta), reference.predict_proba(STATES))


def test_the_objective_counts_known_labels_and_the_prior():
    allowed = np.ones((60, 3))
    allowed[:9] = one_of_k(LABELS[:9], 3)
    fit = em(X, THETA, Prior(1.7, 3.2, 4.5), allowed=allowed, max_iterations=3)
    expected = np.log((joint(X, fit.theta) * allowed).sum(axis=1)).sum()
    expected += stats.beta.logpdf(fit.theta.mu, 1.7, 3.2).sum()
    expected += stats.dirichlet.logpdf(fit.theta.pi, [4.5] * 3)
    assert_allclose(fit.objective[-1], expected)
    assert not fit.converged


@pytest.mark.parametrize("prior", [FLAT, Prior(2, 3, 1.5)])
@pytest.mark.parametrize("labelled", [0, 25])
@pytest.mark.parametrize("K", [1, 10, 40])
def test_the_objective_never_falls_on_digits(K, labelled, prior):
    images, labels = digits()
    allowed = np.ones((200, K))
    allowed[:labelled] = one_of_k(labels % K, K)[:labelled]
    start = random_start(K, 64, np.random.default_rng(K))
    fit = em(images[:200] > 8, start, prior, allowed=allowed, max_iterations=40)
    assert np.isfinite(fit.objective).all()
    assert never_falls(fit.objective)


def test_identical_components_stay_identical():
    fit = em(X, Mixture(THETA.pi, np.full((3, 4), 0.3)))
    assert fit.converged
    assert_allclose(fit.theta.mu, np.tile(X.mean(axis=0), (3, 1)))
    assert_allclose(fit.theta.pi, THETA.pi)


def test_long_vectors_and_more_components_than_points():
    rng = np.random.default_rng(2)
    fit = em(rng.random((5, 20_000)) < 0.4, random_start(9, 20_000, rng))
    assert fit.converged
    assert never_falls(fit.objective)
    assert fit.objective[-1] <= 5 * np.log(1 / 5) + 1e-9


def test_a_zero_is_permanent_without_a_prior():
    start = Mixture(THETA.pi, THETA.mu.copy())
    start.mu[0, 0] = 0
    assert em(X, start, max_iterations=20).theta.mu[0, 0] == 0
    assert em(X, start, Prior(2, 2), max_iterations=20).theta.mu[0, 0] > 0.1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: e_step(X / 2, THETA), "only 0 and 1"),
        (lambda: e_step(X[:, :3], THETA), "shape"),
        (lambda: e_step([[0, 1, 0, 0]], CERTAIN), "probability 0"),
        (lambda: e_step(X, THETA, np.zeros((60, 3))), "probability 0"),
        (lambda: e_step(X, Mixture(THETA.pi * 2, THETA.mu)), "sum to 1"),
        (lambda: e_step(X, Mixture(THETA.pi, THETA.mu * 2)), "between 0 and 1"),
        (lambda: m_step(X, np.ones((60, 3))), "sum to 1"),
        (lambda: em(X[:0], THETA), "empty"),
        (lambda: em(X, THETA, Prior(0.5)), "at least 1"),
        (lambda: em(X, THETA, tolerance=-1), "tolerance"),
        (lambda: random_start(0, 4, np.random.default_rng(0)), "at least 1"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
