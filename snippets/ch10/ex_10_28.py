"""Exercise 10.28: the Bayesian mixture of Gaussians as a conjugate-exponential model."""

from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import stats
from scipy.special import digamma

from labkit import agree, agree_sampled, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(1028)
N, K, D = 4, 3, 2
X = rng.normal(0.5, 1.2, (N, D))
alpha_0, beta_0, nu_0 = 1.6, 0.7, 4.3
m_0, W_0 = rng.normal(size=D), 0.3 * random_covariance(D, rng)
r = rng.dirichlet(2 * np.ones(K), N)  # any q(Z) will do for testing the update of q(eta)
inv = np.linalg.inv
Theta = tuple[Array, Array, Array]  # pi (K,), mu (K, D), Lambda (K, D, D)


class Component(NamedTuple):
    alpha: float
    beta: float
    m: Array
    W: Array
    nu: float


def log_density(theta: Theta, q: list[Component]) -> float:
    """Dirichlet times Gaussian-Wisharts, from SciPy."""
    total = stats.dirichlet.logpdf(theta[0], [c.alpha for c in q])
    for mu, Lambda, c in zip(theta[1], theta[2], q, strict=True):
        total += stats.multivariate_normal.logpdf(mu, c.m, inv(c.beta * Lambda))
        total += stats.wishart.logpdf(Lambda, c.nu, c.W)
    return float(total)


def log_complete(theta: Theta) -> Array:
    """ln p(x_n, z_nk = 1 | theta), (N, K)."""
    parts = zip(*theta, strict=True)
    return np.transpose(
        [np.log(p) + stats.multivariate_normal.logpdf(X, m, inv(L)) for p, m, L in parts]
    )


def claimed_eta(pi: float, mu: Array, Lambda: Array) -> Array:
    scalars = [np.log(pi), np.log(np.linalg.det(Lambda)) / 2, -mu @ Lambda @ mu / 2]
    return np.concatenate([scalars, Lambda @ mu, -Lambda.ravel() / 2])


def claimed_log_terms(eta: Array) -> Array:
    """ln h + eta^T u for each point, when it belongs to the component with this eta."""
    u = np.array([np.concatenate([[1, 1, 1], x, np.outer(x, x).ravel()]) for x in X])
    return np.asarray(-D / 2 * np.log(2 * np.pi) + u @ eta)


def claimed_prior_coefficients() -> Array:
    matrix = inv(W_0) + beta_0 * np.outer(m_0, m_0)
    return np.concatenate([[alpha_0 - 1, nu_0 - D, beta_0], beta_0 * m_0, matrix.ravel()])


def claimed_posterior(r_k: Array) -> Component:
    N_k = r_k.sum()
    x_bar = r_k @ X / N_k
    centred = X - x_bar
    S = (r_k * centred.T) @ centred / N_k
    beta, d = beta_0 + N_k, x_bar - m_0
    W = inv(inv(W_0) + N_k * S + beta_0 * N_k / (beta_0 + N_k) * np.outer(d, d))
    return Component(alpha_0 + N_k, beta, (beta_0 * m_0 + N_k * x_bar) / beta, W, nu_0 + N_k)


def claimed_log_rho(c: Component, alpha_sum: float) -> Array:
    E_log_pi = digamma(c.alpha) - digamma(alpha_sum)
    E_log_det = digamma((c.nu + 1 - np.arange(1, D + 1)) / 2).sum()
    E_log_det += D * np.log(2) + np.log(np.linalg.det(c.W))
    square = D / c.beta + c.nu * np.sum((X - c.m) @ c.W * (X - c.m), axis=1)
    return np.asarray(E_log_pi + E_log_det / 2 - D / 2 * np.log(2 * np.pi) - square / 2)


def changes(values: list[float]) -> Array:
    """Differences between settings of the parameters, in which normalisers cancel."""
    return np.diff(values)


thetas = [
    (
        rng.dirichlet(np.ones(K)),
        rng.normal(size=(K, D)),
        np.array([random_covariance(D, rng) for _ in range(K)]),
    )
    for _ in range(8)
]
etas = [np.array([claimed_eta(*part) for part in zip(*t, strict=True)]) for t in thetas]
prior = K * [Component(alpha_0, beta_0, m_0, W_0, nu_0)]
terms = np.transpose([claimed_log_terms(eta) for eta in etas[0]])
agree(r"$\ln h+\veta^\T\vu$", terms, log_complete(thetas[0]), "SciPy")
exponents = changes([np.sum(eta @ claimed_prior_coefficients()) for eta in etas])
agree(
    r"$\kappa_0\veta^\T\vchi_0$",
    exponents,
    changes([log_density(t, prior) for t in thetas]),
    "SciPy",
)

# The rule (10.9) itself: average the log joint over all K^N labellings.
labels, points = np.array(list(product(range(K), repeat=N))), np.arange(N)
weights = r[points, labels].prod(axis=1)
averaged = [
    log_density(t, prior) + weights @ log_complete(t)[points, labels].sum(axis=1) for t in thetas
]
q = [claimed_posterior(r_k) for r_k in r.T]
agree(
    r"$\ln q^\star(\vpi,\vmu,\mLambda)$",
    changes([log_density(t, q) for t in thetas]),
    changes(averaged),
    "enumeration",
)

# And for q(Z): average ln pi_k + ln N(x_n | mu_k, 1 / Lambda_k) over draws from q.
draws, c = 60_000, q[0]
pi = rng.dirichlet([part.alpha for part in q], draws)[:, 0]
Lambda = stats.wishart.rvs(c.nu, c.W, size=draws, random_state=rng)
mu = c.m + np.einsum(
    "sij,sj->si", np.linalg.cholesky(inv(c.beta * Lambda)), rng.normal(size=(draws, D))
)
d = X - mu[:, None]
heights = np.log(pi) + np.linalg.slogdet(Lambda / (2 * np.pi))[1] / 2
sampled = heights[:, None] - np.einsum("sni,sij,snj->sn", d, Lambda, d) / 2
agree_sampled(r"$\ln\rho_{n1}$", claimed_log_rho(c, sum(part.alpha for part in q)), sampled)
