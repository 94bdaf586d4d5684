"""Exercise 9.7: maximum likelihood for a mixture whose labels are known."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from labkit import agree
from prml.arrays import Array
from prml.mixture_density import log_joint

rng = np.random.default_rng(7)
K, D = 3, 2
labels = rng.permutation(np.repeat(range(K), [5, 11, 7]))
X = rng.normal(size=(23, D)) @ [[1.2, 0.6], [0, 0.8]] + labels[:, None] * [0.7, -1.1] + 0.9
Z = np.eye(K)[labels]


def claimed_fit() -> tuple[Array, Array, Array]:
    groups = [X[labels == k] for k in range(K)]
    mu = np.array([group.sum(axis=0) / len(group) for group in groups])
    Sigma = [(g - m).T @ (g - m) / len(g) for g, m in zip(groups, mu, strict=True)]
    return Z.sum(axis=0) / len(X), mu, np.array(Sigma)


def unpack(u: Array) -> tuple[Array, Array, Array]:
    L = np.array([[[np.exp(a), 0], [b, np.exp(c)]] for a, b, c in u[8:].reshape(K, 3)])
    return softmax([0, u[0], u[1]]), u[2:8].reshape(K, D), L @ L.mT


def loss(u: Array) -> float:
    return float(-np.mean(Z * log_joint(X, *unpack(u))))


# All the parameters of (9.36) at once: the optimiser is not told that the groups separate.
best = minimize(loss, np.zeros(17), tol=1e-7).x
names = [r"$\pi_k$", r"$\boldsymbol\mu_k$", r"$\boldsymbol\Sigma_k$"]
for name, claimed, found in zip(names, claimed_fit(), unpack(best), strict=True):
    agree(name, claimed, found, "numerical optimisation", rtol=1e-3)
