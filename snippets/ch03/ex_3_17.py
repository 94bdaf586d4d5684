"""Exercise 3.17: the evidence as an integral of exp(-E)."""

import numpy as np
from scipy.stats import norm

from labkit import agree, agree_sampled
from prml.arrays import Array

rng = np.random.default_rng(317)
N, M, alpha, beta = 5, 3, 2.3, 0.7
Phi, t = rng.normal(0.3, 0.8, (N, M)), rng.normal(0.4, 1.1, N)


def claimed_integrand(w: Array) -> Array:
    E = beta / 2 * np.sum((t - w @ Phi.T) ** 2, axis=1) + alpha / 2 * np.sum(w**2, axis=1)
    constant = (beta / (2 * np.pi)) ** (N / 2) * (alpha / (2 * np.pi)) ** (M / 2)
    return np.asarray(constant * np.exp(-E))


def likelihood(w: Array) -> Array:
    return np.asarray(norm.pdf(t, w @ Phi.T, beta**-0.5).prod(axis=1))  # (3.10)


w = rng.normal(0, 0.7, (6, M))
prior = norm.pdf(w, 0, alpha**-0.5).prod(axis=1)  # (3.52)
agree("the integrand", claimed_integrand(w), likelihood(w) * prior, "direct evaluation")

side = np.arange(-4.5, 4.6, 0.3)
grid = np.stack(np.meshgrid(*[side] * M), axis=-1).reshape(-1, M)
evidence = claimed_integrand(grid).sum() * 0.3**M
from_prior = rng.normal(0, alpha**-0.5, (150_000, M))
agree_sampled(r"$p(\st|\alpha,\beta)$", evidence, likelihood(from_prior))
