"""Exercise 4.8: the posterior for two Gaussian classes with one covariance."""

import numpy as np
from scipy.special import expit
from scipy.stats import multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(48)
mu1, mu2, Sigma = rng.normal(size=3), rng.normal(size=3), random_covariance(3, rng)
p1, p2, X = 0.27, 0.73, rng.normal(0, 1.5, (7, 3))


def claimed_posterior(Sigma: Array) -> Array:
    inverse = np.linalg.inv(Sigma)
    w = inverse @ (mu1 - mu2)
    w0 = -mu1 @ inverse @ mu1 / 2 + mu2 @ inverse @ mu2 / 2 + np.log(p1 / p2)
    return np.asarray(expit(X @ w + w0))


def claimed_from_midpoint() -> Array:
    w = np.linalg.solve(Sigma, mu1 - mu2)
    return np.asarray((X - (mu1 + mu2) / 2) @ w + np.log(p1 / p2))


joint1 = p1 * multivariate_normal(mu1, Sigma).pdf(X)
joint2 = p2 * multivariate_normal(mu2, Sigma).pdf(X)
posterior, route = joint1 / (joint1 + joint2), "Bayes' theorem"

agree(r"$p(\mathcal{C}_1|\mathbf{x})$", claimed_posterior(Sigma), posterior, route)
agree("$a$ from the midpoint", claimed_from_midpoint(), np.log(joint1 / joint2), route)
swapped = claimed_posterior(np.asarray(np.linalg.inv(Sigma), dtype=float))
disagree("a slip: covariance for precision", swapped, posterior, route)
