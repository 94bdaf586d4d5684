"""The lower bound for one binary hidden variable, over every possible q."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import entr

from labkit import BLUE, GREEN, RED, figure

q = np.linspace(0, 1, 401)
bound = (1 - q) * np.log(0.05) + q * np.log(0.15) + entr(q) + entr(1 - q)  # (10.3)
evidence = np.log(0.05 + 0.15)

fig, ax = figure()
ax.axhline(evidence, ls="--", color=GREEN, label=r"$\ln p(\mathbf{X})$")
ax.plot(q, bound, color=BLUE, label=r"$\mathcal{L}(q)$")
ax.plot(0.75, evidence, "o", color=BLUE)
arrow = {"arrowstyle": "<->", "color": RED, "shrinkA": 0, "shrinkB": 0}
ax.annotate("", (q[80], bound[80]), (q[80], evidence), arrowprops=arrow)
ax.text(0.215, -1.8, r"$\mathrm{KL}(q\,\|\,p)$", color=RED)
ax.set(xlabel="$q(Z=1)$", xticks=[0, 0.25, 0.5, 0.75, 1], ylim=(-3.05, -1.5))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
