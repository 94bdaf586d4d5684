"""Samples of x_a with x_b ignored, and with x_b near 2, against the two formulas."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.gaussian import conditional, marginal, normal, sample

mu, Sigma = np.zeros(2), np.array([[5.0, 4.0], [4.0, 5.0]])
x_a, x_b = sample(mu, Sigma, 200_000, np.random.default_rng(0)).T
grid = np.linspace(-8, 8, 200)

fig, ax = figure(height=2.8)
for kept, p, colour, style, label in [
    (x_a, marginal(mu, Sigma, [0]), BLUE, "--", "$p(x_a)$"),
    (x_a[abs(x_b - 2) < 0.1], conditional(mu, Sigma, [1], [2]), RED, "-", "$p(x_a|x_b=2)$"),
]:
    ax.stairs(*np.histogram(kept, grid[::5], density=True), fill=True, color=colour, alpha=0.3)
    ax.plot(grid, normal(grid, p.mu[0], p.Sigma[0, 0]), style, color=colour, label=label)
ax.set(xlabel="$x_a$", ylabel="density")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
