"""Exercise 5.27: small input noise adds the Tikhonov regulariser to the error."""

import numpy as np

from labkit import agree, derivative, disagree, gradient
from prml.arrays import Array

X = np.random.default_rng(527).normal(0.3, 0.8, (7, 2))  # p(x) is uniform on these points
nodes, weights = np.polynomial.hermite_e.hermegauss(30)
noise = np.stack(np.meshgrid(nodes, nodes), axis=-1).reshape(-1, 2)
mass = np.outer(weights, weights).ravel() / weights.sum() ** 2


def y(x: Array) -> Array:
    return np.asarray(np.sin(1.7 * x[..., 0] - 0.6 * x[..., 1]) + 0.4 * x[..., 0] * x[..., 1] ** 2)


def error(lam: float, means: Array) -> float:
    """(5.130), where t is its conditional mean plus or minus 0.3."""
    outputs = y(X[:, None] + np.sqrt(lam) * noise)
    return float(np.mean([(outputs - means[:, None] - e) ** 2 @ mass for e in (-0.3, 0.3)]) / 2)


def claimed_omega(residual: Array) -> float:
    slopes = np.array([gradient(y, x) for x in X])
    laplacian = np.array([np.trace(gradient(lambda p: gradient(y, p), x)) for x in X])
    return float(np.mean(np.sum(slopes**2, axis=1) + residual * laplacian) / 2)


def rise(lam: float, residual: Array) -> float:
    return (error(lam, y(X) - residual) - error(0, y(X) - residual)) / lam


zero, off = np.zeros(len(X)), 0.8 + X[:, 0]
agree(
    r"$\Omega,\ y=\mathbb{E}[t|\mathbf{x}]$",
    claimed_omega(zero),
    rise(1e-6, zero),
    "quadrature",
    rtol=1e-4,
)
agree(
    r"$\Omega,\ y\ne\mathbb{E}[t|\mathbf{x}]$",
    claimed_omega(off),
    rise(1e-6, off),
    "quadrature",
    rtol=1e-4,
)
disagree(r"$\Omega,\ \lambda=1$", claimed_omega(zero), rise(1, zero), "quadrature")

# The best multiple c of sin(2 pi x), when that is the conditional mean and x is uniform.
u, small = np.linspace(0, 1, 50, endpoint=False)[:, None], 1e-5
wave, noisy = np.sin(2 * np.pi * u), np.sin(2 * np.pi * (u + np.sqrt(small) * nodes))
slope = derivative(lambda shift: np.sin(2 * np.pi * (u + shift)), 0.0)
c_noise = np.mean((noisy * wave) @ weights) / np.mean(noisy**2 @ weights)
c_penalty = np.mean(wave**2) / np.mean(wave**2 + small * slope**2)


def claimed_shrinkage() -> list[float]:
    return [2 * np.pi**2, 4 * np.pi**2]


shrinkage = (1 - np.array([c_noise, c_penalty])) / small
agree(r"$(1-c)/\lambda$", claimed_shrinkage(), shrinkage, "quadrature", rtol=1e-3)
