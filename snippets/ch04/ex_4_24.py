"""Exercise 4.24: the predictive integral over w is an integral over one activation."""

import numpy as np
from scipy.special import expit
from scipy.stats import multivariate_normal, norm

from labkit import agree, disagree, integral, random_covariance

rng = np.random.default_rng(424)
M = 3
w_map, S_N = np.array([0.9, -0.6, 0.4]), random_covariance(M, rng)
phi = np.array([0.7, -1.1, 0.5])

# A grid over all three weights, each node carrying its share of q(w).
step = 0.45
w = w_map + step * (np.indices((51,) * M).reshape(M, -1).T - 25)
mass = multivariate_normal.pdf(w, w_map, S_N) * step**M  # (4.144)
a = w @ phi


def claimed_moments() -> tuple[float, float]:
    return float(w_map @ phi), float(phi @ S_N @ phi)  # (4.149), (4.150)


def claimed_predictive(mu: float, variance: float) -> float:
    return integral(lambda a: expit(a) * norm.pdf(a, mu, np.sqrt(variance)))  # (4.151)


mu_a, variance_a = claimed_moments()
predictive = mass @ expit(a)  # (4.145)
route = "a grid over all the weights"

agree(r"$\mu_a$", mu_a, mass @ a, route)
agree(r"$\sigma_a^2$", variance_a, mass @ (a - mass @ a) ** 2, route)
agree("(4.151)", claimed_predictive(mu_a, variance_a), predictive, route)

slice_variance = float((phi @ phi) ** 2 / (phi @ np.linalg.solve(S_N, phi)))
disagree("a slip: conditioning", claimed_predictive(mu_a, slice_variance), predictive, route)
disagree(r"$\sigma(\mu_a)$ alone", expit(mu_a), predictive, route)
