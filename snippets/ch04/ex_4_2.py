"""Exercise 4.2: least squares inherits a linear constraint from its targets."""

import numpy as np
from scipy.optimize import least_squares

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(42)
N, D, K = 9, 2, 4
a, b = np.array([0.7, -1.3, 2.1, 0.4]), -1.9
X, T = rng.normal(0.5, 1.2, (N, D)), rng.normal(size=(N, K))
T[:, -1] = -(b + T[:, :-1] @ a[:-1]) / a[-1]  # (4.157)
new = rng.normal(0, 5, (3, D))


def fit(design: Array) -> Array:
    """Minimise (4.15) numerically."""

    def residuals(W: Array) -> Array:
        return (design @ W.reshape(-1, K) - T).ravel()

    return least_squares(residuals, np.zeros(design.shape[1] * K), "3-point").x.reshape(-1, K)


def claimed_combination() -> Array:
    return np.asarray(-b * np.eye(D + 1)[0])


def claimed_a_dot_y() -> Array:
    return np.full(len(new), -b)


W, route = fit(np.c_[np.ones(N), X]), "numerical optimisation"
agree(r"$\widetilde{\mathbf{W}}\mathbf{a}$", claimed_combination(), W @ a, route)
agree(
    r"$\mathbf{a}^\mathrm{T}\mathbf{y}$", claimed_a_dot_y(), np.c_[np.ones(3), new] @ W @ a, route
)
disagree("with no bias", claimed_a_dot_y(), new @ fit(X) @ a, route)
