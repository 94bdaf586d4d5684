"""One variational E step for the point x = -1 of the four-point example."""

import numpy as np
from scipy.special import digamma

from labkit import table
from prml.discrete import dirichlet_expected_log, one_of_k
from prml.variational_mixture import Prior, responsibilities, update_parameters

X = np.array([[-3.0], [-2.0], [-1.0], [2.0]])
prior = Prior(alpha_0=1, beta_0=1, m_0=np.zeros(1), W_0=np.eye(1), nu_0=1)
q = update_parameters(X, one_of_k([0, 0, 0, 1], 2), prior)

x, m, W = X[2, 0], q.m[:, 0], q.W[:, 0, 0]
parts = {
    r"$\ln\widetilde\pi_k$": dirichlet_expected_log(q.alpha),
    r"$\frac12\ln\widetilde\Lambda_k$": (digamma(q.nu / 2) + np.log(2 * W)) / 2,
    r"$-1/(2\beta_k)$": -1 / (2 * q.beta),
    r"$-\frac12\nu_kW_k(x_3-m_k)^2$": -q.nu * W * (x - m) ** 2 / 2,
}
rows = {**parts, "sum": np.sum(list(parts.values()), axis=0), "$r_{3k}$": responsibilities(X, q)[2]}
table(["", "$k=1$", "$k=2$"], [[name, *values] for name, values in rows.items()], style=".3f")
