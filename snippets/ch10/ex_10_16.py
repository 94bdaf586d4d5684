"""Exercise 10.16: the two terms of the bound that come from the complete-data likelihood."""

from itertools import product

import numpy as np
from scipy.special import digamma

from labkit import agree, disagree, random_covariance
from prml.conjugate_cubature import dirichlet_rule, gaussian_wishart_rule

rng = np.random.default_rng(1016)
N, K, D = 5, 4, 3
X, r = rng.normal(0.4, 1.3, (N, D)), rng.dirichlet(np.full(K, 1.5), N)
# The formulas hold for any parameters of q, so these do not come from an update.
alpha, beta, nu = rng.uniform(1.5, 5, K), rng.uniform(0.4, 2.5, K), rng.uniform(5, 8, K)
m, W = rng.normal(size=(K, D)), np.array([random_covariance(D, rng) / 6 for _ in range(K)])

N_k = r.sum(axis=0)
x_bar = r.T @ X / N_k[:, None]
S = np.array([np.cov(X.T, aweights=column, bias=True) for column in r.T])
log_pi = digamma(alpha) - digamma(alpha.sum())  # (10.66)
log_Lambda = digamma((nu[:, None] - np.arange(D)) / 2).sum(axis=1)
log_Lambda += D * np.log(2) + np.linalg.slogdet(W)[1]  # (10.65)


def claimed_data_term() -> float:
    trace = np.einsum("kij,kji->k", S, W)
    offset = np.einsum("ki,kij,kj->k", x_bar - m, W, x_bar - m)
    return float(
        N_k @ (log_Lambda - D / beta - nu * trace - nu * offset - D * np.log(2 * np.pi)) / 2
    )


def claimed_label_term() -> float:
    return float((r * log_pi).sum())


labellings = np.eye(K)[list(product(range(K), repeat=N))]
q_Z = (r**labellings).prod(axis=(1, 2))  # (10.48)

log_normal = np.zeros((N, K))
for k in range(K):
    weights, mu, Lambda = gaussian_wishart_rule(m[k], beta[k], W[k], nu[k], nodes=6)
    d = X[:, None, None] - mu
    exponent = -((d @ Lambda) * d).sum(axis=-1) / 2
    density = np.sqrt(np.linalg.det(Lambda / (2 * np.pi)))[:, None] * np.exp(exponent)  # (2.43)
    log_normal[:, k] = np.log(density).mean(axis=-1) @ weights
data_term = q_Z @ (labellings * log_normal).sum(axis=(1, 2))

weights, pi = dirichlet_rule(alpha)
label_term = q_Z @ (labellings * (weights @ np.log(pi))).sum(axis=(1, 2))

route = "enumeration and quadrature"
agree(r"$\E[\ln p(\mX|\mZ,\vmu,\mLambda)]$", claimed_data_term(), data_term, route)
agree(r"$\E[\ln p(\mZ|\vpi)]$", claimed_label_term(), label_term, route)
disagree(r"a slip: $\ln\E[\pi_k]$", N_k @ np.log(alpha / alpha.sum()), label_term, route)
