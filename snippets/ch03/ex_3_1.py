"""Exercise 3.1: a sum of sigmoids rewritten as a sum of tanh functions."""

import numpy as np
from scipy.special import expit

from labkit import agree, disagree
from prml.arrays import Array
from prml.basis import with_bias
from prml.regression import least_squares

mu, s = np.array([-0.8, 0.3, 1.7]), 0.45
w = np.array([0.6, -1.3, 2.2, 0.9])
x = np.linspace(-2.1, 2.8, 17)


def claimed_tanh(a: Array) -> Array:
    sigma: Array = expit(2 * a)
    return 2 * sigma - 1  # (3.100)


def claimed_u(w: Array) -> Array:
    return np.concatenate([[w[0] + w[1:].sum() / 2], w[1:] / 2])


def best_tanh_fit(y: Array, width: float) -> tuple[Array, Array]:
    Phi = with_bias(np.tanh((x[:, None] - mu) / width))
    u = least_squares(Phi, y)
    return u, Phi @ u


y = w[0] + expit((x[:, None] - mu) / s) @ w[1:]  # (3.101)
u, fitted = best_tanh_fit(y, 2 * s)

agree(r"$2\sigma(2a)-1$", claimed_tanh(x), np.tanh(x), "direct evaluation")
agree(r"$u_0,\dots,u_M$", claimed_u(w), u, "least squares")
agree(r"$y(x,\mathbf{u})=y(x,\mathbf{w})$", fitted, y, "direct evaluation")
disagree(
    "$s$ in place of $2s$, with the best weights", best_tanh_fit(y, s)[1], y, "direct evaluation"
)
