"""The covariance of every pair of pixels, in the digits and in two fitted models."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, figure
from labkit.data import digits
from prml.bernoulli_mixture import em, moments, random_start

images, labels = digits()
X = images[np.isin(labels, [2, 3, 4])] >= 8
pairs = np.triu_indices(64, k=1)
observed = np.cov(X.T, bias=True)[pairs]

fig, axes = figure(1, 2, sharey=True, height=2.8)
for ax, K in zip(axes, [1, 3], strict=True):
    theta = em(X, random_start(K, 64, np.random.default_rng(1))).theta
    implied = moments(theta)[1][pairs]  # (9.50)
    ax.plot([-0.2, 0.2], [-0.2, 0.2], "--", color=GREY, lw=1)
    ax.plot(observed, implied, ".", color=BLUE, markersize=3, alpha=0.5, rasterized=True)
    ax.set(title=f"$K={K}$", xlabel="in the data", aspect="equal")
    ax.set(xticks=[-0.1, 0, 0.1], yticks=[-0.1, 0, 0.1])
axes[0].set(ylabel="in the model")
plt.show()
