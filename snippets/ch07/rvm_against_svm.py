"""An SVM and an RVM with the same kernel, on two overlapping classes."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure, table
from prml.arrays import Array
from prml.kernels import gaussian
from prml.rvm import fit_classifier, kernel_design
from prml.svm import soft_margin

rng = np.random.default_rng(4)
centres = np.array([[-1.4, -0.6], [-0.5, 0.8], [0.6, -0.6], [1.5, 0.8]])


def sample(N: int) -> tuple[Array, Array]:
    cluster = np.arange(N) % 4
    return centres[cluster] + 0.6 * rng.normal(size=(N, 2)), (cluster % 2).astype(float)


(X, t), (X_test, t_test), k = sample(80), sample(4000), gaussian(0.8)
svm = soft_margin(X, 2 * t - 1, k, C=1.0)
rvm = fit_classifier(kernel_design(k, X, X), t)
u, v = np.meshgrid(np.linspace(-3, 3, 60), np.linspace(-2.6, 2.6, 60))
points = np.vstack([np.column_stack([u.ravel(), v.ravel()]), X_test])
machines = [
    ("SVM", k(points, X) @ svm.weights + svm.b, np.flatnonzero(svm.weights)),
    ("RVM", rvm.predict(kernel_design(k, points, X))[0], rvm.relevance_vectors),
]
_, axes = figure(1, 2, sharey=True)
rows = []
for ax, (name, a, kept) in zip(axes, machines, strict=True):
    ax.contour(u, v, a[: u.size].reshape(u.shape), [0], colors=INK)
    ax.plot(*X[t == 0].T, ".", color=BLUE)
    ax.plot(*X[t == 1].T, "x", color=RED, ms=4)
    ax.plot(*X[kept].T, "o", mfc="none", mec=INK, ms=9, mew=0.8)
    ax.set(title=name, xlabel="$x_1$")
    rows.append([name, len(kept), np.mean((a[u.size :] > 0) != t_test)])
axes[0].set(ylabel="$x_2$")
plt.show()
table(["model", "points kept", "test error"], rows, style=".3f")
