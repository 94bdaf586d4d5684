"""Exercise 2.17: only the symmetric part of a precision matrix reaches the exponent."""

import numpy as np

from labkit import agree, disagree, hessian, random_covariance, vanishes
from prml.arrays import Array

rng = np.random.default_rng(217)
D = 3
Lambda = random_covariance(D, rng) + np.triu(rng.uniform(0.3, 0.8, (D, D)), 1)


def claimed_parts(Lambda: Array) -> tuple[Array, Array]:
    return (Lambda + Lambda.T) / 2, (Lambda - Lambda.T) / 2


def claimed_normaliser(S: Array) -> float:
    return float((2 * np.pi) ** (D / 2) / np.sqrt(np.linalg.det(S)))


def form(matrix: Array, Z: Array) -> Array:
    """z^T matrix z, for a vector z or for each row of Z."""
    return np.asarray(np.sum((Z @ matrix) * Z, axis=-1))


S, A = claimed_parts(Lambda)
Z = rng.normal(size=(5, D))
curvature = hessian(lambda z: form(Lambda, z) / 2, Z[0])

agree(r"$\mathbf{S}+\mathbf{A}$", S + A, Lambda, "direct evaluation")
vanishes(r"$\mathbf{z}^\mathrm{T}\mathbf{Az}$", form(A, Z), "direct evaluation", scale=1)
agree(r"$\mathbf{S}$", S, curvature, "finite differences")

axis, step = np.linspace(-14, 14, 71, retstep=True)
grid = np.stack(np.meshgrid(*[axis] * D), axis=-1)
total = np.exp(-form(Lambda, grid) / 2).sum() * step**D
agree(r"$(2\pi)^{D/2}|\mathbf{S}|^{-1/2}$", claimed_normaliser(S), total, "quadrature")
unsymmetrised = claimed_normaliser(Lambda)
disagree(r"$(2\pi)^{D/2}|\boldsymbol{\Lambda}|^{-1/2}$", unsymmetrised, total, "quadrature")
