"""Exercise 2.20: a symmetric matrix is positive definite exactly when its eigenvalues are."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, exactly
from prml.arrays import Array

rng = np.random.default_rng(220)
D = 3


def claimed_form(Sigma: Array, a: Array) -> float:
    lam, U = np.linalg.eigh(Sigma)
    return float(np.sum(lam * (U.T @ a) ** 2))


def claimed_positive_definite(Sigma: Array) -> bool:
    return bool(np.all(np.linalg.eigvalsh(Sigma) > 0))


def lowest_value(Sigma: Array) -> float:
    """The minimum of (2.285) over unit vectors, found without eigenvalues."""

    def value(a: Array) -> float:
        return float(a @ Sigma @ a / (a @ a) + (a @ a - 1) ** 2)  # the penalty holds |a| at 1

    return float(minimize(value, rng.normal(size=D), jac="3-point", tol=1e-9).fun)


matrices = [B + B.T + 3 * np.eye(D) for B in rng.normal(size=(16, D, D))]
lowest = np.array([lowest_value(Sigma) for Sigma in matrices])
Sigma, a = matrices[0], rng.normal(size=D)
route = "numerical optimisation"

agree(r"$\sum_i\lambda_i\alpha_i^2$", claimed_form(Sigma, a), a @ Sigma @ a, "direct evaluation")
agree(r"$\lambda_{\min}$", [np.linalg.eigvalsh(S)[0] for S in matrices], lowest, route)
passed = [n for n, S in enumerate(matrices) if claimed_positive_definite(S)]
exactly("which matrices are positive definite", passed, np.flatnonzero(lowest > 0).tolist(), route)
