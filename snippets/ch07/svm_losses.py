"""Four prices for a point, as functions of z = t y."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure

z = np.linspace(-2, 3, 501)
fig, ax = figure()
ax.plot([-2, 0, 0, 3], [1, 1, 0, 0], color=INK, lw=1, label="misclassification")
ax.plot(z, np.maximum(1 - z, 0), color=BLUE, label="hinge")
ax.plot(z, np.logaddexp(0, -z) / np.log(2), "--", color=RED, label="logistic")
ax.plot(z, (1 - z) ** 2, ":", color=GREEN, label="squared")
ax.set(xlabel="$z=ty$", ylabel="$E(z)$", ylim=(-0.1, 3.2))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
