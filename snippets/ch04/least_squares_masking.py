"""Three well-separated classes in a row. Least squares almost never picks the middle one."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.discriminants import least_squares_classifier
from prml.labels import one_of_k

labels = np.repeat([0, 1, 2], 30)
x = np.random.default_rng(2).normal(4.0 * (labels - 1), 0.6)
T = one_of_k(labels)
model = least_squares_classifier(x[:, None], T)
grid = np.linspace(-6, 6, 2)

fig, ax = figure()
for k, (colour, marker, style) in enumerate(
    [(BLUE, "o", "-"), (RED, "x", "--"), (GREEN, "^", ":")]
):
    own = labels == k
    ax.plot(x[own], T[own, k], marker, color=colour, markersize=4)
    ax.text(x[own].mean(), 1.1, rf"$\mathcal{{C}}_{k + 1}$", color=colour, ha="center")
    ax.plot(grid, model.outputs(grid[:, None])[:, k], style, color=colour, label=f"$y_{k + 1}$")
ax.set(xlabel="$x$", ylim=(-0.45, 1.3), yticks=[0, 1 / 3, 1], yticklabels=["0", "1/3", "1"])
fig.legend(loc="outside upper center", ncols=3)
plt.show()
