"""Exercise 4.20: the multiclass Hessian is positive semidefinite, and never definite."""

import numpy as np
from scipy.special import softmax

from labkit import agree, at_most, disagree, exactly, hessian, vanishes
from prml.arrays import Array
from prml.labels import one_of_k

rng = np.random.default_rng(420)
N, M, K = 7, 3, 4
Phi, w = rng.normal(0.3, 0.9, (N, M)), rng.normal(size=K * M)  # w_1, ..., w_K, stacked
T = one_of_k([2, 0, 3, 1, 2, 2, 0])


def outputs(w: Array) -> Array:
    return np.asarray(softmax(Phi @ w.reshape(K, M).T, axis=1))  # (4.104), (4.105)


def error(w: Array) -> float:
    return float(-np.sum(T * np.log(outputs(w))))  # (4.108)


def claimed_quadratic_form(u: Array) -> float:
    Y, b = outputs(w), Phi @ u.reshape(K, M).T
    return float(np.sum((Y * b**2).sum(axis=1) - (Y * b).sum(axis=1) ** 2))


def claimed_rank() -> int:
    return M * (K - 1)


H, directions = hessian(error, w), rng.normal(size=(200, K * M))
forms = np.array([claimed_quadratic_form(u) for u in directions])
numerical = [u @ H @ u for u in directions]
agree(r"$\mathbf{u}^\mathrm{T}\mathbf{H}\mathbf{u}$", forms, numerical, "finite differences")
at_most(r"$0\le\mathbf{u}^\mathrm{T}\mathbf{H}\mathbf{u}$", 0, numerical, "sampling")

shared = np.tile(rng.normal(size=M), K)
vanishes(r"$\mathbf{H}\mathbf{u}$, equal blocks", H @ shared, "finite differences", scale=1)
positive = int(np.sum(np.linalg.eigvalsh(H) > 1e-6))
exactly("positive eigenvalues, of 12", claimed_rank(), positive, "eigenvalues")
disagree("(4.110) with a minus sign", -forms, numerical, "finite differences")
