"""Exercise 4.9: maximum likelihood class priors, whatever the class densities are."""

import numpy as np
from scipy import stats
from scipy.optimize import minimize
from scipy.special import rel_entr, softmax

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(49)
labels = rng.permutation(np.repeat(range(4), [3, 11, 2, 7]))
phi, T, N = rng.uniform(0.2, 3, 23), np.eye(4)[labels], 23
densities = [stats.norm(1, 2).pdf, stats.expon(0, 3).pdf, stats.cauchy(2).pdf, stats.gamma(3).pdf]
own_density = np.array([densities[k](x) for k, x in zip(labels, phi, strict=True)])


def log_likelihood(pi: Array) -> float:
    return float(np.log(pi[labels] * own_density).sum())


def loss(z: Array) -> float:
    return -log_likelihood(softmax(z))  # softmax keeps the priors positive, with sum one


def claimed_priors() -> Array:
    return np.asarray(T.sum(axis=0) / N)


def claimed_shortfall(pi: Array) -> float:
    return N * float(rel_entr(claimed_priors(), pi).sum())


free = minimize(loss, np.zeros(4), jac="3-point", tol=1e-9).x
best, other = softmax(free), rng.dirichlet(np.ones(4))

agree(r"$\pi_k$", claimed_priors(), best, "numerical optimisation")
shortfall = log_likelihood(best) - log_likelihood(other)
agree(r"$N\,\mathrm{KL}$", claimed_shortfall(other), shortfall, "direct evaluation")
