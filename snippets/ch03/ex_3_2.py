"""Exercise 3.2: the least-squares fit is an orthogonal projection."""

import numpy as np
from scipy.linalg import null_space
from scipy.optimize import minimize

from labkit import agree, disagree, vanishes
from prml.arrays import Array

rng = np.random.default_rng(32)
N, M = 7, 3
Phi, t = rng.normal(0.4, 1.3, (N, M)), rng.normal(0.8, 1.6, N)


def claimed_projection(Phi: Array) -> Array:
    return Phi @ np.linalg.inv(Phi.T @ Phi) @ Phi.T  # (3.103)


def gram_schmidt(columns: Array) -> list[Array]:
    units: list[Array] = []
    for column in columns.T:
        new = column - sum((u @ column) * u for u in units)
        units.append(new / np.linalg.norm(new))
    return units


def squared_distance(w: Array) -> float:
    return float(np.sum((t - Phi @ w) ** 2))


P = claimed_projection(Phi)
inside, outside = Phi @ rng.normal(size=M), null_space(Phi.T) @ rng.normal(size=N - M)
shadows = sum(np.outer(u, u) for u in gram_schmidt(Phi))
nearest = Phi @ minimize(squared_distance, np.zeros(M), jac="3-point", tol=1e-9).x

agree(r"$\mathbf{P}$", P, shadows, "Gram-Schmidt")
agree(
    r"$\mathbf{Pv}=\mathbf{v},\ \mathbf{v}\in\mathcal{S}$", P @ inside, inside, "direct evaluation"
)
vanishes(r"$\mathbf{Pv},\ \mathbf{v}\perp\mathcal{S}$", P @ outside, "direct evaluation", scale=1.0)
agree(r"$\mathsf{y}=\mathbf{P}\mathsf{t}$", P @ t, nearest, "numerical optimisation")

one_by_one = sum(column * (column @ t) / (column @ column) for column in Phi.T)
disagree(
    "a slip: adding the projections on each column", one_by_one, nearest, "numerical optimisation"
)
