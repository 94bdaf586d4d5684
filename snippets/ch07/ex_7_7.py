"""Exercise 7.7: the dual of support vector regression is the minimum of the Lagrangian."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree
from prml.arrays import Array
from prml.kernels import linear
from prml.svm import regression

rng = np.random.default_rng(77)
N, M, C, epsilon = 7, 3, 1.7, 0.23
Phi, t = rng.normal(size=(N, M)), rng.normal(0.5, 1.4, N)
a, a_hat = rng.dirichlet(np.ones(N), 2) * 1.3  # equal sums, and every entry below C
b, (xi, xi_hat) = 0.8, rng.uniform(size=(2, N))  # arbitrary: they must drop out


def claimed_dual(a: Array, a_hat: Array) -> float:
    c = a - a_hat
    return float(-c @ (Phi @ Phi.T) @ c / 2 - epsilon * np.sum(a + a_hat) + c @ t)


def lagrangian(w: Array) -> float:
    y = Phi @ w + b
    cost = C * np.sum(xi + xi_hat) + w @ w / 2 - (C - a) @ xi - (C - a_hat) @ xi_hat
    return float(cost - a @ (epsilon + xi + y - t) - a_hat @ (epsilon + xi_hat - y + t))  # (7.56)


lowest = minimize(lagrangian, np.zeros(M)).fun
agree(r"$\widetilde L=\min L$", claimed_dual(a, a_hat), lowest, "numerical optimisation")

y = regression(Phi, t, linear(), C, epsilon, tol=1e-9)
c = y.weights
primal = C * np.maximum(np.abs(y(Phi) - t) - epsilon, 0).sum() + np.sum((c @ Phi) ** 2) / 2
highest = claimed_dual(np.maximum(c, 0), np.maximum(-c, 0))
agree(r"$\max\widetilde L$", highest, primal, "the primal error")
