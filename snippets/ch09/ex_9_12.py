"""Exercise 9.12: the mean and covariance of a mixture over one count and one real number."""

from collections.abc import Callable
from functools import partial
from math import comb, exp, gamma

import numpy as np
from scipy.integrate import quad_vec

from labkit import agree, disagree
from prml.arrays import Array

pi = np.array([0.2, 0.45, 0.35])
success, base, link = [0.15, 0.6, 0.8], [2, 7, 3], [1, -1, 2]


def component(k: int, count: int, y: float) -> float:
    """A binomial count, then a gamma variable whose shape depends on the count."""
    r, a = success[k], base[k] + link[k] * count
    return float(
        comb(4, count) * r**count * (1 - r) ** (4 - count) * y ** (a - 1) * exp(-y) / gamma(a)
    )


def moments(p: Callable[[int, float], float]) -> tuple[Array, Array]:
    def expect(f: Callable[[Array], Array]) -> Array:
        def summed(y: float) -> Array:
            return np.asarray(sum(p(count, y) * f(np.array([count, y])) for count in range(5)))

        return np.asarray(quad_vec(summed, 0, 70)[0])

    mean = expect(lambda x: x)
    return mean, expect(lambda x: np.outer(x - mean, x - mean))


parts = [moments(partial(component, k)) for k in range(3)]
mu, Sigma = np.array([part[0] for part in parts]), np.array([part[1] for part in parts])


def claimed_mean() -> Array:
    return np.asarray(pi @ mu)  # (9.49)


def claimed_covariance() -> Array:
    second = sum(pi[k] * (Sigma[k] + np.outer(mu[k], mu[k])) for k in range(3))
    return np.asarray(second - np.outer(claimed_mean(), claimed_mean()))  # (9.50)


def claimed_split() -> tuple[Array, Array]:
    d = mu - claimed_mean()
    return np.einsum("k,kij->ij", pi, Sigma), np.einsum("k,ki,kj->ij", pi, d, d)


mean, covariance = moments(lambda count, y: sum(pi[k] * component(k, count, y) for k in range(3)))
within, between = claimed_split()

agree(r"$\mathbb{E}[\mathbf{x}]$", claimed_mean(), mean, "quadrature")
agree(r"$\operatorname{cov}[\mathbf{x}]$", claimed_covariance(), covariance, "quadrature")
agree("within plus between", within + between, covariance, "quadrature")
disagree("a slip: averaging the covariances", within, covariance, "quadrature")
