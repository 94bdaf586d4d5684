"""Appendix B: one draw from K states, and the counts of N draws."""

from itertools import product

import numpy as np
from scipy.special import entr, factorial

from labkit import agree, disagree
from prml.arrays import Array

mu, N = np.array([0.17, 0.52, 0.31]), 7
K, off = len(mu), ~np.eye(3, dtype=bool)


def claimed_single(x: Array) -> tuple[Array, Array, Array, Array, float]:
    covariance = np.eye(K) * mu - np.outer(mu, mu)
    return (mu**x).prod(axis=1), mu, mu * (1 - mu), covariance, float(-mu @ np.log(mu))


x = np.eye(K)  # the K possible values, with probabilities mu
cov = np.cov(x.T, aweights=mu, ddof=0)
p, mean, variance, covariance, H = claimed_single(x)
agree("(B.54)", p, mu, "enumeration")
agree("(B.55)", mean, mu @ x, "enumeration")
agree("(B.56)", variance, np.diag(cov), "enumeration")
agree("(B.57)", covariance, cov, "enumeration")
disagree(r"(B.57) printed as $I_{jk}\mu_k$", np.diag(mu), cov, "enumeration")
agree("(B.58)", H, entr(mu).sum(), "enumeration")


def claimed_counts(m: Array) -> tuple[Array, Array, float]:
    ways = factorial(N) / factorial(m).prod(axis=1)
    p = ways * (mu**m).prod(axis=1)
    return ways, p, float(N * H - p @ np.log(ways))


def claimed_moments() -> tuple[Array, Array, Array]:
    return N * mu, N * mu * (1 - mu), -N * np.outer(mu, mu)


def claimed_mode(mu: Array) -> list[int]:
    m = [0] * K
    for _ in range(N):
        m[int(np.argmax(mu / (np.array(m) + 1)))] += 1
    return m


draws = np.array(list(product(range(K), repeat=N)))
m, which, number = np.unique(x[draws].sum(axis=1), axis=0, return_inverse=True, return_counts=True)
P = np.bincount(which, mu[draws].prod(axis=1))
cov = np.cov(m.T, aweights=P, ddof=0)
ways, p, H_counts = claimed_counts(m)
mean, variance, covariance = claimed_moments()
agree("(B.59)", p, P, "enumeration")
agree("(B.60)", mean, P @ m, "enumeration")
agree("(B.61)", variance, np.diag(cov), "enumeration")
agree("(B.62)", covariance[off], cov[off], "enumeration")
disagree("(B.62) at $j=k$", np.diag(covariance), np.diag(cov), "enumeration")
agree("(B.63)", ways, number, "enumeration")
agree(r"$\mathrm H[\mathbf m]$", H_counts, entr(P).sum(), "enumeration")
trials = np.random.default_rng(59).dirichlet(np.ones(K), 20)
best = [m[np.bincount(which, u[draws].prod(axis=1)).argmax()].astype(int).tolist() for u in trials]
agree("mode", [claimed_mode(u) for u in trials], best, "enumeration")
