"""The lengths and angles of a planar arm with two links."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure

theta_1, turned = np.radians(120), np.radians(25)
elbow = 1.2 * np.exp(1j * theta_1)
joints = np.array([0, elbow, elbow + 1.5 * np.exp(1j * turned)])
fig, ax = figure(height=2.7)
ax.plot([-1.1, 1.2], [0, 0], color=GREY)
ax.plot(joints.real, joints.imag, "o-", color=BLUE, linewidth=3)
for centre, first, last in [(0, 0, theta_1), (elbow, theta_1 - np.pi, turned)]:
    arc = centre + 0.25 * np.exp(1j * np.linspace(first, last))
    ax.plot(arc.real, arc.imag, color=RED)
labels = {r"\theta_1": (0.22, 0.35), r"\theta_2": (-0.2, 0.9), "L_1": (-0.5, 0.45)}
labels |= {"L_2": (0.0, 1.52), "(x_1,x_2)": (1.15, 1.67), "x_1": (1.33, 0), "(0,0)": (0, -0.17)}
for label, (x, y) in labels.items():
    ax.text(x, y, f"${label}$", ha="center", va="center", fontsize=12)
ax.set(aspect="equal", xlim=(-1.2, 1.6), ylim=(-0.3, 1.85))
ax.set_axis_off()
plt.show()
