"""Exercise 4.14: on separable data the error falls for ever as the weights grow."""

import numpy as np
from scipy.special import expit

from labkit import agree, at_most, derivative, vanishes
from prml.arrays import Array

rng = np.random.default_rng(414)
N, M = 11, 3
Phi, w = rng.normal(0.2, 1.3, (N, M)), rng.normal(size=M)
t = (Phi @ w > 0).astype(float)  # so w separates the classes
margins = (2 * t - 1) * (Phi @ w)


def error(w: Array) -> float:
    """Minus the log of (4.89). A point with t = 0 has probability 1 - sigma(a)."""
    y = expit(Phi @ w)
    return float(-np.log(np.prod(y**t * (1 - y) ** (1 - t))))


def claimed_error(c: float) -> float:
    return float(np.log(1 + np.exp(-c * margins)).sum())


def claimed_slope(c: float) -> float:
    return float(-np.sum(margins / (1 + np.exp(c * margins))))


def claimed_floor() -> float:
    return float(np.log(2))


scales = [0.3, 1.7, 6.0, 25.0]
errors = np.array([error(c * w) for c in scales])
slopes = [derivative(lambda c: error(c * w), c) for c in scales]
agree(r"$E(c\mathbf{w})$", [claimed_error(c) for c in scales], errors, "direct evaluation")
agree(
    r"$\mathrm{d}E/\mathrm{d}c$", [claimed_slope(c) for c in scales], slopes, "finite differences"
)
vanishes(r"$E(1000\,\mathbf{w})$", error(1000 * w), "direct evaluation", scale=error(w))

rivals = w + 0.4 * rng.normal(size=(500, M))
failures = [error(3 * v) for v in rivals if ((Phi @ v > 0) != t).any()]
at_most(r"$\ln2\le E$ without separation", claimed_floor(), failures, "sampling")
agree(r"$E_n$ at $m_n=0$", claimed_floor(), error(0 * w) / N, "direct evaluation")
