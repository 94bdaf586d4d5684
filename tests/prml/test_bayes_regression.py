import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal, norm

from labkit import random_covariance
from prml.basis import polynomial
from prml.bayes_regression import (
    equivalent_kernel,
    gaussian_prior,
    isotropic_prior,
    posterior,
    predictive,
)
from prml.regression import least_squares

N, M, BETA = 7, 4, 2.3


@pytest.fixture
def problem():
    rng = np.random.default_rng(3)
    m0, S0 = rng.normal(size=M), random_covariance(M, rng)
    return m0, S0, rng.normal(size=(N, M)), rng.normal(0.4, 1.3, N)


def test_a_prior_keeps_covariance_and_precision_apart(problem):
    m0, S0, _, _ = problem
    assert_allclose(gaussian_prior(m0, S0).covariance, S0)
    assert_allclose(gaussian_prior(m0, S0).precision, np.linalg.inv(S0))
    assert_allclose(isotropic_prior(M, 5.0).covariance, np.eye(M) / 5)


def test_posterior_is_proportional_to_likelihood_times_prior(problem):
    m0, S0, Phi, t = problem
    fit = posterior(gaussian_prior(m0, S0), Phi, t, BETA)
    W = np.random.default_rng(0).normal(size=(30, M))
    log_likelihood = norm.logpdf(t, W @ Phi.T, BETA**-0.5).sum(axis=1)
    log_joint = log_likelihood + multivariate_normal.logpdf(W, m0, S0)
    evidence = multivariate_normal.logpdf(t, Phi @ m0, np.eye(N) / BETA + Phi @ S0 @ Phi.T)
    assert_allclose(multivariate_normal.logpdf(W, fit.m, fit.covariance), log_joint - evidence)


def test_predictive_is_the_conditional_of_the_joint_over_targets(problem):
    m0, S0, Phi, t = problem
    C, mu = np.eye(N) / BETA + Phi @ S0 @ Phi.T, Phi @ m0
    gain = np.linalg.solve(C[:5, :5], C[:5, 5:]).T
    fit = posterior(gaussian_prior(m0, S0), Phi[:5], t[:5], BETA)
    mean, variance = predictive(fit, Phi[5:], BETA)
    assert_allclose(mean, mu[5:] + gain @ (t[:5] - mu[:5]))
    assert_allclose(variance, np.diag(C[5:, 5:] - gain @ C[:5, 5:]))


def test_one_point_at_a_time_equals_the_batch_and_never_widens(problem):
    m0, S0, Phi, t = problem
    weights = gaussian_prior(m0, S0)
    batch = posterior(weights, Phi, t, BETA)
    for n in reversed(range(N)):
        before = predictive(weights, Phi, BETA)[1]
        weights = posterior(weights, Phi[[n]], t[[n]], BETA)
        assert (predictive(weights, Phi, BETA)[1] <= before).all()
    assert_allclose(weights.m, batch.m)
    assert_allclose(weights.R, batch.R)


def test_no_data_leave_the_prior(problem):
    m0, S0, _, _ = problem
    fit = posterior(gaussian_prior(m0, S0), np.empty((0, M)), [], BETA)
    assert_allclose(fit.m, m0)
    assert_allclose(fit.covariance, S0)


def test_map_is_the_penalised_fit_and_has_the_same_mean_prediction(problem):
    _, _, Phi, t = problem
    fit = posterior(isotropic_prior(M, 0.7), Phi, t, BETA)
    mean, variance = predictive(fit, Phi, BETA)
    assert_allclose(mean, Phi @ least_squares(Phi, t, 0.7 / BETA))
    assert (variance > 1 / BETA).all()


def test_the_kernel_is_the_response_to_one_target(problem):
    _, _, Phi, t = problem
    new = np.random.default_rng(4).normal(size=(3, M))
    responses = np.column_stack([new @ least_squares(Phi, e, 0.7 / BETA) for e in np.eye(N)])
    fit = posterior(isotropic_prior(M, 0.7), Phi, t, BETA)
    assert_allclose(equivalent_kernel(fit, new, Phi, BETA), responses)
    variance = predictive(fit, new, BETA)[1]
    assert_allclose(1 + np.diag(equivalent_kernel(fit, new, new, BETA)), BETA * variance)


def test_the_kernel_sums_to_one_only_if_the_bias_is_not_shrunk(problem):
    Phi, t = polynomial(np.linspace(0, 1, N), M - 1), problem[3]

    def sums(variances):
        fit = posterior(gaussian_prior(np.zeros(M), np.diag(variances)), Phi, t, BETA)
        return equivalent_kernel(fit, polynomial([0.2, 1.7], M - 1), Phi, BETA).sum(axis=1)

    assert_allclose(sums([1e14, 0.3, 0.3, 0.3]), 1)
    assert (abs(sums([0.3] * M) - 1) > 0.05).all()


def test_samples_have_the_stated_moments(problem):
    m0, S0, _, _ = problem
    W = gaussian_prior(m0, S0).sample(100_000, np.random.default_rng(1))
    assert_allclose(W.mean(axis=0), m0, atol=0.02)
    assert_allclose(np.cov(W.T), S0, atol=0.03)


@pytest.mark.parametrize(("a", "b"), [(-14, 6), (-20, 0), (12, -8)])
def test_extreme_precisions_against_exact_arithmetic(a, b):
    alpha, beta = sympy.Integer(10) ** a, sympy.Integer(10) ** b
    Phi = sympy.Matrix(
        3, 6, lambda n, j: sympy.Rational(n + 1, 4) ** j
    )  # fewer points than weights
    t, phi = sympy.Matrix([1, -2, 3]), sympy.Matrix([sympy.Rational(9, 8) ** j for j in range(6)])
    S = (alpha * sympy.eye(6) + beta * Phi.T * Phi).inv()
    prior = isotropic_prior(6, float(alpha))
    fit = posterior(prior, polynomial([0.25, 0.5, 0.75], 5), [1, -2, 3], float(beta))
    mean, variance = predictive(fit, polynomial([1.125], 5), float(beta))
    assert_allclose(mean, float((beta * phi.T * S * Phi.T * t)[0]), rtol=1e-6)
    assert_allclose(variance, float(1 / beta + (phi.T * S * phi)[0]), rtol=1e-6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda p: isotropic_prior(2, 0.0), "alpha must be positive"),
        (lambda p: isotropic_prior(0, 1.0), "M must be positive"),
        (lambda p: gaussian_prior([0, 0], [[1, 2], [2, 1]]), "positive definite"),
        (lambda p: gaussian_prior([0, 0], np.eye(3)), "S0 must have shape"),
        (lambda p: posterior(p, np.ones((3, 4)), np.ones(3), 1.0), "Phi must have shape"),
        (lambda p: posterior(p, np.ones((3, 2)), np.ones(4), 1.0), "t must have shape"),
        (lambda p: posterior(p, np.ones((1, 2)), [np.nan], 1.0), "NaN"),
        (lambda p: posterior(p, np.ones((1, 2)), [1.0], -1.0), "beta must be positive"),
        (lambda p: equivalent_kernel(p, np.eye(3), np.eye(2), 1.0), "Phi_a must have shape"),
        (lambda p: equivalent_kernel(p, np.eye(2), np.eye(3), 1.0), "Phi_b must have shape"),
        (lambda p: equivalent_kernel(p, np.eye(2), np.eye(2), 0.0), "beta must be positive"),
        (lambda p: predictive(p, np.ones(2), 1.0), "Phi must have shape"),
        (lambda p: predictive(p, np.ones((1, 2)), 0.0), "beta must be positive"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call(isotropic_prior(2, 1.0))
