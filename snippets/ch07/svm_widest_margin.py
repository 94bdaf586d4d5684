"""The widest empty strip between two classes, and the points that hold it in place."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure
from prml.kernels import linear
from prml.svm import hard_margin

t = np.repeat([1.0, -1.0], 15)
X = np.random.default_rng(3).normal(0, 0.55, (30, 2)) + np.outer(t, [1.4, 0.6])
y = hard_margin(X, t, linear())
u, v = np.meshgrid(np.linspace(-3.4, 3.4, 20), np.linspace(-2.4, 2.7, 20))
height = y(np.column_stack([u.ravel(), v.ravel()])).reshape(u.shape)

fig, ax = figure(height=3.4)
ax.contour(u, v, height, [-1, 0, 1], colors=INK, linestyles=["--", "-", "--"], linewidths=1)
ax.plot(*X[t > 0].T, "o", color=BLUE, label="$t=+1$")
ax.plot(*X[t < 0].T, "s", color=RED, label="$t=-1$")
ax.plot(*X[y.support].T, "o", ms=12, mfc="none", mec=INK, mew=1, label="$a_n>0$")
ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
