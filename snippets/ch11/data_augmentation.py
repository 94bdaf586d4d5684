"""The IP algorithm carries a population of mixing coefficients to their posterior."""

import numpy as np

from labkit import BLUE, GREEN, figure, slider
from prml.arrays import Array
from prml.sampling import data_augmentation

rng = np.random.default_rng(12)
x = rng.normal(2 * (rng.random(100) < 0.3), 1)
ratio = np.exp(2 * x - 2)  # N(x | 2, 1) / N(x | 0, 1)


def draw_Z(theta: Array, rng: np.random.Generator) -> Array:
    odds = theta[:, None] * ratio
    return np.asarray(rng.random(odds.shape) < odds / (odds + 1 - theta[:, None]), dtype=float)


def draw_theta(Z: Array, rng: np.random.Generator) -> Array:
    ones = Z.sum(axis=1)
    return np.asarray(rng.beta(1 + ones, 1 + len(x) - ones))


grid = np.linspace(0, 1, 400)
posterior = (grid[:, None] * ratio + 1 - grid[:, None]).prod(axis=1)
posterior /= np.trapezoid(posterior, grid)


def draw(rounds: int) -> None:
    rng = np.random.default_rng(13)
    theta = data_augmentation(draw_Z, draw_theta, rng.random(5000), rounds, rng)
    heights, edges = np.histogram(theta, np.linspace(0, 1, 51), density=True)
    fig, ax = figure()
    ax.stairs(heights, edges, fill=True, color=BLUE, alpha=0.45, label="samples")
    ax.plot(grid, posterior, color=GREEN, label=r"$p(\theta|\mathbf{X})$")
    ax.set(xlabel=r"$\theta$", ylabel="density", xlim=(0, 1), ylim=(0, 8))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0, 1, 2, 3, 5, 10], "rounds", start=2)
