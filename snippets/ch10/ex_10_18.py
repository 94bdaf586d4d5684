"""Exercise 10.18: the collected bound, its derivatives and its maximum, against the seven terms."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import digamma, gammaln, multigammaln, polygamma, softmax

from labkit import agree, disagree, gradient, random_covariance
from prml.arrays import Array
from prml.variational_mixture import Factors, Prior, bound_terms

rng = np.random.default_rng(1018)
N, K, D = 5, 2, 3
X, r = rng.normal(0.4, 0.8, (N, D)), rng.dirichlet([2.0, 3.5], N)
prior = Prior(1.6, 0.7, rng.normal(0, 0.5, D), random_covariance(D, rng) / 4, 4.7)
alpha_0, beta_0, m_0, W_0, nu_0 = prior
alpha, beta, nu = rng.uniform(1.5, 3, K), rng.uniform(0.8, 2.5, K), rng.uniform(4.5, 6, K)
m, W = rng.normal(0, 0.5, (K, D)), np.array([random_covariance(D, rng) / 5 for _ in range(K)])
q = Factors(alpha, beta, m, W, nu)  # an arbitrary point

N_k = r.sum(axis=0)
x_bar = r.T @ X / N_k[:, None]
S = np.array([np.cov(X.T, aweights=column, bias=True) for column in r.T])
halves = (nu[:, None] - np.arange(D)) / 2
log_pi = digamma(alpha) - digamma(alpha.sum())  # (10.66)
log_Lambda = digamma(halves).sum(axis=1) + D * np.log(2) + np.linalg.slogdet(W)[1]  # (10.65)


def bound(r: Array, q: Factors) -> float:
    terms = bound_terms(X, r, q, prior)  # (10.71) to (10.77)
    return float(terms[:4].sum() - terms[4:].sum())  # (10.70)


def log_C(alpha: Array) -> float:
    return float(gammaln(alpha.sum()) - gammaln(alpha).sum())


def log_B(W: Array, nu: Array | float) -> Array:
    return np.asarray(-nu * np.linalg.slogdet(2 * W)[1] / 2 - multigammaln(nu / 2, D))


def times(c: Array | float, matrices: Array) -> Array:
    return np.asarray(np.reshape(c, (-1, 1, 1)) * matrices)


def outer(v: Array) -> Array:
    return v[:, :, None] * v[:, None]


def claimed_A() -> Array:
    return np.linalg.inv(W_0) + times(N_k, S + outer(x_bar - m)) + times(beta_0, outer(m - m_0))


trace = np.einsum("kij,kji->k", claimed_A(), W)


def claimed_bound() -> float:
    F = (alpha_0 + N_k - alpha) @ log_pi + log_C(np.full(K, alpha_0)) - log_C(alpha)
    G = D / 2 * (np.log(beta_0 / beta) - (beta_0 + N_k) / beta + 1)
    J = (nu_0 + N_k - nu) / 2 * log_Lambda - nu / 2 * trace + nu * D / 2
    J += log_B(W_0, nu_0) - log_B(W, nu)
    return float(F + (G + J).sum() - (r * np.log(r)).sum() - N * D / 2 * np.log(2 * np.pi))


def claimed_slopes() -> Factors:
    d, pull = alpha_0 + N_k - alpha, N_k[:, None] * (x_bar - m) - beta_0 * (m - m_0)
    return Factors(
        alpha=d * polygamma(1, alpha) - polygamma(1, alpha.sum()) * d.sum(),
        beta=D * (beta_0 + N_k - beta) / (2 * beta**2),
        m=np.einsum("k,kij,kj->ki", nu, W, pull),
        W=times((nu_0 + N_k) / 2, np.linalg.inv(W)) - times(nu / 2, claimed_A()),
        nu=(nu_0 + N_k - nu) / 4 * polygamma(1, halves).sum(axis=1) - trace / 2 + D / 2,
    )


def claimed_maximum() -> Factors:
    mean = (beta_0 * m_0 + N_k[:, None] * x_bar) / (beta_0 + N_k)[:, None]
    shift = times(beta_0 * N_k / (beta_0 + N_k), outer(x_bar - m_0))
    scale = np.linalg.inv(np.linalg.inv(W_0) + times(N_k, S) + shift)
    return Factors(alpha_0 + N_k, beta_0 + N_k, mean, scale.astype(float), nu_0 + N_k)


def claimed_r() -> Array:
    distance = np.einsum("nki,kij,nkj->nk", X[:, None] - m, W, X[:, None] - m)
    rho = np.exp(log_pi + log_Lambda / 2 - D / (2 * beta) - nu / 2 * distance)
    return np.asarray(rho / rho.sum(axis=1, keepdims=True))


def slope(field: int) -> Array:
    def moved(value: Array) -> float:
        changed = q._replace(**{q._fields[field]: value})
        return bound(r, changed._replace(W=(changed.W + changed.W.mT) / 2))

    return gradient(moved, q[field], 1e-4)


def unpack(u: Array) -> Factors:
    """Any 24 numbers, as valid parameters."""
    v, root = u.reshape(K, -1), np.zeros((K, D, D))
    root[:, np.tri(D, k=-1, dtype=bool)] = v[:, 9:] / 5
    root[:, np.eye(D, dtype=bool)] = np.exp(v[:, 6:9] / 3 - 1)
    a, b, c = np.exp(v[:, :3].T / 2 + 1)
    return Factors(a, b, v[:, 3:6] / 3, root @ root.mT, D - 1 + c)


def loss_in_q(u: Array) -> float:
    return -bound(r, unpack(u))


def loss_in_r(u: Array) -> float:
    return -bound(softmax(u.reshape(N, K), axis=1), q)


agree(r"$\cL$", claimed_bound(), bound(r, q), "the seven terms")
symbols = [r"\alpha_k", r"\beta_k", r"\vm_k", r"\mW_k", r"\nu_k"]
for field, (symbol, claimed) in enumerate(zip(symbols, claimed_slopes(), strict=True)):
    agree(rf"$\partial\cL/\partial {symbol}$", claimed, slope(field), "finite differences")

route = "numerical optimisation"
best = unpack(minimize(loss_in_q, np.zeros(12 * K), tol=2e-6).x)
for symbol, claimed, found in zip(symbols, claimed_maximum(), best, strict=True):
    agree(f"${symbol}$", claimed, found, route, rtol=2e-3)
u = minimize(loss_in_r, np.zeros(N * K), tol=1e-6).x
agree("$r_{nk}$", claimed_r(), softmax(u.reshape(N, K), axis=1), route, rtol=2e-3)
disagree(r"misprint: $\nu_0+N_k+1$", nu_0 + N_k + 1, best.nu, route)
