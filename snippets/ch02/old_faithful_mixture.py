"""One Gaussian, and a mixture of two, for the Old Faithful eruptions."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from labkit.data import old_faithful
from prml.gaussian import log_gaussian, maximum_likelihood
from prml.mixture_density import log_mixture

X = old_faithful()
groups = [X[X[:, 0] < 3], X[X[:, 0] >= 3]]
pi = [len(group) / len(X) for group in groups]
mu, Sigma = zip(*(maximum_likelihood(group) for group in groups), strict=True)

duration, wait = np.meshgrid(np.linspace(0.5, 6.5, 120), np.linspace(35, 105, 120))
grid = np.column_stack([duration.ravel(), wait.ravel()])

fig, axes = figure(1, 2, sharey=True)
for ax, log_p, title in [
    (axes[0], log_gaussian(grid, *maximum_likelihood(X)), "$K = 1$"),
    (axes[1], log_mixture(grid, pi, mu, Sigma), "$K = 2$"),
]:
    ax.plot(*X.T, ".", color=BLUE, markersize=3)
    density = np.exp(log_p).reshape(wait.shape)
    ax.contour(duration, wait, density, [0.003, 0.012, 0.021], colors=RED, linewidths=1.2)
    ax.set(xlabel="duration (min)", title=title)
axes[0].set(ylabel="wait (min)")
plt.show()
