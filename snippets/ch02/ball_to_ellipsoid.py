"""A disc of radius Delta, and the Mahalanobis ellipse that it is stretched into."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, ORANGE, RED, figure

lam, turn = np.array([4, 0.5625]), np.radians(30)
U = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]])
angle = np.linspace(0, 2 * np.pi, 200)
circle = np.array([np.cos(angle), np.sin(angle)])
cell = -np.array([[0, 0.5, 0.5, 0], [0, 0, 0.5, 0.5]])

fig, axes = figure(1, 2, height=2.2, width_ratios=[3, 4.8])
panels = [
    (np.eye(2), r"$\mathbf{s}$", [r"$\Delta$", r"$\Delta$"], 1.5),
    (
        U * np.sqrt(lam),
        r"$\mathbf{x}-\mathbf{\mu}$",
        [r"$\lambda_1^{1/2}\Delta$", r"$\lambda_2^{1/2}\Delta$"],
        2.4,
    ),
]
for ax, (stretch, title, labels, reach) in zip(axes, panels, strict=True):
    ax.fill(*(stretch @ circle), color=BLUE, alpha=0.15)
    ax.plot(*(stretch @ circle), color=BLUE)
    ax.fill(*(stretch @ cell), color=ORANGE, linewidth=0)
    for tip, label in zip(stretch.T, labels, strict=True):
        ax.plot([0, tip[0]], [0, tip[1]], "-o", color=RED, markevery=[1])
        beyond = tip * (1 + 0.12 / np.linalg.norm(tip))
        ax.text(*beyond, label, ha="left" if tip[0] > 0 else "right", va="bottom")
    ax.set(title=title, xlim=(0.4 - reach, 0.4 + reach), ylim=(-1.4, 1.7), aspect="equal")
    ax.axis("off")
plt.show()
