"""Exercise 10.9: the expected precision under the improper prior."""

import numpy as np
from scipy import stats

from labkit import agree, disagree
from prml.mean_field import Factors, GaussianGamma, fit_gaussian

x = np.array([1.9, -0.4, 0.8, 3.6, 1.3])
N = len(x)


def claimed_variance() -> float:
    return float(np.mean(x**2) - x.mean() ** 2)


def claimed_sweep(v: float) -> float:
    return float((N * np.mean((x - x.mean()) ** 2) + v) / (N + 1))


def claimed_with_flat_prior() -> float:
    return float(np.sum((x - x.mean()) ** 2) / (N - 1))


def exact(power: float) -> float:
    """1 / E[tau] under the posterior, for a prior that is flat in mu and tau^power in tau."""
    # mu = x.mean() + u / sqrt(tau), so that one grid suits every tau.
    u, tau = np.linspace(-6, 6, 61)[:, None], np.geomspace(1e-7, 30, 200)
    mu = x.mean() + u / np.sqrt(tau)
    likelihood = stats.norm.pdf(x[:, None, None], mu, tau**-0.5).prod(axis=0)
    weights = likelihood.sum(axis=0) * tau**power * np.sqrt(tau)  # Jacobians: tau / sqrt(tau)
    return float(weights.sum() / (weights @ tau))


history = fit_gaussian(x, GaussianGamma(0, 0, 0, 0), Factors(0, 1, 2, 15), 30)
v = [q.b_N / q.a_N for q in history[::2]]
agree("one sweep", claimed_sweep(v[0]), v[1], "iterating the updates")
agree(r"$1/\E[\tau]$", claimed_variance(), v[-1], "iterating the updates")
agree(r"exact posterior, prior $\tau^{-1/2}$", claimed_variance(), exact(-0.5), "quadrature")
agree(r"exact posterior, prior $\tau^{-1}$", claimed_with_flat_prior(), exact(-1), "quadrature")
disagree(r"misprint: $N-1$", x.var(ddof=1), v[-1], "iterating the updates")
