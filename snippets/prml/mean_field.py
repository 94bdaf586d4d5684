"""Variational inference with factorised distributions (Section 10.1)."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular
from scipy.optimize import minimize
from scipy.special import digamma, gammaln, log_softmax, logsumexp, softmax

from prml.arrays import Array, checked, cholesky, finite, require_positive

LN_2PI = float(np.log(2 * np.pi))


def gaussian_kl(mu_q: ArrayLike, Sigma_q: ArrayLike, mu_p: ArrayLike, Sigma_p: ArrayLike) -> float:
    """KL(q || p) between two Gaussians with means (D,) and covariances (D, D)."""
    mu_q = checked("mu_q", mu_q, None)
    D = len(mu_q)
    L_q, L_p = cholesky("Sigma_q", Sigma_q, D), cholesky("Sigma_p", Sigma_p, D)
    A = solve_triangular(L_p, L_q, lower=True)
    y = solve_triangular(L_p, mu_q - checked("mu_p", mu_p, D), lower=True)
    return float((np.sum(A**2) + y @ y - D) / 2 - np.log(np.diag(A)).sum())


def factorised_gaussian(
    mu: ArrayLike, Lambda: ArrayLike, start: ArrayLike, sweeps: int
) -> tuple[Array, Array]:
    """Mean field for N(mu, Lambda^-1), with one factor for each of the D variables.

    Returns the means at the start and after every single update (1 + sweeps * D, D),
    and the variances of the optimal factors (D,).
    """
    mu = checked("mu", mu, None)
    D = len(mu)
    Lambda = checked("Lambda", Lambda, D, D)
    cholesky("Lambda", Lambda, D)
    if sweeps < 0:
        raise ValueError(f"sweeps must not be negative, not {sweeps}")
    m = checked("start", start, D).copy()
    path = [m.copy()]
    for _ in range(sweeps):
        for j in range(D):
            others = np.arange(D) != j
            m[j] = mu[j] - Lambda[j, others] @ (m - mu)[others] / Lambda[j, j]  # (10.13)
            path.append(m.copy())
    return np.array(path), 1 / np.diag(Lambda)  # (10.12)


def alpha_divergence(log_p: ArrayLike, log_q: ArrayLike, alpha: float) -> float:
    """D_alpha(p || q), given unnormalised logs (K,) at K states or evenly spaced points.

    alpha = 1 gives KL(p || q), and alpha = -1 gives KL(q || p). Too large a value is infinity.
    """
    log_p = log_softmax(checked("log_p", log_p, None))
    log_q = log_softmax(checked("log_q", log_q, len(log_p)))
    if finite("alpha", alpha) < 0:
        log_p, log_q, alpha = log_q, log_p, -alpha
    if abs(alpha - 1) < 1e-8:  # any closer, and round-off in 0/0 outweighs the distance to KL
        return float(np.exp(log_p) @ (log_p - log_q))
    log_overlap = logsumexp((1 + alpha) / 2 * log_p + (1 - alpha) / 2 * log_q)
    with np.errstate(over="ignore"):
        return float(-4 / (1 - alpha**2) * np.expm1(log_overlap))  # (10.19)


def closest_gaussian(
    z: ArrayLike, log_p: ArrayLike, alpha: float, start: tuple[float, float]
) -> tuple[float, float]:
    """The (mean, variance) at the local minimum of D_alpha(p || q) reached from `start`.

    log_p (K,) is tabulated at evenly spaced z (K,), which must cover both p and q.
    """
    points = checked("z", z, None)
    gaps = np.diff(points)
    if len(points) < 3 or gaps[0] <= 0 or not np.allclose(gaps, gaps[0], atol=0):
        raise ValueError("z must hold at least three increasing, evenly spaced points")
    target = checked("log_p", log_p, len(points))
    mean, variance = checked("start", start, 2)
    require_positive(variance=variance)

    def divergence(u: Array) -> float:  # u moves the mean and ln(variance) away from the start
        squares = (points - mean - u[0] * np.sqrt(variance)) ** 2
        return alpha_divergence(target, -squares / (2 * variance * np.exp(u[1])), alpha)

    if not np.isfinite(divergence(np.zeros(2))):
        raise ValueError("the divergence overflows at the start; begin closer to p")
    steps = np.array([[0, 0], [0.2, 0], [0, 0.2]])  # small, so as to stay in the start's basin
    u = minimize(divergence, steps[0], method="Nelder-Mead", options={"initial_simplex": steps}).x
    return float(mean + u[0] * np.sqrt(variance)), float(variance * np.exp(u[1]))


@dataclass(frozen=True)
class GaussianGamma:
    """N(mean | mu, 1 / (lam * tau)) Gam(tau | a, b), as in (10.22) and (10.23).

    Zeros in lam, a or b make it improper: good for fitting, but with no evidence to bound.
    """

    mu: float
    lam: float
    a: float
    b: float

    def __post_init__(self) -> None:
        finite("mu", self.mu)
        if (finite("lam, a or b", [self.lam, self.a, self.b]) < 0).any():
            raise ValueError(f"lam, a and b must not be negative: {self}")


@dataclass(frozen=True)
class Factors:
    """N(mean | mu_N, 1 / lambda_N) Gam(tau | a_N, b_N), the approximation (10.24)."""

    mu_N: float
    lambda_N: float
    a_N: float
    b_N: float

    def __post_init__(self) -> None:
        finite("mu_N", self.mu_N)
        require_positive(lambda_N=self.lambda_N, a_N=self.a_N, b_N=self.b_N)


def _observations(x: ArrayLike) -> Array:
    x = checked("x", x, None)
    if len(x) == 0:
        raise ValueError("x must hold at least one observation")
    return x


def _expected_squares(x: Array, prior: GaussianGamma, q: Factors) -> float:
    """The expectation in (10.30). Centring first avoids subtracting large squares."""
    at_mean = np.sum((x - q.mu_N) ** 2) + prior.lam * (q.mu_N - prior.mu) ** 2
    return float(at_mean + (len(x) + prior.lam) / q.lambda_N)


def _log_prior_constant(prior: GaussianGamma) -> float:
    if min(prior.lam, prior.a, prior.b) == 0:
        raise ValueError("an improper prior has no evidence: lam, a and b must be positive")
    return float((np.log(prior.lam) - LN_2PI) / 2 + prior.a * np.log(prior.b) - gammaln(prior.a))


def update_mean(x: ArrayLike, prior: GaussianGamma, q: Factors) -> Factors:
    """q with the best factor for the mean, given data x (N,) and its factor for tau."""
    x = _observations(x)
    N = len(x)
    mu_N = (prior.lam * prior.mu + float(x.sum())) / (prior.lam + N)  # (10.26)
    lambda_N = (prior.lam + N) * q.a_N / q.b_N  # (10.27)
    return replace(q, mu_N=mu_N, lambda_N=lambda_N)


def update_precision(x: ArrayLike, prior: GaussianGamma, q: Factors) -> Factors:
    """q with the best factor for tau, given data x (N,) and its factor for the mean."""
    x = _observations(x)
    a_N = prior.a + (len(x) + 1) / 2  # (10.29)
    b_N = prior.b + _expected_squares(x, prior, q) / 2  # (10.30)
    return replace(q, a_N=a_N, b_N=b_N)


def fit_gaussian(
    x: ArrayLike, prior: GaussianGamma, start: Factors, sweeps: int = 50
) -> list[Factors]:
    """The start, then q after each of the 2 * sweeps updates, given data x (N,)."""
    if sweeps < 0:
        raise ValueError(f"sweeps must not be negative, not {sweeps}")
    if exact_posterior(x, prior).b == 0:
        raise ValueError("the data have no spread and the prior's b is 0, so tau is unbounded")
    history = [start]
    for _ in range(sweeps):
        history.append(update_mean(x, prior, history[-1]))
        history.append(update_precision(x, prior, history[-1]))
    return history


def lower_bound(x: ArrayLike, prior: GaussianGamma, q: Factors) -> float:
    """L(q) of (10.3) for data x (N,). It holds for any q, whether or not just updated."""
    x = _observations(x)
    N, a, b = len(x), q.a_N, q.b_N
    E_tau, E_log_tau = a / b, digamma(a) - np.log(b)
    E_log_joint = (
        (prior.a + (N - 1) / 2) * E_log_tau
        - (prior.b + _expected_squares(x, prior, q) / 2) * E_tau
        + _log_prior_constant(prior)
        - N / 2 * LN_2PI
    )
    H_mu = (1 + LN_2PI - np.log(q.lambda_N)) / 2
    H_tau = gammaln(a) - (a - 1) * digamma(a) - np.log(b) + a
    return float(E_log_joint + H_mu + H_tau)


def exact_posterior(x: ArrayLike, prior: GaussianGamma) -> GaussianGamma:
    """The posterior that the factors approximate, given data x (N,)."""
    x = _observations(x)
    lam = prior.lam + len(x)
    mu = float(x[0] + (prior.lam * (prior.mu - x[0]) + np.sum(x - x[0])) / lam)
    squares = float(np.sum((x - mu) ** 2)) + prior.lam * (mu - prior.mu) ** 2
    return GaussianGamma(mu, lam, prior.a + len(x) / 2, prior.b + squares / 2)


def log_evidence(x: ArrayLike, prior: GaussianGamma) -> float:
    """The exact ln p(D) for data x (N,): the ceiling of `lower_bound`."""
    x = _observations(x)
    ratio = _log_prior_constant(prior) - _log_prior_constant(exact_posterior(x, prior))
    return ratio - len(x) / 2 * LN_2PI


def model_posterior(bounds: ArrayLike, prior: ArrayLike) -> Array:
    """q(m) (M,), given each model's bound L_m (M,) and positive prior weight p(m) (M,)."""
    bounds = checked("bounds", bounds, None)
    prior = checked("prior", prior, len(bounds))
    require_positive(prior=prior)
    q: Array = softmax(np.log(prior) + bounds)  # (10.36)
    return q
