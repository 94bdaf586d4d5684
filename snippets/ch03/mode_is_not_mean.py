"""The posterior of one weight under the prior (3.56), with q = 2 and with q = 1."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure

w = np.linspace(-6, 6, 2401)
log_likelihood = -2 * (w - 0.6) ** 2  # peak 0.6, standard deviation 0.5
alpha = 6.0

fig, axes = figure(1, 2, height=2.6, sharey=True)
for ax, q in zip(axes, (2, 1), strict=True):
    density = np.exp(log_likelihood - alpha / 2 * np.abs(w) ** q)
    density /= np.trapezoid(density, w)
    ax.plot(w, density, color=RED, label="posterior")
    ax.plot(w[density.argmax()], density.max(), "o", color=INK, label="mode")
    ax.axvline(np.trapezoid(w * density, w), ls="--", color=BLUE, lw=1.3, label="mean")
    ax.set(title=f"$q={q}$", xlabel="$w$", xlim=(-1, 1.4), ylim=(0, 1.6))
fig.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
plt.show()
