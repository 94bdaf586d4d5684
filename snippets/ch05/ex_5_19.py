"""Exercise 5.19: the outer-product Hessian with a sigmoid output."""

import numpy as np
from scipy.special import expit

from labkit import agree, disagree, gradient, hessian
from prml.arrays import Array
from prml.network import Network

rng = np.random.default_rng(519)
net = Network(D=2, M=3, K=1)
w, X, t = rng.normal(size=net.W), rng.normal(size=(5, 2)), np.array([1.0, 0, 0, 1, 1])


def outputs(w: Array) -> Array:
    return np.asarray(expit(net.forward(w, X)[0][:, 0]))


def measured(t: Array) -> Array:
    return hessian(lambda u: -t @ np.log(outputs(u)) - (1 - t) @ np.log(1 - outputs(u)), w)


def claimed_outer(y: Array, b: Array) -> Array:
    return np.asarray((b.T * y * (1 - y)) @ b)  # (5.85)


def claimed_dropped(y: Array, second: Array) -> Array:
    return np.asarray(np.einsum("n,nrs->rs", y - t, second))


y, b = outputs(w), net.output_gradients(w, X)[:, 0]
second = gradient(lambda u: net.output_gradients(u, X)[:, 0], w)
fitted, route = measured(y), "finite differences"
agree("both terms", claimed_outer(y, b) + claimed_dropped(y, second), measured(t), route, rtol=1e-4)
agree("outer products, zero residuals", claimed_outer(y, b), fitted, route, rtol=1e-4)
disagree(
    r"a slip: $\nabla y_n$ for $\nabla a_n$", claimed_outer(y, gradient(outputs, w)), fitted, route
)
