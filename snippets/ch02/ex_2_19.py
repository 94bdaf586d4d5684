"""Exercise 2.19: a symmetric matrix and its inverse, rebuilt from eigenvectors."""

import numpy as np

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(219)
D = 4
B = rng.normal(size=(D, D))
Sigma = B + B.T  # with eigenvalues of both signs
lam, U = np.linalg.eigh(Sigma)  # column i of U is u_i


def claimed_matrix() -> Array:
    return np.asarray(sum(lam[i] * np.outer(U[:, i], U[:, i]) for i in range(D)))  # (2.48)


def claimed_inverse() -> Array:
    return np.asarray(sum(1 / lam[i] * np.outer(U[:, i], U[:, i]) for i in range(D)))  # (2.49)


agree(r"$\boldsymbol{\Sigma}$", claimed_matrix(), Sigma, "the original matrix")
agree(r"$\boldsymbol{\Sigma}^{-1}$", claimed_inverse(), np.linalg.inv(Sigma), "elimination")
