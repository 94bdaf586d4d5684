"""A path in the plane, fitted from positions whose two errors are correlated."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.arrays import Array
from prml.basis import gaussian
from prml.gaussian import ellipse, sample
from prml.regression import multiple_outputs


def path(x: Array) -> Array:
    radius = 0.4 + x
    return np.column_stack([radius * np.cos(6 * x), radius * np.sin(6 * x)])


x, grid, mu = np.linspace(0, 1, 100), np.linspace(0, 1, 200), np.linspace(0, 1, 7)
noise = 0.12**2 * np.array([[1, 0.8], [0.8, 1]])
T = path(x) + sample([0, 0], noise, len(x), np.random.default_rng(2))
Phi = gaussian(x, mu, 0.2)
W, Sigma = multiple_outputs(Phi, T)

fig, (left, right) = figure(1, 2, height=2.8)
left.plot(*T.T, ".", color=BLUE, markersize=4)
left.plot(*path(grid).T, "--", color=GREEN)
left.plot(*(gaussian(grid, mu, 0.2) @ W).T, color=RED)
left.set(xlabel="$t_1$", ylabel="$t_2$", aspect="equal", title="targets")
right.plot(*(T - Phi @ W).T, ".", color=BLUE, markersize=4)
right.plot(*ellipse([0, 0], noise, 2).T, "--", color=GREEN, label="true")
right.plot(*ellipse([0, 0], Sigma, 2).T, color=RED, label="fitted")
right.set(xlabel="$t_1-y_1$", ylabel="$t_2-y_2$", aspect="equal", title="residuals")
fig.legend(loc="outside lower center", ncols=2)
plt.show()
