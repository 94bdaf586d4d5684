"""A mixture of Bernoulli distributions for binary vectors X (N, D), fitted by EM.

`allowed` (N, K) records what is known of the labels: it is false where z_nk is known to be 0.
A row with one true entry is a labelled point. By default nothing is known.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import logsumexp, softmax

from prml.arrays import Array, checked
from prml.discrete import log_beta, log_dirichlet
from prml.gaussian import Gaussian
from prml.labels import Labels


class Mixture(NamedTuple):
    """pi (K,), and mu (K, D), where mu[k, i] is the chance that x_i = 1 in component k."""

    pi: Array
    mu: Array


class Prior(NamedTuple):
    """Beta(a, b) on every mu_ki, and a Dirichlet on pi with every parameter equal to alpha.

    All three must be at least 1, or the posterior density can be unbounded.
    """

    a: float = 1.0
    b: float = 1.0
    alpha: float = 1.0


FLAT = Prior()


class Fit(NamedTuple):
    """The parameters and the objective at the start and after each iteration.

    The objective is the log likelihood, plus the log prior unless that is flat.
    """

    path: list[Mixture]
    objective: Array
    converged: bool

    @property
    def theta(self) -> Mixture:
        return self.path[-1]


def log_joint(X: ArrayLike, theta: Mixture, allowed: ArrayLike | None = None) -> Array:
    """ln pi_k + ln p(x_n | mu_k), (N, K). It is minus infinity where the pair is impossible."""
    pi, mu = _parameters(theta)
    X = _binary("X", X, None, mu.shape[1])
    # A matrix product would turn 0 ln 0 into NaN, so certain pixels are dealt with apart.
    log_on = np.log(np.where(mu > 0, mu, 1))
    log_off = np.log1p(-np.where(mu < 1, mu, 0))
    log_p = X @ log_on.T + (1 - X) @ log_off.T  # ln of (9.48)
    if ((mu == 0) | (mu == 1)).any():
        log_p[X @ (mu == 0).T + (1 - X) @ (mu == 1).T > 0] = -np.inf
    if allowed is not None:
        log_p[_binary("allowed", allowed, len(X), len(pi)) == 0] = -np.inf
    with np.errstate(divide="ignore"):  # an unused component has ln 0 = -inf
        return np.asarray(np.log(pi) + log_p)


def log_mixture(X: ArrayLike, theta: Mixture, allowed: ArrayLike | None = None) -> Array:
    """ln p(x_n) for each row of X, (N,). Its sum is (9.51)."""
    return np.asarray(logsumexp(log_joint(X, theta, allowed), axis=1))  # ln of (9.47)


def e_step(X: ArrayLike, theta: Mixture, allowed: ArrayLike | None = None) -> Array:
    """The responsibilities gamma (N, K)."""
    return _normalise(log_joint(X, theta, allowed))[0]


def m_step(X: ArrayLike, gamma: ArrayLike, prior: Prior = FLAT) -> Mixture:
    """The best parameters for X (N, D) and fixed gamma (N, K)."""
    X, gamma = _weighted_data(X, gamma)
    a, b, alpha = _pseudo_counts(prior)  # all zero for maximum likelihood
    N_k = gamma.sum(axis=0)  # (9.57)
    on, off = gamma.T @ X + a, gamma.T @ (1 - X) + b
    # Dividing by on + off, not N_k, keeps round-off from pushing mu above 1.
    unused = np.full_like(on, 0.5)
    mu = np.divide(on, on + off, out=unused, where=on + off > 0)  # (9.58), (9.59)
    pi = (N_k + alpha) / np.sum(N_k + alpha)  # (9.60)
    return Mixture(pi, mu)


def em(
    X: ArrayLike,
    start: Mixture,
    prior: Prior = FLAT,
    *,
    allowed: ArrayLike | None = None,
    tolerance: float = 1e-9,
    max_iterations: int = 1000,
) -> Fit:
    """Iterate until the objective per point changes by less than `tolerance`. It never falls."""
    if not tolerance >= 0 or max_iterations < 1:
        raise ValueError("tolerance must not be negative, and max_iterations at least 1")
    X = _binary("X", X, None, None)
    gamma, log_likelihood = _normalise(log_joint(X, start, allowed))
    path, history = [start], [log_likelihood + _log_prior(start, prior)]
    for _ in range(max_iterations):
        path.append(m_step(X, gamma, prior))
        gamma, log_likelihood = _normalise(log_joint(X, path[-1], allowed))
        history.append(log_likelihood + _log_prior(path[-1], prior))
        if abs(history[-1] - history[-2]) < tolerance * len(X):
            return Fit(path, np.array(history), converged=True)
    return Fit(path, np.array(history), converged=False)


def random_start(K: int, D: int, rng: np.random.Generator) -> Mixture:
    """Equal pi, and every mu_ki uniform on (0.25, 0.75): unequal, and far from 0 and 1."""
    if K < 1 or D < 1:
        raise ValueError("K and D must be at least 1")
    return Mixture(np.full(K, 1 / K), rng.uniform(0.25, 0.75, (K, D)))


def moments(theta: Mixture) -> Gaussian:
    """The mean (D,) and covariance (D, D) of x."""
    pi, mu = _parameters(theta)
    mean = pi @ mu  # (9.49)
    within = np.diag(pi @ (mu * (1 - mu)))
    between = (mu - mean).T * pi @ (mu - mean)
    return Gaussian(mean, within + between)  # (9.50)


def sample(theta: Mixture, N: int, rng: np.random.Generator) -> tuple[Array, Labels]:
    """N ancestral samples: the vectors (N, D), and the component that drew each one (N,)."""
    pi, mu = _parameters(theta)
    labels = np.asarray(rng.choice(len(pi), size=N, p=pi), dtype=np.int64)  # (9.53)
    return (rng.random((N, mu.shape[1])) < mu[labels]).astype(np.float64), labels  # (9.52)


def _normalise(log_p: Array) -> tuple[Array, float]:
    """The responsibilities and the log likelihood, from the log joint."""
    impossible = np.isneginf(log_p).all(axis=1)
    if impossible.any():
        raise ValueError(f"point {impossible.argmax()} has probability 0 in every component")
    gamma = softmax(log_p, axis=1)  # (9.56)
    # p(x) = p(x, k) / gamma_k for any k, and the largest gamma_k cannot underflow.
    return gamma, float(np.sum(log_p.max(axis=1) - np.log(gamma.max(axis=1))))  # (9.51)


def _log_prior(theta: Mixture, prior: Prior) -> float:
    if not _pseudo_counts(prior).any():
        return 0.0
    K = len(theta.pi)
    log_p_pi = log_dirichlet(theta.pi, np.full(K, prior.alpha)) if K > 1 else 0.0
    return float(log_beta(theta.mu, prior.a, prior.b).sum() + log_p_pi)


def _pseudo_counts(prior: Prior) -> Array:
    counts = checked("prior", prior, 3) - 1
    if (counts < 0).any():
        raise ValueError(f"a, b and alpha must be at least 1, not {tuple(prior)}")
    return counts


def _parameters(theta: Mixture) -> Mixture:
    pi = checked("pi", theta.pi, None)
    if (pi < 0).any() or abs(pi.sum() - 1) > 1e-8:
        raise ValueError("pi must be non-negative and sum to 1")
    mu = checked("mu", theta.mu, len(pi), None)
    if ((mu < 0) | (mu > 1)).any():
        raise ValueError("mu must lie between 0 and 1")
    return Mixture(pi, mu)


def _weighted_data(X: ArrayLike, gamma: ArrayLike) -> tuple[Array, Array]:
    X = _binary("X", X, None, None)
    gamma = checked("gamma", gamma, len(X), None)
    if X.size == 0:
        raise ValueError("X must not be empty")
    if (gamma < 0).any() or np.abs(gamma.sum(axis=1) - 1).max() > 1e-8:
        raise ValueError("each row of gamma must be non-negative and sum to 1")
    return X, gamma


def _binary(name: str, value: ArrayLike, *shape: int | None) -> Array:
    array = checked(name, value, *shape)
    if ((array != 0) & (array != 1)).any():
        raise ValueError(f"{name} must hold only 0 and 1")
    return array
