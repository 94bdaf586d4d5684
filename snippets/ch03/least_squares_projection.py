"""One straight-line fit to three points, seen among the points and in the space of targets."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, RED, figure
from prml.basis import polynomial
from prml.regression import least_squares

x, t = np.array([0.0, 1, 2]), np.array([1.0, 3, 2])
Phi = polynomial(x, 1)
y = Phi @ least_squares(Phi, t)

fig, (left, right) = figure(1, 2, height=2.7, width_ratios=[1, 1.6])
left.vlines(x, y, t, color=INK, linestyle=":")
left.plot(x, y, "s-", color=RED)
left.plot(x, t, "o", color=BLUE)
left.set(xlabel="$x$", ylabel="$t$", ylim=(0, 3.3), xticks=x)

# Orthonormal axes: two in the plane of the columns, and one along the residual.
Q, R = np.linalg.qr(np.column_stack([Phi, t]))
axes = Q * np.sign(np.diag(R))
on_paper = np.array([[1, 0], [0.35, 0.75], [0, 1.5]])
corners = np.array([[-0.3, -0.6], [4.1, -0.6], [4.1, 1.9], [-0.3, 1.9]]) @ on_paper[:2]
right.fill(*corners.T, color=GREY, alpha=0.2, linewidth=0)
arrows = [
    (Phi[:, 0], r"$\varphi_0$", GREY, (0.05, -0.25)),
    (Phi[:, 1], r"$\varphi_1$", GREY, (0.05, -0.05)),
    (y, r"$\mathsf{y}$", RED, (0.12, -0.15)),
    (t, r"$\mathsf{t}$", BLUE, (0.12, 0)),
]
for vector, name, colour, offset in arrows:
    tip = vector @ axes @ on_paper
    style = {"arrowstyle": "-|>", "color": colour, "linewidth": 1.8, "shrinkA": 0, "shrinkB": 0}
    right.annotate("", tip, (0, 0), arrowprops=style)
    right.text(*(tip + offset), name, fontsize=13)
foot, top = np.array([y, t]) @ axes @ on_paper
right.plot(*np.transpose([foot, top]), ":", color=INK)
back, up = -0.25 * foot / np.linalg.norm(foot), np.array([0, 0.25])
right.plot(*np.transpose([foot + back, foot + back + up, foot + up]), color=INK, linewidth=0.8)
right.text(3.3, -0.3, r"$\mathcal{S}$", fontsize=13)
right.set(aspect="equal", ylim=(-0.7, 2.7))
right.axis("off")
plt.show()
