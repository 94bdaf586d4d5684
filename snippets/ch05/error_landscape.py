"""The whole error surface of the two-weight network y = v tanh(u x)."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure

x = np.linspace(-2, 2, 21)
t = 1.2 * np.tanh(1.5 * x)
u, v = np.meshgrid(np.linspace(-3, 3, 121), np.linspace(-2.5, 2.5, 121))
E = np.sum((v[..., None] * np.tanh(u[..., None] * x) - t) ** 2, axis=-1) / 2

fig, ax = figure()
ax.contour(u, v, E, [0.15, 1, 4, t @ t / 2, 25, 50, 80], colors=BLUE, linewidths=1)
ax.plot([1.5, -1.5], [1.2, -1.2], "o", color=RED, label="minima")
ax.plot(0, 0, "X", color=INK, markersize=9, label="saddle point")
ax.set(xlabel="$u$", ylabel="$v$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
