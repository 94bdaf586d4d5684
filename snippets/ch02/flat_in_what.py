"""Ten strips of equal probability under a flat prior, before and after taking a square root."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure

fig, (left, right) = figure(1, 2, height=2.6, sharey=True)
for i in range(10):
    lam = np.array([i, i + 1]) / 10
    eta = np.sqrt(lam)
    alpha = 0.55 if i % 2 == 0 else 0.2
    left.fill_between(lam, [1, 1], color=BLUE, alpha=alpha, linewidth=0)
    right.fill_between(eta, 2 * eta, color=RED, alpha=alpha, linewidth=0)  # (2.231)
left.plot([0, 1], [1, 1], color=BLUE)
right.plot([0, 1], [0, 2], color=RED)
left.set(xlabel=r"$\lambda$", ylabel="density", ylim=(0, 2.1))
right.set(xlabel=r"$\eta = \sqrt{\lambda}$")
plt.show()
