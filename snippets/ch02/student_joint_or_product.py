"""Contours of a bivariate t, and of two independent univariate t-distributions."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.student import log_multivariate_student, log_student

nu = 2
x_1, x_2 = np.meshgrid(np.linspace(-9, 9, 150), np.linspace(-9, 9, 150))
grid = np.column_stack([x_1.ravel(), x_2.ravel()])
joint = log_multivariate_student(grid, np.zeros(2), np.eye(2), nu).reshape(x_1.shape)
product = log_student(x_1, 0, 1, nu) + log_student(x_2, 0, 1, nu)
levels = np.log([3e-4, 1e-3, 1e-2, 1e-1])

fig, axes = figure(1, 2, height=2.8, sharey=True)
for ax, log_p, colour, title in [
    (axes[0], joint, BLUE, "one shared scale"),
    (axes[1], product, RED, "a scale for each"),
]:
    ax.contour(x_1, x_2, log_p, levels, colors=colour, linestyles="solid", linewidths=1.4)
    ax.set(xlabel="$x_1$", title=title, aspect="equal")
axes[0].set(ylabel="$x_2$")
plt.show()
