"""A density that is constant on two regions and zero elsewhere."""

import matplotlib.pyplot as plt
from matplotlib.patches import Circle

from labkit import BLUE, figure

_, ax = figure(height=2.7)
for name, centre, radius in (("$A$", (1.1, 1.0), 0.8), ("$B$", (3.0, 2.7), 0.6)):
    ax.add_patch(Circle(centre, radius, color=BLUE, alpha=0.35, lw=0))
    ax.text(*centre, name, ha="center", va="center", size=14)
ax.set(xlabel="$z_1$", ylabel="$z_2$", xlim=(0, 4), ylim=(0, 3.6), aspect="equal")
ax.set(xticks=[], yticks=[])
plt.show()
