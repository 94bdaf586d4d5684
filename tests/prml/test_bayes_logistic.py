import numpy as np
import pytest
from scipy.special import expit, log_expit, logsumexp
from scipy.stats import multivariate_normal, norm

from labkit import gradient, hessian, integral, random_covariance
from prml.basis import polynomial
from prml.bayes_logistic import activation, kappa, log_evidence, posterior, predictive
from prml.bayes_regression import gaussian_prior, isotropic_prior
from prml.laplace import log_normaliser

rng = np.random.default_rng(0)
Phi = polynomial(rng.normal(0.5, 1, 120), 1)
t = rng.random(120) < expit(Phi @ [-0.6, 1.4])
m0, S0 = np.array([0.7, -0.4]), random_covariance(2, rng)
prior = gaussian_prior(m0, S0)


def log_joint(w):
    return log_expit((2 * t - 1) * (w @ Phi.T)).sum(axis=-1) + multivariate_normal(m0, S0).logpdf(w)


def test_q_has_the_mode_and_curvature_of_the_posterior():
    q = posterior(prior, Phi, t)
    np.testing.assert_allclose(gradient(log_joint, q.m), 0, atol=1e-8)
    np.testing.assert_allclose(q.precision, -hessian(log_joint, q.m), rtol=1e-6)
    assert log_evidence(prior, Phi, t) == pytest.approx(log_normaliser(log_joint(q.m), q.precision))


def test_evidence_and_predictions_are_close_to_a_grid():
    q, axis = posterior(prior, Phi, t), np.arange(-3, 4, 0.08)
    W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
    log_Z = logsumexp(log_joint(W))
    assert log_evidence(prior, Phi, t) == pytest.approx(log_Z + 2 * np.log(0.08), abs=0.02)
    exact = expit(Phi @ W.T) @ np.exp(log_joint(W) - log_Z)
    np.testing.assert_allclose(predictive(q, Phi), exact, atol=0.01)


def test_the_activation_has_the_stated_moments():
    mean, variance = activation(prior, Phi)
    np.testing.assert_allclose(mean, Phi @ m0)
    np.testing.assert_allclose(variance, np.diag(Phi @ S0 @ Phi.T))


@pytest.mark.parametrize("mu, s", [(0.7, 0.3), (2, 2), (-4, 3), (15, 9)])
def test_kappa_is_close_to_quadrature(mu, s):
    exact = integral(lambda z: expit(mu + s * z) * norm.pdf(z), -9, 9)
    assert expit(kappa(s**2) * mu) == pytest.approx(exact, abs=0.018)


def test_a_large_alpha_shrinks_the_weights():
    lengths = [np.linalg.norm(posterior(isotropic_prior(2, a), Phi, t).m) for a in (0.01, 10, 1e9)]
    assert lengths[0] > lengths[1] > 1e-6 > lengths[2]


def test_no_data_leaves_the_prior():
    q = posterior(prior, np.zeros((0, 2)), [])
    np.testing.assert_allclose(q.m, m0)
    np.testing.assert_allclose(q.covariance, S0)
    assert log_evidence(prior, np.zeros((0, 2)), []) == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize("alpha", [1e-20, 1e-6, 1, 1e12])
@pytest.mark.parametrize("M", [1, 9])
def test_separable_data_stays_finite(alpha, M):
    design, targets = polynomial([-2, -1, 0.5, 3], M), [0, 0, 1, 1]
    weak = isotropic_prior(M + 1, alpha)
    q = posterior(weak, design, targets)
    signs = 2 * np.array(targets) - 1
    pull = design.T @ (signs * expit(-signs * (design @ q.m)))
    np.testing.assert_allclose(alpha * q.m, pull, atol=1e-6 * np.abs(pull).max())
    assert (np.abs(predictive(q, design) - 0.5) <= np.abs(expit(design @ q.m) - 0.5)).all()
    assert -np.inf < log_evidence(weak, design, targets) < 0


def test_a_confident_prior_that_is_wrong():
    q = posterior(gaussian_prior([900, -900], 1e-6 * np.eye(2)), Phi, t)
    np.testing.assert_allclose(q.m, [900, -900], atol=1e-3)


@pytest.mark.parametrize(
    "call",
    [
        lambda: posterior(prior, Phi[:, :1], t),
        lambda: posterior(prior, Phi, 2 * t - 1),
        lambda: predictive(prior, [1, 2]),
        lambda: kappa(-1),
        lambda: kappa(np.nan),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError):
        call()
