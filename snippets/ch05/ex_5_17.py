"""Exercise 5.17: the Hessian of the expected loss when y is the conditional mean."""

import numpy as np

from labkit import agree, disagree, gradient, hessian
from prml.arrays import Array

# x is Gaussian. The noise is skewed, large and dependent on x, but has mean zero.
nodes, mass = np.polynomial.hermite_e.hermegauss(40)
x, p_x = 0.3 + 0.8 * nodes, mass / mass.sum()
noise, p_noise = np.polynomial.laguerre.laggauss(6)
best = np.array([1.4, 0.7, -0.5])


def y(w: Array) -> Array:
    return np.asarray(w[0] * np.tanh(w[1] * x + w[2]))


t = y(best)[:, None] + np.outer(1.5 + np.sin(x), noise - 1)


def E(w: Array) -> float:
    return float(p_x @ (y(w)[:, None] - t) ** 2 @ p_noise / 2)  # (5.193)


def claimed_hessian(w: Array) -> Array:
    b = gradient(y, w)
    return np.asarray((b.T * p_x) @ b)  # (5.194)


route, other = "finite differences", best + 0.4
agree(r"$y=\mathbb{E}[t\mid x]$", claimed_hessian(best), hessian(E, best), route)
disagree(r"$y\ne\mathbb{E}[t\mid x]$", claimed_hessian(other), hessian(E, other), route)
