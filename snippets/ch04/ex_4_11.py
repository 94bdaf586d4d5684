"""Exercise 4.11: naive Bayes with categorical features is linear in their one-of-L codes."""

from itertools import product

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(411)
K, M, L = 2, 4, 3
prior, mu = np.array([0.35, 0.65]), rng.dirichlet(np.full(L, 2.0), (K, M))
states = np.array(list(product(range(L), repeat=M)))
phi = np.eye(L)[states]  # (L^M, M, L)


def claimed_activations() -> Array:
    return np.asarray(np.einsum("nml,kml->nk", phi, np.log(mu)) + np.log(prior))


joint = np.array([[prior[k] * mu[k, range(M), s].prod() for k in range(K)] for s in states])
agree("$a_k$", claimed_activations(), np.log(joint), "enumeration")

# The closest linear function of the state numbers themselves still misses.
numbers = np.c_[np.ones(len(states)), states]
closest = numbers @ np.linalg.lstsq(numbers, np.log(joint))[0]
disagree("a slip: linear in the state numbers", closest, np.log(joint), "enumeration")
