"""Exercise 5.16: the outer-product Hessian with several linear outputs."""

import numpy as np

from labkit import agree, disagree, gradient, hessian
from prml.arrays import Array
from prml.network import Network

rng = np.random.default_rng(516)
net = Network(D=1, M=2, K=3)
w, X, T = rng.normal(size=net.W), rng.normal(size=(5, 1)), rng.normal(size=(5, 3))
Y, b = net.forward(w, X)[0], net.output_gradients(w, X)


def claimed_outer(b: Array) -> Array:
    return np.asarray(np.einsum("nkr,nks->rs", b, b))


def claimed_dropped(second: Array) -> Array:
    return np.asarray(np.einsum("nk,nkrs->rs", Y - T, second))


def measured(targets: Array) -> Array:
    return hessian(lambda u: np.sum((net.forward(u, X)[0] - targets) ** 2) / 2, w)


fitted, route = measured(Y), "finite differences"
second = gradient(lambda u: net.output_gradients(u, X), w)
agree("both terms", claimed_outer(b) + claimed_dropped(second), measured(T), route)
agree("outer products, zero residuals", claimed_outer(b), fitted, route)
disagree("a slip: summing over outputs first", b.sum(axis=1).T @ b.sum(axis=1), fitted, route)
