"""Training errors after each update, on two separable pairs of classes and one that overlaps."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.discriminants import perceptron

rng = np.random.default_rng(1)
t = rng.choice([-1, 1], 60)
along, across = rng.uniform(-1, 1, 60), rng.uniform(0, 1, 60)
across[:12] = 0  # twelve points sit at the edge of their class

fig, axes = figure(3, 1, height=4.2, sharex=True, sharey=True)
for ax, gap, colour in zip(axes, [0.2, 0.02, -0.02], [GREEN, BLUE, RED], strict=True):
    Phi = np.column_stack([np.ones(60), along, 0.5 * along + 0.3 + t * (across + gap / 2)])
    run = perceptron(Phi, t, passes=200)
    errors = (run.weights @ Phi.T * t <= 0).sum(axis=1)[:501]
    ax.plot(errors, color=colour, linewidth=0.8)
    if run.converged:
        ax.plot(len(run.mistakes), 0, "o", color=colour, clip_on=False)
    ax.set_title(f"$g={gap}$", loc="right")
axes[1].set(ylabel="errors", ylim=(0, 35))
axes[2].set(xlabel="updates", xlim=(0, 500))
plt.show()
