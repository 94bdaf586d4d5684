"""The likelihood of three probabilities, drawn on the triangle where they sum to one."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure, shades
from prml.discrete import log_multinomial, multinomial_ml

corners = np.array([[0, 0], [1, 0], [0.5, np.sqrt(3) / 2]])
mu = np.array([(i, j, 60 - i - j) for i in range(61) for j in range(61 - i)]) / 60

fig, axes = figure(1, 2, height=3.0)
for ax, m in zip(axes, [(5, 2, 3), (7, 3, 0)], strict=True):
    best = multinomial_ml(m)
    ratio = np.exp(log_multinomial(m, mu) - log_multinomial(m, best))
    ax.tricontourf(*(mu @ corners).T, ratio, np.linspace(0.05, 1.01, 7), cmap=shades(BLUE))
    ax.fill(*corners.T, fill=False, edgecolor=GREY)
    ax.plot(*(best @ corners), "X", color=RED, markersize=9)
    for k, place in enumerate([(0.06, -0.11), (0.94, -0.11), (0.5, 0.94)], start=1):
        ax.text(*place, rf"$\mu_{k}=1$", ha="center", va="center")
    ax.set(title=rf"$\mathbf{{m}}={m}$", aspect="equal", xlim=(-0.12, 1.12), ylim=(-0.18, 1.05))
    ax.axis("off")
plt.show()
