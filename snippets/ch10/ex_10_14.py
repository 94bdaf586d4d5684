"""Exercise 10.14: the expected quadratic form under a Gaussian-Wishart."""

import numpy as np
from scipy import stats

from labkit import agree, agree_sampled, disagree, random_covariance
from prml.arrays import Array
from prml.conjugate_cubature import gaussian_wishart_rule

rng = np.random.default_rng(1014)
D, beta, nu = 3, 0.7, 5.4
m, W = rng.normal(size=D), random_covariance(D, rng)
x = m + rng.normal(0, 0.6, D)


def claimed_expectation() -> float:
    return float(D / beta + nu * (x - m) @ W @ (x - m))


def claimed_given(Lambda: Array) -> float:
    return float((x - m) @ Lambda @ (x - m) + D / beta)


weights, mu, Lambda = gaussian_wishart_rule(m, beta, W, nu, nodes=7)
inner = (((x - mu) @ Lambda) * (x - mu)).sum(axis=2).mean(axis=1)
agree("average over the mean alone", claimed_given(Lambda[900]), inner[900], "quadrature")
agree("average over both", claimed_expectation(), weights @ inner, "quadrature")

draws = np.asarray(stats.wishart.rvs(nu, W, 40_000, rng))
roots = np.linalg.cholesky(np.linalg.inv(beta * draws))
offsets = x - m - np.einsum("sij,sj->si", roots, rng.normal(size=(len(draws), D)))
samples = np.einsum("si,sij,sj->s", offsets, draws, offsets)
agree_sampled("average over both", claimed_expectation(), samples)

plugged = (x - m) @ (nu * W) @ (x - m)
disagree("a slip: plugging in the means", plugged, weights @ inner, "quadrature")
