"""Gaussian process regression: prior draws, predictions and learned hyperparameters.

Inputs are rows, X (N, D), and the prior mean is zero, so centre the targets first.

    fit = learn(ARD, X, t, theta=np.ones(1 + D), beta=10)
    m, sigma2 = predict(ARD.kernel(fit.theta), X, t, fit.beta, X_new)
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import cho_solve, solve_triangular
from scipy.optimize import minimize
from scipy.spatial.distance import cdist

from prml import kernels
from prml.arrays import Array, checked, cholesky, require_positive
from prml.gaussian import Gaussian
from prml.kernels import Kernel
from prml.laplace import ConvergenceError


class Family(NamedTuple):
    """Kernels indexed by theta (P,). derivatives(theta, X) is dK/dtheta_i, of shape (P, N, N)."""

    kernel: Callable[[Array], Kernel]
    derivatives: Callable[[Array, Array], Array]


class Fit(NamedTuple):
    """Learned values, their ln p(t), and `path`: theta at the start and after each step."""

    theta: Array
    beta: float
    log_likelihood: float
    path: Array


def standard_kernel(theta: ArrayLike) -> Kernel:
    """(6.63), given theta = (theta_0, ..., theta_3). A zero switches a term off."""
    theta = _parameters(theta, 4)

    def k(X: Array, Y: Array) -> Array:
        dot = kernels.linear()(X, Y)
        bump = np.exp(-theta[1] / 2 * cdist(X, Y, "sqeuclidean"))
        return np.asarray(theta[0] * bump + theta[2] + theta[3] * dot)  # (6.63)

    return k


def ard_kernel(theta: ArrayLike) -> Kernel:
    """(6.71) in D dimensions, given theta = (theta_0, eta_1, ..., eta_D)."""
    theta = _parameters(theta, None)
    stretch = np.sqrt(theta[1:])
    bump = kernels.composed(
        kernels.gaussian(1), lambda X: checked("X", X, None, len(stretch)) * stretch
    )
    return lambda X, Y: theta[0] * bump(X, Y)  # (6.71)


def _standard_derivatives(theta: Array, X: Array) -> Array:
    r2 = cdist(X, X, "sqeuclidean")
    bump = np.exp(-theta[1] / 2 * r2)
    return np.array([bump, -theta[0] / 2 * r2 * bump, np.ones_like(bump), X @ X.T])


def _ard_derivatives(theta: Array, X: Array) -> Array:
    bump = ard_kernel(np.r_[1, theta[1:]])(X, X)
    return np.array([bump, *(-theta[0] / 2 * (x[:, None] - x) ** 2 * bump for x in X.T)])


STANDARD = Family(standard_kernel, _standard_derivatives)
ARD = Family(ard_kernel, _ard_derivatives)


def sample_prior(k: Kernel, X: ArrayLike, S: int, rng: np.random.Generator) -> Array:
    """S noise-free functions evaluated at X (N, D): (S, N). K may be singular."""
    X = training_inputs(X)
    lam, U = np.linalg.eigh(checked("K", k(X, X), len(X), len(X)))
    if lam[0] < -1e-8 * abs(lam[-1]):
        raise ValueError("the kernel must be positive semidefinite")
    # The symmetric root does not depend on the signs that the eigenvectors happen to get.
    root = U * np.sqrt(np.maximum(lam, 0)) @ U.T
    return np.asarray(rng.standard_normal((S, len(X))) @ root)  # (6.60)


def predict(
    k: Kernel, X: ArrayLike, t: ArrayLike, beta: float, X_new: ArrayLike
) -> tuple[Array, Array]:
    """Mean (L,) and variance (L,), noise included, of the targets at X_new (L, D)."""
    X, t, root = _factor(k, X, t, beta)  # root root^T = C_N
    X_new = checked("X_new", X_new, None, X.shape[1])
    V = solve_triangular(root, k(X, X_new), lower=True)
    m = V.T @ solve_triangular(root, t, lower=True)  # (6.66)
    # Round-off must not take the variance of y below zero.
    var_y = np.maximum(prior_variance(k, X_new) - (V**2).sum(axis=0), 0)
    return m, var_y + 1 / beta  # (6.67)


def predict_joint(k: Kernel, X: ArrayLike, t: ArrayLike, beta: float, X_new: ArrayLike) -> Gaussian:
    """The joint distribution of the noisy targets at X_new (L, D): Exercise 6.22."""
    X, t, root = _factor(k, X, t, beta)
    X_new = checked("X_new", X_new, None, X.shape[1])
    V = solve_triangular(root, k(X, X_new), lower=True)
    m = V.T @ solve_triangular(root, t, lower=True)
    return Gaussian(m, k(X_new, X_new) - V.T @ V + np.eye(len(m)) / beta)


def log_likelihood(k: Kernel, X: ArrayLike, t: ArrayLike, beta: float) -> float:
    """ln p(t | theta), given X (N, D) and t (N,)."""
    X, t, root = _factor(k, X, t, beta)
    z = solve_triangular(root, t, lower=True)
    log_det = 2 * np.log(np.diag(root)).sum()
    return float(-(log_det + z @ z + len(t) * np.log(2 * np.pi)) / 2)  # (6.69)


def log_likelihood_gradient(
    family: Family, X: ArrayLike, t: ArrayLike, theta: ArrayLike, beta: float
) -> Array:
    """Derivatives (P + 1,) of ln p(t | theta) in theta (P,) and, last, in beta."""
    theta = checked("theta", theta, None)
    X, t, root = _factor(family.kernel(theta), X, t, beta)
    a = cho_solve((root, True), t)
    # Both terms are traces against dC/dtheta_i, so one matrix serves every i.
    G = (np.outer(a, a) - cho_solve((root, True), np.eye(len(t)))) / 2
    slopes = np.tensordot(family.derivatives(theta, X), G)  # (6.70)
    return np.append(slopes, -np.trace(G) / beta**2)


def learn(family: Family, X: ArrayLike, t: ArrayLike, theta: ArrayLike, beta: float) -> Fit:
    """A local maximum of (6.69), uphill from theta (P,) and beta. See `climb` for the range."""
    require_positive(beta=beta)

    def objective(p: Array) -> tuple[float, Array]:
        value = log_likelihood(family.kernel(p[:-1]), X, t, p[-1])
        return value, log_likelihood_gradient(family, X, t, p[:-1], p[-1])

    path, value = climb(objective, np.append(checked("theta", theta, None), beta))
    return Fit(path[-1, :-1], float(path[-1, -1]), value, path[:, :-1])


def climb(objective: Callable[[Array], tuple[float, Array]], start: Array) -> tuple[Array, float]:
    """The path (steps + 1, P) up a function that returns its value and gradient; the last value.

    The search is in ln theta. Entries that start at zero stay there, and the others stay within
    a factor of 1e5 of their start: noise-free targets would otherwise drive beta to infinity.
    """
    free = _parameters(start, None) > 0
    if not free.any():
        raise ValueError("theta must have a positive entry")
    path, u0, reach = [start], np.log(start[free]), np.log(1e5)

    def expand(u: Array) -> Array:
        theta = np.zeros(len(start))
        theta[free] = np.exp(u)
        return theta

    # With bounds the first step is the whole gradient; scaling keeps it near the start.
    scale = max(1.0, float(np.linalg.norm(start * objective(start)[1])))

    def error(u: Array) -> tuple[float, Array]:
        value, slopes = objective(expand(u))
        return -value / scale, -slopes[free] * np.exp(u) / scale

    result = minimize(
        error,
        u0,
        jac=True,
        method="L-BFGS-B",
        bounds=[(u - reach, u + reach) for u in u0],
        callback=lambda u: path.append(expand(u)),
        options={"gtol": 1e-5 / scale, "ftol": 1e-10 / scale, "maxiter": 1000},
    )
    if result.status == 1:
        raise ConvergenceError("the hyperparameters did not settle in 1000 steps")
    return np.array(path), objective(path[-1])[0]


def prior_variance(k: Kernel, X: Array) -> Array:
    """k(x_n, x_n) for each row of X (N, D), without forming the whole Gram matrix."""
    blocks = np.array_split(X, len(X) // 128 + 1)
    return np.concatenate([np.diag(k(block, block)) for block in blocks])


def training_inputs(X: ArrayLike) -> Array:
    """X as a finite (N, D) array with at least one entry."""
    X = checked("X", X, None, None)
    if X.size == 0:
        raise ValueError("X must not be empty")
    return X


def _factor(k: Kernel, X: ArrayLike, t: ArrayLike, beta: float) -> tuple[Array, Array, Array]:
    require_positive(beta=beta)
    X = training_inputs(X)
    C = k(X, X) + np.eye(len(X)) / beta  # (6.62)
    return X, checked("t", t, len(X)), cholesky("K + I / beta", C, len(X))


def _parameters(theta: ArrayLike, P: int | None) -> Array:
    theta = checked("theta", theta, P)
    if theta.size == 0 or (theta < 0).any():
        raise ValueError("theta must not be empty or have a negative entry")
    return theta
