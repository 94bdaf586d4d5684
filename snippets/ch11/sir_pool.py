"""The distribution of a value from sampling-importance-resampling, as the pool grows."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.arrays import Array
from prml.gaussian import normal
from prml.sampling import sir


def log_p(z: Array) -> Array:
    return np.asarray(np.logaddexp(np.log(0.7) - 2 * z**2, np.log(0.3) - 2 * (z - 3) ** 2))


def pick(L: int, rng: np.random.Generator) -> Array:
    return sir(log_p, lambda n, rng: rng.normal(0, 2, n), lambda z: -(z**2) / 8, L, rng, size=1)


grid = np.linspace(-6, 6, 400)


def draw(L: int) -> None:
    rng = np.random.default_rng(11)
    z = np.concatenate([pick(L, rng) for _ in range(2000)])  # a fresh pool for every value
    heights, edges = np.histogram(z, np.linspace(-6, 6, 37), density=True)
    fig, ax = figure()
    ax.stairs(heights, edges, fill=True, color=BLUE, alpha=0.45, label="samples")
    ax.plot(grid, np.exp(log_p(grid)) / np.sqrt(np.pi / 2), color=GREEN, label="$p(z)$")
    ax.plot(grid, normal(grid, 0, 4), "--", color=RED, label="$q(z)$")
    ax.set(xlabel="$z$", ylabel="density", xlim=(-6, 6), ylim=(0, 0.65))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [1, 2, 4, 10, 100], "$L$", start=4)
