"""Exercise 1.38: Jensen's inequality, and the inductive step that proves it."""

from collections.abc import Callable

import numpy as np

from labkit import agree, at_most, exceeds
from prml.arrays import Array

rng = np.random.default_rng(138)


def convex(x: Array) -> Array:
    return np.asarray(np.abs(x - 0.3) + np.exp(-0.7 * x))  # no derivative at the kink


def straight(x: Array) -> Array:
    return 1.7 * x - 0.4


def claimed_chain(f: Callable[[Array], Array], lam: Array, x: Array) -> Array:
    """The three members of the inductive step, from smallest to largest."""
    eta = lam[:-1] / (1 - lam[-1])
    z = eta @ x[:-1]
    return np.array(
        [
            f((1 - lam[-1]) * z + lam[-1] * x[-1]),
            (1 - lam[-1]) * f(z) + lam[-1] * f(x[-1]),
            (1 - lam[-1]) * (eta @ f(x[:-1])) + lam[-1] * f(x[-1]),
        ]
    )


cases = [(rng.dirichlet(np.ones(M)), rng.normal(0.5, 2, M)) for M in rng.integers(3, 9, 500)]
chain = np.array([claimed_chain(convex, lam, x) for lam, x in cases])
sides = [(convex(lam @ x), lam @ convex(x)) for lam, x in cases]
route = "direct evaluation"
agree("the ends are the two sides of (1.115)", chain[:, [0, 2]], sides, route)
at_most("first step", chain[:, 0], chain[:, 1], route)
at_most("second step", chain[:, 1], chain[:, 2], route)

lam, x = cases[0]
agree("a straight line: equality", claimed_chain(straight, lam, x), [straight(lam @ x)] * 3, route)

lam, x = np.array([1.5, -0.5]), np.array([1.0, -1.0])
exceeds("with a negative weight", convex(lam @ x), lam @ convex(x), route)
