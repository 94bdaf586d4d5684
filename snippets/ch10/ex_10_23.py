"""Exercise 10.23: the mixing coefficients that maximise the bound."""

from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from labkit import agree, disagree, gradient, random_covariance
from prml.arrays import Array
from prml.variational_mixture import Prior, divergences, expected_log_gaussian, update_parameters

rng = np.random.default_rng(1023)
N, K, D = 5, 3, 2
X, r = rng.normal(size=(N, D)), rng.dirichlet([0.8, 1.5, 3], N)
prior = Prior(0.6, 1.7, np.array([0.4, -0.2]), random_covariance(D, rng), 3.5)
q = update_parameters(X, r, prior)
log_N, charge = expected_log_gaussian(X, q), divergences(q, prior)[1].sum()
Z = np.array(list(product(range(K), repeat=N)))  # all 243 labellings
q_Z = r[np.arange(N), Z].prod(axis=1)


def bound(pi: Array) -> float:
    """The whole bound, summed over the labellings."""
    log_p = log_N[np.arange(N), Z].sum(axis=1) + np.log(pi[Z].prod(axis=1))  # (10.38), (10.37)
    return float(q_Z @ (log_p - np.log(q_Z)) - charge)


def claimed_weights() -> Array:
    return np.asarray(r.sum(axis=0) / N)


def claimed_multiplier() -> float:
    return -N


def claimed_shortfall(pi: Array) -> float:
    return float(N * claimed_weights() @ np.log(claimed_weights() / pi))


def loss(u: Array) -> float:
    return -bound(softmax(u))


found = minimize(loss, np.zeros(K), jac="3-point", tol=1e-10)
best, trial = softmax(found.x), np.array([0.5, 0.2, 0.3])
agree(r"$\pi_k$", claimed_weights(), best, "numerical optimisation")
agree(r"$\lambda$", np.full(K, claimed_multiplier()), -gradient(bound, best), "finite differences")
agree(
    "shortfall from the maximum",
    claimed_shortfall(trial),
    bound(best) - bound(trial),
    "enumeration",
)
disagree("a slip: the mean of the Dirichlet", q.weights, best, "numerical optimisation")
