import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose
from scipy.optimize import minimize
from scipy.stats import multivariate_normal, norm
from sklearn.linear_model import BayesianRidge

from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior, posterior, predictive
from prml.evidence import effective_parameters, log_evidence, maximise_evidence, model_posterior
from prml.regression import least_squares

ALPHA, BETA = 0.7, 2.3


def problem(N, M, seed=5):
    rng = np.random.default_rng(seed)
    Phi = rng.normal(0.3, 1, (N, M)) * np.geomspace(2, 0.05, M)
    return Phi, Phi @ rng.normal(0, 1.4, M) + rng.normal(0, 0.6, N)


def marginal(Phi, t, alpha, beta):
    return multivariate_normal.logpdf(t, cov=np.eye(len(t)) / beta + Phi @ Phi.T / alpha)


@pytest.mark.parametrize(("N", "M"), [(9, 4), (3, 7), (1, 2), (300, 5)])
def test_3_86_is_the_log_density_of_the_targets(N, M):
    Phi, t = problem(N, M)
    assert_allclose(log_evidence(Phi, t, ALPHA, BETA), marginal(Phi, t, ALPHA, BETA))


def test_the_two_slips_in_3_86_would_be_caught():
    Phi, t = problem(9, 4)
    right = log_evidence(Phi, t, ALPHA, BETA)
    determinant_upside_down = right + np.linalg.slogdet(ALPHA * np.eye(4) + BETA * Phi.T @ Phi)[1]
    M_for_N = right + (9 - 4) / 2 * np.log(2 * np.pi)
    for wrong in determinant_upside_down, M_for_N:
        assert abs(wrong - marginal(Phi, t, ALPHA, BETA)) > 1


def test_the_evidence_is_the_product_of_one_step_predictions():
    Phi, t = problem(9, 4)
    weights, total = isotropic_prior(4, ALPHA), 0.0
    for n in range(9):
        mean, variance = predictive(weights, Phi[[n]], BETA)
        total += norm.logpdf(t[n], mean[0], np.sqrt(variance[0]))
        weights = posterior(weights, Phi[[n]], t[[n]], BETA)
    assert_allclose(log_evidence(Phi, t, ALPHA, BETA), total)


def test_no_data_have_probability_one():
    assert log_evidence(np.empty((0, 3)), [], ALPHA, BETA) == pytest.approx(0)
    assert effective_parameters(np.empty((0, 3)), ALPHA, BETA) == 0


@pytest.mark.parametrize(("a", "b"), [(-14, 6), (-20, 0), (12, -8)])
def test_extreme_precisions_against_exact_arithmetic(a, b):
    alpha, beta = sympy.Integer(10) ** a, sympy.Integer(10) ** b
    Phi = sympy.Matrix(3, 6, lambda n, j: sympy.Rational(n + 1, 4) ** j)
    t, C = sympy.Matrix([1, -2, 3]), sympy.eye(3) / beta + Phi * Phi.T / alpha
    exact = -((t.T * C.inv() * t)[0] + sympy.log((2 * sympy.pi) ** 3 * C.det())) / 2
    value = log_evidence(polynomial([0.25, 0.5, 0.75], 5), [1, -2, 3], float(alpha), float(beta))
    assert_allclose(value, float(exact), rtol=1e-6)


@pytest.mark.parametrize(("N", "M"), [(9, 4), (3, 7)])
def test_gamma_is_the_sensitivity_of_the_fit_to_its_own_targets(N, M):
    Phi, _ = problem(N, M)
    trace = sum(Phi[n] @ least_squares(Phi, np.eye(N)[n], ALPHA / BETA) for n in range(N))
    assert_allclose(effective_parameters(Phi, ALPHA, BETA), trace)


def test_gamma_runs_from_zero_to_the_rank():
    Phi = np.tile(problem(9, 3)[0], 2)
    assert effective_parameters(Phi, 1e-40, BETA) == pytest.approx(3)
    assert effective_parameters(Phi, 1e40, BETA) == pytest.approx(0)


@pytest.mark.parametrize(("N", "M"), [(25, 6), (14, 18)])
@pytest.mark.parametrize("start", [None, (1e-4, 1e3), (50.0, 0.01)])
def test_the_fixed_point_is_the_numerical_maximum(N, M, start):
    Phi, t = problem(N, M)
    fit = maximise_evidence(Phi, t, start)
    best = minimize(lambda v: -marginal(Phi, t, *np.exp(v)), [0, 0], jac="3-point", tol=1e-9)
    assert fit.outcome == "converged"
    assert_allclose([fit.alpha, fit.beta], np.exp(best.x), rtol=1e-4)
    assert_allclose(fit.log_evidence, -best.fun)
    m = fit.weights.m
    assert_allclose(fit.alpha * m @ m, fit.gamma, rtol=1e-6)
    assert_allclose(fit.beta * np.sum((t - Phi @ m) ** 2), N - fit.gamma, rtol=1e-6)


def test_against_scikit_learn():
    Phi, t = problem(40, 6)
    flat = {"alpha_1": 0, "alpha_2": 0, "lambda_1": 0, "lambda_2": 0}
    other = BayesianRidge(fit_intercept=False, tol=1e-12, **flat).fit(Phi, t)
    fit = maximise_evidence(Phi, t)
    assert_allclose([fit.alpha, fit.beta], [other.lambda_, other.alpha_], rtol=1e-6)
    assert_allclose(fit.weights.m, other.coef_, rtol=1e-6)


def test_one_step_is_the_books_formulas():
    Phi, t = problem(9, 4)
    m, gamma = least_squares(Phi, t, ALPHA / BETA), effective_parameters(Phi, ALPHA, BETA)
    fit = maximise_evidence(Phi, t, (ALPHA, BETA), iterations=1)
    assert fit.outcome == "out of iterations"
    step = [gamma / (m @ m), (9 - gamma) / np.sum((t - Phi @ m) ** 2)]
    assert_allclose(fit.path, [[ALPHA, BETA], step])


@pytest.mark.parametrize(("a", "b"), [(1e-30, 1e20), (1e25, 1e-25)])
def test_units_do_not_matter(a, b):
    Phi, t = problem(25, 6)
    fit, scaled = maximise_evidence(Phi, t), maximise_evidence(a * Phi, b * t)
    assert_allclose(scaled.weights.m * a / b, fit.weights.m, rtol=1e-6)
    assert_allclose(scaled.log_evidence + 25 * np.log(b), fit.log_evidence)


def test_the_scan_finds_the_higher_of_two_peaks():
    Phi, t = np.diag([100.0, 1, 1, 1, 1, 0, 0, 0])[:, :5], [30, 9, -8, 10, 7, 0.1, -0.2, 0.1]
    low, high = maximise_evidence(Phi, t, (10.0, 0.02)), maximise_evidence(Phi, t)
    assert low.outcome == high.outcome == "converged"
    assert high.log_evidence > low.log_evidence + 1


@pytest.mark.parametrize("t", [[1.0, -1, 2, -2], [1.0, -1, 2, -1.5]])
def test_no_signal(t):
    fit = maximise_evidence(np.ones((4, 1)), t)
    assert fit.outcome == "no signal"
    assert_allclose(1 / fit.beta, np.mean(np.square(t)))
    assert_allclose(fit.weights.m, 0, atol=1e-9)
    assert maximise_evidence([[1.0], [0.0]], [0.0, 1.0]).outcome == "no signal"


@pytest.mark.parametrize(("N", "M", "copies"), [(9, 4, 1), (9, 3, 2), (3, 7, 1)])
def test_no_noise(N, M, copies):
    Phi = np.tile(problem(N, M)[0], copies)
    t = Phi @ Phi[0]
    fit = maximise_evidence(Phi, t)
    assert fit.outcome == "no noise"
    assert np.isfinite(fit.log_evidence)
    assert_allclose(Phi @ fit.weights.m, t, atol=1e-7)


def test_model_posterior_survives_tiny_evidences():
    assert_allclose(model_posterior([-5000, -5000 + np.log(3)]), [0.25, 0.75])
    assert_allclose(model_posterior([-5000, -5000 + np.log(3)], [6, 1]), [2 / 3, 1 / 3])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: log_evidence(np.eye(2), [1, 2], 0.0, 1.0), "alpha must be positive"),
        (lambda: log_evidence(np.eye(2), [1, 2], 1.0, -1.0), "beta must be positive"),
        (lambda: log_evidence(np.eye(2), [1, 2, 3], 1.0, 1.0), "t must have shape"),
        (lambda: effective_parameters([1, 2], 1.0, 1.0), "Phi must have shape"),
        (lambda: effective_parameters(np.eye(2), 1.0, 0.0), "beta must be positive"),
        (lambda: maximise_evidence(np.eye(2), [0, 0]), "no peak"),
        (lambda: maximise_evidence(np.zeros((2, 2)), [1, 2]), "no peak"),
        (lambda: maximise_evidence(np.eye(2), [1, np.nan]), "NaN"),
        (lambda: maximise_evidence(np.eye(2), [1, 2], (1.0, 0.0)), "beta must be positive"),
        (lambda: maximise_evidence(np.eye(2), [1, 2], iterations=0), "iterations must be"),
        (lambda: model_posterior([]), "at least one"),
        (lambda: model_posterior([1, 2], [1, -1]), "prior must be positive"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
