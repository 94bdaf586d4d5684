"""Exercise 1.29: the entropy of M states is at most ln M."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax
from scipy.stats import entropy

from labkit import agree, at_most
from prml.arrays import Array

rng = np.random.default_rng(129)
M = 7


def claimed_bound(M: int) -> float:
    return float(np.log(M))


def claimed_maximiser(M: int) -> list[float]:
    return [1 / M] * M


H = entropy(rng.dirichlet(np.full(M, 2.0), 5000), axis=1)
at_most(r"$\mathrm{H}[x]\le\ln M$", H, claimed_bound(M), "random distributions")

with_zeros = np.pad(rng.dirichlet(np.full(4, 2.0), 5000), [(0, 0), (1, 2)])
H = entropy(with_zeros, axis=1)
at_most(r"$\mathrm{H}[x]\le\ln K$", H, claimed_bound(4), "random distributions")


def loss(a: Array) -> float:
    return -float(entropy(softmax(a)))


best = minimize(loss, rng.normal(size=M), jac="3-point", tol=1e-10)
agree(r"$\max\mathrm{H}[x]$", claimed_bound(M), -best.fun, "numerical optimisation")
agree("$p(x_i)$", claimed_maximiser(M), softmax(best.x), "numerical optimisation")
