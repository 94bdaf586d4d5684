"""Equations (4.85) and (4.86) need a factor 1/s, tried on exponential densities."""

import numpy as np
from scipy.special import softmax
from scipy.stats import expon

from labkit import agree, disagree
from prml.arrays import Array

# With h = 1 on x >= 0 and g = -lambda, (4.84) is the exponential density of mean -s / lambda.
lam, prior, s = np.array([-0.6, -1.7, -2.3]), np.array([0.2, 0.45, 0.35]), 2.5
g, x = -lam, np.array([[0.4], [1.9], [5.2]])
joint = expon.pdf(x, scale=-s / lam) * prior


def claimed_log_odds(s: float) -> Array:
    bias = np.log(g[0] / g[1]) + np.log(prior[0] / prior[1])
    return np.asarray((lam[0] - lam[1]) * x[:, 0] / s + bias)


def claimed_activations(s: float) -> Array:
    return np.asarray(lam * x / s + np.log(g) + np.log(prior))


log_odds, posterior = np.log(joint[:, 0] / joint[:, 1]), joint / joint.sum(axis=1, keepdims=True)
agree("$a(x)$", claimed_log_odds(s), log_odds, "Bayes' theorem")
agree(r"$p(\mathcal{C}_k|x)$", softmax(claimed_activations(s), axis=1), posterior, "Bayes' theorem")
disagree("$a(x)$ without $1/s$", claimed_log_odds(1), log_odds, "Bayes' theorem")
