"""The Bayesian mixture of Gaussians, fitted by mean field (Section 10.2).

Throughout, X is (N, D) and the responsibilities r are (N, K). Nothing divides by N_k, so a
component may be empty. W_0 should suit the units of X: W_k is stored as a matrix, and loses its
narrowest direction if that is 10^8 times narrower than its widest.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import digamma, entr, gammaln, logsumexp, softmax, xlogy

from prml.arrays import Array, checked, cholesky, require_positive
from prml.discrete import dirichlet_expected_log, dirichlet_posterior, one_of_k
from prml.student import log_multivariate_student

LOG_2 = float(np.log(2))
LOG_2PI = float(np.log(2 * np.pi))


class Prior(NamedTuple):
    """The parameters of (10.39) and (10.40): m_0 is (D,) and W_0 is (D, D)."""

    alpha_0: float
    beta_0: float
    m_0: Array
    W_0: Array
    nu_0: float


class Factors(NamedTuple):
    """The parameters of (10.57) and (10.59): m is (K, D), W is (K, D, D), the rest are (K,)."""

    alpha: Array
    beta: Array
    m: Array
    W: Array
    nu: Array

    @property
    def weights(self) -> Array:
        """E[pi], of shape (K,)."""
        return self.alpha / float(self.alpha.sum())  # (10.69)

    @property
    def covariances(self) -> Array:
        """The inverse of each E[Lambda_k], of shape (K, D, D)."""
        return _inverse(_root(self.nu[:, None, None] * self.W))


class Fit(NamedTuple):
    """The last state, and the bound after each sweep."""

    r: Array
    q: Factors
    bounds: Array
    converged: bool


def update_parameters(X: ArrayLike, r: ArrayLike, prior: Prior) -> Factors:
    """The variational M step: the best q(pi) and q(mu_k, Lambda_k), given r."""
    (alpha_0, beta_0, m_0, _, nu_0), C_0 = _prior(prior)  # W_0 = C_0 C_0^T
    X = checked("X", X, None, len(m_0))
    r = _responsibilities(r, len(X))
    N_k = r.sum(axis=0)  # (10.51)
    alpha = dirichlet_posterior(N_k, np.full_like(N_k, alpha_0))  # (10.58)
    beta = beta_0 + N_k  # (10.60)
    m = m_0 + r.T @ (X - m_0) / beta[:, None]  # (10.61)
    # The scatter about m_k of the weighted data, and of beta_0 points at m_0.
    data = np.sqrt(r.T)[:, :, None] * (X - m[:, None])
    ghost = np.sqrt(beta_0) * (m_0 - m[:, None])
    W = _add_scatter(C_0, np.concatenate([data, ghost], axis=1))  # (10.62)
    return Factors(alpha, beta, m, W, nu_0 + N_k)  # (10.63)


def expected_log_gaussian(X: ArrayLike, q: Factors) -> Array:
    """E[ln N(x_n | mu_k, Lambda_k^-1)] under q, of shape (N, K)."""
    q, C = _factors(q)  # W_k = C_k C_k^T
    D = q.m.shape[1]
    offsets = checked("X", X, None, D) - q.m[:, None]
    distance = D / q.beta + q.nu * ((offsets @ C) ** 2).sum(axis=2).T  # (10.64)
    return np.asarray((_expected_log_det(C, q.nu) - D * LOG_2PI - distance) / 2)


def responsibilities(X: ArrayLike, q: Factors) -> Array:
    """The variational E step: the best r, given the factors for the parameters."""
    log_rho = expected_log_gaussian(X, q) + dirichlet_expected_log(q.alpha)  # (10.46)
    # softmax subtracts each row's maximum first: rho itself may underflow for every k.
    return np.asarray(softmax(log_rho, axis=1))  # (10.49)


def bound_terms(X: ArrayLike, r: ArrayLike, q: Factors, prior: Prior) -> Array:
    """The expectations (10.71) to (10.77), of shape (7,). The bound subtracts the last three."""
    log_N = expected_log_gaussian(X, q)
    r = _responsibilities(r, *log_N.shape)
    (q, C), (prior, C_0) = _factors(q), _prior(prior, q)
    log_pi, alpha_0 = dirichlet_expected_log(q.alpha), np.full(len(q.alpha), prior.alpha_0)
    log_p, log_q = _expected_log_components(q, C, prior, C_0)
    return np.array(
        [
            (r * log_N).sum(),  # (10.71)
            r.sum(axis=0) @ log_pi,  # (10.72)
            _log_C(alpha_0) + (alpha_0 - 1) @ log_pi,  # (10.73)
            log_p.sum(),  # (10.74)
            -entr(r).sum(),  # (10.75)
            _log_C(q.alpha) + (q.alpha - 1) @ log_pi,  # (10.76)
            log_q.sum(),  # (10.77)
        ]
    )


def divergences(q: Factors, prior: Prior) -> tuple[float, Array]:
    """The KL divergence from its prior of q(pi), and of each q(mu_k, Lambda_k), (K,)."""
    (q, C), (prior, C_0) = _factors(q), _prior(prior, q)
    log_pi, alpha_0 = dirichlet_expected_log(q.alpha), np.full(len(q.alpha), prior.alpha_0)
    # Subtract the alphas first: for an empty component, (10.73) and (10.76) are each near
    # 1 / alpha_0, and their difference would lose its digits.
    of_pi = _log_C(q.alpha) - _log_C(alpha_0) + float((q.alpha - alpha_0) @ log_pi)
    log_p, log_q = _expected_log_components(q, C, prior, C_0)
    return of_pi, log_q - log_p


def lower_bound(X: ArrayLike, r: ArrayLike, q: Factors, prior: Prior) -> float:
    """The bound (10.70), for any r and q, whether or not they come from an update."""
    log_rho = expected_log_gaussian(X, q) + dirichlet_expected_log(q.alpha)
    r = _responsibilities(r, *log_rho.shape)
    of_pi, of_components = divergences(q, prior)
    return float((r * log_rho + entr(r)).sum() - of_pi - of_components.sum())


def bound_after_m_step(X: ArrayLike, r: ArrayLike, prior: Prior) -> float:
    """The bound at the best parameter factors for r. If r is one-of-K, this is ln p(X, Z = r)."""
    q = update_parameters(X, r, prior)
    return _bound_from_normalisers(checked("r", r, None, None), q, prior)


def random_start(X: ArrayLike, K: int, rng: np.random.Generator) -> Array:
    """One-of-K responsibilities: each point joins the nearest of K points chosen at random."""
    X = checked("X", X, None, None)
    if not isinstance(K, int | np.integer) or not 1 <= K <= len(X):
        raise ValueError(f"K must be an integer from 1 to N = {len(X)}, not {K!r}")
    centres = X[rng.choice(len(X), K, replace=False)]
    return one_of_k(((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1), K)


def sweeps(X: ArrayLike, r: ArrayLike, prior: Prior) -> Iterator[tuple[Array, Factors, float]]:
    """(r, q, bound) after each M step, without end. The first is for the starting r."""
    current = checked("r", r, None, None)
    while True:
        q = update_parameters(X, current, prior)
        yield current, q, _bound_from_normalisers(current, q, prior)
        current = responsibilities(X, q)


def fit(X: ArrayLike, r: ArrayLike, prior: Prior, *, most: int = 1000, tol: float = 1e-8) -> Fit:
    """Sweep from r until the bound changes by less than tol, or `most` sweeps are done."""
    _check_limits(most, tol)
    bounds: list[float] = []
    for state in islice(sweeps(X, r, prior), most):
        bounds.append(state[2])
        if converged := len(bounds) > 1 and abs(bounds[-1] - bounds[-2]) < tol:
            break
    return Fit(state[0], state[1], np.array(bounds), converged)


def fit_point_weights(
    X: ArrayLike, r: ArrayLike, prior: Prior, *, most: int = 1000, tol: float = 1e-8
) -> tuple[Array, Fit]:
    """As `fit`, with pi (K,) a parameter. The bound is on ln p(X | pi); alpha plays no part."""
    _check_limits(most, tol)
    following = checked("r", r, None, None)
    if len(following) == 0:
        raise ValueError("a point estimate of pi needs at least one observation")
    bounds: list[float] = []
    for _ in range(most):
        current = following
        q, N_k = update_parameters(X, current, prior), current.sum(axis=0)
        pi = N_k / len(current)  # (10.83)
        log_N = expected_log_gaussian(X, q)
        labels = xlogy(N_k[pi > 0], pi[pi > 0]).sum() + entr(current).sum()
        bounds.append(float((current * log_N).sum() + labels - divergences(q, prior)[1].sum()))
        if converged := len(bounds) > 1 and abs(bounds[-1] - bounds[-2]) < tol:
            break
        with np.errstate(divide="ignore"):  # a weight of zero stays zero
            following = softmax(np.log(pi) + log_N, axis=1)
    return pi, Fit(current, q, np.array(bounds), converged)


def log_predictive(X: ArrayLike, q: Factors) -> Array:
    """ln of the predictive density at each row of X: (N, D) -> (N,)."""
    q, _ = _factors(q)
    terms = []
    for weight, beta, m, W, nu in zip(q.weights, q.beta, q.m, q.W, q.nu, strict=True):
        freedom = nu + 1 - len(m)
        L = freedom * beta / (1 + beta) * W  # (10.82)
        terms.append(np.log(weight) + log_multivariate_student(X, m, L, freedom))
    return np.asarray(logsumexp(terms, axis=0))  # ln of (10.81)


def _bound_from_normalisers(r: Array, q: Factors, prior: Prior) -> float:
    """The bound, provided that q is the M step's answer for r."""
    (N, K), D = r.shape, q.m.shape[1]
    log_B_0 = _log_B(_root(prior.W_0), np.asarray(prior.nu_0))
    components = D * np.log(prior.beta_0 / q.beta) / 2 + log_B_0
    components -= _log_B(_root(q.W), q.nu)
    weights = _log_C(np.full(K, prior.alpha_0)) - _log_C(q.alpha)
    return float(weights + components.sum() + entr(r).sum() - N * D * LOG_2PI / 2)


def _expected_log_components(q: Factors, C: Array, prior: Prior, C_0: Array) -> tuple[Array, Array]:
    """Each component's share (K,) of (10.74), and of (10.77)."""
    D, log_det = q.m.shape[1], _expected_log_det(C, q.nu)
    _, beta_0, m_0, _, nu_0 = prior
    distance = D / q.beta + q.nu * (((q.m - m_0)[:, None] @ C) ** 2).sum(axis=(1, 2))
    trace = (np.linalg.solve(C_0, C) ** 2).sum(axis=(1, 2))  # Tr(W_0^-1 W_k)
    log_p = D * (np.log(beta_0) - LOG_2PI) + (nu_0 - D) * log_det - beta_0 * distance - q.nu * trace
    log_q = D * (np.log(q.beta) - LOG_2PI) + (q.nu - D) * log_det - D - q.nu * D
    return log_p / 2 + _log_B(C_0, np.asarray(nu_0)), log_q / 2 + _log_B(C, q.nu)


def _log_C(alpha: Array) -> float:
    """ln of the Dirichlet's normaliser."""
    return float(gammaln(alpha.sum()) - gammaln(alpha).sum())


def _log_B(C: Array, nu: Array) -> Array:
    """ln of the Wishart's normaliser (2.156) for W = C C^T: (..., D, D), (...) -> (...)."""
    D = C.shape[-1]
    log_gammas = gammaln((nu[..., None] - np.arange(D)) / 2).sum(axis=-1)
    log_gammas += D * (D - 1) * np.log(np.pi) / 4
    return np.asarray(-nu * (_log_det(C) + D * LOG_2) / 2 - log_gammas)


def _expected_log_det(C: Array, nu: Array) -> Array:
    D = C.shape[-1]
    digammas = digamma((nu[:, None] - np.arange(D)) / 2).sum(axis=1)
    return np.asarray(digammas + D * LOG_2 + _log_det(C))  # (10.65)


def _log_det(C: Array) -> Array:
    return np.asarray(2 * np.log(np.diagonal(C, axis1=-2, axis2=-1)).sum(axis=-1))


def _root(W: Array) -> Array:
    """The Cholesky factor of each matrix that is already known to have one."""
    return np.asarray(np.linalg.cholesky(W), dtype=np.float64)


def _inverse(C: Array) -> Array:
    """(C_k C_k^T)^-1 for each k, as a product of factors."""
    root = np.linalg.solve(C, np.eye(C.shape[-1]))
    return np.asarray(root.mT @ root)


def _add_scatter(C_0: Array, rows: Array) -> Array:
    """(W_0^-1 + rows_k^T rows_k)^-1 for each k, without forming the sum: (K, M, D) -> (K, D, D)."""
    identity = np.broadcast_to(np.eye(len(C_0)), (len(rows), *C_0.shape))
    R: Array = np.asarray(np.linalg.qr(np.concatenate([rows @ C_0, identity], axis=1), mode="r"))
    root = np.linalg.solve(R.mT, C_0.T)
    return np.asarray(root.mT @ root)


def _prior(prior: Prior, q: Factors | None = None) -> tuple[Prior, Array]:
    """The checked prior, of the same dimension as q, and the Cholesky factor of W_0."""
    require_positive(alpha_0=prior.alpha_0, beta_0=prior.beta_0)
    m_0 = checked("m_0", prior.m_0, None if q is None else np.shape(q.m)[1])
    if not 0 <= len(m_0) - 1 < prior.nu_0 < np.inf:
        raise ValueError(f"nu_0 must be finite and greater than D - 1 >= 0, not {prior.nu_0}")
    return prior._replace(m_0=m_0), cholesky("W_0", prior.W_0, len(m_0))


def _factors(q: Factors) -> tuple[Factors, Array]:
    """The checked factors, and the Cholesky factor of each W_k."""
    m = checked("m", q.m, None, None)
    K, D = m.shape
    if m.size == 0:
        raise ValueError("m must not be empty")
    alpha, beta, nu = (
        checked("alpha", q.alpha, K),
        checked("beta", q.beta, K),
        checked("nu", q.nu, K),
    )
    require_positive(alpha=alpha, beta=beta)
    if (nu <= D - 1).any():
        raise ValueError(f"nu must be greater than D - 1 = {D - 1}")
    W = checked("W", q.W, K, D, D)
    return Factors(alpha, beta, m, W, nu), np.array([cholesky("W", W_k, D) for W_k in W])


def _responsibilities(r: ArrayLike, N: int, K: int | None = None) -> Array:
    r = checked("r", r, N, K)
    if r.shape[1] == 0 or (r < 0).any() or (np.abs(r.sum(axis=1) - 1) > 1e-8).any():
        raise ValueError("each row of r must be non-negative and sum to 1")
    return r


def _check_limits(most: int, tol: float) -> None:
    if not isinstance(most, int | np.integer) or most < 1:
        raise ValueError(f"most must be a positive integer, not {most!r}")
    if not tol >= 0:
        raise ValueError(f"tol must not be negative, not {tol!r}")
