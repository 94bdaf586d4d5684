"""Exercise 9.4: EM for the mode of a posterior, on a mixture of two Poisson distributions."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from labkit import agree, at_most, disagree
from prml.arrays import Array

x, pi = np.array([0, 2, 3, 9, 12]), np.array([0.35, 0.65])
Z = np.array(list(product(range(2), repeat=len(x))))  # all 32 labellings
start = np.log([0.8, 4.0])  # the optimiser works with ln(theta), to keep the rates positive


def log_joint(theta: Array) -> Array:
    """ln p(X, Z | theta) for every Z, less the constant factorials."""
    return np.asarray(np.sum(np.log(pi[Z]) + x * np.log(theta[Z]) - theta[Z], axis=1))


def log_prior(theta: Array) -> float:
    return float(np.sum(1.5 * np.log(theta) - 0.7 * theta))  # Gam(2.5, 0.7) for each rate


def log_posterior(theta: Array) -> float:
    return float(logsumexp(log_joint(theta)) + log_prior(theta))


def claimed_objective(theta: Array, old: Array) -> float:
    q = softmax(log_joint(old))  # the E step, with no prior in it
    return float(q @ log_joint(theta) + log_prior(theta))


def claimed_gain(theta: Array, old: Array) -> float:
    q, p = softmax(log_joint(old)), softmax(log_joint(theta))
    return float(claimed_objective(theta, old) - claimed_objective(old, old) + q @ np.log(q / p))


def argmax(f: Callable[[Array], float]) -> Array:
    def loss(u: Array) -> float:
        return -f(np.exp(u))

    return np.exp(minimize(loss, start, jac="3-point", tol=1e-8).x)


path = [np.exp(start)]
for _ in range(25):
    path.append(argmax(partial(claimed_objective, old=path[-1])))

trials = np.random.default_rng(4).uniform(0.5, 9, (6, 2))
gains = [log_posterior(theta) - log_posterior(path[0]) for theta in trials]
agree(
    "the change in log posterior", [claimed_gain(t, path[0]) for t in trials], gains, "enumeration"
)
values = [log_posterior(theta) for theta in path]
at_most("before and after an iteration", values[:-1], values[1:], "enumeration")

mode = argmax(log_posterior)
agree("the limit of EM", path[-1], mode, "numerical optimisation", rtol=1e-5)
repeated = argmax(lambda theta: log_posterior(theta) + (len(x) - 1) * log_prior(theta))
disagree("a slip: one prior for each point", repeated, mode, "numerical optimisation")
