"""What each penalty does to a single weight whose column has length one."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.lasso import soft_threshold

a, lam = np.linspace(-2, 2, 401), 1.0

fig, ax = figure(height=3.0)
ax.plot(a, a, ":", color=GREY, label="no penalty")
ax.plot(a, a / (1 + lam), "--", color=BLUE, label="ridge")
ax.plot(a, soft_threshold(a, lam / 2), color=RED, label="lasso")
ax.set(xlabel=r"$w_\mathrm{ML}$", ylabel=r"$w^\star$", xticks=[-2, -1, -0.5, 0, 0.5, 1, 2])
ax.grid()
fig.legend(loc="outside upper center", ncols=3)
plt.show()
