"""With unequal classes, the overall mean is a poor threshold on the projected value."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREEN, INK, RED, figure, table

share, gap = 0.9, 4.0  # class 1 is N(0, 1) and class 2 is N(gap, 1)
thresholds = {
    "overall mean": (1 - share) * gap,  # (4.34)
    "curves cross": gap / 2 + np.log(share / (1 - share)) / gap,
}
y = np.linspace(-3.5, 7, 400)

fig, ax = figure(height=2.8)
for k, (weight, mean, colour) in enumerate([(share, 0, BLUE), (1 - share, gap, RED)]):
    height = weight * norm.pdf(y, mean)
    ax.fill_between(y, height, color=colour, alpha=0.35)
    ax.text(mean + 1.6 * k - 1.6, 0.2 - 0.145 * k, rf"$\mathcal{{C}}_{k + 1}$", color=colour)
for (name, y0), colour, style in zip(thresholds.items(), [INK, GREEN], ["--", "-"], strict=True):
    ax.axvline(y0, color=colour, linestyle=style, label=name)
ax.set(xlabel="$y$", ylabel=r"$p(y,\mathcal{C}_k)$", ylim=(0, 0.38))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

table(
    ["threshold", "$y_0$", "error rate"],
    [
        [name, y0, f"{share * norm.sf(y0) + (1 - share) * norm.cdf(y0, gap):.1%}"]
        for name, y0 in thresholds.items()
    ],
    style=".2f",
)
