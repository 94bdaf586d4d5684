"""A penalty on height and slope, minimised on a grid, against a sum of Green's functions."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, RED, figure
from prml.kernel_regression import dual_coefficients
from prml.kernels import exponential

theta, lam = 2.0, 0.2
x, t = np.array([-1.2, -0.4, 0.2, 1.2]), np.array([0.8, 1.3, -0.6, 0.5])
grid = np.linspace(-5, 5, 501)
step = grid[1] - grid[0]

# One unknown for each grid point, and no basis functions: the error is quadratic in them.
identity = np.eye(len(grid))
reads, slope = identity[np.abs(grid - x[:, None]).argmin(axis=1)], np.diff(identity, axis=0) / step
penalty = step * (theta**2 * identity + slope.T @ slope) / (2 * theta)
free = np.linalg.solve(reads.T @ reads + lam * penalty, reads.T @ t)

G = exponential(theta)
terms = G(grid[:, None], x[:, None]) * dual_coefficients(G, x[:, None], t, lam)

fig, ax = figure()
ax.plot(grid, terms, color=GREY, lw=0.7)[0].set_label("$a_n G(x - x_n)$")
ax.plot(grid, terms.sum(axis=1), color=RED, label="$y(x)$")
ax.plot(grid[::10], free[::10], "x", color=INK, mec=INK, mew=1, ms=4, label="on a grid")
ax.plot(x, t, "o", color=BLUE)
ax.set(xlabel="$x$", ylabel="$t$", xlim=(-2.5, 2.5))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
