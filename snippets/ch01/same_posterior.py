"""Two very different joint distributions with one posterior."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.gaussian import normal

x = np.linspace(-3, 5, 500)
plain = np.array([0.2 * normal(x, 2, 1), 0.8 * normal(x, 0, 1)])
bumpy = plain * (1.1 + np.sin(4 * x)) * np.exp(0.3 * x)  # one factor for both classes
bumpy /= bumpy.sum() * (x[1] - x[0])

fig, axes = figure(2, 2, height=3.7, sharex=True, sharey="row")
for (top, bottom), joint in zip(axes.T, (plain, bumpy), strict=True):
    for ax, curves in (top, joint), (bottom, joint / joint.sum(axis=0)):
        ax.plot(x, curves[0], color=RED, label=r"$\mathcal{C}_1$")
        ax.plot(x, curves[1], "--", color=BLUE, label=r"$\mathcal{C}_2$")
    bottom.set(xlabel="$x$")
axes[0, 0].set(ylabel=r"$p(x, \mathcal{C}_k)$")
axes[1, 0].set(ylabel=r"$p(\mathcal{C}_k|x)$")
fig.legend(handles=axes[0, 0].lines, loc="outside upper center", ncols=2)
plt.show()
