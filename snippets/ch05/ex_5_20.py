"""Exercise 5.20: the outer-product Hessian with softmax outputs."""

import numpy as np
from scipy.special import log_softmax, softmax

from labkit import agree, disagree, gradient, hessian
from prml.arrays import Array
from prml.network import Network

rng = np.random.default_rng(520)
net = Network(D=1, M=2, K=3)
w, X, T = rng.normal(size=net.W), rng.normal(size=(5, 1)), np.eye(3)[[0, 2, 1, 2, 2]]
Y, b = softmax(net.forward(w, X)[0], axis=1), net.output_gradients(w, X)


def claimed_outer() -> Array:
    M = Y[:, :, None] * (np.eye(net.K) - Y[:, None, :])
    return np.asarray(np.einsum("nkl,nkr,nls->rs", M, b, b))


def claimed_covariance() -> Array:
    centred = b - np.einsum("nk,nkr->nr", Y, b)[:, None]
    return np.asarray(np.einsum("nk,nkr,nks->rs", Y, centred, centred))


def claimed_dropped(second: Array) -> Array:
    return np.asarray(np.einsum("nk,nkrs->rs", Y - T, second))


def measured(T: Array) -> Array:
    return hessian(lambda u: -np.sum(T * log_softmax(net.forward(u, X)[0], axis=1)), w)  # (5.24)


second = gradient(lambda u: net.output_gradients(u, X), w)
fitted, route = measured(Y), "finite differences"
agree("both terms", claimed_outer() + claimed_dropped(second), measured(T), route, rtol=1e-4)
agree("covariance form, zero residuals", claimed_covariance(), fitted, route, rtol=1e-4)
disagree("a slip: only $k=l$", np.einsum("nk,nkr,nks->rs", Y * (1 - Y), b, b), fitted, route)
