"""Two samples with the same sum and sum of squares, scored by a Gaussian and by a t."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.gaussian import normal
from prml.student import log_student

rng = np.random.default_rng(24)
two_clumps = np.repeat([-1, 1], 6) + rng.normal(0, 0.2, 12)
one_outlier = np.append(rng.normal(0, 0.3, 11), 5)
mu = np.linspace(-1.5, 1.5, 200)

fig, axes = figure(3, 1, height=4.6, height_ratios=[1, 2, 2], sharex=True)
for row, (raw, colour, marker, line, name) in enumerate(
    [(two_clumps, BLUE, "o", "-", "two clumps"), (one_outlier, RED, "^", "--", "one outlier")]
):
    x = (raw - raw.mean()) / raw.std()  # the sum is now 0, and the sum of squares 12
    gaussian = np.log(normal(x[:, None], mu, 1)).sum(axis=0)
    student = log_student(x[:, None] - mu, 0, 1, 2).sum(axis=0)
    axes[0].plot(x, np.full(12, -row), marker, color=colour, alpha=0.7)
    axes[1].plot(mu, gaussian, line, color=colour, label=name)
    axes[2].plot(mu, student, line, color=colour)
axes[0].set(yticks=[], ylim=(-1.7, 0.7), ylabel="data")
axes[1].set(ylabel="Gaussian")
axes[2].set(ylabel="Student's t", xlabel=r"$x,\ \mu$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
