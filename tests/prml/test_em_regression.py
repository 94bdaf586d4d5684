import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal

from prml.basis import polynomial
from prml.em_regression import e_step, em, log_evidence, m_step
from prml.evidence import maximise_evidence

ALPHAS, BETA = np.array([0.7, 3.0, 0.2, 11.0]), 2.3


def problem(N=15, M=4):
    rng = np.random.default_rng(5)
    Phi = rng.normal(0.3, 1, (N, M)) * np.geomspace(2, 0.3, M)
    return Phi, Phi @ rng.normal(0, 1.4, M) + rng.normal(0, 0.6, N)


def never_falls(history, slack=1e-10):
    return (np.diff(history) >= -slack * (1 + np.abs(history[1:]))).all()


@pytest.mark.parametrize("alpha", [0.7, ALPHAS])
def test_the_evidence_is_the_density_of_the_targets(alpha):
    Phi, t = problem()
    C = np.eye(15) / BETA + Phi / alpha @ Phi.T
    assert_allclose(log_evidence(Phi, t, alpha, BETA), multivariate_normal.logpdf(t, cov=C))


def test_the_m_step_inverts_sampled_mean_squares():
    Phi, t = problem()
    weights = e_step(Phi, t, ALPHAS, BETA)
    W = weights.sample(200_000, np.random.default_rng(0))
    alpha, beta = m_step(Phi, t, weights, shared=False)
    assert_allclose(1 / alpha, np.mean(W**2, axis=0), rtol=0.01)
    assert_allclose(1 / beta, np.mean((t - W @ Phi.T) ** 2), rtol=0.003)
    assert_allclose(1 / m_step(Phi, t, weights)[0], np.mean(W**2), rtol=0.003)


def test_one_step_is_9_67_and_9_68():
    Phi, t = problem()
    Sigma = np.linalg.inv(np.diag(ALPHAS) + BETA * Phi.T @ Phi)
    m = BETA * Sigma @ Phi.T @ t
    gamma = 1 - ALPHAS * np.diag(Sigma)
    fit = em(Phi, t, ALPHAS, BETA, max_iterations=1)
    assert_allclose(fit.alpha[1], 1 / (m**2 + np.diag(Sigma)))
    assert_allclose(1 / fit.beta[1], (np.sum((t - Phi @ m) ** 2) + gamma.sum() / BETA) / 15)


def test_em_ends_where_direct_re_estimation_does():
    Phi, t = problem()
    fit, direct = em(Phi, t, 0.7, BETA), maximise_evidence(Phi, t)
    assert fit.outcome == "converged"
    assert_allclose([fit.alpha[-1], fit.beta[-1]], [direct.alpha, direct.beta], rtol=1e-6)
    assert_allclose(fit.weights.m, direct.weights.m, rtol=1e-6)


@pytest.mark.parametrize("shared", [True, False])
@pytest.mark.parametrize(("N", "M"), [(15, 4), (4, 9), (1, 2)])
@pytest.mark.parametrize(("alpha", "beta"), [(0.7, 2.3), (1e-10, 1e9), (1e9, 1e-10)])
def test_the_evidence_never_falls(alpha, beta, N, M, shared):
    fit = em(*problem(N, M), alpha if shared else np.full(M, alpha), beta, max_iterations=40)
    assert np.isfinite(fit.log_evidence).all()
    assert never_falls(fit.log_evidence)


def test_an_ill_conditioned_basis():
    x = np.linspace(0, 1, 25)
    t = np.sin(2 * np.pi * x) + np.random.default_rng(1).normal(0, 0.1, 25)
    assert never_falls(em(polynomial(x, 18), t, 1e-12, 1.0, max_iterations=60).log_evidence, 1e-8)


def test_exact_targets_stop_the_run():
    Phi, _ = problem()
    fit = em(Phi, Phi @ ALPHAS, 1.0, 1.0)
    assert fit.outcome == "no noise"
    assert never_falls(fit.log_evidence)
    assert_allclose(fit.weights.m, ALPHAS)


def test_a_useless_weight_gains_a_fixed_precision_each_iteration():
    fit = em([[1.0], [1.0]], [1.0, -1.0], 1.0, 1.0, max_iterations=200)
    assert fit.outcome == "out of iterations"
    assert_allclose(np.diff(fit.alpha), 2 * fit.beta[:-1])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"alpha": -1.0}, "positive"),
        ({"alpha": ALPHAS[:3]}, "shape"),
        ({"beta": 0.0}, "positive"),
        ({"t": np.zeros(15)}, "no peak"),
        ({"t": np.full(15, np.nan)}, "NaN"),
        ({"max_iterations": 0}, "at least 1"),
    ],
)
def test_bad_input(changes, message):
    Phi, t = problem()
    with pytest.raises(ValueError, match=message):
        em(**{"Phi": Phi, "t": t, "alpha": 1.0, "beta": 1.0} | changes)
