"""Platt's sigmoid, fitted to the outputs on the training set and on held-out points."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, INK, RED, figure
from prml.arrays import Array
from prml.kernels import gaussian
from prml.logistic import fit_logistic
from prml.svm import soft_margin

rng = np.random.default_rng(1)


def sample(N: int) -> tuple[Array, Array]:
    """Two overlapping classes in ten dimensions, of which only the first is informative."""
    t = np.repeat([1.0, -1.0], N // 2)
    return rng.normal(size=(N, 10)) + np.outer(t, np.eye(10)[0]), t


training, held_out, (X_new, t_new) = sample(200), sample(200), sample(20_000)
y = soft_margin(*training, gaussian(3.0), 5.0, tol=1e-3)
grid = np.linspace(-2.2, 2.2, 200)

fig, ax = figure()
for name, (X, t), colour, style in [
    ("fitted on training points", training, RED, "--"),
    ("fitted on held-out points", held_out, BLUE, "-"),
]:
    A, B = fit_logistic(np.column_stack([y(X), np.ones(len(t))]), (t + 1) / 2)
    ax.plot(grid, expit(A * grid + B), style, color=colour, label=name)  # (7.43)
centres, outputs = np.linspace(-2, 2, 9), y(X_new)
observed = [np.mean(t_new[np.abs(outputs - c) < 0.25] > 0) for c in centres]
ax.plot(centres, observed, "o", color=INK, label="new points")
ax.set(xlabel="$y$", ylabel="$p(t=1)$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
