"""Exercise 11.6: the values that rejection sampling keeps have density p."""

import numpy as np
from scipy.stats import norm

from labkit import agree_sampled, disagree, integral
from prml.arrays import Array


def p_tilde(z: Array) -> Array:
    return np.exp(-(z**4) / 4 + z**2 / 2 + 0.4 * z)


rng, q, L = np.random.default_rng(6), norm(0.3, 1.4), 500_000
grid = np.linspace(-4, 4, 8001)
k, Z_p = float(np.max(p_tilde(grid) / q.pdf(grid))), integral(p_tilde, -6, 6)


def accepted(z: Array, k: float) -> Array:
    u = rng.uniform(0, k * q.pdf(z))
    return np.asarray(~(u > p_tilde(z)), dtype=float)


def claimed_chance(z: Array) -> Array:
    return np.asarray(p_tilde(z) / (k * q.pdf(z)))


def claimed_rate() -> float:
    return Z_p / k


def claimed_density(z: Array) -> Array:
    return p_tilde(z) / Z_p


points = np.array([-1.3, 0.2, 1.9])
trials = accepted(np.tile(points, (100_000, 1)), k)
agree_sampled(r"$p(\mathrm{accept}|z)$", claimed_chance(points), trials)

z = rng.normal(0.3, 1.4, L)
outcome = accepted(z, k)
agree_sampled(r"$p(\mathrm{accept})$", claimed_rate(), outcome)

edges, kept = [-6, -0.5, 0.4, 1.2, 6], z[outcome == 1]
shares = [integral(claimed_density, *edges[i : i + 2]) for i in range(4)]
agree_sampled("shares of four intervals", shares, np.eye(4)[np.digitize(kept, edges[1:-1])])

clipped = z[accepted(z, k / 3) == 1]
disagree(
    "a slip: $k$ too small", shares, np.histogram(clipped, edges)[0] / len(clipped), "sampling"
)
