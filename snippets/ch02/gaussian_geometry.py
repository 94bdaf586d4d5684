"""Contours and eigenvectors of a covariance, and two points equally far from the mean."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, RED, figure
from prml.gaussian import ellipse, sample

mu, Sigma = np.zeros(2), np.array([[5.0, 4.0], [4.0, 5.0]])
lam, U = np.linalg.eigh(Sigma)
U = U * np.sign(U[1])  # an eigenvector's sign is arbitrary: point both upwards

fig, ax = figure(height=4)
ax.plot(*sample(mu, Sigma, 200, np.random.default_rng(0)).T, ".", color=GREY, alpha=0.35)
for Delta, style in [(1, "-"), (2, "--")]:
    ax.plot(*ellipse(mu, Sigma, Delta).T, style, color=BLUE, label=rf"$\Delta = {Delta}$")
for tip in (U * np.sqrt(lam)).T:
    ax.arrow(0, 0, *tip, width=0.05, head_width=0.3, length_includes_head=True, color=RED, zorder=3)
for name, point in [("$P$", (-2, -2)), ("$Q$", (2, -2))]:
    ax.plot(*point, "s", color=INK)
    ax.annotate(name, point, xytext=(-13, -13), textcoords="offset points")
ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-6, 6), ylim=(-5.5, 5.5), aspect="equal")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
