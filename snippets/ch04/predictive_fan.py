"""Predictions from the MAP weights alone, and averaged over the Laplace approximation."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, INK, RED, figure
from prml.basis import with_bias
from prml.bayes_logistic import posterior, predictive
from prml.bayes_regression import isotropic_prior

rng = np.random.default_rng(6)
t = np.repeat([True, False], 15)
X = np.where(t[:, None], [1.2, 0.3], [-1.2, -0.3]) + rng.normal(0, 0.9, (30, 2))
q = posterior(isotropic_prior(3, 1 / 9), with_bias(X), t)

x1, x2 = np.meshgrid(np.linspace(-5, 5, 120), np.linspace(-8, 8, 120))
grid = with_bias(np.column_stack([x1.ravel(), x2.ravel()]))

fig, axes = figure(1, 2, height=3.1, sharey=True)
panels = [(expit(grid @ q.m), r"$\sigma(\mu_a)$"), (predictive(q, grid), r"$\sigma(\kappa\mu_a)$")]
for ax, (p, title) in zip(axes, panels, strict=True):
    p = p.reshape(x1.shape)
    ax.contourf(x1, x2, p, [-1, 0.1], colors=BLUE, alpha=0.18)
    ax.contourf(x1, x2, p, [0.9, 2], colors=RED, alpha=0.18)
    ax.contour(x1, x2, p, [0.25, 0.5, 0.75], colors=INK, linewidths=1, linestyles=[":", "-", ":"])
    ax.plot(*X[t].T, "o", color=RED, markersize=3)
    ax.plot(*X[~t].T, "x", color=BLUE, markersize=3.5)
    ax.set(xlabel="$x_1$", title=title, xticks=[-4, 0, 4])
axes[0].set(ylabel="$x_2$")
plt.show()
