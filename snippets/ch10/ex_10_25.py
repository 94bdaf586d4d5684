"""Exercise 10.25: the gap left by a factorised q, and its effect on the choice of K."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import gammaln, logsumexp

from labkit import agree, at_most, disagree, exceeds, random_covariance
from prml.arrays import Array
from prml.discrete import one_of_k
from prml.mean_field import GaussianGamma, gaussian_kl, log_evidence
from prml.variational_mixture import Prior, fit

rng = np.random.default_rng(1025)
Lambda = random_covariance(4, rng)


def claimed_gap(Lambda: Array) -> float:
    return float((np.log(np.diag(Lambda)).sum() - np.log(np.linalg.det(Lambda))) / 2)


def claimed_increase(Lambda: Array) -> float:
    """When the last variable joins the others."""
    old, b, c = Lambda[:-1, :-1], Lambda[-1, :-1], Lambda[-1, -1]
    return float(-np.log(1 - b @ np.linalg.solve(old, b) / c) / 2)


def smallest_gap(Lambda: Array) -> float:
    M, Sigma = len(Lambda), np.linalg.inv(Lambda)

    def divergence(u: Array) -> float:
        return gaussian_kl(u[:M], np.diag(np.exp(u[M:])), np.linspace(0.3, 1.2, M), Sigma)

    return float(minimize(divergence, np.zeros(2 * M), tol=1e-7).fun)


four, three, route = smallest_gap(Lambda), smallest_gap(Lambda[:3, :3]), "numerical optimisation"
agree("gap for a Gaussian", claimed_gap(Lambda), four, route)
agree("increase from one more variable", claimed_increase(Lambda), four - three, route)

# The nine points of the figure, with the groups 3 apart.
x = np.repeat([-3, 0, 3], 3) + np.array([-0.9, 0.1, 0.8, -0.7, 0, 1, -1.1, 0.2, 0.7])
N, bits = len(x), 2 ** np.arange(len(x))
subsets = (np.arange(2**N)[:, None] & bits) > 0
alone = [log_evidence(x[s], GaussianGamma(0, 0.01, 5, 5)) if s.any() else 0 for s in subsets]


def exact(K: int, alpha_0: float) -> float:
    """ln p(X | K), summed over all K^N labellings."""
    score = alone + gammaln(alpha_0 + subsets.sum(axis=1)) - gammaln(alpha_0)
    labels = np.indices((K,) * N, dtype=np.int8).reshape(N, -1).T
    log_joint = sum(score[(labels == k) @ bits] for k in range(K))
    return float(logsumexp(log_joint) + gammaln(K * alpha_0) - gammaln(K * alpha_0 + N))


def corrected(K: int, alpha_0: float) -> float:
    X, prior = x[:, None], Prior(alpha_0, 0.01, np.zeros(1), np.eye(1) / 10, 10)
    starts = [one_of_k(np.argsort(np.argsort(x)) * used // N, K) for used in range(1, K + 1)]
    best = max(fit(X, r, prior, tol=1e-6).bounds[-1] for r in starts)
    return float(best + gammaln(K + 1))


evidences, bounds = np.array([(exact(K, 10), corrected(K, 10)) for K in [1, 2, 3, 4]]).T
gaps = evidences - bounds
agree(r"no gap at $K=1$", bounds[0], evidences[0], "enumeration")
at_most(r"here the gap grows with $K$", gaps[:-1], gaps[1:], "enumeration")
disagree(r"the $K$ chosen by the bound", bounds.argmax() + 1, evidences.argmax() + 1, "enumeration")
slip = r"a slip: $\cL+\ln K!$ is always a bound"
exceeds(slip, corrected(4, 0.001), exact(4, 0.001), "enumeration")
