"""Full, diagonal and isotropic Gaussians fitted to the petals of Iris versicolor."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from labkit.data import iris
from prml.gaussian import ellipse, maximum_likelihood

flowers, species = iris()
X = flowers[species == 1][:, [2, 3]]
mu, Sigma = maximum_likelihood(X)

fig, ax = figure(height=3.4)
ax.plot(*X.T, "o", color=GREY, markersize=4)
for name, S, colour, style in [
    ("full", Sigma, BLUE, "-"),
    ("diagonal", np.diag(np.diag(Sigma)), RED, "--"),
    ("isotropic", np.trace(Sigma) / 2 * np.eye(2), GREEN, ":"),
]:
    ax.plot(*ellipse(mu, S, 2).T, style, color=colour, label=name)
ax.set(xlabel="petal length (cm)", ylabel="petal width (cm)", aspect="equal")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
