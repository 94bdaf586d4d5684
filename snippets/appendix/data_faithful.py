"""Old Faithful: the wait for the next eruption against the length of the last."""

import matplotlib.pyplot as plt

from labkit import BLUE, RED, figure, table
from labkit.data import old_faithful

X = old_faithful()
short = X[:, 0] < 3

fig, ax = figure()
ax.plot(*X.T, "o", color=BLUE, ms=3.5, alpha=0.6)
ax.plot(*X.mean(axis=0), "X", color=RED, ms=10)
ax.annotate("mean", X.mean(axis=0), (2.55, 78), color=RED, arrowprops={"arrowstyle": "-"})
ax.set(xlabel="duration (min)", ylabel="wait (min)")
plt.show()

groups = {"under 3 min": X[short], "the rest": X[~short], "all": X}
rows = [[name, len(G), *G.mean(axis=0)] for name, G in groups.items()]
table(["eruptions", "$N$", "mean duration", "mean wait"], rows, style=".1f")
