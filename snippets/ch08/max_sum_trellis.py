"""Back-pointers of max-sum on a chain, and the best path found by enumeration."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure
from prml.factor_graph import chain, joint_table, max_sum

N, K = 6, 3
psi = list(np.random.default_rng(4).gamma(1.0, size=(N - 1, K, K)))
best, _ = max_sum(chain(psi))
joint = joint_table(chain(psi))
enumerated = np.unravel_index(joint.argmax(), joint.shape)

fig, ax = figure(height=2.7)
mu = np.zeros(K)  # (8.99)
for n, table in enumerate(psi, 1):
    scores = mu[:, None] + np.log(table)
    mu, phi = scores.max(axis=0), scores.argmax(axis=0)  # (8.101)
    for k in range(K):
        ax.annotate(
            "", (n, phi[k]), (n + 1, k), arrowprops={"arrowstyle": "->", "color": INK, "shrinkB": 8}
        )
        ax.plot([n, n + 1], [k, k], "o", color=INK, markersize=4)
steps = np.arange(1, N + 1)
ax.plot(steps, list(best.values()), color=RED, linewidth=7, alpha=0.45, label="max-sum")
ax.plot(steps, enumerated, "s", color=BLUE, fillstyle="none", markersize=13, label="enumeration")
ax.set(xlabel="$n$", ylabel="$x_n$", yticks=range(K), ylim=(-0.3, K - 0.7))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
