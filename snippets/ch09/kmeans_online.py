"""One pass of online K-means through Old Faithful, with two choices of learning rate."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from labkit.data import old_faithful
from prml.kmeans import kmeans, online_kmeans, squared_distances

X = np.random.default_rng(1).permutation(old_faithful())
X = (X - X.mean(axis=0)) / X.std(axis=0)
start = np.array([[-1.5, 1.5], [1.5, -1.0]])

fig, ax = figure()
for eta, label, style, colour in [
    (np.full(len(X), 0.3), r"$\eta_n = 0.3$", ":", RED),
    (None, r"$\eta_n = 1/n_k$", "-", BLUE),
]:
    J = [squared_distances(X, mu).min(axis=1).sum() for mu in online_kmeans(X, start, eta)]
    ax.plot(J, style, color=colour, label=label, linewidth=1.5)
ax.axhline(kmeans(X, start).J[-1], color=GREY, linestyle="--", linewidth=1, label="batch")
ax.set(xlabel="points seen", ylabel="$J$", ylim=(70, 200))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
