"""Integrating x_c out of p(x_a, x_c | x_b) is not the same as fixing it at its mean."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.arrays import Array
from prml.gaussian import normal

Sigma = np.array([[1, 0.6, 0.8], [0.6, 1, 0.3], [0.8, 0.3, 1]])  # a, b, c; the mean is zero
x_a = np.linspace(-2, 3.6, 400)


def conditional(observed: list[int], values: list[float]) -> Array:
    gain = np.linalg.solve(Sigma[np.ix_(observed, observed)], Sigma[observed, 0])
    return normal(x_a, gain @ values, Sigma[0, 0] - gain @ Sigma[observed, 0])  # (2.81), (2.82)


fig, ax = figure()
ax.plot(x_a, conditional([1], [2]), color=BLUE, label="$p(x_a|x_b=2)$")
ax.plot(x_a, conditional([1, 2], [2, 0]), "--", color=RED, label="$p(x_a|x_b=2,x_c=0)$")
ax.set(xlabel="$x_a$", ylabel="density", ylim=(0, None))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
