"""The recursion (11.38) for three chains on three states, from each possible start."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.mcmc import hastings_matrix

p = np.array([1, 2, 3]) / 6
chains = {
    "ergodic": (hastings_matrix(p, (1 - np.eye(3)) / 2), p[0]),
    "state 3 is cut off": (hastings_matrix(p, [[0, 1, 0], [1, 0, 0], [0, 0, 1]]), p[0]),
    "periodic": (np.roll(np.eye(3), 1, axis=1), 1 / 3),
}
m = np.arange(9)

fig, axes = figure(3, 1, height=5, sharex=True, sharey=True)
for ax, (name, (T, invariant)) in zip(axes, chains.items(), strict=True):
    in_state_1 = np.array([np.linalg.matrix_power(T, k)[:, 0] for k in m])
    ax.axhline(invariant, color=GREY, ls="--", lw=1)
    for start, (marker, colour) in enumerate(zip("os^", (BLUE, RED, GREEN), strict=True)):
        label = f"$z^{{(0)}}={start + 1}$"
        ax.plot(m, in_state_1[:, start], marker=marker, color=colour, lw=1, label=label)
    ax.set(title=name, ylim=(-0.1, 1.1))
axes[1].set_ylabel("$p(z^{(m)}=1)$")
axes[2].set_xlabel("$m$")
fig.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
plt.show()
