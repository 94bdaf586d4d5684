"""Exercise 4.16: the log likelihood when each label is known only as a probability."""

from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import bernoulli

from labkit import agree, disagree, gradient
from prml.arrays import Array

rng = np.random.default_rng(416)
N, M = 5, 3
Phi, w = rng.normal(0.3, 0.9, (N, M)), rng.normal(size=M)
pi = np.array([0.7, 0.15, 0.9, 0.4, 0.65])
labellings = np.array(list(product([0, 1], repeat=N)))
chances = np.prod(bernoulli.pmf(labellings, pi), axis=1)


def average_log_likelihood(y: Array) -> float:
    """The ordinary log likelihood, averaged over all 2^N labellings."""
    return float(chances @ np.sum(bernoulli.logpmf(labellings, y), axis=1))


def free_error(a: Array) -> float:
    """Minus that average, when every point has an activation of its own."""
    return -average_log_likelihood(expit(a))


def claimed_log_likelihood(y: Array) -> float:
    return float(np.sum(pi * np.log(y) + (1 - pi) * np.log(1 - y)))


def claimed_gradient(y: Array) -> Array:
    return np.asarray((pi - y) @ Phi)


def claimed_log_of_average(y: Array) -> float:
    return float(np.log(pi * y + (1 - pi) * (1 - y)).sum())


y = expit(Phi @ w)
agree("$L$", claimed_log_likelihood(y), average_log_likelihood(y), "enumeration")

copies = np.arange(20)[:, None] < np.round(20 * pi)  # 20 hard labels for each point
per_copy = np.sum(bernoulli.logpmf(copies.astype(int), y)) / 20
agree("$L$ from 20 copies", claimed_log_likelihood(y), per_copy, "direct evaluation")

slope = gradient(lambda v: average_log_likelihood(expit(Phi @ v)), w)
agree(r"$\nabla L$", claimed_gradient(y), slope, "finite differences")

best = minimize(free_error, np.zeros(N), jac="3-point", tol=1e-9)
agree("the best $y_n$", pi, expit(best.x), "numerical optimisation", rtol=1e-5)

other = np.log(chances @ np.prod(bernoulli.pmf(labellings, y), axis=1))
agree(r"$\widetilde L$", claimed_log_of_average(y), other, "enumeration")
disagree(r"$L\ne\widetilde L$", claimed_log_likelihood(y), other, "enumeration")
