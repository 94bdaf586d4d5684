"""Exercise 10.3: the factor that minimises KL(p || q) is the marginal."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from labkit import agree, disagree, gradient
from prml.arrays import Array

rng = np.random.default_rng(103)
p = rng.dirichlet(np.full(24, 0.6)).reshape(2, 3, 4)  # three dependent variables; j is the second


def random_others() -> Array:
    first, third = rng.dirichlet(np.full(2, 3.0)), rng.dirichlet(np.full(4, 3.0))
    return np.asarray(first[:, None, None] * third)


def divergence(q_j: Array, others: Array) -> float:
    return float(np.sum(p * np.log(p / (others * q_j[:, None]))))


def mean_field_divergence(q_j: Array, others: Array) -> float:
    q = others * q_j[:, None]
    return float(np.sum(q * np.log(q / p)))


def search(others: Array, *, mean_field: bool = False) -> Array:
    def loss(u: Array) -> float:
        return (mean_field_divergence if mean_field else divergence)(softmax(u), others)

    found = minimize(loss, np.zeros(3), jac="3-point", tol=1e-10)
    return np.asarray(softmax(found.x))


def claimed_factor() -> Array:
    return np.asarray(p.sum(axis=(0, 2)))


def claimed_derivative(q_j: Array, lam: float) -> Array:
    return -claimed_factor() / q_j + lam


def claimed_multiplier() -> float:
    return 1.0


def claimed_excess(q_j: Array) -> float:
    return float(claimed_factor() @ np.log(claimed_factor() / q_j))


others, trial = random_others(), np.array([0.5, 0.2, 0.3])
slope = gradient(lambda q_j: divergence(q_j, others) + 0.7 * (q_j.sum() - 1), trial)
agree(r"$\delta F/\delta q_j$", claimed_derivative(trial, 0.7), slope, "finite differences")

best = search(others)
agree(r"$q_j^\star$", claimed_factor(), best, "numerical optimisation")
agree(
    "with different other factors",
    claimed_factor(),
    search(random_others()),
    "numerical optimisation",
)
slope = gradient(lambda q_j: divergence(q_j, others), best)
agree(r"$\lambda$", np.full(3, claimed_multiplier()), -slope, "finite differences")
excess = divergence(trial, others) - divergence(best, others)
agree("excess over the minimum", claimed_excess(trial), excess, "enumeration")

other = search(others, mean_field=True)
disagree(r"a slip: the same for $\KL(q\|p)$", claimed_factor(), other, "numerical optimisation")
