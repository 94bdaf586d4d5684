"""Exercise 1.26: the squared loss for a vector target, split into two terms."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, agree_sampled, random_covariance
from prml.arrays import Array

# Four inputs, each with its own correlated Gaussian over three targets.
rng = np.random.default_rng(26)
p_x = np.array([0.13, 0.42, 0.27, 0.18])
means = rng.normal(0.5, 1.2, (4, 3))
covariances = np.array([scale * random_covariance(3, rng) for scale in (0.4, 1.3, 0.7, 2.1)])


def claimed_loss(y: Array, p_x: Array, mean: Array, cov: Array) -> float:
    distance = np.sum((y - mean) ** 2, axis=1)
    return float(distance @ p_x + np.trace(cov, axis1=1, axis2=2) @ p_x)


y = rng.normal(size=(4, 3))
x = rng.choice(4, 200_000, p=p_x)
noise = np.einsum("nij,nj->ni", np.linalg.cholesky(covariances)[x], rng.normal(size=(len(x), 3)))
losses = np.sum((y[x] - (means[x] + noise)) ** 2, axis=1)
agree_sampled("Gaussian targets", claimed_loss(y, p_x, means, covariances), losses)

# Nothing depends on the Gaussian: here the target takes six values.
t, P = rng.exponential(1.3, (6, 3)), rng.dirichlet(np.ones(6), 4)
means, covariances = P @ t, np.array([np.cov(t.T, aweights=p, ddof=0) for p in P])


def expected_loss(y: Array) -> float:  # (1.151)
    return float(p_x @ np.sum(P * np.sum((y.reshape(4, 1, 3) - t) ** 2, axis=2), axis=1))


agree("discrete targets", claimed_loss(y, p_x, means, covariances), expected_loss(y), "enumeration")
best = minimize(expected_loss, y.ravel(), jac="3-point", tol=1e-9)
agree("minimiser", means.ravel(), best.x, "numerical optimisation", rtol=1e-5)
agree(
    "least loss", claimed_loss(means, p_x, means, covariances), best.fun, "numerical optimisation"
)
