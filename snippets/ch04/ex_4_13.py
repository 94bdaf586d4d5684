"""Exercise 4.13: the gradient of the cross-entropy error."""

import numpy as np
from scipy.special import expit

from labkit import agree, derivative, disagree, gradient
from prml.arrays import Array

rng = np.random.default_rng(413)
N, M = 7, 3
Phi, w = rng.normal(0.3, 1.1, (N, M)), rng.normal(size=M)
t = np.array([1.0, 0, 0, 1, 1, 0, 1])


def point_errors(y: Array) -> Array:
    return np.asarray(-(t * np.log(y) + (1 - t) * np.log(1 - y)))


def error(w: Array) -> float:
    return float(point_errors(expit(Phi @ w)).sum())  # (4.90)


def claimed_slope_in_y(y: Array) -> Array:
    return np.asarray((y - t) / (y * (1 - y)))


def claimed_gradient(y: Array) -> Array:
    return np.asarray((y - t) @ Phi)  # (4.91)


y = expit(Phi @ w)
in_y, in_w = derivative(point_errors, y, step=1e-5), gradient(error, w)

agree(r"$\partial E_n/\partial y_n$", claimed_slope_in_y(y), in_y, "finite differences")
agree(r"$\nabla E$", claimed_gradient(y), in_w, "finite differences")
disagree("a slip: $t_n-y_n$", (t - y) @ Phi, in_w, "finite differences")
