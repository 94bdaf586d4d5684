"""Exercise 10.17: the terms of the bound that come from the priors and from q itself."""

from itertools import product

import numpy as np
from scipy import stats
from scipy.special import digamma, gammaln, multigammaln

from labkit import agree, disagree, random_covariance
from prml.arrays import Array
from prml.conjugate_cubature import dirichlet_rule, gaussian_wishart_rule

rng = np.random.default_rng(1017)
N, K, D = 5, 4, 3
r = rng.dirichlet(np.full(K, 1.5), N)
alpha_0, beta_0, m_0, W_0, nu_0 = 1.6, 0.7, rng.normal(size=D), random_covariance(D, rng), 4.7
# The formulas hold for any parameters of q, so these do not come from an update.
alpha, beta, nu = rng.uniform(1.5, 5, K), rng.uniform(0.4, 2.5, K), rng.uniform(5, 8, K)
m, W = rng.normal(size=(K, D)), np.array([random_covariance(D, rng) / 3 for _ in range(K)])


def log_C(alpha: Array) -> float:
    return float(gammaln(alpha.sum()) - gammaln(alpha).sum())


def log_B(W: Array, nu: Array | float) -> Array:
    return np.asarray(-nu * np.linalg.slogdet(2 * W)[1] / 2 - multigammaln(nu / 2, D))


log_pi = digamma(alpha) - digamma(alpha.sum())  # (10.66)
log_Lambda = digamma((nu[:, None] - np.arange(D)) / 2).sum(axis=1)
log_Lambda += D * np.log(2) + np.linalg.slogdet(W)[1]  # (10.65)


def claimed_a() -> float:
    return float(log_C(np.full(K, alpha_0)) + (alpha_0 - 1) * log_pi.sum())


def claimed_b() -> float:
    offset = np.einsum("ki,kij,kj->k", m - m_0, W, m - m_0)
    trace = np.einsum("ij,kji->k", np.linalg.inv(W_0), W)
    means = D * np.log(beta_0 / (2 * np.pi)) + log_Lambda - D * beta_0 / beta - beta_0 * nu * offset
    precisions = K * log_B(W_0, nu_0) + (nu_0 - D - 1) / 2 * log_Lambda.sum() - nu @ trace / 2
    return float(means.sum() / 2 + precisions)


def claimed_c() -> float:
    return float((r * np.log(r)).sum())


def claimed_d() -> float:
    return float((alpha - 1) @ log_pi + log_C(alpha))


def claimed_entropy() -> Array:
    return np.asarray(-log_B(W, nu) - (nu - D - 1) / 2 * log_Lambda + nu * D / 2)


def claimed_e() -> float:
    terms = log_Lambda / 2 + D / 2 * np.log(beta / (2 * np.pi)) - D / 2 - claimed_entropy()
    return float(terms.sum())


rules = [gaussian_wishart_rule(m[k], beta[k], W[k], nu[k]) for k in range(K)]


def average(k: int, beta: float, m: Array, W: Array, nu: float) -> float:
    """The log of this Gaussian-Wishart density, averaged over q(mu_k, Lambda_k)."""
    weights, mu, Lambda = rules[k]
    root = np.linalg.cholesky(beta * Lambda)  # whitens mu, and its determinant is the Jacobian
    normal = stats.norm.logpdf((mu - m) @ root).sum(axis=2).mean(axis=1)
    return float(
        weights @ (normal + np.log(np.linalg.det(root)) + stats.wishart.logpdf(Lambda.T, nu, W))
    )


weights, pi = dirichlet_rule(alpha)
q_Z = (r ** np.eye(K)[list(product(range(K), repeat=N))]).prod(axis=(1, 2))
a = weights @ stats.dirichlet.logpdf(pi.T, np.full(K, alpha_0))
b = sum(average(k, beta_0, m_0, W_0, nu_0) for k in range(K))
d = weights @ stats.dirichlet.logpdf(pi.T, alpha)
e = sum(average(k, beta[k], m[k], W[k], nu[k]) for k in range(K))
entropies = [stats.wishart.entropy(nu[k], W[k]) for k in range(K)]

agree(r"$\E[\ln p(\vpi)]$", claimed_a(), a, "quadrature", rtol=1e-5)
agree(r"$\E[\ln p(\vmu,\mLambda)]$", claimed_b(), b, "quadrature", rtol=1e-5)
agree(r"$\E[\ln q(\mZ)]$", claimed_c(), q_Z @ np.log(q_Z), "enumeration")
agree(r"$\E[\ln q(\vpi)]$", claimed_d(), d, "quadrature", rtol=1e-5)
agree(r"$\mathrm H[q(\mLambda_k)]$", claimed_entropy(), entropies, "SciPy")
agree(r"$\E[\ln q(\vmu,\mLambda)]$", claimed_e(), e, "quadrature", rtol=1e-5)
disagree("a slip: adding the entropy", claimed_e() + 2 * sum(entropies), e, "quadrature")
