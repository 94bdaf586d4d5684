"""A straight boundary between squared inputs is an ellipse between the inputs themselves."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, INK, RED, figure
from prml.basis import with_bias
from prml.logistic import fit_logistic

rng = np.random.default_rng(2)
X = rng.uniform(-2, 2, (110, 2))
t = rng.random(110) < expit(with_bias(X**2) @ [7, -3, -6])
w = fit_logistic(with_bias(X**2), t)

angle = np.linspace(0, 2 * np.pi, 200)
boundary = np.sqrt(-w[0] / w[1:]) * np.column_stack([np.cos(angle), np.sin(angle)])

fig, (left, right) = figure(1, 2, height=2.9)
for ax, power in [(left, 1), (right, 2)]:
    ax.plot(*(X[t] ** power).T, "o", color=RED, markersize=3.5, label="$t=1$")
    ax.plot(*(X[~t] ** power).T, "x", color=BLUE, markersize=4, label="$t=0$")
    ax.plot(*(boundary**power).T, color=INK, label="$y=0.5$")
    ax.set_aspect("equal")
left.set(xlabel="$x_1$", ylabel="$x_2$")
right.set(xlabel=r"$\phi_1=x_1^2$", ylabel=r"$\phi_2=x_2^2$")
fig.legend(*left.get_legend_handles_labels(), loc="outside upper center", ncols=3)
plt.show()
