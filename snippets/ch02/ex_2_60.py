"""Exercise 2.60: the maximum likelihood heights of a histogram with unequal cells."""

import numpy as np
from scipy.optimize import LinearConstraint, minimize

from labkit import agree, derivative, disagree
from prml.arrays import Array

Delta = np.array([0.4, 1.7, 0.9, 2.6, 0.25])
n = np.array([5, 11, 0, 4, 3])
N = int(n.sum())
cell = np.repeat(np.arange(len(n)), n)  # the cell of each observation


def claimed_heights() -> Array:
    return np.asarray(n / (N * Delta))


def claimed_multiplier() -> float:
    return -N


def misfit(h: Array) -> float:
    return -float(np.log(h[cell]).mean())


def best_heights(total: float) -> Array:
    """Maximise the likelihood over non-negative heights whose integral is `total`."""
    fit = minimize(
        misfit,
        np.full(len(n), total / Delta.sum()),
        method="SLSQP",
        jac="3-point",
        bounds=[(1e-12, None)] * len(n),
        constraints=LinearConstraint(Delta[None], total, total),
        tol=1e-14,
    )
    return np.asarray(fit.x)


best = best_heights(1)
agree("$h_i$", claimed_heights(), best, "numerical optimisation", rtol=1e-5)

# A multiplier is minus the rate at which the optimum rises as its constraint is raised.
gain = derivative(lambda total: np.log(best_heights(total)[cell]).sum(), 1.0, step=0.01)
agree(r"$\lambda$", claimed_multiplier(), -gain, "finite differences", rtol=1e-5)
disagree(r"a slip: no $\Delta_i$", n / N, best, "numerical optimisation")
