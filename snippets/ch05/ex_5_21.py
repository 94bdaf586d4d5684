"""Exercise 5.21: the inverse Hessian, built over patterns and outputs."""

import numpy as np

from labkit import agree, hessian
from prml.arrays import Array
from prml.network import Network

rng = np.random.default_rng(521)
net, alpha = Network(D=1, M=2, K=3), 0.37
w, X = rng.normal(size=net.W), rng.normal(size=(5, 1))
T, b = net.forward(w, X)[0], net.output_gradients(w, X)  # zero residuals: no approximation


def claimed_update(P: Array, b: Array) -> Array:
    return np.asarray(P - np.outer(P @ b, P @ b) / (1 + b @ P @ b))


def claimed_block_update(P: Array, B: Array) -> Array:
    return np.asarray(P - P @ B @ np.linalg.solve(np.eye(B.shape[1]) + B.T @ P @ B, B.T @ P))


def measured(N: int, K: int) -> Array:
    """The inverse Hessian of the penalised error of the first N patterns and K outputs."""

    def E(u: Array) -> float:
        return float(np.sum((net.forward(u, X)[0] - T)[:N, :K] ** 2) + alpha * u @ u) / 2

    return np.asarray(np.linalg.inv(hessian(E, w)), dtype=float)


P = np.eye(net.W) / alpha
for vector in b[:4, :2].reshape(-1, net.W):
    P = claimed_update(P, vector)
route = "finite differences"
agree("$N=4, K=2$", P, measured(4, 2), route, rtol=1e-4)
agree("$N=5, K=2$", claimed_block_update(P, b[4, :2].T), measured(5, 2), route, rtol=1e-4)
for vector in b[:4, 2]:
    P = claimed_update(P, vector)
agree("$N=4, K=3$", P, measured(4, 3), route, rtol=1e-4)
