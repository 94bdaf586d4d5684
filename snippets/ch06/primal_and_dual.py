"""One ridge regression, solved for six weights and again for forty dual coefficients."""

import numpy as np

from labkit import table
from prml.arrays import Array
from prml.kernel_regression import dual_coefficients
from prml.kernels import polynomial
from prml.regression import least_squares

rng = np.random.default_rng(1)
X, X_new, lam = rng.normal(size=(40, 2)), np.array([[0.5, -1], [1.5, 2], [-3, 0.2]]), 0.5
t = X[:, 0] * X[:, 1] + np.sin(X[:, 0]) + rng.normal(0, 0.3, 40)


def phi(X: Array) -> Array:
    x1, x2, r = X[:, 0], X[:, 1], np.sqrt(2)
    return np.column_stack([np.ones(len(X)), r * x1, r * x2, x1**2, r * x1 * x2, x2**2])


k = polynomial(2)  # (x^T x' + 1)^2, which is phi(x)^T phi(x')
primal = phi(X_new) @ least_squares(phi(X), t, lam)
dual = k(X_new, X) @ dual_coefficients(k, X, t, lam)
inputs = [f"({x1:g}, {x2:g})" for x1, x2 in X_new]
table([r"$\mathbf{x}$", "primal", "dual"], zip(inputs, primal, dual, strict=True), style=".8f")
