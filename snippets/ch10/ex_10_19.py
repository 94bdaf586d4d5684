"""Exercise 10.19: the predictive density of the variational mixture."""

import numpy as np
from scipy import stats
from scipy.special import gamma

from labkit import agree, agree_sampled, disagree, integral, random_covariance
from prml.arrays import Array
from prml.student import log_multivariate_student

rng = np.random.default_rng(1019)
D, draws = 3, 120_000
alpha, beta, nu = np.array([1.7, 4.2]), np.array([0.8, 2.6]), np.array([4.6, 6.3])
m = rng.normal(0, 0.4, (2, D))
W = np.array([random_covariance(D, rng) / 4 for _ in range(2)])
x = np.array([0.5, -0.3, 0.6])


def claimed_term(x: Array, m: Array, beta: float, W: Array, nu: float) -> float:
    """The component's integral, with its constant, before it is recognised as a t."""
    D, c, d = len(x), beta / (1 + beta), x - m
    constant = gamma((nu + 1) / 2) / gamma((nu + 1 - D) / 2) * (c / np.pi) ** (D / 2)
    return float(constant * np.linalg.det(W) ** (1 / 2) * (1 + c * d @ W @ d) ** (-(nu + 1) / 2))


def claimed_student(x: Array, m: Array, beta: float, W: Array, nu: float) -> float:
    freedom = nu + 1 - len(x)
    L = freedom * beta / (1 + beta) * W  # (10.82)
    return float(np.exp(log_multivariate_student([x], m, L, freedom)).item())


def claimed_predictive() -> float:
    terms = [claimed_student(x, m[k], beta[k], W[k], nu[k]) for k in range(2)]
    return float(alpha @ terms / alpha.sum())  # (10.81)


def sampled_densities(k: int) -> Array:
    """N(x | mu_k, Lambda_k^-1) for draws from (10.59)."""
    root = np.linalg.cholesky(stats.wishart.rvs(nu[k], W[k], draws, rng))
    mu = m[k] + np.linalg.solve(root.mT, rng.normal(size=(draws, D, 1)))[..., 0] / np.sqrt(beta[k])
    squares = (np.einsum("si,sij->sj", x - mu, root) ** 2).sum(axis=1)
    return np.asarray(np.linalg.det(root) * np.exp(-squares / 2) / (2 * np.pi) ** (D / 2))


def over_mean(precision: float) -> float:
    """In one dimension: the new point is 1.4, m = -0.3 and beta = 0.8."""
    s = precision**-0.5
    mu = np.linspace(-9, 9, 91) * s
    product = stats.norm.pdf(1.4, mu, s) * stats.norm.pdf(mu, -0.3, s / np.sqrt(0.8))
    return float(np.trapezoid(product, mu))


line = integral(lambda t: over_mean(t) * stats.wishart.pdf(t, 5.0, 0.6), 0, 45)
one = claimed_student(np.array([1.4]), np.array([-0.3]), 0.8, np.array([[0.6]]), 5.0)
agree(r"one component, $D=1$", one, line, "quadrature")

densities = np.column_stack([sampled_densities(k) for k in range(2)])
term = claimed_term(x, m[1], beta[1], W[1], nu[1])
agree_sampled(r"the integral $I$, $D=3$", term, densities[:, 1])
agree(
    r"$I$ is a t density", term, claimed_student(x, m[1], beta[1], W[1], nu[1]), "direct evaluation"
)
mixtures = (rng.dirichlet(alpha, draws) * densities).sum(axis=1)
agree_sampled(r"$p(\widehat\vx|\mX)$", claimed_predictive(), mixtures)

shape = np.linalg.inv(nu[1] * beta[1] / (1 + beta[1]) * W[1])
wrong = stats.multivariate_t.pdf(x, m[1], shape, nu[1])
disagree(r"a slip: $\nu_k$ degrees of freedom", wrong, densities[:, 1].mean(), "sampling")
