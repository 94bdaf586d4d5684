"""A tight group beside a broad one, clustered by K-means and by a mixture."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure
from prml.gaussian import ellipse
from prml.gaussian_mixture import Mixture, e_step, em, m_step, sample
from prml.kmeans import kmeans, spread_prototypes
from prml.labels import one_of_k

rng = np.random.default_rng(4)
truth = Mixture(
    pi=np.array([0.7, 0.3]),
    mu=np.array([[0.0, 0.0], [2.4, -0.8]]),
    Sigma=np.array([[[2.2, 1.5], [1.5, 1.6]], [[0.12, 0.0], [0.0, 0.12]]]),
)
X, source = sample(truth, 300, rng)
hard = min((kmeans(X, spread_prototypes(X, 2, rng)) for _ in range(10)), key=lambda f: f.J[-1])
theta = em(X, m_step(X, one_of_k(hard.labels))).theta
soft = e_step(X, theta).argmax(axis=1)

fig, axes = figure(1, 2, height=2.6, sharex=True, sharey=True)
for ax, labels, title in zip(axes, [hard.labels, soft], ["K-means", "mixture"], strict=True):
    ax.plot(*X[labels == 0].T, "o", color=BLUE, markersize=2.5)
    ax.plot(*X[labels == 1].T, "^", color=RED, markersize=2.5)
    ax.set(title=title, aspect="equal", xticks=[], yticks=[])
axes[0].plot(*hard.mu.T, "X", color=INK, markersize=9)
for mu, Sigma in zip(theta.mu, theta.Sigma, strict=True):
    axes[1].plot(*ellipse(mu, Sigma, Delta=2).T, color=INK, linewidth=1)
plt.show()
