"""Exercise 1.40: the geometric mean is at most the arithmetic mean."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from labkit import agree, at_most, exceeds
from prml.arrays import Array

rng = np.random.default_rng(140)


def claimed_geometric(x: Array) -> float:
    return float(np.prod(x) ** (1 / len(x)))


def claimed_bound(x: Array) -> float:
    return float(np.sum(x) / len(x))


sets = [rng.lognormal(0.4, 1.2, M) for M in rng.integers(3, 9, 2000)]
geometric, bounds = [claimed_geometric(x) for x in sets], [claimed_bound(x) for x in sets]
at_most("positive numbers", geometric, bounds, "direct evaluation")


def loss(a: Array) -> float:
    return -float(np.prod(len(a) * softmax(a)))


# Share out the same total so as to make the product as large as possible.
x = rng.lognormal(0.4, 1.2, 5)
best = minimize(loss, np.log(x), jac="3-point", tol=1e-10)
shares = x.sum() * softmax(best.x)
route = "numerical optimisation"
agree("the bound is reached", claimed_bound(x), claimed_geometric(shares), route)
agree("it is reached at equal numbers", np.full(len(x), claimed_bound(x)), shares, route)

x = np.array([-1.0, -4.0])
exceeds("as printed: any real numbers", claimed_geometric(x), claimed_bound(x), "direct evaluation")
