"""Weight decay and soft weight sharing, on a linear unit whose true weights take three values."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, figure
from prml.arrays import Array
from prml.network import sum_of_squares
from prml.network_regularisers import train_soft_sharing

rng = np.random.default_rng(1)
truth, X = np.repeat([-1.0, 0.0, 1.5], [10, 20, 10]), rng.normal(size=(60, 40))
T = X @ truth[:, None] + rng.normal(size=(60, 1))


def data_error(w: Array) -> tuple[float, Array]:
    E, delta = sum_of_squares(X @ w[:, None], T)
    return E, X.T @ delta[:, 0]


decayed = np.linalg.solve(X.T @ X + np.eye(40), X.T @ T[:, 0])
mixture = np.array([[-0.5, 0.1, 0.8], [-2, -2, -2], [0, 0, 0]])
shared, mixture_after = train_soft_sharing(data_error, decayed, mixture, 1.0)

fig, axes = figure(1, 2, sharey=True)
for ax, w, title in zip(axes, (decayed, shared), ("weight decay", "soft sharing"), strict=True):
    ax.step(range(40), truth, "--", where="mid", color=GREEN)
    ax.plot(w, "o", color=BLUE, markersize=3)
    ax.text(0, 1.2, rf"$\Delta={np.sqrt(np.mean((w - truth) ** 2)):.2f}$")
    ax.set(title=title, xlabel="$i$")
axes[0].set_ylabel("$w_i$")
plt.show()
