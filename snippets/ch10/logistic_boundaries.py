"""Predictions and sampled boundaries from the variational posterior, on separable data."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, RED, figure
from prml.basis import with_bias
from prml.bayes_logistic import predictive
from prml.bayes_regression import isotropic_prior
from prml.variational_logistic import fit

rng = np.random.default_rng(2)
t = np.repeat([True, False], 8)
X = np.where(t[:, None], [1.5, 0.6], [-1.5, -0.6]) + rng.normal(0, 0.6, (16, 2))
q = fit(isotropic_prior(3, 1 / 4), with_bias(X), t).w

x1, x2 = np.meshgrid(np.linspace(-4, 4, 80), np.linspace(-6, 6, 80))
grid = with_bias(np.column_stack([x1.ravel(), x2.ravel()]))
p = predictive(q, grid).reshape(x1.shape)

fig, (left, right) = figure(1, 2, height=3.1, sharey=True)
for w in q.sample(12, rng):
    left.contour(x1, x2, (grid @ w).reshape(x1.shape), [0], colors=GREY, linewidths=0.9)
right.contourf(x1, x2, p, [-1, 0.05], colors=BLUE, alpha=0.18)
right.contourf(x1, x2, p, [0.95, 2], colors=RED, alpha=0.18)
right.contour(x1, x2, p, [0.25, 0.5, 0.75], colors=INK, linewidths=1, linestyles=[":", "-", ":"])
for ax in (left, right):
    ax.plot(*X[t].T, "o", color=RED, markersize=3.5)
    ax.plot(*X[~t].T, "x", color=BLUE, markersize=4)
    ax.set(xlabel="$x_1$", xticks=[-3, 0, 3])
left.set(ylabel="$x_2$")
plt.show()
