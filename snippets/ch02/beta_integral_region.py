"""The wedge 0 < x < t, swept in both orders."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure

fig, (left, right) = figure(1, 2, height=3.0, sharey=True)
cuts = np.array([0.2, 0.4, 0.6, 0.8])
for ax in (left, right):
    ax.fill([0, 1, 0], [0, 1, 1], color=GREY, alpha=0.2, linewidth=0)
    ax.plot([0, 1], [0, 1], color=GREY)
    ax.text(0.62, 0.42, "$t=x$")
    ax.set(xlabel="$x$", xlim=(0, 1), ylim=(0, 1), xticks=[0], yticks=[0], aspect="equal")
left.vlines(cuts, cuts, 1, color=BLUE)
left.set(ylabel="$t$", title=r"$x<t<\infty$")
right.hlines(cuts, 0, cuts, color=RED)
right.set(title="$0<x<t$")
plt.show()
