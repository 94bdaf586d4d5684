"""Exercise 6.24: positive lower bounds on two quadratic forms, against eigenvalues."""

import numpy as np

from labkit import agree, at_most, exactly, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(24)


def smallest(A: Array) -> float:
    return float(np.linalg.eigvalsh(A)[0])


def claimed_diagonal_form(w: Array, v: Array) -> float:
    return float(np.sum(w * v**2))


def claimed_sum_form(A: Array, B: Array, v: Array) -> float:
    return float(v @ A @ v + v @ B @ v)


w, v = rng.uniform(0, 1, 4), rng.normal(size=4)
pairs = [(random_covariance(4, rng), random_covariance(4, rng)) for _ in range(100)]
A, B = pairs[0]
direct = "direct evaluation"
agree(r"$\sum_iW_{ii}v_i^2$", claimed_diagonal_form(w, v), v @ np.diag(w) @ v, direct)
agree(r"$v^TAv+v^TBv$", claimed_sum_form(A, B, v), v @ (A + B) @ v, direct)
exactly(r"$\lambda_{\min}(W)>0$", smallest(np.diag(w)) > 0, True, "eigenvalues")
bounds, sums = zip(*[(smallest(A) + smallest(B), smallest(A + B)) for A, B in pairs], strict=True)
at_most(r"$\lambda_{\min}(A)+\lambda_{\min}(B)\le\lambda_{\min}(A+B)$", bounds, sums, "eigenvalues")
