"""Two-class Gaussian process classification by the Laplace approximation.

    q = posterior(k, X, t)  # t holds zeros and ones
    p = predict(q, X_new)

Every solve uses B = I + W^(1/2) C W^(1/2), whose eigenvalues are at least 1, so that neither
C nor W is inverted (Rasmussen and Williams, 2006).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import cho_solve, solve_triangular
from scipy.special import expit, log_expit

from prml.arrays import Array, checked, cholesky
from prml.bayes_logistic import kappa
from prml.gaussian_process import Family, climb, prior_variance, training_inputs
from prml.kernels import Kernel
from prml.laplace import ConvergenceError


class Posterior(NamedTuple):
    """(6.86): the mode a (N,), b = C^-1 a = t - sigma, diag W^(1/2), and L with L L^T = B."""

    k: Kernel
    X: Array
    nu: float
    a: Array
    b: Array
    root_W: Array
    L: Array
    log_likelihood: float


def posterior(k: Kernel, X: ArrayLike, t: ArrayLike, nu: float = 0.0) -> Posterior:
    """The Laplace approximation, given X (N, D) and labels t (N,). nu may be zero."""
    X, sign, C = _problem(k, X, t, nu)
    b = np.zeros(len(X))  # a = C b throughout

    def Psi(b: Array) -> float:  # (6.80), without its constants
        return float(log_expit(sign * (C @ b)).sum() - b @ C @ b / 2)

    for _ in range(200):
        root_W, L = _curvature(C, C @ b)
        g = sign * expit(-sign * (C @ b)) - b  # (6.81)
        step = g - root_W * cho_solve((L, True), root_W * (C @ g))  # (6.83), as a change in b
        if g @ C @ step < 1e-12:
            b = b + step
            break
        # A full Newton step can overshoot, even on a concave function.
        length, height = 1.0, Psi(b)
        while length > 1e-10 and Psi(b + length * step) <= height:
            length /= 2
        if length <= 1e-10:  # any gain that is left is hidden by round-off
            break
        b = b + length * step
    else:
        raise ConvergenceError("no mode after 200 Newton steps")
    root_W, L = _curvature(C, C @ b)
    log_likelihood = Psi(b) - float(np.log(np.diag(L)).sum())  # (6.90)
    return Posterior(k, X, nu, C @ b, b, root_W, L, log_likelihood)


def activation(q: Posterior, X_new: ArrayLike) -> tuple[Array, Array]:
    """The mean (M,) and variance (M,) of a at each row of X_new (M, D)."""
    X_new = checked("X_new", X_new, None, q.X.shape[1])
    K, c = q.k(q.X, X_new), prior_variance(q.k, X_new) + q.nu
    V = solve_triangular(q.L, q.root_W[:, None] * K, lower=True)
    return K.T @ q.b, np.maximum(c - (V**2).sum(axis=0), 0)  # (6.87), (6.88)


def predict(q: Posterior, X_new: ArrayLike) -> Array:
    """p(t = 1) at each row of X_new: (M, D) -> (M,)."""
    mean, variance = activation(q, X_new)
    p: Array = expit(kappa(variance) * mean)  # (6.76) by (4.153)
    return p


def log_likelihood_gradient(q: Posterior, dC: ArrayLike) -> Array:
    """The derivatives (P,) of (6.90), given dC/dtheta_j of shape (P, N, N)."""
    N = len(q.a)
    dC, C = checked("dC", dC, None, N, N), q.k(q.X, q.X) + q.nu * np.eye(N)
    V = solve_triangular(q.L, np.diag(q.root_W), lower=True)
    R = V.T @ V  # (I + W C)^-1 W
    direct = np.tensordot(dC, np.outer(q.b, q.b) - R) / 2  # (6.91)
    variances = np.diag(C) - ((V @ C) ** 2).sum(axis=0)  # the diagonal of H^-1
    slope = -variances * q.root_W**2 * (1 - 2 * expit(q.a)) / 2  # (6.92)
    push = (dC @ q.b).T
    movement = push - C @ (R @ push)  # (6.94), since (I + C W)^-1 = I - C R
    return np.asarray(direct + slope @ movement)


def learn(family: Family, X: ArrayLike, t: ArrayLike, theta: ArrayLike, nu: float = 0.0) -> Array:
    """A local maximum (P,) of (6.90), uphill from theta (P,), in the range that `climb` allows."""

    def objective(theta: Array) -> tuple[float, Array]:
        q = posterior(family.kernel(theta), X, t, nu)
        return q.log_likelihood, log_likelihood_gradient(q, family.derivatives(theta, q.X))

    best: Array = climb(objective, checked("theta", theta, None))[0][-1]
    return best


def _problem(k: Kernel, X: ArrayLike, t: ArrayLike, nu: float) -> tuple[Array, Array, Array]:
    """The checked inputs, the labels as -1 and 1, and C."""
    X = training_inputs(X)
    N, t = len(X), checked("t", t, len(X))
    if not np.isin(t, (0, 1)).all():
        raise ValueError("t must hold only zeros and ones")
    if not 0 <= nu < np.inf:
        raise ValueError(f"nu must be finite and not negative, not {nu}")
    C = checked("K", k(X, X), N, N) + nu * np.eye(N)  # (6.75)
    cholesky("the kernel", C + (1e-8 * np.abs(C).max() + 1e-300) * np.eye(N), N)
    return X, 2 * t - 1, C


def _curvature(C: Array, a: Array) -> tuple[Array, Array]:
    root_W = np.sqrt(expit(a) * expit(-a))
    return root_W, cholesky("B", np.eye(len(a)) + root_W[:, None] * C * root_W, len(a))
