"""Exercise 3.21: the derivative of a log determinant, and alpha again."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import multivariate_normal

from labkit import agree, derivative, disagree
from prml.arrays import Array

rng = np.random.default_rng(321)
B, C = rng.normal(size=(2, 4, 4))


def claimed_slope(A: Array, dA: Array) -> float:
    return float(np.trace(np.linalg.solve(A, dA)))


def claimed_eigenvalue_slopes(A: Array, dA: Array) -> list[float]:
    return [float(u @ dA @ u) for u in np.linalg.eigh(A)[1].T]


def moving(start: list[float], alpha: float, symmetric: bool = True) -> Array:
    """A path of matrices whose eigenvectors turn, passing through diag(start) at alpha = 0.3."""
    change: Array = np.sin(alpha - 0.3) * B + (alpha**2 - 0.09) * C
    return np.diag(start) + (change + change.T if symmetric else change) / 4


def check(what: str, start: list[float], alpha: float, symmetric: bool = True) -> None:
    dA = derivative(lambda a: moving(start, a, symmetric), alpha)
    slope = derivative(lambda a: np.log(np.linalg.det(moving(start, a, symmetric))), alpha)
    agree(what, claimed_slope(moving(start, alpha, symmetric), dA), slope, "finite differences")


spectrum = [1.4, 2.3, 3.6, 5.2]
A, dA = moving(spectrum, 0.7), derivative(lambda a: moving(spectrum, a), 0.7)
speeds = derivative(lambda a: np.linalg.eigvalsh(moving(spectrum, a)), 0.7)
agree(r"$\eta_i'$", claimed_eigenvalue_slopes(A, dA), speeds, "finite differences")
disagree(r"a slip: eigenvalues of $\mA'$", np.linalg.eigvalsh(dA), speeds, "finite differences")
check("positive definite", spectrum, 0.7)
check("two negative eigenvalues", [-3.1, -1.8, 2.3, 3.6], 0.7)
check("a repeated eigenvalue", [1.4, 1.4, 2.3, 3.6], 0.3)
check("not symmetric", spectrum, 0.7, symmetric=False)

N, M, beta = 8, 3, 2.2
Phi = rng.normal(0.2, 1.0, (N, M)) * [1.2, 0.6, 0.2]
t = Phi @ rng.normal(0, 1.8, M) + rng.normal(0, 0.6, N)


def claimed_alpha(alpha: float) -> float:
    A_inverse = np.linalg.inv(alpha * np.eye(M) + beta * Phi.T @ Phi)
    m_N = beta * A_inverse @ Phi.T @ t
    return float((M - alpha * np.trace(A_inverse)) / (m_N @ m_N))


def cost(ln_alpha: float) -> float:
    covariance = np.eye(N) / beta + Phi @ Phi.T / np.exp(ln_alpha)
    return -float(multivariate_normal(cov=covariance).logpdf(t))


best = float(np.exp(minimize_scalar(cost).x))
agree(r"$\gamma/\vm_N^\T\vm_N$", claimed_alpha(best), best, "numerical optimisation")
