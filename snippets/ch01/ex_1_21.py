"""Exercise 1.21: a square-root bound on the least probability of a mistake."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike
from scipy.integrate import trapezoid

from labkit import agree, at_most, exceeds
from prml.arrays import Array
from prml.gaussian import normal

rng = np.random.default_rng(21)


def claimed_bound(a: ArrayLike, b: ArrayLike) -> Array:
    return np.asarray(np.sqrt(np.multiply(a, b)))


def claimed_least_error(joint: Array) -> float:
    return float(np.sum(np.minimum(joint[0], joint[1])))


a, b = np.sort(rng.exponential(1.7, (2, 500)), axis=0)
at_most(r"$a\le\sqrt{ab}$", a, claimed_bound(a, b), "direct evaluation")
agree("equality at $a=b$", claimed_bound(a, a), a, "direct evaluation")

# With six possible inputs there are 64 rules. A rule errs on the class that it does not name.
joints = rng.dirichlet(np.ones(12), 40).reshape(40, 2, 6)
rules = np.array(list(product(range(2), repeat=6)))
errors = joints[:, 1 - rules, np.arange(6)].sum(axis=2)  # (1.78), for each joint and rule
least, bounds = errors.min(axis=1), claimed_bound(joints[:, 0], joints[:, 1]).sum(axis=1)
agree("least error", [claimed_least_error(joint) for joint in joints], least, "enumeration")
at_most("the bound, 40 discrete cases", least, bounds, "enumeration")

x = np.linspace(-14, 14, 20001)
p1, p2 = 0.3 * normal(x, 1.4, 0.5), 0.7 * normal(x, -0.3, 2.1)
error, bound = trapezoid(np.where(p1 > p2, p2, p1), x), trapezoid(claimed_bound(p1, p2), x)
at_most("the bound, two Gaussians", error, bound, "quadrature")
exceeds("a poor rule breaks the bound", errors.max(axis=1), bounds, "enumeration")
