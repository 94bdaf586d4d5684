"""Exercise 3.6: maximum likelihood for several outputs with correlated noise."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import minimize
from scipy.stats import multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(36)
N, M, K = 11, 3, 2
Phi = rng.normal(0.4, 1.3, (N, M))
given = random_covariance(K, rng)
T = Phi @ rng.normal(size=(M, K)) + rng.multivariate_normal(np.zeros(K), given, N)


def claimed_W() -> Array:
    return np.column_stack([np.linalg.inv(Phi.T @ Phi) @ Phi.T @ t for t in T.T])  # (3.15)


def claimed_Sigma() -> Array:
    residuals = [t - claimed_W().T @ phi for phi, t in zip(Phi, T, strict=True)]
    return np.asarray(sum(np.outer(e, e) for e in residuals) / N)  # (3.109)


def cost(W: Array, Sigma: Array) -> float:
    return -float(multivariate_normal.logpdf(T - Phi @ W, cov=Sigma).sum())  # (3.107), (3.108)


def unpack(v: Array) -> tuple[Array, Array]:
    """W, and a covariance that is positive definite for every v."""
    L = np.array([[np.exp(v[-3]), 0], [v[-2], np.exp(v[-1])]])
    return v[:-3].reshape(M, K), L @ L.T


def minimiser(f: Callable[[Array], float], size: int) -> Array:
    return np.asarray(minimize(f, np.zeros(size), jac="3-point", tol=1e-8).x)


W_given = minimiser(lambda v: cost(v.reshape(M, K), given), M * K).reshape(M, K)
W, Sigma = unpack(minimiser(lambda v: cost(*unpack(v)), M * K + 3))

route = "numerical optimisation"
agree(
    r"$\mathbf{W}_\mathrm{ML}$, with $\boldsymbol\Sigma$ given",
    claimed_W(),
    W_given,
    route,
    rtol=1e-5,
)
agree(
    r"$\mathbf{W}_\mathrm{ML}$, with $\boldsymbol\Sigma$ fitted", claimed_W(), W, route, rtol=1e-5
)
agree(r"$\boldsymbol\Sigma_\mathrm{ML}$", claimed_Sigma(), Sigma, route, rtol=1e-5)
disagree("a slip: the covariance of the targets", np.cov(T.T, bias=True), Sigma, route)
