"""Exercise 10.11: the best distribution over models."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from labkit import agree, disagree, gradient
from prml.arrays import Array

rng = np.random.default_rng(1011)
sizes, p_m = [2, 5, 3], np.array([0.5, 0.15, 0.35])
p_ZX = [rng.dirichlet(np.ones(4 * size))[:size] for size in sizes]  # p(Z, X | m), X observed
q_Z = [rng.dirichlet(np.full(size, 2.0)) for size in sizes]
L_m = np.array([q @ np.log(p / q) for p, q in zip(p_ZX, q_Z, strict=True)])


def bound(q_m: Array) -> float:
    """(10.35), term by term."""
    return float(
        sum(
            q_Z[m][Z] * q_m[m] * np.log(p_ZX[m][Z] * p_m[m] / (q_Z[m][Z] * q_m[m]))
            for m, size in enumerate(sizes)
            for Z in range(size)
        )
    )


def claimed_derivative(q_m: Array, lam: float) -> Array:
    return np.asarray(L_m + np.log(p_m) - np.log(q_m) - 1 + lam)


def claimed_normaliser() -> float:
    return float(p_m @ np.exp(L_m))


def claimed_optimum() -> Array:
    return np.asarray(p_m * np.exp(L_m) / claimed_normaliser())


def claimed_bound(q_m: Array) -> float:
    return float(np.log(claimed_normaliser()) - q_m @ np.log(q_m / claimed_optimum()))


def loss(u: Array) -> float:
    return -bound(softmax(u))


trial = np.array([0.2, 0.45, 0.35])
slope = gradient(lambda q_m: bound(q_m) + 0.6 * (q_m.sum() - 1), trial)
agree(r"$\partial F/\partial q(m)$", claimed_derivative(trial, 0.6), slope, "finite differences")
agree(r"$\ln C-\KL(q\|q^\star)$", claimed_bound(trial), bound(trial), "enumeration")

found = minimize(loss, np.zeros(3), jac="3-point", tol=1e-10)
best, route = softmax(found.x), "numerical optimisation"
agree(r"$q^\star(m)$", claimed_optimum(), best, route)
agree(r"$\max\cL$", np.log(claimed_normaliser()), -found.fun, route)

whole = p_m * np.exp(bound(best))
disagree("misprint: the whole bound in the exponent", whole / whole.sum(), best, route)
