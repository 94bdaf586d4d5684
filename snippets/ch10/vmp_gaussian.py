"""Variational message passing for the Gaussian of Section 10.1.3, against its direct updates."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array
from prml.mean_field import Factors, GaussianGamma, fit_gaussian

x = np.array([-0.9, 0.2, 0.7, 1.6])
mu_0, lambda_0, a_0, b_0 = -0.4, 1.7, 2.3, 0.8


def claimed_to_mu(E_tau: float) -> Array:
    """Coefficients of (mu, mu^2): the prior's, then one row from each x_n."""
    prior = [lambda_0 * mu_0 * E_tau, -lambda_0 * E_tau / 2]
    return np.array([prior, *([x_n * E_tau, -E_tau / 2] for x_n in x)])


def claimed_to_tau(E_mu: float, E_mu2: float) -> Array:
    """Coefficients of (tau, ln tau): the prior's, one row from each x_n, and one from mu."""
    from_x = ([-(x_n**2 - 2 * x_n * E_mu + E_mu2) / 2, 1 / 2] for x_n in x)
    from_mu = [-lambda_0 * (E_mu2 - 2 * mu_0 * E_mu + mu_0**2) / 2, 1 / 2]
    return np.array([[-b_0, a_0 - 1], *from_x, from_mu])


a_N, b_N = 12.0, 4.0
for _ in range(2):
    linear, quadratic = claimed_to_mu(a_N / b_N).sum(axis=0)
    lambda_N, mu_N = -2 * quadratic, -linear / (2 * quadratic)
    inbox = claimed_to_tau(mu_N, mu_N**2 + 1 / lambda_N)
    b_N, a_N = -inbox[:, 0].sum(), inbox[:, 1].sum() + 1

prior = GaussianGamma(mu_0, lambda_0, a_0, b_0)
q = fit_gaussian(x, prior, Factors(0, 1, 12, 4), sweeps=2)[-1]
agree(r"$\mu_N,\ \lambda_N$", [mu_N, lambda_N], [q.mu_N, q.lambda_N], "direct updates")
agree(r"$a_N,\ b_N$", [a_N, b_N], [q.a_N, q.b_N], "direct updates")
disagree(r"a slip: no message from $\mu$", inbox[:-1, 1].sum() + 1, q.a_N, "direct updates")
