"""Samples from a mixture with their labels, without them, and with the labels inferred."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import to_rgb

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.gaussian_mixture import Mixture, e_step, sample

rising, falling = [[1.0, 0.7], [0.7, 0.8]], [[0.8, -0.6], [-0.6, 1.0]]
theta = Mixture(
    pi=np.array([0.45, 0.3, 0.25]),
    mu=np.array([[-1.8, -0.3], [0.2, 0.2], [2.0, 0.0]]),
    Sigma=np.array([rising, falling, rising]),
)
X, labels = sample(theta, 400, np.random.default_rng(2))
gamma = e_step(X, theta)
inks = np.array([to_rgb(colour) for colour in (BLUE, RED, GREEN)])
unsure = gamma.max(axis=1) < 0.8

fig, axes = figure(2, 2, height=3.9, sharex=True, sharey=True)
complete, incomplete, inferred, doubtful = axes.flat
for k, marker in enumerate("o^s"):
    complete.plot(*X[labels == k].T, marker, color=inks[k], markersize=2.5)
incomplete.plot(*X.T, "o", color=GREY, markersize=2.5)
inferred.scatter(*X.T, c=(gamma @ inks).clip(0, 1), s=6)
doubtful.plot(*X[unsure].T, "o", color=GREY, markersize=2.5)
titles = ["true labels", "what we see", "responsibilities", r"$\max_k\,\gamma(z_{nk}) < 0.8$"]
for ax, title in zip(axes.flat, titles, strict=True):
    ax.set(title=title, xticks=[], yticks=[], aspect="equal")
plt.show()
