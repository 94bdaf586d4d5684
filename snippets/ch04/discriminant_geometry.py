"""The boundary of y = 3 x_1 + 4 x_2 - 10, its normal, and two distances."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure

w, w0, x = np.array([3.0, 4.0]), -10.0, np.array([5.0, 2.5])
normal = w / np.linalg.norm(w)
r = (w @ x + w0) / np.linalg.norm(w)  # (4.7)
foot, nearest = x - r * normal, -w0 * w / (w @ w)  # (4.6), (4.5)

fig, ax = figure(height=3.7)
x1 = np.array([-1, 6])
x2 = -(w0 + w[0] * x1) / w[1]
ax.fill_between(x1, x2, 5, color=BLUE, alpha=0.1, linewidth=0)
ax.plot(x1, x2, color=INK)
ax.plot(*np.c_[[0, 0], nearest], ":o", color=GREEN)
ax.plot(*np.c_[foot, x], "--o", color=RED)
arrow = {"arrowstyle": "-|>", "color": BLUE, "linewidth": 2}
ax.annotate("", nearest + 1.5 * normal, nearest, arrowprops=arrow)
for text, place, colour in [
    (r"$\mathbf{w}$", (2.1, 2.85), BLUE),
    (r"$\mathbf{x}$", x + 0.12, RED),
    (r"$\mathbf{x}_\perp$", foot - [0.45, 0.35], RED),
    (f"$r={r:g}$", (4.2, 1.05), RED),
    (r"$-w_0/\|\mathbf{w}\|=2$", (0.45, 0.2), GREEN),
    ("$y>0$", (0.1, 3.2), INK),
    ("$y<0$", (-0.65, 1.4), INK),
]:
    ax.text(*place, text, color=colour)
ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-0.8, 5.7), ylim=(-0.6, 3.7), aspect="equal")
plt.show()
