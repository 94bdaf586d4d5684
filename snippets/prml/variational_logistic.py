"""Variational logistic regression (Section 10.6), with a fixed prior or an inferred alpha.

Phi is (N, M), t (N,) holds zeros and ones, and xi is (N,). Priors on w come from
`isotropic_prior` or `gaussian_prior` in `prml.bayes_regression`. To predict, pass the fitted
q(w) to `prml.bayes_logistic.predictive`.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import Array, checked, require_positive
from prml.bayes_logistic import activation
from prml.bayes_regression import GaussianWeights, isotropic_prior, posterior
from prml.gaussian_priors import Gamma
from prml.local_bounds import best_xi, lam, log_sigmoid_lower
from prml.variational_regression import alpha_factor, checked_gamma, mean, prior_and_entropy


@dataclass(frozen=True, eq=False)
class Fit:
    """q(w), the xi that it was built from, and the bound at the start and after each sweep."""

    w: GaussianWeights
    xi: Array
    bounds: Array
    converged: bool


@dataclass(frozen=True, eq=False)
class HierarchicalFit(Fit):
    """A fit that also has the factor q(alpha)."""

    alpha: Gamma


def update_weights(
    prior: GaussianWeights, Phi: ArrayLike, t: ArrayLike, xi: ArrayLike
) -> GaussianWeights:
    """The E step: q(w), proportional to h(w, xi) p(w)."""
    Phi, t = _data(Phi, t, len(prior.m))
    # Point n acts as a regression target (t_n - 1/2) / beta_n of precision beta_n = 2 lambda_n.
    root = np.sqrt(2 * lam(checked("xi", xi, len(t))))
    return posterior(prior, root[:, None] * Phi, (t - 0.5) / root, beta=1)  # (10.157), (10.158)


def update_xi(w: GaussianWeights, Phi: ArrayLike) -> Array:
    """The M step: xi_n is the root-mean-square value of a_n = w^T phi_n under q(w)."""
    mu_a, sigma2_a = activation(w, Phi)
    return np.sqrt(mu_a**2 + sigma2_a)  # (10.163), (10.181)


def log_h(w: ArrayLike, Phi: ArrayLike, t: ArrayLike, xi: ArrayLike) -> float:
    """ln h(w, xi), a lower bound on the log likelihood of one weight vector w (M,)."""
    w = checked("w", w, None)
    Phi, t = _data(Phi, t, len(w))
    xi = checked("xi", xi, len(t))
    return float(log_sigmoid_lower((2 * t - 1) * (Phi @ w), xi).sum())  # ln of (10.153)


def lower_bound(prior: GaussianWeights, Phi: ArrayLike, t: ArrayLike, xi: ArrayLike) -> float:
    """L(xi) of (10.159), a lower bound on ln p(t) for every xi."""
    return _bound_at_mean(prior, update_weights(prior, Phi, t, xi), Phi, t, xi)


def fit(
    prior: GaussianWeights,
    Phi: ArrayLike,
    t: ArrayLike,
    start: ArrayLike | None = None,
    *,
    tolerance: float = 1e-8,
    sweeps: int = 10_000,
) -> Fit:
    """Alternate E and M steps from xi = start (by default zero) until xi stops changing.

    Separable classes under a broad prior can take thousands of sweeps: look at `converged`.
    """
    require_positive(tolerance=tolerance, sweeps=sweeps)
    Phi, t = _data(Phi, t, len(prior.m))
    xi = np.zeros(len(t)) if start is None else checked("start", start, len(t))
    w = update_weights(prior, Phi, t, xi)
    bounds, converged = [_bound_at_mean(prior, w, Phi, t, xi)], False
    while not converged and len(bounds) <= sweeps:
        old, xi = xi, update_xi(w, Phi)
        w = update_weights(prior, Phi, t, xi)
        bounds.append(_bound_at_mean(prior, w, Phi, t, xi))
        converged = np.allclose(old, xi, rtol=tolerance, atol=0)
    return Fit(w, xi, np.array(bounds), converged)


def fit_sequential(
    prior: GaussianWeights, Phi: ArrayLike, t: ArrayLike
) -> tuple[GaussianWeights, Array]:
    """q(w) and xi after one pass, in which each xi_n is chosen once (Exercise 10.32).

    The result depends on the order of the rows, and can be the prior for more data.
    """
    Phi, t = _data(Phi, t, len(prior.m))
    w, xi = prior, np.zeros(len(t))
    for n in range(len(t)):
        row = Phi[n : n + 1]
        (mu,), (s2,) = activation(w, row)
        # The likelihood is sigma(a) or sigma(-a), so this is the integral of Section 10.5.
        xi[n] = best_xi((2 * t[n] - 1) * mu, s2) if s2 > 0 else abs(mu)
        w = update_weights(w, row, t[n : n + 1], xi[n : n + 1])
    return w, xi


def hierarchical_bound(
    hyperprior: Gamma, Phi: ArrayLike, t: ArrayLike, w: GaussianWeights, alpha: Gamma, xi: ArrayLike
) -> float:
    """The bound (10.172) for any q(w), q(alpha) and xi, optimal or not."""
    hyperprior, alpha = checked_gamma("hyperprior", hyperprior), checked_gamma("alpha", alpha)
    # ln h is quadratic in each a_n, so averaging it costs lambda_n times the variance of a_n.
    expected_log_h = log_h(w.m, Phi, t, xi) - lam(xi) @ activation(w, Phi)[1]
    return float(expected_log_h + prior_and_entropy(hyperprior, w, alpha))


def fit_hierarchical(
    hyperprior: Gamma,
    Phi: ArrayLike,
    t: ArrayLike,
    start: float | None = None,
    *,
    tolerance: float = 1e-8,
    sweeps: int = 10_000,
) -> HierarchicalFit:
    """Infer alpha too, under the prior (10.166). E[alpha] begins at `start` or the prior mean."""
    hyperprior = checked_gamma("hyperprior", hyperprior)
    Phi, t = _data(Phi, t, None)
    N, M = Phi.shape
    start = mean(hyperprior) if start is None else start
    require_positive(start=start, tolerance=tolerance, sweeps=sweeps)
    a_N = hyperprior.a + M / 2
    alpha, xi = Gamma(a_N, a_N / start), np.zeros(N)
    w = update_weights(isotropic_prior(M, start), Phi, t, xi)
    bounds, converged = [hierarchical_bound(hyperprior, Phi, t, w, alpha, xi)], False
    while not converged and len(bounds) <= sweeps:
        old = np.append(xi, alpha.b)
        xi = update_xi(w, Phi)  # (10.181)
        alpha = alpha_factor(hyperprior, w)  # (10.178), (10.179)
        w = update_weights(isotropic_prior(M, mean(alpha)), Phi, t, xi)  # (10.175), (10.176)
        bounds.append(hierarchical_bound(hyperprior, Phi, t, w, alpha, xi))
        converged = np.allclose(old, np.append(xi, alpha.b), rtol=tolerance, atol=0)
    return HierarchicalFit(w, xi, np.array(bounds), converged, alpha)


def _bound_at_mean(
    prior: GaussianWeights, w: GaussianWeights, Phi: ArrayLike, t: ArrayLike, xi: ArrayLike
) -> float:
    """(10.164) as ln h + ln p - ln q at m_N, which avoids subtracting two large quadratic forms."""
    offset = prior.R @ (w.m - prior.m)
    log_volume_ratio = np.log(np.diag(prior.R)).sum() - np.log(np.diag(w.R)).sum()
    return float(log_h(w.m, Phi, t, xi) - offset @ offset / 2 + log_volume_ratio)


def _data(Phi: ArrayLike, t: ArrayLike, M: int | None) -> tuple[Array, Array]:
    Phi = checked("Phi", Phi, None, M)
    t = checked("t", t, len(Phi))
    if ((t != 0) & (t != 1)).any():
        raise ValueError("t must hold only 0 and 1; recode labels of -1 and +1")
    return Phi, t
