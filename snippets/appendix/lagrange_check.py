"""Appendix E: the worked examples, against a constrained optimiser."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import LinearConstraint, minimize, minimize_scalar

from labkit import agree, derivative, gradient
from prml.arrays import Array

route = "numerical optimisation"


def maximiser(f: Callable[[Array], float], A: Array, lower: Array, upper: Array) -> Array:
    """The x that maximises f subject to lower <= A x <= upper, one row at a time."""
    rows = [LinearConstraint(*row) for row in zip(A, lower, upper, strict=True)]
    start = np.linspace(0.2, 0.4, A.shape[1])

    def cost(x: Array) -> float:
        return -f(x)

    return np.asarray(minimize(cost, start, jac="3-point", constraints=rows, tol=1e-14).x)


def f(x: Array) -> float:
    return float(1 - x @ x)


def solve(c: float, upper: float = np.inf) -> Array:
    return maximiser(f, np.ones((1, 2)), np.array([c]), np.array([upper]))


def claimed_equality() -> list[float]:
    return [1 / 2, 1 / 2, 1]  # x_1, x_2 and lambda


def claimed_inequality(c: float) -> list[float]:
    lam = max(c, 0)
    return [lam / 2, lam / 2, lam]


def claimed_dual(lam: float, c: float) -> float:
    return 1 + lam**2 / 2 - lam * c


# A multiplier is measured as the rate at which the maximum falls when its constraint tightens.
price = -derivative(lambda c: f(solve(c, c)), 1)
agree(r"$x_1+x_2=1$: $\mathbf{x}^\star,\lambda$", claimed_equality(), [*solve(1, 1), price], route)

cs = [1.3, 0.4, -0.7]
found = [[*solve(c), -derivative(lambda c: f(solve(c)), c)] for c in cs]
agree(
    r"$x_1+x_2\ge c$: $\mathbf{x}^\star,\lambda$", [claimed_inequality(c) for c in cs], found, route
)


def minus_lagrangian(x: Array) -> float:
    return float(-f(x) - 0.6 * (x.sum() - 1.3))


peak = -minimize(minus_lagrangian, np.zeros(2)).fun
agree(r"$\widetilde L(\lambda)$", claimed_dual(0.6, 1.3), peak, route)
least = minimize_scalar(claimed_dual, bounds=(0, 5), args=(1.3,)).fun
agree(r"$\min_\lambda\widetilde L=f(\mathbf{x}^\star)$", least, f(solve(1.3)), route)

a = np.array([0.9, 0.5, -0.2])


def claimed_nearest() -> tuple[list[float], list[float]]:
    return [0.7, 0.3, 0], [-0.2, 0, 0, 0.4]  # x, then lambda and the three mu_k


def closeness(x: Array) -> float:
    return float(-np.sum((x - a) ** 2) / 2)


def nearest(levels: Array) -> Array:
    """Subject to sum(x) = levels[0] and x >= levels[1:]."""
    A = np.vstack([np.ones(3), np.eye(3)])
    return maximiser(closeness, A, levels, np.array([levels[0], np.inf, np.inf, np.inf]))


levels = np.array([1.0, 0, 0, 0])
x, multipliers = claimed_nearest()
agree("nearest distribution", x, nearest(levels), route)
prices = -gradient(lambda levels: closeness(nearest(levels)), levels)
agree(r"$\lambda,\mu_1,\mu_2,\mu_3$", multipliers, prices, "finite differences")
