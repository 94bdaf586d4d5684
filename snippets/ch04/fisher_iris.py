"""Four measurements of three species of iris, reduced to Fisher's two features."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from labkit.data import iris
from prml.discriminants import fisher_projection

X, species = iris()
W, _ = fisher_projection(X, species, 2)
Y = (X - X.mean(axis=0)) @ W * np.sqrt(len(X))  # (4.39), in within-class standard deviations

fig, ax = figure(height=2.4)
kinds = [("setosa", "o", BLUE), ("versicolor", "x", RED), ("virginica", "^", GREEN)]
for k, (name, marker, colour) in enumerate(kinds):
    ax.plot(*Y[species == k].T, marker, color=colour, markersize=3.5, label=name)
ax.set(xlabel="$y_1$", ylabel="$y_2$", xticks=range(-10, 11, 5), ylim=(-3.6, 3.6), aspect="equal")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
