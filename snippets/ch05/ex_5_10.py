"""Exercise 5.10: the sign of v^T H v is governed by the eigenvalues."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(510)


def claimed_form(H: Array, v: Array) -> float:
    lam, U = np.linalg.eigh(H)
    return float((U.T @ v) ** 2 @ lam)


def claimed_lowest(H: Array) -> float:
    return float(np.linalg.eigvalsh(H).min())


def ratio(v: Array, H: Array) -> float:
    return float(v @ H @ v / (v @ v))


definite, v = random_covariance(4, rng), rng.normal(size=4)
H = definite - 0.7 * np.eye(4)
agree(r"$\sum_i c_i^2\lambda_i$", claimed_form(H, v), v @ H @ v, "direct evaluation")
for label, matrix in [(r"$\lambda_{\min}>0$", definite), (r"$\lambda_{\min}<0$", H)]:
    lowest = minimize(ratio, v, args=(matrix,), jac="3-point", tol=1e-10).fun
    agree(label, claimed_lowest(matrix), lowest, "numerical optimisation")
