"""A hard margin with a Gaussian kernel, on classes that no line separates."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure
from prml.kernels import gaussian
from prml.svm import hard_margin

rng = np.random.default_rng(1)
t, angle = np.repeat([1.0, -1.0], 30), rng.uniform(0, np.pi, 60)
X = t[:, None] * np.column_stack([np.cos(angle) - 0.5, np.sin(angle) - 0.25])
X += rng.normal(0, 0.1, X.shape)
y = hard_margin(X, t, gaussian(0.7))
u, v = np.meshgrid(np.linspace(-2, 2, 90), np.linspace(-1.3, 1.3, 60))
height = y(np.column_stack([u.ravel(), v.ravel()])).reshape(u.shape)

fig, ax = figure(height=3.4)
ax.contour(u, v, height, [-1, 0, 1], colors=INK, linestyles=["--", "-", "--"], linewidths=1)
ax.plot(*X[t > 0].T, "o", ms=4, color=BLUE)
ax.plot(*X[t < 0].T, "s", ms=4, color=RED)
ax.plot(*X[y.support].T, "o", ms=11, mfc="none", mec=INK, mew=1)
ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal")
plt.show()
