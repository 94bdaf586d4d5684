"""Four linear functions of one input. Each class gets the interval where its line is on top."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.discriminants import LinearDiscriminant

model = LinearDiscriminant(np.array([[-1.0, 0.0, 1.0, 0.4]]), np.array([0.0, 1.0, -0.5, -0.3]))
x = np.linspace(-3, 3.5, 651)
y, winner = model.outputs(x[:, None]), model.classify(x[:, None])

fig, ax = figure()
for k, (colour, style) in enumerate([(BLUE, "-"), (RED, "--"), (GREEN, "-."), (GREY, ":")]):
    ax.plot(x, y[:, k], style, color=colour, label=f"$y_{k + 1}$")
    if (region := x[winner == k]).size:
        ax.axvspan(region[0], region[-1], color=colour, alpha=0.12, linewidth=0)
        ax.text(region.mean(), 3.1, rf"$\mathcal{{R}}_{k + 1}$", ha="center")
ax.set(xlabel="$x$", xlim=(-3, 3.5), ylim=(-1.6, 3.6))
fig.legend(loc="outside upper center", ncols=4)
plt.show()
