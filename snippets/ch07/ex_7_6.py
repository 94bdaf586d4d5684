"""Exercise 7.6: the logistic error for targets -1 and +1."""

import numpy as np
from scipy.special import expit
from scipy.stats import bernoulli

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(76)
Phi, t = rng.normal(size=(9, 4)), rng.choice([-1, 1], 9)
w, b, lam = rng.normal(size=4), 0.6, 0.37
y = Phi @ w + b


def claimed_probability(y: Array) -> Array:
    return np.asarray(expit(y * t))


def claimed_error(y: Array) -> float:
    return float(np.sum(np.log(1 + np.exp(-y * t))) + lam * (w @ w))


p = bernoulli.pmf(t == 1, expit(y))
agree("$p(t_n|y_n)$", claimed_probability(y), p, "Bernoulli distribution")
penalised = -np.log(np.prod(p)) + lam * np.sum(w**2)
agree(r"$E(\mathbf{w},b)$", claimed_error(y), penalised, "Bernoulli distribution")
