"""Variational linear regression (Section 10.3), with a known or an unknown noise precision.

M counts the weights. A noise precision `beta` is a number if it is known and a `Gamma` if not.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import digamma, gammaln

from prml.arrays import Array, checked, require_positive
from prml.bayes_logistic import activation
from prml.bayes_regression import GaussianWeights, isotropic_prior, posterior
from prml.gaussian_priors import Gamma

LOG_2PI = float(np.log(2 * np.pi))


class Model:
    """The data Phi (N, M) and t (N,), the prior (10.89) on alpha, and beta or a prior on it.

    Priors must be proper, or the bound would be infinite. For a_0 = b_0 = 0, use tiny values.
    """

    def __init__(self, Phi: ArrayLike, t: ArrayLike, alpha: Gamma, beta: float | Gamma) -> None:
        self.Phi = checked("Phi", Phi, None, None)
        self.t = checked("t", t, len(self.Phi))
        require_positive(M=self.Phi.shape[1])
        self.alpha = checked_gamma("alpha", alpha)
        self.beta = checked_gamma("beta", beta) if isinstance(beta, Gamma) else _known(beta)


@dataclass(frozen=True, eq=False)
class Factors:
    """q(w) q(alpha) of (10.91), and either q(beta) or the known beta."""

    w: GaussianWeights
    alpha: Gamma
    beta: float | Gamma


@dataclass(frozen=True, eq=False)
class Fit:
    """The final factors, and the bound at the start and after each sweep (sweeps + 1,)."""

    q: Factors
    bounds: Array
    converged: bool


def checked_gamma(name: str, p: Gamma) -> Gamma:
    """`p` with a positive shape and rate, as floats."""
    a, b = checked(name, p, 2)
    require_positive(**{f"the shape of {name}": float(a), f"the rate of {name}": float(b)})
    return Gamma(float(a), float(b))


def mean(precision: float | Gamma) -> float:
    """E[alpha] or E[beta]. A known precision is its own mean."""
    return precision.a / precision.b if isinstance(precision, Gamma) else precision  # (10.102)


def mean_log(precision: float | Gamma) -> float:
    """E[ln alpha] or E[ln beta]."""
    if isinstance(precision, Gamma):
        return float(digamma(precision.a) - np.log(precision.b))
    return float(np.log(precision))


def expected_squares(w: GaussianWeights, Phi: ArrayLike, t: ArrayLike) -> float:
    """E |t - Phi w|^2, given Phi (N, M) and t (N,)."""
    y, variance = activation(w, Phi)
    return float(np.sum((checked("t", t, len(y)) - y) ** 2) + variance.sum())


def expected_length2(w: GaussianWeights) -> float:
    """E[w^T w]."""
    return float(w.m @ w.m + np.trace(w.covariance))  # the trace of (10.103)


def alpha_factor(prior: Gamma, w: GaussianWeights) -> Gamma:
    """The best q(alpha), given q(w)."""
    a_N = prior.a + len(w.m) / 2  # (10.94)
    b_N = prior.b + expected_length2(w) / 2  # (10.95)
    return Gamma(a_N, b_N)


def update_alpha(model: Model, q: Factors) -> Factors:
    """Replace q(alpha) by the best one, given the other factors."""
    return replace(q, alpha=alpha_factor(model.alpha, q.w))


def update_weights(model: Model, q: Factors) -> Factors:
    """Replace q(w) by the posterior of Section 3.3 at the expected precisions."""
    prior = isotropic_prior(model.Phi.shape[1], mean(q.alpha))
    return replace(q, w=posterior(prior, model.Phi, model.t, mean(q.beta)))  # (10.100), (10.101)


def update_beta(model: Model, q: Factors) -> Factors:
    """Replace q(beta) by the best one (Exercise 10.26). A known beta stays as it is."""
    if not isinstance(model.beta, Gamma):
        return q
    c_N = model.beta.a + len(model.t) / 2
    d_N = model.beta.b + expected_squares(q.w, model.Phi, model.t) / 2
    return replace(q, beta=Gamma(c_N, d_N))


def prior_and_entropy(prior: Gamma, w: GaussianWeights, alpha: Gamma) -> float:
    """The four terms of (10.107) that do not involve the likelihood."""
    M = len(w.m)
    log_p_w = (M * (mean_log(alpha) - LOG_2PI) - mean(alpha) * expected_length2(w)) / 2  # (10.109)
    entropy_w = M / 2 * (1 + LOG_2PI) - np.log(np.diag(w.R)).sum()  # (10.111)
    return float(log_p_w + entropy_w - _gamma_kl(alpha, prior))


def lower_bound(model: Model, q: Factors) -> float:
    """L(q) of (10.107), for any factors, optimal or not."""
    # (10.108) with the square left unexpanded: its terms can be huge and almost cancel.
    squares = expected_squares(q.w, model.Phi, model.t)
    bound = (len(model.t) * (mean_log(q.beta) - LOG_2PI) - mean(q.beta) * squares) / 2
    if isinstance(q.beta, Gamma) and isinstance(model.beta, Gamma):
        bound -= _gamma_kl(q.beta, model.beta)
    elif q.beta != model.beta:
        raise ValueError("q.beta must be the model's known beta, or a Gamma if it is unknown")
    return bound + prior_and_entropy(model.alpha, q.w, q.alpha)


def initial_factors(model: Model, start: float | None = None) -> Factors:
    """Factors with E[alpha] = start (by default the prior mean), and the best q(w) for them."""
    N, M = model.Phi.shape
    start = mean(model.alpha) if start is None else start
    require_positive(start=start)
    a_N, beta = model.alpha.a + M / 2, model.beta
    if isinstance(beta, Gamma):
        beta = Gamma(beta.a + N / 2, (beta.a + N / 2) / mean(beta))
    return update_weights(model, Factors(isotropic_prior(M, start), Gamma(a_N, a_N / start), beta))


def fit(
    model: Model, start: float | None = None, *, tolerance: float = 1e-8, sweeps: int = 10_000
) -> Fit:
    """Update in turn until no expected precision changes by more than a factor 1 + tolerance.

    The bound can have several peaks; `start`, the first E[alpha], decides which one is reached.
    """
    require_positive(tolerance=tolerance, sweeps=sweeps)
    q = initial_factors(model, start)
    bounds, converged = [lower_bound(model, q)], False
    while not converged and len(bounds) <= sweeps:
        new = update_weights(model, update_beta(model, update_alpha(model, q)))
        ratios = mean(new.alpha) / mean(q.alpha), mean(new.beta) / mean(q.beta)
        q, converged = new, all(abs(ratio - 1) < tolerance for ratio in ratios)
        bounds.append(lower_bound(model, q))
    return Fit(q, np.array(bounds), converged)


def predictive(q: Factors, Phi: ArrayLike) -> tuple[Array, Array]:
    """Mean (K,) and variance (K,) of a new target under q, at each row of Phi (K, M).

    If beta is unknown the distribution is not Gaussian, and its variance is infinite for c_N <= 1.
    """
    y, variance = activation(q.w, Phi)
    if isinstance(q.beta, Gamma):
        noise = q.beta.b / (q.beta.a - 1) if q.beta.a > 1 else np.inf  # E[1 / beta]
    else:
        noise = 1 / q.beta
    return y, noise + variance  # (10.105), (10.106)


def _known(beta: float) -> float:
    require_positive(beta=beta)
    return float(checked("beta", beta))


def _gamma_kl(q: Gamma, p: Gamma) -> float:
    log_p = p.a * np.log(p.b) + (p.a - 1) * mean_log(q) - p.b * mean(q) - gammaln(p.a)  # (10.110)
    entropy = gammaln(q.a) - (q.a - 1) * digamma(q.a) - np.log(q.b) + q.a  # (10.112)
    return float(-log_p - entropy)
