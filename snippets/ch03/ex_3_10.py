"""Exercise 3.10: the predictive distribution of Bayesian linear regression."""

import numpy as np
from scipy.stats import multivariate_normal, norm

from labkit import agree, agree_sampled, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(310)
beta, phi = 1.7, np.array([0.6, -1.3])
mN, SN = np.array([0.9, -0.8]), random_covariance(2, rng)  # any Gaussian posterior will do


def claimed_moments(phi: Array) -> tuple[float, float]:
    return float(mN @ phi), float(1 / beta + phi @ SN @ phi)  # (3.58), (3.59)


mean, variance = claimed_moments(phi)

# The integral (3.57) on a grid over w, at several values of t.
axis, step = np.linspace(-13, 13, 261, retstep=True)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
t = np.array([-2.3, 0.4, 1.9, 5.2])
noise_model = norm.pdf(t[:, None], W @ phi, beta**-0.5)
density = noise_model @ multivariate_normal.pdf(W, mN, SN) * step**2
agree("density", norm.pdf(t, mean, np.sqrt(variance)), density, "quadrature")

# The same integral as a two-stage draw: first w, then t given w.
targets = rng.normal(rng.multivariate_normal(mN, SN, 400_000) @ phi, beta**-0.5)
agree_sampled("mean", mean, targets)
agree_sampled("variance", variance, (targets - targets.mean()) ** 2)
disagree("a slip: the noise left out", phi @ SN @ phi, targets.var(), "sampling")
