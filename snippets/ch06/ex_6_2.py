"""Exercise 6.2: the perceptron, run on features and run on a kernel."""

import numpy as np

from labkit import agree, exactly
from prml.arrays import Array

rng = np.random.default_rng(62)
N, eta, passes = 25, 0.37, 8
X, X_new = rng.normal(size=(N, 2)), rng.normal(size=(9, 2))
t = np.where(X[:, 0] ** 2 + X[:, 0] * X[:, 1] > 0.6, 1.0, -1.0)


def phi(X: Array) -> Array:
    x1, x2, r = X[:, 0], X[:, 1], np.sqrt(2)
    return np.column_stack([np.ones(len(X)), r * x1, r * x2, x1**2, r * x1 * x2, x2**2])


def f(a: Array) -> Array:
    return np.where(a >= 0, 1.0, -1.0)


def claimed_activation(alpha: Array, x: Array) -> Array:
    return np.asarray((x @ X.T + 1) ** 2 @ (alpha * t))


def claimed_training() -> Array:
    alpha = np.zeros(N)
    for n in list(range(N)) * passes:
        if f(claimed_activation(alpha, X[n])) != t[n]:
            alpha[n] += eta
    return alpha


Phi, w, mistakes = phi(X), np.zeros(6), 0
for n in list(range(N)) * passes:
    if f(Phi[n] @ w) != t[n]:
        w += eta * Phi[n] * t[n]  # (4.55)
        mistakes += 1

alpha, route = claimed_training(), "perceptron on features"
agree(r"$\mathbf{w}$", Phi.T @ (alpha * t), w, route)
exactly(r"$\sum_n\alpha_n/\eta$", round(alpha.sum() / eta), mistakes, route)
agree("activations at new inputs", claimed_activation(alpha, X_new), phi(X_new) @ w, route)
