"""Exercise 9.9: the M step for the covariances and the mixing coefficients."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from labkit import agree, disagree, gradient, random_covariance
from prml.arrays import Array
from prml.mixture_density import log_joint

rng = np.random.default_rng(9)
N, K, D = 11, 3, 2
X = rng.normal(size=(N, D)) @ [[1.3, 0.8], [0, 0.9]] + 0.6
gamma, mu = rng.dirichlet([0.6, 1.5, 0.9], N), rng.normal(size=(K, D))  # any means will do
N_k = gamma.sum(axis=0)


def Q(pi: Array, Sigma: Array) -> float:
    return float(np.sum(gamma * log_joint(X, pi, mu, (Sigma + Sigma.mT) / 2)))  # (9.40)


def claimed_covariances() -> Array:
    d = X[:, None] - mu
    return np.asarray(np.einsum("nk,nki,nkj->kij", gamma, d, d) / N_k[:, None, None])  # (9.19)


def claimed_coefficients() -> Array:
    return np.asarray(N_k / N)  # (9.22)


def claimed_gradient(Sigma: Array) -> Array:
    return np.asarray(N_k[:, None, None] / 2 * (Sigma - claimed_covariances()))


def unpack(u: Array) -> tuple[Array, Array]:
    L = np.array([[[np.exp(a), 0], [b, np.exp(c)]] for a, b, c in u[2:].reshape(K, 3)])
    return softmax([0, u[0], u[1]]), L @ L.mT


def loss(u: Array) -> float:
    return -Q(*unpack(u)) / N


pi, Sigma = unpack(minimize(loss, np.zeros(11), tol=1e-7).x)
elsewhere = np.array([random_covariance(D, rng) for _ in range(K)])
slope = gradient(lambda Lambda: Q(pi, np.linalg.inv(Lambda)), np.linalg.inv(elsewhere))

route = "numerical optimisation"
agree(
    r"$\partial\mathcal{Q}/\partial\boldsymbol\Lambda_k$",
    claimed_gradient(elsewhere),
    slope,
    "finite differences",
)
agree(r"$\boldsymbol\Sigma_k$", claimed_covariances(), Sigma, route, rtol=1e-3)
agree(r"$\pi_k$", claimed_coefficients(), pi, route, rtol=1e-3)
disagree("a slip: dividing by $N$", claimed_covariances() * pi[:, None, None], Sigma, route)
