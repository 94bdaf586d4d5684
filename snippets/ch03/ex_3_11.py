"""Exercise 3.11: one more point never raises the predictive variance."""

import numpy as np

from labkit import agree, at_most, random_covariance, vanishes
from prml.arrays import Array

rng = np.random.default_rng(311)
N, M, beta = 6, 4, 1.7
Phi, S0 = rng.normal(0.3, 0.9, (N, M)), random_covariance(M, rng)
new, queries = rng.normal(size=M), rng.normal(size=(500, M))


def covariance(Phi: Array) -> Array:
    return np.asarray(np.linalg.inv(np.linalg.inv(S0) + beta * Phi.T @ Phi))  # (3.51)


def variance(Phi: Array, queries: Array) -> Array:
    return np.array([1 / beta + phi @ covariance(Phi) @ phi for phi in queries])  # (3.59)


def claimed_covariance(SN: Array) -> Array:
    return SN - beta * np.outer(SN @ new, new @ SN) / (1 + beta * float(new @ SN @ new))


def claimed_drop(SN: Array, queries: Array) -> Array:
    return (queries @ SN @ new) ** 2 / (1 / beta + float(new @ SN @ new))


SN, longer = covariance(Phi), np.vstack([Phi, new])
before, after = variance(Phi, queries), variance(longer, queries)
route = "inverting (3.51) afresh"
agree(r"$\mathbf{S}_{N+1}$", claimed_covariance(SN), covariance(longer), route)
agree(r"$\sigma_N^2-\sigma_{N+1}^2$", claimed_drop(SN, queries), before - after, route)
at_most(r"$\sigma_{N+1}^2\le\sigma_N^2$", after, before, route)

u = SN @ new
unrelated = queries - np.outer(queries @ u, u) / (u @ u)
drop = variance(Phi, unrelated) - variance(longer, unrelated)
vanishes("the drop at uncorrelated inputs", drop, route, scale=(before - after).mean())
