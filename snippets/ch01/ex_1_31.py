"""Exercise 1.31: a pair has at most the sum of the entropies of its parts."""

import numpy as np
from scipy.special import entr

from labkit import agree, at_most, disagree, vanishes
from prml.arrays import Array
from prml.gaussian import normal

rng = np.random.default_rng(131)
grid, step = np.linspace(-10, 10, 251, retstep=True)
x, y = grid[:, None], grid[None, :]


def marginals(p: Array) -> tuple[Array, Array]:
    return p.sum(axis=1, keepdims=True) * step, p.sum(axis=0, keepdims=True) * step


def entropies(p: Array) -> tuple[float, float, float]:
    """H[x], H[y] and H[x, y], each by quadrature of (1.104)."""
    p_x, p_y = marginals(p)
    return entr(p_x).sum() * step, entr(p_y).sum() * step, entr(p).sum() * step**2


def claimed_bound(H_x: float, H_y: float) -> float:
    return H_x + H_y


def claimed_gap(p: Array) -> float:
    p_x, p_y = marginals(p)
    return float(-np.sum(p * np.log(p_x * p_y / p)) * step**2)


def random_mixture() -> Array:
    parts = normal(x[..., None], rng.uniform(-3, 3, 3), rng.uniform(0.5, 1.3, 3))
    parts = parts * normal(y[..., None], rng.uniform(-3, 3, 3), rng.uniform(0.5, 1.3, 3))
    return parts @ rng.dirichlet([3, 3, 3])


joints = [random_mixture() for _ in range(20)]
H = np.array([entropies(p) for p in joints])
bounds = np.array([claimed_bound(H_x, H_y) for H_x, H_y, _ in H])
at_most("(1.152)", H[:, 2], bounds, "quadrature")
agree(
    "the gap is a KL divergence", [claimed_gap(p) for p in joints], bounds - H[:, 2], "quadrature"
)

H_x, H_y, H_xy = entropies(np.multiply(*marginals(joints[0])))
agree("independent: equality", claimed_bound(H_x, H_y), H_xy, "quadrature")

bent = normal(x, 0, 0.8) * normal(y, 3 * np.cos(x), 0.6)
H_x, H_y, H_xy = entropies(bent)
vanishes("covariance", np.sum(bent * x * y) * step**2, "quadrature", scale=1)  # x has mean 0
disagree("only uncorrelated: no equality", claimed_bound(H_x, H_y), H_xy, "quadrature")
