"""Three components lean one way, and the mixture leans the other."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.arrays import Array

rng = np.random.default_rng(0)
mu = np.array([[-2.0, -2.0], [0, 0], [2, 2]])
within = np.array([[0.5, -0.4], [-0.4, 0.5]])
total = within + np.cov(mu.T, bias=True)
X = mu[rng.integers(3, size=360)] + rng.multivariate_normal([0, 0], within, 360)
angle = np.linspace(0, 2 * np.pi, 120)


def ellipse(centre: Array, Sigma: Array) -> Array:
    """The points at Mahalanobis distance 2, as (2, 120)."""
    circle = np.array([np.cos(angle), np.sin(angle)])
    return np.asarray(centre[:, None] + 2 * np.linalg.cholesky(Sigma) @ circle)


fig, ax = figure(height=3.5)
ax.plot(*X.T, ".", color=GREY, markersize=3)
for k in range(3):
    label = r"$\boldsymbol{\Sigma}_k$" if k == 0 else None
    ax.plot(*ellipse(mu[k], within), color=BLUE, label=label)
ax.plot(*ellipse(mu.mean(axis=0), total), "--", color=RED, label=r"$\mathrm{cov}[\mathbf{x}]$")
ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-5.5, 5.5), ylim=(-4.4, 4.4), aspect="equal")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
