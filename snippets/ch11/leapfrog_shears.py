"""A square of phase space after each of the three parts of one leapfrog step, for E = z^4 / 4."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure

epsilon = 1.0
side = np.linspace(0, 1, 41)
z, r = np.meshgrid(0.3 + side, side - 0.2)
stages = [(z, r)]
stages.append((z, r := r - epsilon / 2 * z**3))  # (11.64)
stages.append((z := z + epsilon * r, r))  # (11.65)
stages.append((z, r - epsilon / 2 * z**3))  # (11.66)

fig, axes = figure(2, 2, height=4.6, sharex=True, sharey=True)
titles = ["start", "(11.64)", "(11.65)", "(11.66)"]
for ax, (z, r), title in zip(axes.flat, stages, titles, strict=True):
    edge = [np.concatenate([x[0], x[:, -1], x[-1, ::-1], x[::-1, 0]]) for x in (z, r)]
    ax.fill(*edge, color=GREY, alpha=0.2, lw=0)
    ax.plot(z[:, ::10], r[:, ::10], color=BLUE, lw=1.2)
    ax.plot(z[::10].T, r[::10].T, color=RED, lw=0.7)
    ax.set(title=title, xlabel="$z$", ylabel="$r$", xlim=(-0.5, 2.1), aspect="equal")
    ax.label_outer()
plt.show()
